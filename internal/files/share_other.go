//go:build !windows

package files

import "os"

func openShared(name string) (*os.File, error) { return os.Open(name) }

// renameOver replaces a file with another of its folder.
func renameOver(from, to string) error { return os.Rename(from, to) }
