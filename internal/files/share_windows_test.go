package files

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestASaveWaitsForAReaderThatDoesNotShare(t *testing.T) {
	name := filepath.Join(t.TempDir(), "level.yaml")
	if err := WriteAtomic(name, []byte("old")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(20*time.Millisecond, func() { reader.Close() })
	if err := WriteAtomic(name, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if text, _ := Disk(name).ReadText(); text != "new" {
		t.Errorf("the file holds %q", text)
	}
}
