package content

import (
	"io/fs"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Enter gives the top folder of a zip, and any other path as it is.
func (l *Library) Enter(p files.Path) (files.Path, error) {
	if !IsZip(p) {
		return p, nil
	}
	name, onDisk := p.OnDisk()
	if !onDisk {
		return p, diag.New(p.String(), 0, i18n.M("a zip inside a zip is not opened"), i18n.M("unpack it into a folder"))
	}
	l.mutex.Lock()
	a := l.archives[name]
	if a == nil {
		a = &archive{name: name}
		l.archives[name] = a
	}
	l.mutex.Unlock()
	_, err := a.current()
	return p.Archive(a), err
}

// archive is the content of a zip on disk, as it is at each read. The zip is held in memory,
// not open, so that it can be replaced while the game runs.
type archive struct {
	name string

	mutex sync.Mutex
	stamp fs.FileInfo
	tree  fs.FS
	err   error
}

func (a *archive) Open(name string) (fs.File, error) {
	tree, err := a.current()
	if err != nil {
		return nil, err
	}
	return tree.Open(name)
}

func (a *archive) current() (fs.FS, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	info, err := files.Stat(a.name)
	if err == nil && a.stamp != nil && files.SameFile(info, a.stamp) && info.Size() == a.stamp.Size() && info.ModTime().Equal(a.stamp.ModTime()) {
		return a.tree, a.err
	}
	a.stamp, a.tree = info, nil
	if err == nil && info.Size() > LargestZip {
		a.err = tooLarge(a.name, LargestZip)
		return nil, a.err
	}
	var data []byte
	data, a.err = files.Disk(a.name).Read(LargestZip)
	if a.err == nil {
		a.tree, a.err = unzip(a.name, data)
	}
	return a.tree, a.err
}
