package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// manual gives docs/ for an archive, since the guides and the starter files send their readers there.
func (r release) manual() ([]file, error) {
	pages, err := filesOf(os.DirFS(filepath.Join(r.root, "docs")), "docs")
	return slices.DeleteFunc(pages, func(f file) bool { return !slices.Contains([]string{".md", ".png", ".svg"}, path.Ext(f.name)) }), err
}

// filesOf reads all of a tree, and names its files from a folder.
func filesOf(tree fs.FS, folder string) (all []file, err error) {
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		all = append(all, file{name: path.Join(folder, name), data: data})
		return err
	})
	return all, err
}
