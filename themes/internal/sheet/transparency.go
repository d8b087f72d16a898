package sheet

import (
	"image"
	"image/color"

	"lianliankan/themes/internal/pixels"
)

// maskNoise allows for a mask saved as JPEG, or in 16 bits, which is never quite black and white.
const maskNoise = 8

// separate gives the pictures and their masks as two sheets of one size. The mask may be nil.
func (l Layout) separate(img *image.RGBA) (pictures, mask *image.RGBA) {
	if l.MaskSide == Nowhere {
		if l.Mask != nil && l.Mask.Rect != img.Rect {
			return img, pixels.Resize(l.Mask, img.Rect.Max, true)
		}
		return img, l.Mask
	}
	var left, right []*image.RGBA
	cell := image.Rectangle{Max: l.Cell}
	for _, pair := range l.split(img) {
		left, right = append(left, pixels.Part(pair, cell)), append(right, pixels.Part(pair, cell.Add(l.maskOffset())))
	}
	columns := l.Grid(img.Rect.Max).X
	return Join(left, columns), Join(right, columns)
}

func brightness(c color.RGBA) int { return (int(c.R) + int(c.G) + int(c.B)) / 3 }

// masked gives the pictures with their masks turned into alpha.
func (l Layout) masked(img *image.RGBA) *image.RGBA {
	pictures, mask := l.separate(img)
	if mask == nil {
		return pictures
	}
	opaque := l.Opaque
	if opaque == Unknown {
		opaque = guessPolarity(pictures, mask)
	}
	result := pixels.New(pictures.Rect.Max)
	for y := range result.Rect.Dy() {
		for x := range result.Rect.Dx() {
			alpha := brightness(mask.RGBAAt(x, y))
			if opaque == Black {
				alpha = 255 - alpha
			}
			if alpha >= 255-maskNoise {
				alpha = 255
			} else if alpha <= maskNoise {
				continue
			}
			scale := func(v uint8) uint8 { return uint8((int(v)*alpha + 127) / 255) }
			c := pictures.RGBAAt(x, y)
			result.SetRGBA(x, y, color.RGBA{scale(c.R), scale(c.G), scale(c.B), scale(c.A)})
		}
	}
	return result
}

// tally finds the commonest of many colours, taking near ones together.
type tally struct {
	counts    [4096]int
	commonest int
	total     int
}

func (t *tally) add(c color.RGBA) {
	bin := int(c.R>>4)<<8 | int(c.G>>4)<<4 | int(c.B>>4)
	t.total++
	t.counts[bin]++
	if t.counts[bin] > t.counts[t.commonest] {
		t.commonest = bin
	}
}

// flatness is the share that the commonest colour has.
func (t *tally) flatness() float64 { return float64(t.counts[t.commonest]) / float64(max(t.total, 1)) }

// under tallies the pictures' colours under the mask's white and under its black.
func under(pictures, mask *image.RGBA) (white, black *tally) {
	white, black = &tally{}, &tally{}
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			if level := brightness(mask.RGBAAt(x, y)); level >= 255-maskNoise {
				white.add(pictures.RGBAAt(x, y))
			} else if level <= maskNoise {
				black.add(pictures.RGBAAt(x, y))
			}
		}
	}
	return white, black
}

// guessPolarity takes the part of the mask that lies over one flat colour to be transparent,
// or failing that the part in the corner.
func guessPolarity(pictures, mask *image.RGBA) Polarity {
	white, black := under(pictures, mask)
	whiteShows := brightness(mask.RGBAAt(0, 0)) < 128
	if white.total == 0 || black.total == 0 {
		whiteShows = black.total == 0
	} else if lead := black.flatness() - white.flatness(); max(lead, -lead) > 0.1 && max(black.flatness(), white.flatness()) > 0.9 {
		whiteShows = lead > 0
	}
	if whiteShows {
		return White
	}
	return Black
}

func (l Layout) isKey(c color.RGBA) bool {
	tolerance := 7 // a 16-bit BMP cannot hold every colour
	if l.Lossy {
		tolerance = 40
	}
	return pixels.Gap(c, *l.Key) <= tolerance
}

// keyed gives a copy of cell in which the key colour is transparent.
func (l Layout) keyed(cell *image.RGBA) *image.RGBA {
	result := pixels.Resize(cell, cell.Rect.Max, true)
	inner := result.Rect.Inset(1)
	var cleared []image.Point
	clearKey := func(at image.Point) {
		if l.isKey(result.RGBAAt(at.X, at.Y)) {
			result.SetRGBA(at.X, at.Y, color.RGBA{})
			cleared = append(cleared, at)
		}
	}
	for y := range result.Rect.Dy() {
		for x := range result.Rect.Dx() {
			if at := image.Pt(x, y); !l.AroundOnly || !at.In(inner) {
				clearKey(at)
			}
			for len(cleared) > 0 {
				at := cleared[len(cleared)-1]
				cleared = cleared[:len(cleared)-1]
				for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					clearKey(at.Add(step))
				}
			}
		}
	}
	return result
}
