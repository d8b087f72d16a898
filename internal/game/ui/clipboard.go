//go:build !js

package ui

import (
	"os"
	"runtime"

	"github.com/atotto/clipboard"

	"lianliankan/internal/game/ui/kit"
)

// desktopClipboard needs xclip, xsel or wl-clipboard on Linux.
type desktopClipboard struct{}

func systemClipboard() kit.Clipboard {
	for name, value := range clipboardLocale(runtime.GOOS, os.Getenv) {
		_ = os.Setenv(name, value) // it fails only for a malformed name
	}
	return desktopClipboard{}
}

// clipboardLocale gives the variables to set for macOS's pbcopy and pbpaste. They take their
// encoding from the locale, and an app that Finder starts has none.
func clipboardLocale(system string, getenv func(string) string) map[string]string {
	if system != "darwin" {
		return nil
	}
	locale := map[string]string{"LC_CTYPE": "UTF-8"}
	if getenv("LC_ALL") != "" { // it would override the other
		locale["LC_ALL"] = ""
	}
	return locale
}

func (desktopClipboard) Read() (string, error) { return clipboard.ReadAll() }

func (desktopClipboard) Write(text string) error { return clipboard.WriteAll(text) }
