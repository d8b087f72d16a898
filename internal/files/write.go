package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// WriteAtomic replaces a file on disk so that a crash leaves the old bytes or the new,
// never a mix. It makes the folder, and keeps links and permissions. Its error is a diag.Problem.
func WriteAtomic(name string, data []byte) error {
	if memory, inner := mounted(name); memory != nil {
		return writeFailure(name, memory.write(inner, data))
	}
	return writeFailure(name, replace(name, data))
}

// Remove deletes a file, or a folder with all in it. Of a link it deletes the link, and it does
// not mind a name that nothing has. Its error is a diag.Problem.
func Remove(name string) error {
	if memory, inner := mounted(name); memory != nil {
		return writeFailure(name, memory.remove(inner))
	}
	return writeFailure(name, ownRetrier.change(func() error { return os.RemoveAll(name) }))
}

// Rename moves a file or a folder in one step. It makes the folder above, and never overwrites.
// Its error is a diag.Problem.
func Rename(from, to string) error {
	source, innerFrom := mounted(from)
	target, innerTo := mounted(to)
	switch {
	case source != target:
		return writeFailure(to, syscall.EXDEV)
	case source != nil:
		return writeFailure(to, source.rename(innerFrom, innerTo))
	case Exists(to) && !differsOnlyInCase(from, to):
		return writeFailure(to, fs.ErrExist)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return writeFailure(to, err)
	}
	return writeFailure(to, ownRetrier.change(func() error { return os.Rename(from, to) }))
}

// differsOnlyInCase holds for two spellings of one file, on a disk that ignores case.
func differsOnlyInCase(a, b string) bool {
	first, _ := os.Lstat(a)
	second, _ := os.Lstat(b)
	return strings.EqualFold(a, b) && os.SameFile(first, second)
}

func writeFailure(name string, err error) error {
	if err == nil {
		return nil
	}
	if problem, found := errors.AsType[diag.Problem](err); found {
		problem.File = name
		return problem
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return diag.New(name, 0, i18n.M("the file cannot be written (%s)", err.Error()), writeFix(err))
}

func writeFix(err error) i18n.Message {
	switch {
	case errors.Is(err, syscall.ENOTDIR):
		return i18n.M("a file stands where its folder should be, so move that file or choose another place")
	case errors.Is(err, syscall.EISDIR), errors.Is(err, fs.ErrExist), errors.Is(err, syscall.ENAMETOOLONG):
		return i18n.M("choose another name")
	}
	return i18n.M("check the folder's permissions and the free space")
}

func replace(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
		if info.IsDir() {
			return syscall.EISDIR // Windows would refuse it as it does a file in use
		}
		if mode&0o200 == 0 {
			return fs.ErrPermission
		}
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	temporary, err := createTemporary(name)
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(data)
	for _, next := range []error{temporary.Sync(), temporary.Close(), os.Chmod(temporary.Name(), mode)} {
		if err == nil {
			err = next
		}
	}
	if err != nil {
		return err
	}
	return ownRetrier.change(func() error { return renameOver(temporary.Name(), name) })
}
