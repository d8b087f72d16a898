package files

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Memory is a folder that is held in memory, and stands at a place on disk once it is mounted.
// It has no links, and a folder in it lasts as long as it has a file. It is safe for concurrent use.
type Memory struct {
	// Keep, if not nil, stores changes somewhere lasting: all or none. They take effect once it has.
	Keep func(changes []Change) error

	// writer is held from checking a change to applying it, and mutex only while top is used.
	writer, mutex sync.Mutex
	top           node
}

// Change is a file of a Memory that is written or removed. Its name has forward slashes.
type Change struct {
	Name    string
	Data    []byte
	Saved   time.Time
	Removed bool
}

// node is a file, or a folder if it has children. A write makes a new one, as a save by rename does.
type node struct {
	name     string
	data     []byte
	saved    time.Time
	children map[string]*node
}

// NewMemory gives an empty folder.
func NewMemory() *Memory { return &Memory{top: node{name: ".", children: map[string]*node{}}} }

// Apply makes changes that are kept already, such as those of another browser tab.
func (m *Memory) Apply(changes ...Change) {
	m.mutex.Lock()
	for _, change := range changes {
		m.top.apply(strings.Split(change.Name, "/"), change)
	}
	m.mutex.Unlock()
	tellListeners()
}

func (n *node) apply(steps []string, change Change) {
	name, child := steps[0], n.children[steps[0]]
	switch {
	case len(steps) > 1:
		if child == nil || !child.IsDir() {
			if change.Removed {
				return
			}
			child = &node{name: name, children: map[string]*node{}}
			n.children[name] = child
		}
		child.apply(steps[1:], change)
		if len(child.children) == 0 {
			delete(n.children, name)
		}
	case !change.Removed:
		n.children[name] = &node{name: name, data: change.Data, saved: change.Saved}
	case child != nil && !child.IsDir():
		delete(n.children, name)
	}
}

func (m *Memory) find(name string) (*node, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	n := &m.top
	if name == "." {
		return n, nil
	}
	for step := range strings.SplitSeq(name, "/") {
		if !n.IsDir() {
			return nil, syscall.ENOTDIR
		}
		n = n.children[step]
		if n == nil {
			return nil, fs.ErrNotExist
		}
	}
	return n, nil
}

func (m *Memory) stat(name string) (fs.FileInfo, error) {
	n, err := m.find(name)
	if err != nil {
		return nil, err
	}
	return n, nil
}

func (m *Memory) open(name string) (io.ReadCloser, error) {
	n, err := m.find(name)
	if err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(n.data)), nil
}

func (m *Memory) readDir(name string) (entries []fs.DirEntry) {
	n, err := m.find(name)
	if err != nil {
		return nil
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, child := range slices.Sorted(maps.Keys(n.children)) {
		entries = append(entries, fs.FileInfoToDirEntry(n.children[child]))
	}
	return entries
}

// filesAt gives a file, or all that a folder holds.
func (m *Memory) filesAt(name string) (found []Change) {
	n, err := m.find(name)
	if err != nil {
		return nil
	}
	if !n.IsDir() {
		return []Change{{Name: name, Data: n.data, Saved: n.saved}}
	}
	for _, entry := range m.readDir(name) {
		found = append(found, m.filesAt(path.Join(name, entry.Name()))...)
	}
	return found
}

func (m *Memory) write(name string, data []byte) error {
	m.writer.Lock()
	defer m.writer.Unlock()
	switch n, err := m.find(name); {
	case err == nil && n.IsDir():
		return syscall.EISDIR
	case err != nil && !isNotExist(err):
		return err
	}
	return m.commit([]Change{{Name: name, Data: bytes.Clone(data), Saved: time.Now()}})
}

func (m *Memory) remove(name string) error {
	m.writer.Lock()
	defer m.writer.Unlock()
	var changes []Change
	for _, file := range m.filesAt(name) {
		changes = append(changes, Change{Name: file.Name, Removed: true})
	}
	return m.commit(changes)
}

func (m *Memory) rename(from, to string) error {
	m.writer.Lock()
	defer m.writer.Unlock()
	if _, err := m.find(from); err != nil {
		return err
	}
	switch _, err := m.find(to); {
	case err == nil:
		return fs.ErrExist
	case !isNotExist(err):
		return err
	case strings.HasPrefix(to, from+"/"):
		return fs.ErrInvalid
	}
	var changes []Change
	for _, file := range m.filesAt(from) {
		changes = append(changes, Change{Name: file.Name, Removed: true}, Change{Name: to + file.Name[len(from):], Data: file.Data, Saved: file.Saved})
	}
	return m.commit(changes)
}

func (m *Memory) commit(changes []Change) error {
	if len(changes) == 0 {
		return nil
	}
	if m.Keep != nil {
		if err := m.Keep(changes); err != nil {
			return err
		}
	}
	m.Apply(changes...)
	return nil
}

func (n *node) Name() string       { return n.name }
func (n *node) Size() int64        { return int64(len(n.data)) }
func (n *node) ModTime() time.Time { return n.saved }
func (n *node) IsDir() bool        { return n.children != nil }
func (n *node) Sys() any           { return nil }

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o755
	}
	return 0o644
}
