package levels

import (
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/yamlfile"
)

const (
	longestWord   = 60 // characters
	mostWordPairs = int(engine.MaxPicture) / 2
	// usualWordPairs is how many pairs a board of words holds when the level gives no size.
	usualWordPairs = 18
)

// wordPair is one row of a word list.
type wordPair struct {
	file  string
	line  int
	words [2]string
}

func (r *reader) readPairs(n *yamlfile.Node) bool {
	problemsBefore := len(r.Problems)
	var rows []wordPair
	switch n.Kind {
	case yamlfile.Scalar:
		if r.inDoubt("header", "columns") {
			return false
		}
		rows = r.readTable(n)
	case yamlfile.List:
		for _, item := range n.Items {
			if len(item.Items) != 2 {
				r.Error(item, i18n.M("a pair needs two words"), i18n.M("write %s", "[cat, 猫]"))
				continue
			}
			first, _ := r.Text(item.Items[0])
			second, _ := r.Text(item.Items[1])
			rows = append(rows, wordPair{r.File, item.Line, [2]string{first, second}})
		}
	default:
		r.Expected(n, i18n.M("a list such as [[cat, 猫], [dog, 狗]], or the name of a CSV file"))
	}
	if r.Problems[problemsBefore:].HasErrors() {
		return false
	}
	if len(rows) == 0 || len(rows) > mostWordPairs {
		r.Error(n, i18n.M("the word list has %d pairs", len(rows)), i18n.M("give it from 1 to %d", mostWordPairs))
		return false
	}
	r.useWords(rows)
	return !r.Problems[problemsBefore:].HasErrors()
}

// useWords makes each different word a picture, so a word with two partners matches both.
func (r *reader) useWords(rows []wordPair) {
	pictures, partners := map[string]engine.Picture{}, map[[2]engine.Picture]bool{}
	for _, row := range rows {
		var couple [2]engine.Picture
		for side, word := range row.words {
			word = norm.NFC.String(strings.Join(strings.Fields(word), " "))
			if length := utf8.RuneCountInString(word); length == 0 || length > longestWord {
				r.Problems.Error(row.file, row.line, i18n.M("%s does not fit a tile", diag.Quote(word)), i18n.M("use from 1 to %d characters", longestWord))
			}
			if pictures[word] == 0 {
				r.level.Words = append(r.level.Words, word)
				pictures[word] = engine.Picture(len(r.level.Words))
			}
			couple[side] = pictures[word]
		}
		if !partners[couple] {
			partners[couple], partners[[2]engine.Picture{couple[1], couple[0]}] = true, true
			r.level.Recipe.Couples = append(r.level.Recipe.Couples, couple)
		}
	}
	r.rules.Partners = func(a, b engine.Picture) bool { return partners[[2]engine.Picture{a, b}] }
}

// boardForWords fits a board to the list. Word tiles are wide, so it has few columns.
func (r *reader) boardForWords() (width, height, tiles int) {
	pairs := min(len(r.level.Recipe.Couples), usualWordPairs)
	if r.rules.Pictures > 0 {
		pairs = min(r.rules.Pictures, engine.MaxSide*engine.MaxSide/2)
	}
	tiles = 2 * pairs
	width = 2 * max(int(math.Round(math.Sqrt(float64(tiles))/2)), 1)
	return width, (tiles + width - 1) / width, tiles
}

// checkWordCounts settles `pictures`, which for words is the number of pairs drawn from the list.
func (r *reader) checkWordCounts() {
	recipe := &r.level.Recipe
	for p, tile := range recipe.Layout.Tiles() {
		if tile.Picture != engine.Undealt {
			r.Problems.Add(r.level.problemAt(i18n.M("the cell at [%d, %d] has a fixed picture, but this level's tiles are words", p.X, p.Y), i18n.M("use ? there"), p))
			return
		}
	}
	most := min(len(recipe.Couples), max(recipe.Dealt()/2, 1))
	switch {
	case r.rules.Endless:
		r.errorAt(i18n.M("a word list cannot have endless refills"), i18n.M("give refill a number of pairs"), "refill")
	case r.rules.Pictures > most:
		r.errorAt(i18n.M("pictures is %d, but the list and the board allow only %d different pairs", r.rules.Pictures, most), i18n.M("remove it"), "pictures")
	case r.rules.Pictures == 0:
		r.rules.Pictures = most
	}
}
