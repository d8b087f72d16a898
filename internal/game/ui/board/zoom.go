package board

import (
	"math"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// Zoom is the part of a board that an area shows. The zero value is all of it.
type Zoom struct {
	// steps counts ZoomSteps in, up to closest.
	steps, closest float64
	// offset is from the middle of the area to that of the board.
	offset kit.Vec
}

const (
	// ZoomStep is the factor of one notch of the wheel, or one press of a key.
	ZoomStep    = 1.3
	largestCell = 84
	// sizesPerStep keeps a pinch from having every picture rendered anew in each frame.
	sizesPerStep = 4
)

// In reports whether the board is larger than fits.
func (z *Zoom) In() bool { return z.shown() > 0 }

// CanGoIn reports whether the board can be made larger.
func (z *Zoom) CanGoIn() bool { return z.steps < z.closest }

func (z *Zoom) shown() float64 { return math.Round(z.steps*sizesPerStep) / sizesPerStep }

// By zooms so many steps, and keeps still the point that is so far from the middle of the area.
func (z *Zoom) By(steps float64, about kit.Vec) {
	before := z.shown()
	z.steps = min(max(z.steps+steps, 0), z.closest)
	z.offset = about.Add(z.offset.Sub(about).Times(math.Pow(ZoomStep, z.shown()-before)))
}

// Pan moves the board.
func (z *Zoom) Pan(by kit.Vec) { z.offset = z.offset.Add(by) }

// Follow takes the frame's pinch and wheel, if they are over an area.
func (z *Zoom) Follow(f *kit.Frame, area kit.Rect) {
	if pinch := f.Input.Pinch; pinch.Active && f.Active() && area.Has(f.PressedAt()) {
		z.Pan(pinch.Pan.Times(1 / f.Scale))
		z.By(math.Log(pinch.Zoom)/math.Log(ZoomStep), pinch.Centre.Times(1/f.Scale).Sub(area.Centre()))
	} else if f.Under(area) {
		z.By(f.Input.Wheel.Y, f.Pointer().Sub(area.Centre()))
		z.Pan(kit.Vec{X: 40 * f.Input.Wheel.X})
	}
}

// Apply enlarges a board that has been fitted to an area, which it cannot be pushed out of.
func (z *Zoom) Apply(f *kit.Frame, area kit.Rect, g Geometry) Geometry {
	z.closest = max(math.Floor(math.Log(largestCell/g.Cell.Y)/math.Log(ZoomStep)), 0)
	z.steps = min(z.steps, z.closest)
	if !z.In() {
		z.offset = kit.Vec{}
		return g
	}
	whole := func(p kit.Vec) kit.Vec {
		return kit.Vec{X: math.Round(p.X*f.Scale) / f.Scale, Y: math.Round(p.Y*f.Scale) / f.Scale}
	}
	g.Cell = whole(g.Cell.Times(math.Pow(ZoomStep, z.shown())))
	// The margin lets a line around the edge be seen.
	size, margin := g.Bounds(), 2*LineMargin*g.Cell.Y
	slack := kit.Vec{X: max(size.W+margin-area.W, 0) / 2, Y: max(size.H+margin-area.H, 0) / 2}
	z.offset = kit.Vec{X: min(max(z.offset.X, -slack.X), slack.X), Y: min(max(z.offset.Y, -slack.Y), slack.Y)}
	g.Origin = whole(area.Centre().Add(z.offset).Sub(kit.Vec{X: size.W / 2, Y: size.H / 2}))
	return g
}

// Reveal pans until a cell is inside an area.
func (z *Zoom) Reveal(g Geometry, area kit.Rect, p engine.Point) {
	cell := g.Rect(p)
	z.Pan(kit.Vec{X: max(area.X-cell.X, 0) - max(cell.Right()-area.Right(), 0), Y: max(area.Y-cell.Y, 0) - max(cell.Bottom()-area.Bottom(), 0)})
}
