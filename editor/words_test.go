package editor

import (
	"path/filepath"
	"testing"
	"testing/fstest"

	"lianliankan/internal/files"
)

func TestACopyOfAWordLevelHasItsPicturesAndSounds(t *testing.T) {
	zipped := files.Top(fstest.MapFS{
		"pets.yaml": {Data: []byte("pairs: [[cat, art/cat.png]]")}, "art/cat.png": {Data: []byte("picture")}, "cat.mp3": {Data: []byte("sound")},
	}, "pets.zip")
	folder := t.TempDir()
	must(t, openPath(t, zipped.Join("pets.yaml"), Options{UserFolder: folder}).Save())
	if read(t, files.Disk(filepath.Join(folder, "art", "cat.png"))) != "picture" || read(t, files.Disk(filepath.Join(folder, "cat.mp3"))) != "sound" {
		t.Error("the copies differ")
	}
}
