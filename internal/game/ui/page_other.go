//go:build !js

package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
)

// page is the web page around the game. A desktop has none.
type page struct{}

func (*page) read(input *kit.Input) { input.Dropped = droppedPaths(ebiten.DroppedFiles(), ".") }

func (*page) update(a *app.App, input kit.Input) { a.Update(input) }

// deviceScale is how many pixels make a unit of the system's, and layoutScale one of Ebitengine's.
func deviceScale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

func layoutScale(deviceScale float64) float64 { return deviceScale }

func (*page) inPixels(at kit.Vec) kit.Vec { return at }

func (*page) missedTaps([]kit.Touch) []kit.Vec { return nil }
