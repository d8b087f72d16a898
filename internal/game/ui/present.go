package ui

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
)

// presenter holds the pixels that the renderer draws on, and says when they go to the window.
//
// Ebitengine presents its offscreen four times after each change, and never if there is none.
// Under X11 both are wrong: a window that was covered needs its pixels again, and with software
// rendering those three spare copies are most of the cost of a running clock. So the pixels
// are kept apart, and the offscreen is only a signal: writing to it asks for a present, and
// having it replaced by a blank one ends them.
type presenter struct {
	canvas canvas
	// replaced flips each time that the offscreen is to be replaced.
	replaced bool

	watching sync.Once
	exposed  atomic.Bool
}

const underX11 = runtime.GOOS == "linux"

// layout gives the offscreen's size. Ebitengine rounds it up, so the least change makes a new one.
func (p *presenter) layout(size image.Point) (width, height float64) {
	width, height = float64(size.X), float64(size.Y)
	if p.replaced {
		height = math.Nextafter(height, height+1)
	}
	return width, height
}

// target gives what to draw on, which is new whenever it has lost its pixels.
func (p *presenter) target(offscreen *ebiten.Image, size image.Point) canvas {
	if !underX11 {
		return canvas{offscreen}
	}
	if p.canvas.bounds().Size() != size {
		p.canvas.release()
		p.canvas = newCanvas(size)
	}
	return p.canvas
}

// offer has the target presented if it has changed or the window has lost it, and reports whether it will be.
func (p *presenter) offer(offscreen *ebiten.Image, changed bool) bool {
	if !underX11 {
		return changed
	}
	p.watching.Do(func() { go watchExposure(func() { p.exposed.Store(true) }) })
	exposed := p.exposed.Swap(false)
	if exposed || changed {
		offscreen.Set(0, 0, color.Transparent) // one pixel is only noted, so the offscreen takes no memory
		p.replaced = !p.replaced
	}
	return exposed || changed
}

// present copies, where Ebitengine would blend: that is slower with software rendering.
func (p *presenter) present(screen ebiten.FinalScreen, offscreen *ebiten.Image, placed ebiten.GeoM) {
	parts := p.canvas
	if parts == nil {
		parts = canvas{offscreen}
	}
	for _, part := range parts {
		options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(float64(part.Bounds().Min.X), float64(part.Bounds().Min.Y))
		options.GeoM.Concat(placed)
		screen.DrawImage(part, options)
	}
}
