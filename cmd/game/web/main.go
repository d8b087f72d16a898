//go:build js

// Command web is the game in a browser. tools/release builds it, with the page that starts it.
package main

import (
	"os"

	"lianliankan/internal/base/browser"
	"lianliankan/internal/base/files"
	"lianliankan/internal/content"
	"lianliankan/internal/profile"
	"lianliankan/internal/ui"
)

func main() {
	options := ui.Options{Content: content.Options{Data: profile.DefaultDir()}, Stderr: os.Stderr}
	files.MountStored(options.Content.Data)
	readLink(&options)
	if err := ui.Run(options); err != nil {
		browser.Page.Call("failed", err.Error())
	}
}
