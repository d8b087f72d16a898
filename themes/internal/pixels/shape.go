package pixels

import (
	"image"
	"image/color"
)

// Inked is the smallest area outside which img is transparent.
func Inked(img *image.RGBA) (area image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A != 0 {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// Trim is a view of img without its transparent edges, or img if it is all transparent.
func Trim(img *image.RGBA) *image.RGBA {
	if area := Inked(img); !area.Empty() {
		return Part(img, area)
	}
	return img
}

// Centre gives an image of at least a size, with img's own pixels in its middle.
func Centre(img *image.RGBA, size image.Point) *image.RGBA {
	size = image.Pt(max(size.X, img.Rect.Dx()), max(size.Y, img.Rect.Dy()))
	if size == img.Rect.Max {
		return img
	}
	centred := New(size)
	Paste(centred, size.Sub(img.Rect.Max).Div(2), img)
	return centred
}

// TurnLeft gives img turned a quarter anticlockwise.
func TurnLeft(img *image.RGBA) *image.RGBA {
	size := img.Rect.Max
	turned := New(image.Pt(size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			turned.SetRGBA(y, size.X-1-x, img.RGBAAt(x, y))
		}
	}
	return turned
}

// IsPixelArt reports whether img is tiny, or is small and has hard edges and few colours.
func IsPixelArt(img *image.RGBA) bool {
	const tiny, small, fewColors = 20, 64, 32
	side := max(img.Rect.Dx(), img.Rect.Dy())
	if side <= tiny || side > small {
		return side <= tiny
	}
	colors := map[color.RGBA]bool{}
	soft := Share(img, func(c color.RGBA) bool {
		colors[c] = true
		return c.A != 0 && c.A != 0xff
	})
	return len(colors) <= fewColors && soft < 0.2 || side <= 32 && soft == 0 && !img.Opaque()
}

// Typical picks the frame that best stands for an animation: the first if it shows much, since
// artists draw the pose at rest there, or else of those that do, the one most like all the others.
func Typical(frames []*image.RGBA) int {
	const side = 16
	thumbs, shown, most := make([]*image.RGBA, len(frames)), make([]float64, len(frames)), 0.0
	for i, frame := range frames {
		thumbs[i] = Resize(frame, image.Pt(side, side), true)
		ground := thumbs[i].RGBAAt(0, 0)
		shown[i] = Share(thumbs[i], func(c color.RGBA) bool { return Gap(c, ground) > 24 })
		most = max(most, shown[i])
	}
	if shown[0] >= 0.7*most {
		return 0
	}
	best, least := 0, -1
	for i, thumb := range thumbs {
		if shown[i] < 0.7*most {
			continue
		}
		distance := 0
		for j, other := range thumbs {
			for at := 0; at < len(thumb.Pix) && shown[j] >= 0.7*most; at++ {
				distance += int(max(thumb.Pix[at], other.Pix[at]) - min(thumb.Pix[at], other.Pix[at]))
			}
		}
		if least < 0 || distance < least {
			best, least = i, distance
		}
	}
	return best
}
