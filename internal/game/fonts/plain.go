//go:build !js

package fonts

import (
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// plainFace is a font used without shaping, one glyph to a character. It reads its file a glyph
// at a time, so a 20 MB Chinese font costs almost no memory.
type plainFace struct {
	font *sfnt.Font
	bold bool
	// openZero draws 0 without the slash that the Go fonts give it, which suits code but not a score.
	openZero bool
	buffer   sfnt.Buffer
	known    map[rune]plainGlyph
}

type plainGlyph struct {
	index   sfnt.GlyphIndex
	advance float64
}

func newPlainFace(parsed *sfnt.Font, bold bool) *plainFace {
	return &plainFace{font: parsed, bold: bold, known: map[rune]plainGlyph{}}
}

// em is the size at which sfnt is asked for lengths: fine enough, and clear of its overflow.
const em = fixed.Int26_6(8192)

func (f *plainFace) lookUp(r rune) plainGlyph {
	found, ok := f.known[r]
	if !ok {
		if index, err := f.font.GlyphIndex(&f.buffer, r); err == nil {
			if advance, err := f.font.GlyphAdvance(&f.buffer, index, em, font.HintingNone); err == nil {
				found = plainGlyph{index, float64(advance) / float64(em)}
			}
		}
		f.known[r] = found
	}
	return found
}

func (f *plainFace) isBold() bool { return f.bold }

func (f *plainFace) has(r rune) bool { return f.lookUp(r).index != 0 }

func (f *plainFace) place(line *layout, part run) {
	for _, r := range part.visualOrder() {
		found := f.lookUp(r)
		line.add(glyph{face: f, id: uint32(found.index)}, found.advance)
	}
}

func (f *plainFace) outline(id uint32, size float64) shape {
	result := shape{filled: true}
	across := func(x float64) float64 { return x }
	if zero := f.lookUp('0'); f.openZero && id == uint32(zero.index) {
		// A capital O, narrowed in its middle alone, so that its stems keep their weight.
		const counter, bearing = 0.24, 0.012 // in ems
		letter := f.lookUp('O')
		id = uint32(letter.index)
		across = func(x float64) float64 {
			x = x/size - letter.advance/2
			return size * (zero.advance/2 + x - ((letter.advance-zero.advance)/2-bearing)*min(max(x/counter, -1), 1))
		}
	}
	segments, err := f.font.LoadGlyph(&f.buffer, sfnt.GlyphIndex(id), em, nil)
	if err != nil {
		return result
	}
	scale := size / float64(em)
	for _, segment := range segments {
		var points [3]point
		for i, p := range segment.Args {
			points[i] = point{across(float64(p.X) * scale), float64(p.Y) * scale}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			result.moveTo(points[0])
		case sfnt.SegmentOpLineTo:
			result.curveTo(points[0])
		case sfnt.SegmentOpQuadTo:
			result.curveTo(points[:2]...)
		case sfnt.SegmentOpCubeTo:
			result.curveTo(points[:]...)
		}
	}
	return result
}

// draws tells a font that sfnt can read from one whose outlines are in a table it does not know.
func (f *plainFace) draws() bool {
	return slices.ContainsFunc([]rune("字한★✓A"), func(r rune) bool {
		return f.has(r) && len(f.outline(uint32(f.lookUp(r).index), 1).paths) > 0
	})
}
