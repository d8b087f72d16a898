package themes

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/pixels"
)

// Preview draws a contact sheet on the theme's background: the four frames, and below them
// every picture on its tile, with its number and any name that fits.
func Preview(t *Theme) image.Image {
	const longSide, gap, labelHeight, margin = 104, 10, 26, 36
	tile := pixels.Within(image.Pt(int(1000*t.Aspect())+1, 1000), image.Pt(longSide, longSide)).Size()
	step := image.Pt(max(tile.X, 76)+gap, tile.Y+labelHeight+gap)
	columns := max(len(stateNames), min(t.Count(), 10*int(math.Ceil(math.Sqrt(float64(t.Count()))/12))))
	rows := 1 + (t.Count()+columns-1)/columns
	page := t.backdrop(image.Pt(columns*step.X+2*margin, rows*step.Y+2*margin))
	pixels.Fill(page, page.Rect.Inset(margin-gap), t.Colors.Panel)

	// The font is compiled in, so neither step can fail.
	bold, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: 16, DPI: 72})
	pen := font.Drawer{Dst: page, Src: image.NewUniform(t.Colors.Text), Face: face}
	area := t.PictureArea(tile)
	place := func(slot int, frame image.Image, n int, label string) {
		at := image.Pt(margin+slot%columns*step.X+(step.X-tile.X)/2, margin+gap/2+slot/columns*step.Y)
		pixels.Paste(page, at, frame)
		pixels.Paste(page, at.Add(area.Min), t.Picture(n, area.Size()))
		pen.Dot = fixed.P(at.X+(tile.X-pen.MeasureString(label).Round())/2, at.Y+tile.Y+labelHeight-8)
		pen.DrawString(label)
	}
	for state, name := range stateNames {
		place(state, t.Frame(FrameState(state), tile), 1, name)
	}
	normal := t.Frame(Normal, tile)
	for i := range t.Count() {
		label := strings.TrimSpace(strconv.Itoa(i+1) + " " + t.PictureName(i+1))
		// The contact sheet's font is Latin, and a label has the width of a tile.
		if pen.MeasureString(label).Round() > step.X-4 || strings.ContainsFunc(label, func(r rune) bool { return r > unicode.MaxLatin1 }) {
			label = strconv.Itoa(i + 1)
		}
		place(columns+i, normal, i+1, label)
	}
	return page
}

// backdrop is the background as a window of this size shows it.
func (t *Theme) backdrop(size image.Point) *image.RGBA {
	img, tiled := t.Background(size)
	source, page := imagefile.RGBA(img), pixels.New(size)
	pixels.Fill(page, page.Rect, color.Black)
	if !tiled {
		source = pixels.Resize(pixels.Part(source, pixels.Within(size, source.Rect.Max)), size, true)
	}
	for y := 0; y < size.Y; y += source.Rect.Dy() {
		for x := 0; x < size.X; x += source.Rect.Dx() {
			pixels.Paste(page, image.Pt(x, y), source)
		}
	}
	return page
}
