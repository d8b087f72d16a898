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
	canvas *ebiten.Image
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

// target gives the image to draw on, which is a new one whenever it has lost its pixels.
func (p *presenter) target(offscreen *ebiten.Image, size image.Point) *ebiten.Image {
	if !underX11 {
		return offscreen
	}
	if p.canvas != nil && p.canvas.Bounds().Size() != size {
		p.canvas.Deallocate()
		p.canvas = nil
	}
	if p.canvas == nil {
		p.canvas = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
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
	if p.canvas != nil {
		offscreen = p.canvas
	}
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: placed, Blend: ebiten.BlendCopy})
}
