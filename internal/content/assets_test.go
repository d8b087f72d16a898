package content

import (
	"path/filepath"
	"slices"
	"testing"

	"lianliankan/internal/base/files"
)

func TestALevelTakesItsPluginsArtAlongOnceThatIsItsOwn(t *testing.T) {
	folder := t.TempDir()
	tree, _, _ := Export("plugins/crates")
	tree["level.yaml"] = []byte("rules: [crates]\nlayout: 1 1 X")
	gather := func(name string) []string {
		if err := tree.Create(filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
		gathered, _, problems := Open(Options{}).LevelTree(Entry{Path: files.Disk(filepath.Join(folder, name, "level.yaml"))})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		return gathered.Names()
	}
	if got := gather("same"); !slices.Equal(got, []string{"level.yaml"}) {
		t.Errorf("with a plain copy of a bundled plugin, the level takes %v", got)
	}
	tree["crates/crate.png"] = tree["crates/iron-crate.png"]
	want := []string{"crates.lua", "crates/crash.wav", "crates/crate.png", "crates/iron-crate.png", "level.yaml"}
	if got := gather("painted"); !slices.Equal(got, want) {
		t.Errorf("with a picture changed, the level takes %v", got)
	}
}
