//go:build !js

package fonts

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// face is a font of any kind.
type face interface {
	has(r rune) bool
	place(line *layout, part run)
	outline(id uint32, size float64) shape
}

type glyph struct {
	face face
	id   uint32
}

// layout is a line of glyphs. Its lengths are in ems, so one layout serves every size.
type layout struct {
	glyphs  []placedGlyph
	advance float64
}

type placedGlyph struct {
	glyph
	at point
}

func (l *layout) add(g glyph, advance float64) {
	l.glyphs = append(l.glyphs, placedGlyph{g, point{x: l.advance}})
	l.advance += advance
}

// run is a stretch of a line in one font and one direction.
type run struct {
	text        []rune
	face        face
	rightToLeft bool
}

// visualOrder gives the visible characters from left to right, for fonts that are not shaped.
func (r run) visualOrder() []rune {
	visible := slices.DeleteFunc(slices.Clone(r.text), isInvisible)
	if r.rightToLeft {
		slices.Reverse(visible)
	}
	return visible
}

// isInvisible reports whether r only steers its neighbours, and so needs no glyph.
func isInvisible(r rune) bool {
	return r >= 0xad && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func (l *library) layOut(text string, kind variant) layout {
	var line layout
	for cluster := range clusters(norm.NFC.String(text)) {
		chosen, _ := l.faceFor(cluster, kind)
		chosen.place(&line, run{text: []rune(cluster), face: chosen})
	}
	return line
}
