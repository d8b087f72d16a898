package app

import (
	"math"

	"lianliankan/internal/game/ui/kit"
)

// route places a map's stops. They wind in rows, to and fro, or zigzag down a narrow screen.
type route struct {
	stops, columns int
	// size is a stop's, and pitch the distance from one row to the next.
	size  kit.Vec
	pitch float64
}

const (
	routeGap = 12
	// turningRoom is left at each side of the rows, for the route to turn in.
	turningRoom = 24
)

func newRoute(sea kit.Rect, stops int) route {
	const leastColumn, leastPicture, mostPicture, widestPlate = 190, 104, 170, 190
	t := route{stops: stops, columns: min(int((sea.W-2*turningRoom)/leastColumn), 4)}
	if t.zigzags() {
		t.size.X = min(sea.W/2-6, widestPlate)
		t.size.Y = t.size.X/islandAspect + plateHeight - plateOverlap
		t.pitch = t.size.Y * 0.66
		return t
	}
	// All the rows are in view, unless that would make the pictures too small.
	picture := (sea.H-2*routeGap)/float64(t.rows()) - routeGap - plateHeight + plateOverlap
	t.size.X = min((sea.W-2*turningRoom)/float64(t.columns)-20, widestPlate)
	t.size.Y = min(max(picture, leastPicture), mostPicture, t.size.X*1.1/islandAspect) + plateHeight - plateOverlap
	t.pitch = max(t.size.Y+routeGap, (sea.H-2*routeGap)/float64(t.rows()))
	return t
}

func (t route) zigzags() bool { return t.columns < 3 }

func (t route) rows() int {
	if t.zigzags() {
		return t.stops
	}
	return (t.stops + t.columns - 1) / t.columns
}

func (t route) height() float64 { return float64(t.rows()-1)*t.pitch + t.size.Y + routeGap }

func (t route) stop(area kit.Rect, index int) kit.Rect {
	row, cell := index, area.Column(index%2, 2, 0)
	if !t.zigzags() {
		column := index % t.columns
		row = index / t.columns
		if row%2 == 1 {
			column = t.columns - 1 - column
		}
		cell = area.Inset(turningRoom, 0).Column(column, t.columns, 0)
	}
	return kit.Rect{X: cell.Centre().X - t.size.X/2, Y: area.Y + routeGap/2 + float64(row)*t.pitch, W: t.size.X, H: t.size.Y}
}

// drawLeg dots the way to a stop from the one before, brightly if it has been travelled.
func (t route) drawLeg(f *kit.Frame, area kit.Rect, index int, travelled bool) {
	const spacing, samples = 15, 200
	shore := func(i int) kit.Vec {
		r := t.stop(area, i)
		return kit.Vec{X: r.Centre().X, Y: r.Y + (r.H-plateHeight)*0.78}
	}
	from, to := shore(index-1), shore(index)
	// The curve's two handles.
	out, in := from.Toward(to, 0.45).Add(kit.Vec{Y: 44}), from.Toward(to, 0.55).Add(kit.Vec{Y: -44})
	if t.zigzags() {
		out, in = kit.Vec{X: to.X, Y: from.Y - 30}, kit.Vec{X: to.X, Y: from.Y}
	} else if index%t.columns == 0 {
		swing := kit.Vec{X: math.Copysign(area.W/2-math.Abs(from.X-area.Centre().X)-4, from.X-area.Centre().X) / 0.75}
		out, in = from.Add(swing), to.Add(swing)
	}
	last := from
	for i := range samples {
		s := float64(i) / samples
		middle := out.Toward(in, s)
		at := from.Toward(out, s).Toward(middle, s).Toward(middle.Toward(in.Toward(to, s), s), s)
		if at.Sub(last).Length() < spacing {
			continue
		}
		last = at
		if travelled {
			f.Box(kit.Around(at, 11, 11), 6, kit.White)
			f.Box(kit.Around(at, 8, 8), 4, kit.Gold)
		} else {
			f.Box(kit.Around(at, 6, 6), 3, kit.Faded(kit.White, 0.6))
		}
	}
}
