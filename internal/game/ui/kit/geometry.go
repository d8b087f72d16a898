package kit

import (
	"math"
)

// Vec is a position or a size, in layout units unless it says otherwise.
type Vec struct{ X, Y float64 }

// Add gives v moved by other.
func (v Vec) Add(other Vec) Vec { return Vec{v.X + other.X, v.Y + other.Y} }

// Sub gives the step from other to v.
func (v Vec) Sub(other Vec) Vec { return Vec{v.X - other.X, v.Y - other.Y} }

// Times gives v scaled.
func (v Vec) Times(factor float64) Vec { return Vec{v.X * factor, v.Y * factor} }

// Length is the distance from the origin.
func (v Vec) Length() float64 { return math.Hypot(v.X, v.Y) }

// Toward gives the point a share of the way from v to other.
func (v Vec) Toward(other Vec, share float64) Vec { return v.Add(other.Sub(v).Times(share)) }

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Around gives a rectangle by its centre.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Centre is the middle of r.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Right is the position of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the position of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Has reports whether p is inside r.
func (r Rect) Has(p Vec) bool { return p.X >= r.X && p.Y >= r.Y && p.X < r.Right() && p.Y < r.Bottom() }

// Inset gives r with a margin taken off each side; a negative one grows it.
func (r Rect) Inset(x, y float64) Rect {
	return Around(r.Centre(), max(r.W-2*x, 0), max(r.H-2*y, 0))
}

// Centred gives a rectangle of this size in the middle of r.
func (r Rect) Centred(w, h float64) Rect { return Around(r.Centre(), w, h) }

// Scaled gives r grown or shrunk about its centre.
func (r Rect) Scaled(factor float64) Rect { return r.Centred(r.W*factor, r.H*factor) }

// Moved gives r shifted.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Within gives the part of r that is inside other.
func (r Rect) Within(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.Right(), other.Right())-x, 0), max(min(r.Bottom(), other.Bottom())-y, 0)}
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// CutTop takes a band off the top of r and gives it.
func (r *Rect) CutTop(height float64) Rect {
	band := Rect{r.X, r.Y, r.W, height}
	r.Y, r.H = r.Y+height, max(r.H-height, 0)
	return band
}

// CutBottom takes a band off the bottom of r and gives it.
func (r *Rect) CutBottom(height float64) Rect {
	r.H = max(r.H-height, 0)
	return Rect{r.X, r.Bottom(), r.W, height}
}

// CutLeft takes a band off the left of r and gives it.
func (r *Rect) CutLeft(width float64) Rect {
	band := Rect{r.X, r.Y, width, r.H}
	r.X, r.W = r.X+width, max(r.W-width, 0)
	return band
}

// CutRight takes a band off the right of r and gives it.
func (r *Rect) CutRight(width float64) Rect {
	r.W = max(r.W-width, 0)
	return Rect{r.Right(), r.Y, width, r.H}
}

// Column gives one of count equal columns of r, with gaps between them.
func (r Rect) Column(index, count int, gap float64) Rect {
	width := (r.W - gap*float64(count-1)) / float64(count)
	return Rect{r.X + float64(index)*(width+gap), r.Y, width, r.H}
}

// Row gives one of count equal rows of r, with gaps between them.
func (r Rect) Row(index, count int, gap float64) Rect {
	height := (r.H - gap*float64(count-1)) / float64(count)
	return Rect{r.X, r.Y + float64(index)*(height+gap), r.W, height}
}
