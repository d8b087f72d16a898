package kit

import (
	"image"
	"math"
)

// Art is a comparable description of an image. The window renders it once, and keeps the
// result for as long as it is in use.
type Art interface{ Render() Bitmap }

// Bitmap is rendered Art. Its Image is nil where there is nothing to draw.
type Bitmap struct {
	Image image.Image
	// Origin is the pixel that an Anchored op places.
	Origin image.Point
	// Border is the width of the edges that a Sliced op does not stretch.
	Border int
	// Tiled backdrops are repeated, not scaled.
	Tiled bool
	// Coloured bitmaps take only the opacity of a tint.
	Coloured bool
}

// Placement is how a bitmap is laid over an op's rectangle.
type Placement uint8

// The placements.
const (
	Stretched Placement = iota
	Sliced              // corners as they are, and the middle stretched
	Anchored            // its origin at X, Y, magnified by Zoom; the rectangle's size only bounds it
	Backdrop            // scaled to cover, or repeated
)

// Op draws one bitmap. Its lengths are in pixels.
type Op struct {
	Art       Art
	Placement Placement
	Rect      Rect
	Zoom      float64
	// Angle turns a Stretched op clockwise about its centre, in radians.
	Angle float64
	// Top and Bottom tint the op, with a gradient between them.
	Top, Bottom Colour
	Clip        image.Rectangle
}

// bounds holds at least every pixel that the op touches.
func (op *Op) bounds() image.Rectangle {
	r := op.Rect
	if op.Placement == Anchored {
		r = Rect{r.X - r.H, r.Y - r.H, r.W + 2*r.H, 2 * r.H}
	} else if op.Angle != 0 {
		r = r.Centred(r.W+r.H, r.W+r.H)
	}
	return image.Rect(int(r.X)-2, int(r.Y)-2, int(r.Right())+2, int(r.Bottom())+2).Intersect(op.Clip)
}

// Touches reports whether the op may draw within an area.
func (op *Op) Touches(area image.Rectangle) bool { return op.bounds().Overlaps(area) }

// Damage gives the area in which two lists may draw differently; it is empty if they are the same.
func Damage(before, after []Op) image.Rectangle {
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	var damage image.Rectangle
	for i := range max(len(before), len(after)) {
		if i < len(before) && i < len(after) && before[i] == after[i] {
			continue
		}
		for _, list := range [2][]Op{before, after} {
			if i < len(list) {
				damage = damage.Union(list[i].bounds())
			}
		}
	}
	return damage
}

// inPixels puts a rectangle's edges on whole pixels, which keeps it sharp.
func (f *Frame) inPixels(r Rect) Rect {
	x, y := math.Round(r.X*f.Scale), math.Round(r.Y*f.Scale)
	return Rect{x, y, math.Round(r.Right()*f.Scale) - x, math.Round(r.Bottom()*f.Scale) - y}
}

// sizedInPixels is inPixels with a size that does not depend on the position.
func (f *Frame) sizedInPixels(r Rect) Rect {
	return Rect{math.Round(r.X * f.Scale), math.Round(r.Y * f.Scale), math.Round(r.W * f.Scale), math.Round(r.H * f.Scale)}
}

func (f *Frame) add(op Op) {
	if f.opacity < 1 {
		op.Top, op.Bottom = Faded(op.Top, f.opacity), Faded(op.Bottom, f.opacity)
	}
	clip := f.inPixels(f.clip)
	op.Clip = image.Rect(int(clip.X), int(clip.Y), int(clip.Right()), int(clip.Bottom()))
	if op.Top.A|op.Bottom.A != 0 && !op.Rect.Empty() && !op.bounds().Empty() {
		f.Ops = append(f.Ops, op)
	}
}

// Draw stretches art over r. It is sharp when the art was made for r's size in Pixels.
func (f *Frame) Draw(art Art, r Rect, tint Colour) { f.DrawTurned(art, r, tint, 0) }

// DrawTurned is Draw, turned clockwise by an angle in radians.
func (f *Frame) DrawTurned(art Art, r Rect, tint Colour, angle float64) {
	f.add(Op{Art: art, Rect: f.sizedInPixels(r), Angle: angle, Top: tint, Bottom: tint})
}

// DrawBackdrop covers r with art.
func (f *Frame) DrawBackdrop(art Art, r Rect) {
	f.Clipped(r, func() { f.add(Op{Art: art, Placement: Backdrop, Rect: f.inPixels(r), Top: White, Bottom: White}) })
}
