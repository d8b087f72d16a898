package profile

import (
	"io/fs"
	"path"
	"slices"

	"lianliankan/internal/browser"
	"lianliankan/internal/files"
	"lianliankan/internal/jsonfile"
)

// DefaultDir is where the browser's stored folder is mounted.
func DefaultDir() string { return folderName }

// journal writes to the page's journal, which needs no waiting and so outlasts a closing tab.
// The page moves its files into the stored folder. tools/release/site/script/storage.js has the rest.
type journal struct{ dir string }

var (
	pageStorage = browser.Page.Get("storage")
	removedMark = pageStorage.Get("removedMark").String()
)

func platformStorage(dir string) storage { return journal{dir} }

func (j journal) locate(name string) string { return j.dir + "/" + name }

// catchUp waits, if another tab has just stored something, until the folder shows it.
func catchUp() {
	if catching := pageStorage.Call("current"); catching.Truthy() {
		_, _ = browser.Await(catching) // failing that, the folder is as it was
	}
}

func (j journal) read(name string) ([]byte, error) {
	catchUp()
	file, entry := files.Disk(j.locate(name)), pageStorage.Call("journalled", name)
	switch {
	case entry.IsNull() && file.IsFile():
		return file.Read(jsonfile.Limit)
	case entry.IsNull(), entry.String() == removedMark:
		return nil, fs.ErrNotExist
	}
	return []byte(entry.String()), nil
}

func (j journal) write(name string, data []byte) error {
	if reason := pageStorage.Call("journal", name, string(data)).String(); reason != "" {
		return files.NotStored(j.locate(name), reason)
	}
	return nil
}

func (j journal) remove(name string) error { return j.write(name, []byte(removedMark)) }

func (j journal) list(folder string) []string {
	catchUp()
	var names []string
	for _, file := range files.Disk(j.locate(folder)).List() {
		names = append(names, path.Join(folder, file.Base()))
	}
	journalled := pageStorage.Call("journalNames")
	for i := range journalled.Length() {
		if name := journalled.Index(i).String(); path.Dir(name) == folder {
			names = slices.DeleteFunc(names, func(known string) bool { return known == name })
			if !pageStorage.Call("isRemoved", name).Bool() {
				names = append(names, name)
			}
		}
	}
	return names
}

// lock only catches up: a change is then read and written back in one go, without yielding to the page.
func (journal) lock() (func(), error) {
	catchUp()
	return func() {}, nil
}
