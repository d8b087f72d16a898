package board

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// Sizes of text on tiles. The first two are in the system's pixels, which are a browser's too.
const (
	legiblePixels = 13
	// Only below smallestPixels is a word broken.
	smallestPixels = 7
	largestText    = 28
	// mostUneven is how much larger one side's text may be than the other's.
	mostUneven = 1.2
)

// Words shows a level's pictures as its words, or as the pictures that stand in for words. All
// the words of one side have one size.
type Words struct {
	texts []string
	// second is set for the meanings, which look unlike the words.
	second []bool
	folder files.Path
	// samples are two of the first pairs, short enough for a card if any are.
	samples [][2]engine.Picture

	shown map[engine.Picture]*wordTile
	// sizes, for each side, hold for the tiles that are shown in a room at a scale.
	sizes [2]float64
	room  kit.Vec
	scale float64
}

type wordTile struct {
	text string
	side int
	// sprite is the theme's picture that stands in for the word, and file a picture beside the list.
	sprite int
	file   *pictureFile
	// whole keeps short Chinese words on one line, and loose does not.
	whole, loose *phrase

	size  float64
	lines []string
}

// WordsOf gives nil for a level of pictures.
func WordsOf(level *levels.Level) *Words {
	if level == nil || level.Words == nil {
		return nil
	}
	w := &Words{texts: level.Words, second: make([]bool, len(level.Words)), folder: level.Folder().Traced(nil)}
	for i := len(level.Recipe.Couples) - 1; i >= 0; i-- { // a word on both sides has that of its first pair
		couple := level.Recipe.Couples[i]
		w.second[couple[1]-1], w.second[couple[0]-1] = true, false
	}
	const lookedAt, short = 20, 5 // pairs, and ems
	length := func(couple [2]engine.Picture) float64 {
		if wordlist.IsPicture(w.texts[couple[0]-1]) || wordlist.IsPicture(w.texts[couple[1]-1]) {
			return math.Inf(1) // a file is slow to read, and a card may be in another theme than the level
		}
		return max(estimate(w.texts[couple[0]-1], true), estimate(w.texts[couple[1]-1], false), short)
	}
	first := slices.Values(level.Recipe.Couples[:min(len(level.Recipe.Couples), lookedAt)])
	w.samples = slices.SortedStableFunc(first, func(a, b [2]engine.Picture) int { return cmp.Compare(length(a), length(b)) })
	w.samples = w.samples[:min(len(w.samples), 2)]
	return w
}

// Has reports whether a picture is one of the words.
func (w *Words) Has(picture engine.Picture) bool {
	return w != nil && picture >= 1 && int(picture) <= len(w.texts)
}

// Picture gives the one that is a word, or 0.
func (w *Words) Picture(word string) engine.Picture {
	return engine.Picture(slices.Index(w.texts, word) + 1)
}

// Side is 0 for a word and 1 for a meaning.
func (w *Words) Side(picture engine.Picture) int {
	if w.Has(picture) && w.second[picture-1] {
		return 1
	}
	return 0
}

// expect takes note of a word before it is drawn, so that the others are sized to suit it.
func (w *Words) expect(picture engine.Picture) *wordTile {
	if !w.Has(picture) {
		return nil
	}
	tile := w.shown[picture]
	if tile == nil {
		tile = &wordTile{text: w.texts[picture-1], side: w.Side(picture)}
		if sprite, ofTheme := wordlist.ThemePicture(tile.text); ofTheme {
			tile.sprite = sprite
		} else if wordlist.IsPictureFile(tile.text) {
			tile.file = openPicture(w.folder, tile.text)
		}
		if w.shown == nil {
			w.shown = map[engine.Picture]*wordTile{}
		}
		w.shown[picture], w.room = tile, kit.Vec{}
	}
	return tile
}

func pixels(f *kit.Frame, count float64) float64 {
	return math.Ceil(2*count*max(f.Input.DeviceScale, 0.5)) / 2 / f.Scale
}

// typeset gives each side the largest size that all its words fit at. A word that would pull the
// others below what is legible is set smaller by itself.
func (w *Words) typeset(f *kit.Frame, room kit.Vec) {
	w.room, w.scale = room, f.Scale
	legible := pixels(f, legiblePixels)
	most := max(min(largestText, room.Y*0.5), min(legible, room.Y/leading))
	w.sizes = [2]float64{most, most}
	for _, tile := range w.shown {
		if tile.sprite == 0 && tile.file == nil {
			_, size := tile.fit(measureIn(f), room, legible)
			w.sizes[tile.side] = min(w.sizes[tile.side], max(size, min(legible, most)))
		}
	}
	w.sizes = [2]float64{min(w.sizes[0], mostUneven*w.sizes[1]), min(w.sizes[1], mostUneven*w.sizes[0])}
	for _, tile := range w.shown {
		if tile.whole == nil {
			continue
		}
		chosen, size := tile.fit(measureIn(f), room, legible)
		tile.size = math.Floor(2*min(size, w.sizes[tile.side])*f.Scale+1e-6) / 2 / f.Scale
		tile.lines = chosen.lines(room.X / tile.size)
		if smallest := min(pixels(f, smallestPixels), most); tile.size < smallest {
			tile.size = smallest
			tile.lines = f.Wrap(tile.text, kit.Type{Size: smallest, Bold: tile.side == 0}, room.X)
			if fitting := max(int(room.Y/(smallest*leading)), 1); len(tile.lines) > fitting {
				tile.lines = append(tile.lines[:fitting-1:fitting-1], tile.lines[fitting-1]+"…")
			}
		}
	}
}

// fit gives the way to break a word's text, and the largest size for that.
func (t *wordTile) fit(width measure, room kit.Vec, legible float64) (*phrase, float64) {
	if t.whole == nil {
		t.whole = newPhrase(t.text, t.side == 0, wholeRun, width)
	}
	size := t.whole.largest(room)
	if size >= legible {
		return t.whole, size
	}
	if t.loose == nil {
		t.loose = newPhrase(t.text, t.side == 0, 1, width)
	}
	if loose := t.loose.largest(room); loose > size {
		return t.loose, min(loose, legible)
	}
	return t.whole, size
}

// textRoom is the part of a tile's face that text may fill.
func textRoom(face kit.Vec) kit.Vec {
	return kit.Vec{X: face.X - min(0.1*face.X, 0.24*face.Y), Y: face.Y * 0.86}
}

// drawWord draws a word on a tile's face, which zoom has magnified. Meanings lie on a shaded card
// with a border, in a lighter weight, so that the sides differ by more than colour.
func (l *Look) drawWord(f *kit.Frame, picture engine.Picture, face kit.Rect, resting image.Point, zoom float64) {
	w, ink := l.Words, l.Theme.Colors.Ink
	tile := w.expect(picture)
	short := min(face.W, face.H)
	if tile.side == 1 {
		card := face.Inset(short*0.035, short*0.035)
		f.Box(card, short*0.13, kit.Faded(kit.Blend(ink, l.Theme.Colors.Line, 0.5), 0.17))
		f.Ring(card, short*0.13, max(short*0.025, 1), kit.Faded(ink, 0.55))
	}
	inner := face.Inset(short*0.09, short*0.09)
	switch {
	case tile.sprite > 0:
		side := max(min(resting.X, resting.Y)*82/100, 1)
		f.Draw(pictureArt{theme: l.Theme, picture: (tile.sprite-1)%l.Theme.Count() + 1, size: image.Pt(side, side)}, inner.Centred(short*0.82, short*0.82), kit.White)
		return
	case tile.file != nil:
		tile.file.draw(f, inner, zoom)
		return
	}
	if room := textRoom(kit.Vec{X: float64(resting.X), Y: float64(resting.Y)}.Times(1 / f.Scale)); room != w.room || f.Scale != w.scale {
		w.typeset(f, room)
	}
	// Text is set once, for the tile at rest, and only magnified from there.
	block := face.Centred(face.W/zoom, float64(len(tile.lines))*tile.size*leading*zoom)
	for i, line := range tile.lines {
		f.Text(line, block.Row(i, len(tile.lines), 0), kit.Type{Size: tile.size, Bold: tile.side == 0, Colour: ink, Zoom: zoom})
	}
}
