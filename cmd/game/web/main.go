//go:build js

// Command web is the game in a browser. tools/release builds it, with the page that starts it.
package main

import (
	"os"
	"syscall/js"

	"lianliankan/internal/content"
	"lianliankan/internal/profile"
	"lianliankan/internal/ui"
)

// script is what the site's page.js offers.
var script = js.Global().Get("lianliankan")

func main() {
	options := ui.Options{Content: content.Options{Data: profile.DefaultDir()}, Stderr: os.Stderr}
	readLink(&options)
	if err := ui.Run(options); err != nil {
		script.Call("failed", err.Error())
	}
}
