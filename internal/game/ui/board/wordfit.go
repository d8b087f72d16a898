package board

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/wordlist"
)

// The shape of word tiles, which take up what room there is.
const (
	tallestWordTile = 0.85 // its width over its height
	widestWordTile  = 4
	// SlimMargin is the Shape.Margin of a board that needs its width more than lines do: of words, or on a phone.
	SlimMargin = 0.27
)

// Fitter chooses boards on which words are legible.
type Fitter struct {
	area kit.Vec
	// legible is the least size of text, and lowest the least height of a tile.
	legible, lowest float64
	width           measure
	tiles           map[[2]string]*wordTile
}

// touchPixels is the height of a tile that a finger hits surely.
const touchPixels = 44

// FitterFor fits boards to an area of this screen.
func FitterFor(f *kit.Frame, area kit.Rect) *Fitter {
	return &Fitter{kit.Vec{X: area.W, Y: area.H}, pixels(f, legiblePixels), pixels(f, touchPixels), measureIn(f), map[[2]string]*wordTile{}}
}

// SharedFitter fits boards to a small phone, and gives the same answers on every machine. Links
// rely on those answers, so its figures must not change.
func SharedFitter() *Fitter {
	return &Fitter{kit.Vec{X: 344, Y: 420}, legiblePixels, touchPixels, estimate, map[[2]string]*wordTile{}}
}

// Most gives how many of the first pairs are legible on one board. It is at least 1.
func (fit *Fitter) Most(pairs []wordlist.Pair) int {
	for count := len(pairs); count > 1; count-- {
		if _, legible := fit.Columns(pairs[:count]); legible {
			return count
		}
	}
	return 1
}

// Columns gives the best width for a board of the pairs, and whether they are legible on it.
func (fit *Fitter) Columns(pairs []wordlist.Pair) (best int, legible bool) {
	const widest, plenty = 8, 1.45
	bestWorth := -1.0
	for columns := 1; columns <= min(2*len(pairs), widest); columns++ {
		rows := (2*len(pairs) + columns - 1) / columns
		size, cell := fit.textSize(pairs, columns, rows)
		// Past plenty, larger text is worth less than large tiles in full rows.
		worth := min(size/fit.legible, plenty) + 0.6*cell.X*cell.Y*float64(2*len(pairs))/(fit.area.X*fit.area.Y)
		if columns*rows == 2*len(pairs) {
			worth += 0.15
		}
		if min(columns, rows) < 3 && len(pairs) > 3 { // every tile is on the edge, and there is no puzzle
			worth -= 0.45
		}
		if min(columns, rows) == 1 && len(pairs) > 1 {
			worth--
		}
		fits := size >= fit.legible && cell.Y >= fit.lowest && (columns > 1 || len(pairs) <= 3)
		if fits {
			worth += 10
		}
		if worth > bestWorth {
			best, bestWorth, legible = columns, worth, fits
		}
	}
	return best, legible
}

// Suits reports whether the pairs are legible on a board of a given size.
func (fit *Fitter) Suits(pairs []wordlist.Pair, columns, rows int) bool {
	size, _ := fit.textSize(pairs, columns, rows)
	return size >= fit.legible
}

// textSize is the size of the smallest text on a board.
func (fit *Fitter) textSize(pairs []wordlist.Pair, columns, rows int) (size float64, cell kit.Vec) {
	cell = cellIn(fit.area, Shape{Columns: columns, Rows: rows, Aspect: tallestWordTile, WidestAspect: widestWordTile, Margin: SlimMargin})
	// Themes' frames differ, and this leaves room for the thickest of the bundled ones.
	short := min(cell.X, cell.Y)
	room := textRoom(kit.Vec{X: cell.X - 0.09*short - 1, Y: cell.Y - 0.19*short - 1})
	size = largestText
	for _, pair := range pairs {
		for side, text := range pair.Words {
			if wordlist.IsPicture(text) {
				size = min(size, fit.legible*cell.Y/(1.3*fit.lowest))
				continue
			}
			key := [2]string{}
			key[side] = text
			if fit.tiles[key] == nil {
				fit.tiles[key] = &wordTile{text: text, side: side}
			}
			_, largest := fit.tiles[key].fit(fit.width, room, fit.legible)
			size = min(size, largest)
		}
	}
	return size, cell
}
