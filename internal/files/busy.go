package files

import (
	"errors"
	"runtime"
	"syscall"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Windows refuses to replace or delete a file while another program has it open, which
// virus scanners, indexers and editors do for a moment after each save.
const (
	accessDenied     = syscall.Errno(5)
	sharingViolation = syscall.Errno(32)
	lockViolation    = syscall.Errno(33)
)

// retrier is how one system deals with a file that is in use.
type retrier struct {
	system string
	sleep  func(time.Duration)
}

var ownRetrier = retrier{runtime.GOOS, time.Sleep}

func (r retrier) mayBeInUse(err error) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	return r.system == "windows" && (code == accessDenied || code == sharingViolation || code == lockViolation)
}

// try repeats an operation for about half a second, while it fails as on a file that is in use.
func (r retrier) try(operation func() error) error {
	const longestPause = 256 * time.Millisecond
	err := operation()
	for pause := time.Millisecond; pause <= longestPause && r.mayBeInUse(err); pause *= 2 {
		r.sleep(pause)
		err = operation()
	}
	return err
}

// change is try for replacing, moving or deleting, where a refusal that lasts is not about permissions.
func (r retrier) change(operation func() error) error {
	err := r.try(operation)
	if r.mayBeInUse(err) {
		return diag.New("", 0, i18n.M("another program has the file open"), i18n.M("close it there, and try again"))
	}
	return err
}
