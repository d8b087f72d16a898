// Package fonts measures, wraps and draws text on the CPU.
//
// Latin, Greek and Cyrillic come from the embedded Go fonts, other scripts from the system's
// fonts, and whatever those lack from an embedded bitmap font. In a browser, the browser draws
// the text. Nothing is loaded until a character needs it. Everything is safe for concurrent use.
package fonts

import (
	"image"
	"strings"
	"unicode"
)

// Limits that keep a mistaken style or an endless line from exhausting memory.
const (
	maxSize        = 512
	maxOutline     = 64
	maxImageWidth  = 4096 // also the widest texture that every graphics card takes
	maxImageHeight = 2048
)

// Style says how text looks. Lengths are in pixels.
type Style struct {
	Size       float64
	Bold, Mono bool
	// Font, if not nil, is tried first. It must be Ready.
	Font *Font
	// Outline thickens the glyphs by this radius, with round joins. It leaves widths unchanged,
	// so the result can be drawn under the plain rendering.
	Outline float64
}

// Line is one line of text in premultiplied white on transparent, ready to be tinted.
type Line struct {
	// Image starts at (0, 0). It is nil for blank text, and is cut off at 4096 pixels.
	Image *image.RGBA
	// Origin is the pixel at the left end of the text's middle line, half the height of a
	// capital above the baseline. It can lie outside Image.
	Origin image.Point
	// Coloured reports that Image holds colour emoji, which a tint would spoil.
	Coloured bool
}

// Width returns the advance of one line of text.
func Width(text string, style Style) float64 {
	style = style.limited()
	if text == "" || style.Size == 0 {
		return 0
	}
	return measure(printable(text), style)
}

// Render draws one line of text.
func Render(text string, style Style) Line {
	style = style.limited()
	text = printable(text)
	if strings.TrimSpace(text) == "" || style.Size == 0 {
		return Line{}
	}
	return render(text, style)
}

// Missing lists, once each, the characters of text that no font can draw. A browser does not
// tell, so there the list is empty.
func Missing(text string) []rune { return missing(printable(text)) }

// SetCacheDir names a folder for the index of the system's fonts, which is made the first time
// a character is in none of the usual files. The folder need not exist or be writable.
func SetCacheDir(dir string) { setCacheDir(dir) }

func (s Style) limited() Style {
	s.Size = within(s.Size, maxSize)
	s.Outline = within(s.Outline, maxOutline)
	return s
}

func within(length, limit float64) float64 {
	if length > 0 { // false for NaN too
		return min(length, limit)
	}
	return 0
}

// printable turns tabs and line ends into spaces, and drops other control characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !unicode.IsControl(r) && r != '\u2028' && r != '\u2029':
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, text)
}
