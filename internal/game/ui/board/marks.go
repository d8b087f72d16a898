package board

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

var arrowDirections = map[string]kit.Vec{"arrow-up": {Y: -1}, "arrow-down": {Y: 1}, "arrow-left": {X: -1}, "arrow-right": {X: 1}}

var turnedArrows = map[string]string{"arrow-up": "arrow-right", "arrow-right": "arrow-down", "arrow-down": "arrow-left", "arrow-left": "arrow-up"}

func (l *Look) drawMark(f *kit.Frame, mark engine.Mark, face kit.Rect, size image.Point) {
	height := float64(size.Y) / f.Scale
	corner := kit.Vec{X: face.Centre().X + face.H/4, Y: face.Y + face.H*0.75}
	if turned, isArrow := turnedArrows[mark.Name]; isArrow && l.Turned {
		mark.Name = turned
	}
	direction, isArrow := arrowDirections[mark.Name]
	art := l.namedArt(mark.Name, size)
	switch {
	case mark.Name == "number":
	case art != nil && (mark.Name == "lock" || mark.Name == "key"):
		f.Draw(art, face, kit.White)
		drawLockNumber(f, mark.Text, face, height)
	case art != nil:
		f.Draw(art, face, kit.White)
		if mark.Name != "bomb" {
			corner.X = face.X + face.H*0.2 // only a bomb has room for its number
		}
		f.Text(mark.Text, kit.Around(corner, height*0.44, height*0.4), kit.Type{Size: height * 0.34, Bold: true, Colour: kit.White, Edge: kit.Black})
	case isArrow:
		f.Box(kit.Around(corner, height*0.44, height*0.44), height, kit.Brown)
		f.Arrowhead(corner, direction, height*0.3, kit.White)
	case mark.Text != "":
		f.Badge(mark.Text, corner, height*0.44)
	default:
		_, initial := utf8.DecodeRuneInString(mark.Name)
		f.Badge(strings.ToUpper(mark.Name[:initial]), corner, height*0.44)
	}
}

// lockColours let a key and its locks be told from others where their number is too small to read.
var lockColours = []kit.Colour{{R: 208, G: 36, B: 48, A: 255}, {R: 20, G: 92, B: 214, A: 255}, {R: 16, G: 122, B: 56, A: 255}, {R: 122, G: 52, B: 196, A: 255}}

// drawLockNumber puts a number on a padlock, or in the bow of a key, and so off the picture.
func drawLockNumber(f *kit.Frame, text string, face kit.Rect, height float64) {
	if text == "" {
		return
	}
	colour := kit.Brown
	if number, err := strconv.Atoi(text); err == nil {
		colour = lockColours[kit.Cycle(number, -1, len(lockColours))]
	}
	style := kit.Type{Size: height * 0.27, Bold: true, Colour: kit.White}
	disc := kit.Around(kit.Vec{X: face.X + face.W*0.8, Y: face.Y + face.H*0.82}, height*0.29, height*0.29)
	width := min(max(disc.W, f.Width(text, style)+height*0.06), face.W*0.9)
	disc.X, disc.W = disc.Right()-width, width
	f.Box(disc, height, colour)
	f.Text(text, disc, style)
}

func (l *Look) themeHas(mark string) bool {
	has, known := l.hasMark[mark]
	if !known {
		if l.hasMark == nil {
			l.hasMark = map[string]bool{}
		}
		_, has = l.Theme.Mark(mark, image.Pt(1, 1))
		l.hasMark[mark] = has
	}
	return has
}
