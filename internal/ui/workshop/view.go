package workshop

import (
	"math"

	"lianliankan/engine"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

// view is the part of the board that the canvas shows. The zero value is all of it.
type view struct {
	// zoom is in steps, up to closest.
	zoom, closest int
	// offset is from the middle of the canvas to that of the board.
	offset kit.Vec
}

const (
	zoomStep    = 1.3
	largestCell = 84
	// rulerRoom is the margin that the numbers of rows and columns stand in.
	rulerRoom = 18
)

// zoomBy keeps still the point that is so far from the middle of the canvas.
func (v *view) zoomBy(steps int, about kit.Vec) {
	next := min(max(v.zoom+steps, 0), v.closest)
	v.offset = about.Add(v.offset.Sub(about).Times(math.Pow(zoomStep, float64(next-v.zoom))))
	v.zoom = next
}

// place lays a board out in an area, which it cannot be pushed out of.
func (v *view) place(f *kit.Frame, area kit.Rect, shape board.Shape) board.Geometry {
	area = area.Inset(rulerRoom, rulerRoom)
	g := board.Fit(f, area, shape)
	v.closest = max(int(math.Log(largestCell/g.Cell.Y)/math.Log(zoomStep)), 0)
	v.zoom = min(v.zoom, v.closest)
	whole := func(p kit.Vec) kit.Vec {
		return kit.Vec{X: math.Round(p.X*f.Scale) / f.Scale, Y: math.Round(p.Y*f.Scale) / f.Scale}
	}
	g.Cell = whole(g.Cell.Times(math.Pow(zoomStep, float64(v.zoom))))
	size := g.Bounds()
	slack := kit.Vec{X: max(size.W-area.W, 0) / 2, Y: max(size.H-area.H, 0) / 2}
	v.offset = kit.Vec{X: min(max(v.offset.X, -slack.X), slack.X), Y: min(max(v.offset.Y, -slack.Y), slack.Y)}
	g.Origin = whole(area.Centre().Add(v.offset).Sub(kit.Vec{X: size.W / 2, Y: size.H / 2}))
	return g
}

// reveal pans until a cell is inside an area.
func (v *view) reveal(g board.Geometry, area kit.Rect, p engine.Point) {
	cell, area := g.Rect(p), area.Inset(rulerRoom, rulerRoom)
	v.offset.X += max(area.X-cell.X, 0) - max(cell.Right()-area.Right(), 0)
	v.offset.Y += max(area.Y-cell.Y, 0) - max(cell.Bottom()-area.Bottom(), 0)
}
