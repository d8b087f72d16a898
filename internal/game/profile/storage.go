package profile

import (
	"io/fs"
	"path"
	"sync"
)

const folderName = "lianliankan"

// storage holds files by names with forward slashes.
type storage interface {
	// read gives fs.ErrNotExist for a file that is not there.
	read(name string) ([]byte, error)
	// write is atomic.
	write(name string, data []byte) error
	// remove does not mind a file that is not there.
	remove(name string) error
	list(folder string) []string
	// lock keeps other copies of the game from writing.
	lock() (unlock func(), err error)
	// locate gives a file's name as messages show it.
	locate(name string) string
}

// memory is storage that lasts as long as the process.
type memory struct {
	mutex, writer sync.Mutex
	files         map[string][]byte
}

func newMemory() *memory { return &memory{files: map[string][]byte{}} }

func (m *memory) read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, found := m.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) write(name string, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.files[name] = data
	return nil
}

func (m *memory) remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, name)
	return nil
}

func (m *memory) list(folder string) []string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var names []string
	for name := range m.files {
		if path.Dir(name) == folder {
			names = append(names, name)
		}
	}
	return names
}

func (m *memory) lock() (func(), error) {
	m.writer.Lock()
	return m.writer.Unlock, nil
}

func (m *memory) locate(name string) string { return name }
