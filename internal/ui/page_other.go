//go:build !js

package ui

import (
	"lianliankan/internal/ui/app"
	"lianliankan/internal/ui/kit"
)

// download is nil where files can be saved.
var download func(name string, data []byte)

// page is the web page around the game. A desktop has none.
type page struct{}

func (*page) update(a *app.App, input kit.Input) { a.Update(input) }
