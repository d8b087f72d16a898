package files

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestASaveClearsWhatKilledSavesLeftAndNothingElse(t *testing.T) {
	ended := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	stays := map[string]bool{
		fmt.Sprintf(".a.yaml.lianliankan-%d-17.tmp", ended.Process.Pid): false,
		fmt.Sprintf(".b.yaml.lianliankan-%d-17.tmp", os.Getppid()):      true,
		".notes.txt.17.tmp": true,
	}
	for name := range stays {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := WriteAtomic(filepath.Join(folder, "level.yaml"), nil); err != nil {
		t.Fatal(err)
	}
	for name, want := range stays {
		if got := Exists(filepath.Join(folder, name)); got != want {
			t.Errorf("%s stays: %v", name, got)
		}
	}
}
