//go:build js

// Command web is the game in a browser. tools/release builds it, with the page that starts it.
package main

import (
	"os"

	"lianliankan/internal/browser"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui"
)

func main() {
	options := ui.Options{Content: content.Options{Data: profile.DefaultDir()}, Stderr: os.Stderr}
	files.MountStored(options.Content.Data)
	readLink(&options)
	if err := ui.Run(options); err != nil {
		browser.Page.Call("failed", err.Error())
	}
}
