//go:build !js

package fonts

import (
	"image"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
)

const bitmapSize = 12

// bitmapFace is the last resort, a 12-pixel font. Its pixels are joined up with a round pen,
// which looks like even strokes at any size.
type bitmapFace struct{}

func (*bitmapFace) isBold() bool { return false }

func (f *bitmapFace) has(r rune) bool {
	return unicode.IsSpace(r) || len(f.outline(uint32(r), bitmapSize).paths) > 0
}

func (f *bitmapFace) place(line *layout, part run) {
	characters := part.visualOrder()
	if part.rightToLeft() {
		characters = []rune(bitmapfont.PresentationForms(string(part.text), bitmapfont.DirectionRightToLeft, language.Und))
	}
	for _, r := range characters {
		pixels, _ := bitmapfont.FaceSC.GlyphAdvance(r)
		advance := float64(pixels.Round()) / bitmapSize
		if unicode.Is(unicode.Mn, r) && !part.rightToLeft() {
			line.advance = max(line.advance-advance, 0)
		}
		if !isInvisible(r) {
			line.add(glyph{f, uint32(r)}, advance)
		}
	}
}

func (*bitmapFace) outline(id uint32, size float64) shape {
	scale := size / bitmapSize
	// Strokes a little thinner than the pixels stay apart, but one thinner than a real pixel fades.
	result := shape{radius: max(0.42*scale, min(0.5*scale, 0.5))}
	area, mask, corner, _, ok := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, rune(id))
	if !ok {
		return result
	}
	inked := func(x, y int) bool {
		at := image.Pt(x, y).Sub(area.Min).Add(corner)
		_, _, _, alpha := mask.At(at.X, at.Y).RGBA()
		return alpha > 0
	}
	centre := func(x, y int) point { return point{(float64(x) + 0.5) * scale, (float64(y) + 0.5) * scale} }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !inked(x, y) {
				continue
			}
			result.moveTo(centre(x, y))
			for _, step := range []image.Point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				// A diagonal is drawn across a gap or a solid block, but not across a corner.
				corner := step.X != 0 && step.Y != 0 && inked(x+step.X, y) != inked(x, y+step.Y)
				if inked(x+step.X, y+step.Y) && !corner {
					result.moveTo(centre(x, y))
					result.curveTo(centre(x+step.X, y+step.Y))
				}
			}
		}
	}
	return result
}
