package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"syscall"
)

// temporaryName holds the writer's process, so that a later one can tell whether it was killed.
var temporaryName = regexp.MustCompile(`^\..*\.lianliankan-(\d+)-\d+\.tmp$`)

// swept has a *sync.Once for each folder that this process has written in.
var swept sync.Map

// createTemporary makes the file that is to replace another. The first in a folder clears away
// what killed saves have left there.
func createTemporary(name string) (*os.File, error) {
	folder, err := filepath.Abs(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	once, _ := swept.LoadOrStore(folder, new(sync.Once))
	once.(*sync.Once).Do(func() { sweep(folder) })
	return os.CreateTemp(folder, fmt.Sprintf(".%s.lianliankan-%d-*.tmp", filepath.Base(name), os.Getpid()))
}

func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		match := temporaryName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		// One with this process's own number is from an earlier process that had it.
		if writer, _ := strconv.Atoi(match[1]); writer == os.Getpid() || !isRunning(writer) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // one that stays does no harm
		}
	}
}

func isRunning(id int) bool {
	process, err := os.FindProcess(id)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	// Windows finds only processes that run, and has no signals.
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
