package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// mounts are the Memory folders that stand in for places on disk. A browser has no others, so
// code that runs there reaches users' files through this package, and never through os.
var mounts struct {
	sync.RWMutex
	all       []mount
	listeners []chan<- struct{}
}

type mount struct {
	top    string
	memory *Memory
}

// Mount makes a Memory the folder of this name for the whole process, until unmount is called.
func Mount(folder string, memory *Memory) (unmount func()) {
	m := mount{absolute(folder), memory}
	mounts.Lock()
	defer mounts.Unlock()
	mounts.all = append(mounts.all, m)
	return func() {
		mounts.Lock()
		mounts.all = slices.DeleteFunc(mounts.all, func(other mount) bool { return other == m })
		mounts.Unlock()
		tellListeners()
	}
}

// mounted gives the Memory that a name lies in, or nil, and the name within it.
func mounted(name string) (*Memory, string) {
	mounts.RLock()
	defer mounts.RUnlock()
	if len(mounts.all) == 0 {
		return nil, ""
	}
	name = absolute(name)
	for _, m := range slices.Backward(mounts.all) {
		switch {
		case name == m.top:
			return m.memory, "."
		case len(name) > len(m.top) && name[:len(m.top)] == m.top && os.IsPathSeparator(name[len(m.top)]):
			return m.memory, filepath.ToSlash(name[len(m.top)+1:])
		}
	}
	return nil, ""
}

// InMemory reports whether a name lies in a mounted Memory, which no other program can see.
func InMemory(name string) bool {
	memory, _ := mounted(name)
	return memory != nil
}

// ListenToMemory signals each change in any Memory, without waiting, until stop is called.
func ListenToMemory(changed chan<- struct{}) (stop func()) {
	mounts.Lock()
	defer mounts.Unlock()
	mounts.listeners = append(mounts.listeners, changed)
	return func() {
		mounts.Lock()
		defer mounts.Unlock()
		mounts.listeners = slices.DeleteFunc(mounts.listeners, func(other chan<- struct{}) bool { return other == changed })
	}
}

func tellListeners() {
	mounts.RLock()
	defer mounts.RUnlock()
	for _, listener := range mounts.listeners {
		select {
		case listener <- struct{}{}:
		default:
		}
	}
}

// Stat is os.Stat, also in a mounted Memory.
func Stat(name string) (fs.FileInfo, error) {
	if memory, inner := mounted(name); memory != nil {
		return memory.stat(inner)
	}
	if !hasDisk {
		return nil, fs.ErrNotExist
	}
	return os.Stat(name)
}

// SameFile is os.SameFile for what Stat gives.
func SameFile(a, b fs.FileInfo) bool {
	if n, inMemory := a.(*node); inMemory {
		return fs.FileInfo(n) == b
	}
	return os.SameFile(a, b)
}

// Exists reports whether anything has this name, be it only a broken link.
func Exists(name string) bool {
	stat := os.Lstat
	if !hasDisk || InMemory(name) {
		stat = Stat
	}
	_, err := stat(name)
	return err == nil
}

func open(name string) (io.ReadCloser, error) {
	if memory, inner := mounted(name); memory != nil {
		return memory.open(inner)
	}
	return openShared(name)
}

// readDir gives the entries in the order of their names. A folder that cannot be read is empty.
func readDir(name string) []fs.DirEntry {
	if memory, inner := mounted(name); memory != nil {
		return memory.readDir(inner)
	}
	if !hasDisk {
		return nil
	}
	entries, _ := os.ReadDir(name)
	return entries
}

func isNotExist(err error) bool { return errors.Is(err, fs.ErrNotExist) }
