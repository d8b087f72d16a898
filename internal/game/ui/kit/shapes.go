package kit

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// roundedArt is a white rounded square to be sliced: filled, a ring, or blurred. Its
// lengths are in pixels.
type roundedArt struct {
	radius, blur int
	ring         float64
}

func (a roundedArt) Render() Bitmap {
	border := max(a.radius+2*a.blur, int(math.Ceil(a.ring)))
	side := 2*border + 2
	picture := image.NewAlpha(image.Rect(0, 0, side, side))
	straight := float64(side)/2 - float64(a.blur+a.radius)
	for y := range side {
		for x := range side {
			dx, dy := math.Abs(float64(x)+0.5-float64(side)/2)-straight, math.Abs(float64(y)+0.5-float64(side)/2)-straight
			outside := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - float64(a.radius)
			cover := Clamp(0.5 - outside)
			if a.blur > 0 {
				cover = EaseInOut(0.5 - outside/float64(2*a.blur))
			} else if a.ring > 0 {
				cover -= Clamp(0.5 - outside - a.ring)
			}
			picture.Pix[y*picture.Stride+x] = uint8(255*cover + 0.5)
		}
	}
	return Bitmap{Image: picture, Border: border}
}

func (f *Frame) rounded(r Rect, radius float64, art roundedArt, top, bottom Colour) {
	pixels := f.inPixels(r)
	if f.skin().Square {
		radius = 0
	}
	art.radius = max(min(f.Pixels(radius), int(min(pixels.W, pixels.H))/2-2*art.blur), 0)
	f.add(Op{Art: art, Placement: Sliced, Rect: pixels, Top: top, Bottom: bottom})
}

// Box fills a rounded rectangle.
func (f *Frame) Box(r Rect, radius float64, colour Colour) { f.Gradient(r, radius, colour, colour) }

// Gradient fills a rounded rectangle with one colour at its top and another at its bottom.
func (f *Frame) Gradient(r Rect, radius float64, top, bottom Colour) {
	f.rounded(r, radius, roundedArt{}, top, bottom)
}

// Ring outlines a rounded rectangle, on its inside.
func (f *Frame) Ring(r Rect, radius, width float64, colour Colour) {
	f.rounded(r, radius, roundedArt{ring: max(math.Round(2*width*f.Scale)/2, 1)}, colour, colour)
}

// Glow draws a rounded rectangle with its edge blurred, as for a shadow.
func (f *Frame) Glow(r Rect, radius, blur float64, colour Colour) {
	if f.skin().Square {
		f.Box(r, 0, colour)
		return
	}
	f.rounded(r.Inset(-blur, -blur), radius, roundedArt{blur: max(f.Pixels(blur), 1)}, colour, colour)
}

// strokeArt is a white band with soft edges, to be stretched along a line.
type strokeArt struct{}

func (strokeArt) Render() Bitmap {
	band := image.NewAlpha(image.Rect(0, 0, 64, 5))
	draw.Draw(band, image.Rect(0, 1, 64, 4), image.Opaque, image.Point{}, draw.Src)
	return Bitmap{Image: band}
}

// Line draws a straight line at any angle.
func (f *Frame) Line(from, to Vec, width float64, colour Colour) {
	step := to.Sub(from)
	f.DrawTurned(strokeArt{}, Around(from.Toward(to, 0.5), step.Length(), width*5/3), colour, math.Atan2(step.Y, step.X))
}
