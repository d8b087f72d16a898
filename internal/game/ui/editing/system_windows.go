package editing

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

func mightRun(string) bool { return false }

// startEditor never uses the verb "open", which runs a script where Lua is installed.
func startEditor(name string) error {
	file, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return err
	}
	if windows.ShellExecute(0, windows.StringToUTF16Ptr("edit"), file, nil, nil, windows.SW_SHOWNORMAL) == nil {
		return nil
	}
	return exec.Command("notepad.exe", name).Run()
}
