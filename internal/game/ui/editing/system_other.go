//go:build !windows

package editing

import (
	"os"
	"os/exec"
	"runtime"
)

// mightRun is true where a desktop may answer xdg-open by running the file.
func mightRun(name string) bool {
	info, err := os.Stat(name)
	return runtime.GOOS != "darwin" && err == nil && info.Mode()&0o111 != 0
}

func startEditor(name string) error {
	if runtime.GOOS == "darwin" {
		return exec.Command("open", "-t", name).Run() // -t is the text editor, whatever the file's type
	}
	return exec.Command("xdg-open", name).Run()
}
