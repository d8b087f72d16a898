package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// A release is linked as a window program, so that a double click opens no console. Started
// from a terminal, it borrows that one for each stream that is not redirected.
func init() {
	const parentProcess = ^uint32(0)
	streams := []struct {
		file   **os.File
		device string
	}{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}}
	var redirected [3]bool
	for i, stream := range streams {
		kind, _ := windows.GetFileType(windows.Handle((*stream.file).Fd()))
		redirected[i] = kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); attached == 0 {
		return // there is no terminal, or this is a console program and has one already
	}
	for i, stream := range streams {
		if redirected[i] {
			continue
		}
		if console, err := os.OpenFile(stream.device, os.O_RDWR, 0); err == nil {
			*stream.file = console
		}
	}
}
