package files

import (
	"os"
	"path/filepath"
)

// Unlike os.Open and os.Rename, an os.Root shares its files for deletion, and replaces one that is open in that way.

// openShared opens a file so that it can still be replaced.
func openShared(name string) (file *os.File, err error) {
	err = ownRetrier.try(func() error {
		file, err = os.OpenInRoot(filepath.Dir(name), filepath.Base(name))
		if err != nil { // as for a link to another folder
			file, err = os.Open(name)
		}
		return err
	})
	return file, err
}

// renameOver replaces a file with another of its folder.
func renameOver(from, to string) error {
	if folder, err := os.OpenRoot(filepath.Dir(to)); err == nil {
		defer folder.Close()
		if folder.Rename(filepath.Base(from), filepath.Base(to)) == nil {
			return nil
		}
	}
	return os.Rename(from, to)
}
