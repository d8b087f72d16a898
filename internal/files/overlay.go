package files

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Overlay gives a folder as it would be after changes, which it does not make: the bytes of files
// by their paths from it, or nil for those that are gone. The zero Path is an empty folder.
// Nothing above the folder can be reached, and messages show it as label.
func Overlay(folder Path, label string, changes map[string][]byte) Path {
	return Top(&overlay{folder, changes, time.Now()}, label)
}

type overlay struct {
	below   Path
	changes map[string][]byte
	made    time.Time
}

func (o *overlay) Stat(name string) (fs.FileInfo, error) {
	switch data, changed := o.changes[name]; {
	case data != nil:
		return &node{name: path.Base(name), data: data, saved: o.made}, nil
	case changed:
		return nil, fs.ErrNotExist
	case name == "." || len(o.addedIn(name)) > 0:
		return &node{name: path.Base(name), children: map[string]*node{}}, nil
	case o.below.IsZero():
		return nil, fs.ErrNotExist
	}
	return o.below.Join(name).stat()
}

// addedIn gives the entries that the changes make in a folder.
func (o *overlay) addedIn(folder string) map[string]fs.DirEntry {
	added := map[string]fs.DirEntry{}
	for name, data := range o.changes {
		if rest, inside := strings.CutPrefix(name, folder+"/"); data != nil && (inside || folder == ".") {
			first, _, deeper := strings.Cut(rest, "/")
			entry := &node{name: first, data: data}
			if deeper {
				entry.children = map[string]*node{}
			}
			added[first] = fs.FileInfoToDirEntry(entry)
		}
	}
	return added
}

func (o *overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	entries := o.addedIn(name)
	if !o.below.IsZero() {
		for _, entry := range o.below.Join(name).entries() {
			if _, changed := o.changes[path.Join(name, entry.Name())]; !changed {
				entries[entry.Name()] = entry
			}
		}
	}
	return slices.SortedFunc(maps.Values(entries), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

func (o *overlay) Open(name string) (fs.File, error) {
	info, err := o.Stat(name)
	data := o.changes[name]
	if err == nil && data == nil && !info.IsDir() {
		const growth = 1 << 20 // it may be in the middle of a save
		data, err = o.below.Join(name).Read(info.Size() + growth)
	}
	return overlaidFile{bytes.NewReader(data), info}, err
}

func (o *overlay) saved(name string) time.Time {
	if o.changes[name] != nil || o.below.IsZero() {
		return o.made
	}
	return o.below.Join(name).Saved()
}

// postpone gives no time for a changed file, which is in memory already.
func (o *overlay) postpone(name string) (size int64, saved time.Time) {
	if data, changed := o.changes[name]; changed || o.below.IsZero() {
		return int64(len(data)), time.Time{}
	}
	return o.below.Join(name).Postpone()
}

type overlaidFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f overlaidFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (overlaidFile) Close() error                 { return nil }
