//go:build !js

package ui

import (
	"io/fs"
	"path"

	"github.com/hajimehoshi/ebiten/v2"
)

// droppedPaths finds what was dropped under a folder of Ebitengine's file system. When files
// come from different folders, it lists the folders that lead to them, which were not dropped:
// only what was knows its path once it is open.
func droppedPaths(dropped fs.FS, folder string) (paths []string) {
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, folder) // those before a file that has vanished still count
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		onDisk, hasPath := entry.(ebiten.AbsPather)
		switch {
		case !hasPath:
		case entry.IsDir() && onlyLeadsOn(dropped, name):
			paths = append(paths, droppedPaths(dropped, name)...)
		default:
			paths = append(paths, onDisk.AbsPath())
		}
	}
	return paths
}

func onlyLeadsOn(dropped fs.FS, folder string) bool {
	file, err := dropped.Open(folder)
	if err != nil {
		return false // a real folder, whose import says what is wrong
	}
	defer file.Close()
	_, isReal := file.(ebiten.AbsPather)
	return !isReal
}
