package studio

import (
	"os/exec"
	"runtime"
)

// ShowFolder opens a folder, by its absolute name, in the system's file manager.
func ShowFolder(name string) error {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", "-R", name).Run() // without -R, a folder named like an app would be run
	case "windows":
		explorer := exec.Command("explorer.exe", name)
		if err := explorer.Start(); err != nil {
			return err
		}
		_ = explorer.Wait() // it gives status 1 whatever happens
		return nil
	}
	return exec.Command("xdg-open", name).Run()
}
