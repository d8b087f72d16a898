package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// placement is how the window stands on the desktop. Each question about it is a round trip
// to the window system, and asking them all in every frame is most of a still game's work.
type placement struct {
	scale     float64
	minimized bool
	// size is in the system's units, and zero while the window is not one to come back to.
	size    image.Point
	askedAt time.Time
}

// refresh asks again if the answers are old, or the window has just changed.
func (p *placement) refresh(changed bool) {
	const lasts = 500 * time.Millisecond
	if !changed && !inBrowser && time.Since(p.askedAt) < lasts {
		return
	}
	*p = placement{scale: deviceScale(), minimized: ebiten.IsWindowMinimized(), askedAt: time.Now()}
	if !inBrowser && !p.minimized && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		p.size.X, p.size.Y = ebiten.WindowSize()
	}
}
