//go:build !js

package ui

import (
	"github.com/atotto/clipboard"

	"lianliankan/internal/ui/kit"
)

// desktopClipboard needs xclip, xsel or wl-clipboard on Linux.
type desktopClipboard struct{}

func systemClipboard() kit.Clipboard { return desktopClipboard{} }

func (desktopClipboard) Read() (string, error) { return clipboard.ReadAll() }

func (desktopClipboard) Write(text string) error { return clipboard.WriteAll(text) }
