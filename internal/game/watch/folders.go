package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// notifier is the system's way of watching folders.
type notifier interface {
	Add(folder string) error
	Remove(folder string) error
	WatchList() []string
	Close() error
	// names gives the path of each event, or "" when some may have been missed.
	names() <-chan string
}

// folderSet keeps a watch on each folder in which a change can matter. It never watches a
// file, as that watch would die at the first save by rename.
type folderSet struct {
	open    func() (notifier, error)
	bounds  bounds
	refused func(notice i18n.Message)
	// polling is set while some folder has no watch.
	polling bool

	notifier notifier // nil until there is something to watch
	watched  map[string]fs.FileInfo
	plan     plan
	told     bool
}

func (f *folderSet) events() <-chan string {
	if f.notifier == nil {
		return nil
	}
	return f.notifier.names()
}

func (f *folderSet) matters(name string) bool {
	return name == "" || f.plan.names[name] || f.plan.listed[filepath.Dir(name)] && !files.IsStray(filepath.Base(name))
}

func (f *folderSet) close() {
	if f.notifier != nil {
		_ = f.notifier.Close() // nothing is left to do about it
	}
}

// follow watches what the keys need and nothing else, and reports whether any watch is new.
func (f *folderSet) follow(keys map[string]*tracked) (added bool) {
	f.plan = planFor(keys, f.bounds)
	f.polling = f.plan.unwatchedFile
	if f.notifier == nil && len(f.plan.folders) > 0 {
		opened, err := f.open()
		if err != nil {
			f.refuse(err)
			return false
		}
		f.notifier, f.watched = opened, map[string]fs.FileInfo{}
	}
	if f.notifier == nil {
		return false
	}
	// The system drops the watch of a deleted folder without a word, and keeps that of a moved one.
	alive := f.notifier.WatchList()
	slices.Sort(alive)
	for folder, info := range f.watched {
		_, isAlive := slices.BinarySearch(alive, folder)
		if wanted := f.plan.folders[folder]; wanted == nil || !isAlive || !files.SameFile(info, wanted) {
			_ = f.notifier.Remove(folder) // it may be gone already
			delete(f.watched, folder)
		}
	}
	for folder, info := range f.plan.folders {
		if f.watched[folder] != nil {
			continue
		}
		switch err := f.notifier.Add(folder); {
		case err == nil:
			f.watched[folder], added = info, true
		case errors.Is(err, fs.ErrNotExist):
			f.polling = true // it went just now; the next look finds where to watch
		default:
			f.refuse(err)
		}
	}
	return added
}

func (f *folderSet) refuse(err error) {
	f.polling = true
	if !f.told {
		f.told = true
		f.refused(i18n.M("The system refused to watch a folder (%s), so the game polls it for changes.", err.Error()))
	}
}

// plan is where to watch, and which events there matter. No folder in it has a link in its name.
type plan struct {
	folders       map[string]fs.FileInfo
	names, listed map[string]bool
	// resolved remembers the result of resolve.
	resolved map[string]string
	bounds   bounds
	// unwatchedFile is set if a file that was read lies out of bounds.
	unwatchedFile bool
}

func planFor(keys map[string]*tracked, bounds bounds) plan {
	p := plan{map[string]fs.FileInfo{}, map[string]bool{}, map[string]bool{}, map[string]string{}, bounds.resolved(), false}
	for _, t := range keys {
		for name, stamp := range t.stamps {
			if runtime.GOOS == "js" || files.InMemory(name) {
				continue // a Memory tells of its own changes
			}
			target := p.resolve(name, 0)
			p.want(target)
			p.unwatchedFile = p.unwatchedFile || stamp.IsOpenedFile() && !p.bounds.allow(filepath.Dir(target))
			if stamp.Listed && p.watch(target) {
				p.listed[target] = true
			}
		}
	}
	return p
}

// resolve follows the links in a path, even to something missing, and wants each of them.
func (p plan) resolve(name string, links int) string {
	const mostLinks = 40
	if known, found := p.resolved[name]; found {
		return known
	}
	parent := filepath.Dir(name)
	if parent == name {
		return name
	}
	parent = p.resolve(parent, links)
	result := filepath.Join(parent, filepath.Base(name))
	if target, err := os.Readlink(result); err == nil && links < mostLinks {
		p.resolved[name] = result           // ends a circle of links
		if filepath.Dir(parent) != parent { // the links at the top are the system's own
			p.want(result)
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		result = p.resolve(filepath.Clean(target), links+1)
	}
	p.resolved[name] = result
	return result
}

// want watches the folder of a path, or while that is missing, the nearest one above.
func (p plan) want(name string) {
	for ; name != filepath.Dir(name); name = filepath.Dir(name) {
		p.names[name] = true
		if p.watch(filepath.Dir(name)) {
			return
		}
	}
}

func (p plan) watch(folder string) bool {
	if !p.bounds.allow(folder) {
		return false
	}
	if p.folders[folder] == nil {
		info, err := files.Stat(folder)
		if err != nil || !info.IsDir() {
			return false
		}
		p.folders[folder], p.names[folder] = info, true
	}
	return true
}
