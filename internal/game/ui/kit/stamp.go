package kit

import (
	"math"
	"slices"
)

// Stamp is drawing that was laid out once, to be repeated in many places.
type Stamp struct {
	ops    []Op
	corner Vec
}

// Stamp notes what draw would draw in a rectangle of a size, and draws nothing.
func (f *Frame) Stamp(size Vec, draw func(r Rect)) Stamp {
	// In the middle of what is visible, so that no part of it is left out as unseen.
	r := f.sizedInPixels(f.clip.Centred(size.X, size.Y))
	first := len(f.Ops)
	draw(Rect{r.X / f.Scale, r.Y / f.Scale, size.X, size.Y})
	stamp := Stamp{slices.Clone(f.Ops[first:]), Vec{r.X, r.Y}}
	f.Ops = f.Ops[:first]
	return stamp
}

// Print draws a stamp with its top left corner at a position, under the clip that it was made in.
func (f *Frame) Print(stamp Stamp, at Vec) {
	dx, dy := math.Round(at.X*f.Scale)-stamp.corner.X, math.Round(at.Y*f.Scale)-stamp.corner.Y
	for _, op := range stamp.ops {
		op.Rect = op.Rect.Moved(dx, dy)
		f.Ops = append(f.Ops, op)
	}
}
