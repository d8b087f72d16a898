//go:build !js

package fonts

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	textbidi "golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// face is a font of any kind.
type face interface {
	// isBold is false for a font that must be thickened to serve as bold.
	isBold() bool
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

// run is a stretch of a line in one font, script and direction.
type run struct {
	text   []rune
	face   face
	script language.Script
	level  bidi.Level
}

func (r run) rightToLeft() bool { return r.level%2 == 1 }

// visualOrder gives the visible characters from left to right, for fonts that are not shaped.
func (r run) visualOrder() []rune {
	visible := slices.DeleteFunc(slices.Clone(r.text), isInvisible)
	if r.rightToLeft() {
		return []rune(textbidi.ReverseString(string(visible))) // which also mirrors brackets
	}
	return visible
}

// isInvisible reports whether r only steers its neighbours, and so needs no glyph.
func isInvisible(r rune) bool {
	return r >= 0xad && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// maxCachedGlyphs bounds the layouts that are remembered.
const maxCachedGlyphs = 1 << 15

type layoutKey struct {
	text string
	kind variant
}

func (l *library) layOut(text string, kind variant) layout {
	line, ok := l.layouts[layoutKey{text, kind}]
	if ok {
		return line
	}
	line.glyphs = make([]placedGlyph, 0, utf8.RuneCountInString(text))
	for _, part := range l.split(norm.NFC.String(text), kind) {
		part.face.place(&line, part)
	}
	l.cachedGlyphs += len(line.glyphs) + 1
	if l.cachedGlyphs > maxCachedGlyphs {
		l.cachedGlyphs = 0
		clear(l.layouts)
	} else {
		l.layouts[layoutKey{strings.Clone(text), kind}] = line
	}
	return line
}

// split gives a line's runs from left to right.
func (l *library) split(text string, kind variant) []run {
	characters := []rune(text)
	levels := embeddingLevels(characters)
	var runs []run
	at := 0
	for cluster := range clusters(text) {
		end := at + utf8.RuneCountInString(cluster)
		next := run{text: characters[at:end], script: language.LookupScript(characters[at]), level: levels[at]}
		next.face, _ = l.faceFor(cluster, kind)
		if last := len(runs) - 1; last < 0 || !runs[last].absorb(next) {
			runs = append(runs, next)
		}
		at = end
	}
	reorder(runs)
	return runs
}

// absorb extends r over the run that follows it, if the two can be shaped together.
func (r *run) absorb(next run) bool {
	if r.face != next.face || r.level != next.level || r.script.Strong() && next.script.Strong() && r.script != next.script {
		return false
	}
	if next.script.Strong() {
		r.script = next.script
	}
	r.text = r.text[:len(r.text)+len(next.text)]
	return true
}

func embeddingLevels(text []rune) []bidi.Level {
	levels := make([]bidi.Level, len(text))
	const firstHebrew = 0x590
	if !slices.ContainsFunc(text, func(r rune) bool { return r >= firstHebrew && !isCJK(r) }) {
		return levels
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(text, bidi.Neutral)
	for i := range runs.NumRuns() {
		for part, at := runs.Run(i), 0; part.Start+at < part.End; at++ {
			levels[part.Start+at] = part.Level
		}
	}
	return levels
}

// reorder reverses each stretch of runs at a level or deeper, from the deepest level up.
func reorder(runs []run) {
	var deepest bidi.Level
	for _, part := range runs {
		deepest = max(deepest, part.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
