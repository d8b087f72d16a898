//go:build !js

package profile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
)

// DefaultDir is the platform's folder for the player's files.
func DefaultDir() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		if dir, err := os.UserConfigDir(); err == nil {
			return filepath.Join(dir, folderName)
		}
	} else if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, folderName)
	} else if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share", folderName)
	}
	return "." + folderName
}

type disk struct {
	dir string
	// patience is how long to wait for another copy of the game to finish a write.
	patience time.Duration
}

func platformStorage(dir string) storage { return &disk{dir: dir, patience: 3 * time.Second} }

func (d *disk) locate(name string) string { return filepath.Join(d.dir, filepath.FromSlash(name)) }

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (d *disk) read(name string) ([]byte, error) {
	if _, err := os.Stat(d.locate(name)); isAbsent(err) {
		return nil, fs.ErrNotExist
	}
	return files.Disk(d.locate(name)).Read(jsonfile.Limit)
}

func (d *disk) write(name string, data []byte) error { return files.WriteAtomic(d.locate(name), data) }

func (d *disk) remove(name string) error {
	if err := os.Remove(d.locate(name)); !isAbsent(err) {
		return err
	}
	return nil
}

func (d *disk) list(folder string) []string {
	entries, _ := os.ReadDir(d.locate(folder))
	var names []string
	for _, entry := range entries {
		names = append(names, path.Join(folder, entry.Name()))
	}
	return names
}

func (d *disk) lock() (func(), error) {
	_ = os.MkdirAll(d.dir, 0o755) // if this fails, so does the write, which says why
	ctx, cancel := context.WithTimeout(context.Background(), d.patience)
	defer cancel()
	file := flock.New(d.locate(".lock"))
	switch locked, err := file.TryLockContext(ctx, time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, diag.New(d.dir, 0, i18n.M("another copy of the game is holding this folder"), i18n.M("close the other copy"))
	case !locked:
		return func() {}, nil // some network disks have no locks, and saving matters more
	}
	return func() { _ = file.Unlock() }, nil
}
