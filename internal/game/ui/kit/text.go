package kit

import (
	"math"
	"sort"

	"lianliankan/internal/game/fonts"
)

// Align is where text stands in its rectangle.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Start
	End
)

// Type is a way to set text.
type Type struct {
	Size       float64
	Bold, Mono bool
	Align      Align
	// Colour defaults to the theme's colour for text on panels.
	Colour Colour
	// Edge, if not transparent, outlines the letters.
	Edge Colour
	// Zoom magnifies the text about its middle without setting it again; 0 is as 1.
	Zoom float64
}

// TextArt is one line of text. Its lengths are in pixels.
type TextArt struct {
	Text  string
	Style fonts.Style
}

// Render draws the line in white.
func (a TextArt) Render() Bitmap {
	line := fonts.Render(a.Text, a.Style)
	if line.Image == nil {
		return Bitmap{}
	}
	return Bitmap{Image: line.Image, Origin: line.Origin, Coloured: line.Coloured}
}

// measures remembers widths and line breaks, since each frame asks for the same ones.
type measures struct {
	widths map[TextArt]float64
	lines  map[wrapping][]string
}

type wrapping struct {
	TextArt
	width int
}

func remember[K comparable, V any](known *map[K]V, key K, find func() V) V {
	const mostKept = 8192
	value, found := (*known)[key]
	if !found {
		if *known == nil || len(*known) >= mostKept {
			*known = map[K]V{}
		}
		value = find()
		(*known)[key] = value
	}
	return value
}

func (f *Frame) textArt(text string, t Type) TextArt {
	style := f.fontStyle(t)
	style.Size = max(math.Round(2*t.Size*f.Scale)/2, 1)
	return TextArt{text, style}
}

// Width is the length of a line of text.
func (f *Frame) Width(text string, t Type) float64 {
	art := f.textArt(text, t)
	return remember(&f.measures.widths, art, func() float64 { return fonts.Width(text, art.Style) }) / f.Scale
}

// Wrap breaks text into lines no longer than width.
func (f *Frame) Wrap(text string, t Type, width float64) []string {
	key := wrapping{f.textArt(text, t), max(f.Pixels(width), 1)}
	return remember(&f.measures.lines, key, func() []string { return fonts.Wrap(text, key.Style, float64(key.width)) })
}

// Text draws one line, in the middle of r's height. A line that is too long is set
// smaller, and in the end cut short.
func (f *Frame) Text(text string, r Rect, t Type) {
	const smallest = 0.7
	if text == "" || r.W <= 0 || !f.Visible(r.Inset(0, -t.Size)) {
		return
	}
	width := f.Width(text, t)
	if width > r.W+1/f.Scale {
		t.Size = math.Floor(t.Size*max(r.W/width, smallest)*f.Scale) / f.Scale
		text = f.shortened(text, t, r.W)
		width = f.Width(text, t)
	}
	if t.Colour.A == 0 {
		t.Colour = f.Colors.Text
	}
	if t.Zoom == 0 {
		t.Zoom = 1
	}
	x := [...]float64{Centre: r.X + (r.W-width)/2, Start: r.X, End: r.Right() - width}[t.Align] - width*(t.Zoom-1)/2
	art := f.textArt(text, t)
	op := Op{Placement: Anchored, Zoom: t.Zoom, Rect: f.sizedInPixels(Rect{x, r.Centre().Y, width*t.Zoom + 1, 1.2 * t.Size * t.Zoom})}
	if t.Edge.A != 0 {
		edged := art
		edged.Style.Outline = max(math.Round(art.Style.Size/10), 1.5)
		op.Art, op.Top, op.Bottom = edged, t.Edge, t.Edge
		f.add(op)
	}
	op.Art, op.Top, op.Bottom = art, t.Colour, t.Colour
	f.add(op)
}

func (f *Frame) shortened(text string, t Type, width float64) string {
	if f.Width(text, t) <= width+1 {
		return text
	}
	const longestLine = 400
	runes := []rune(text)
	fitting := sort.Search(min(len(runes), longestLine), func(n int) bool { return f.Width(string(runes[:n+1])+"…", t) > width })
	return string(runes[:fitting]) + "…"
}

// LineHeight is the distance between the lines of a paragraph.
func (t Type) LineHeight() float64 { return t.Size * 1.4 }

// ParagraphHeight is the room that Paragraph takes.
func (f *Frame) ParagraphHeight(text string, t Type, width float64) float64 {
	if text == "" {
		return 0
	}
	return float64(len(f.Wrap(text, t, width))) * t.LineHeight()
}

// Paragraph draws wrapped text at the top of r, and cuts its height off r.
func (f *Frame) Paragraph(text string, r *Rect, t Type) {
	if text == "" {
		return
	}
	for _, line := range f.Wrap(text, t, r.W) {
		f.Text(line, r.CutTop(t.LineHeight()), t)
	}
}

// Fitted draws text as large as fits r, up to t's size, on as many lines as that takes.
// It makes text smaller before it breaks a word.
func (f *Frame) Fitted(text string, r Rect, t Type) {
	const leading, steps = 1.18, 14
	var lines []string
	for step := 0; ; step++ {
		lines = f.Wrap(text, t, r.W)
		fits := float64(len(lines))*t.Size*leading <= r.H && (step > steps*2/3 || !breaksAWord(text, lines))
		if fits || step == steps {
			break
		}
		t.Size *= 0.9
	}
	lines = lines[:min(len(lines), max(int(r.H/(t.Size*leading)), 1))]
	block := r.Centred(r.W, float64(len(lines))*t.Size*leading)
	for i, line := range lines {
		f.Text(line, block.Row(i, len(lines), 0), t)
	}
}

// breaksAWord reports whether there are more breaks than spaces. A few Chinese characters
// count as one word too.
func breaksAWord(text string, lines []string) bool {
	const longestChineseWord = 5
	spaces, wide := 0, 0
	for _, r := range text {
		if r == ' ' || r == '\n' || r == '-' {
			spaces++
		} else if r >= 0x2e80 {
			wide++
		}
	}
	return len(lines)-1 > spaces && wide <= longestChineseWord
}
