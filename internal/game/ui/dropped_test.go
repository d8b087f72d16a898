//go:build !js

package ui

import (
	"io/fs"
	"path"
	"slices"
	"testing"
	"testing/fstest"
)

// dropFS behaves as Ebitengine's does: every entry has a path, and of open files only the given ones.
type dropFS struct {
	fstest.MapFS
	given []string
}

type entryWithPath struct {
	fs.DirEntry
	name string
}

func (e entryWithPath) AbsPath() string { return "/" + e.name }

type fileWithPath struct {
	fs.File
	name string
}

func (f fileWithPath) AbsPath() string { return "/" + f.name }

func (d dropFS) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := d.MapFS.ReadDir(folder)
	for i, entry := range entries {
		entries[i] = entryWithPath{entry, path.Join(folder, entry.Name())}
	}
	return entries, err
}

func (d dropFS) Open(name string) (fs.File, error) {
	file, err := d.MapFS.Open(name)
	if slices.Contains(d.given, name) {
		return fileWithPath{file, name}, err
	}
	return file, err
}

func TestOnlyWhatWasDroppedIsTaken(t *testing.T) {
	dropped := dropFS{
		fstest.MapFS{"Desktop/a.yaml": {}, "Documents/class/b.yaml": {}, "Documents/pack/c.yaml": {}},
		[]string{"Desktop/a.yaml", "Documents/class/b.yaml", "Documents/pack"},
	}
	if got, want := droppedPaths(dropped, "."), []string{"/Desktop/a.yaml", "/Documents/class/b.yaml", "/Documents/pack"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
