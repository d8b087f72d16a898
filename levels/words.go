package levels

import (
	"math"
	"regexp"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
)

const (
	// mostWordPairs is how many pairs one deal can draw on. The rest of a longer list come in rounds.
	mostWordPairs = int(engine.MaxPicture) / 2
	// usualWordPairs is how many pairs a board of words holds when the level gives no size.
	usualWordPairs = 18
)

var (
	pairsSchema = keyform.Either(keyform.AnyText, keyform.ListOf(keyform.Either(
		keyform.ListOf(keyform.Either(textOrNumber, keyform.AnySwitch), 2, 3), keyform.Object(map[string]keyform.Schema{"section": textOrNumber})), 1, 0))
	voiceSchema = keyform.Either(keyform.AnyText, keyform.ListOf(keyform.AnyText, 2, 2))
	languageTag = regexp.MustCompile(`^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$`)
)

func (r *reader) readPairs(n *yamlfile.Node) bool {
	problemsBefore := len(r.Problems)
	lesson := &wordlist.Lesson{Voices: r.voices}
	switch round, isRound := r.level.Source.Files[wordlist.RoundFile]; {
	case isRound:
		r.readRound(n, round, lesson)
	case n.Kind == yamlfile.Scalar && r.inDoubt("header", "columns", "sheet"):
		return false
	case n.Kind == yamlfile.Scalar:
		r.readWordFile(n, lesson)
	case n.Kind == yamlfile.List:
		lesson.Pairs = r.writtenPairs(n)
	default:
		r.Expected(n, i18n.M("a list such as [[cat, 猫], [dog, 狗]], or the name of a CSV file"))
	}
	if r.Problems[problemsBefore:].HasErrors() {
		return false
	}
	if len(lesson.Pairs) == 0 || len(lesson.Pairs) > wordlist.MostPairs {
		r.Error(n, i18n.M("the word list has %d pairs", len(lesson.Pairs)), i18n.M("give it from 1 to %d", wordlist.MostPairs))
		return false
	}
	r.useWords(lesson)
	r.checkPictureFiles(n)
	return true
}

// writtenPairs reads the pairs and sections that the level itself lists.
func (r *reader) writtenPairs(n *yamlfile.Node) (pairs []wordlist.Pair) {
	section := ""
	for _, item := range n.Items {
		if name := item.Get("section"); name != nil && len(item.Entries) == 1 {
			section = wordlist.Tidy(name.Text)
			continue
		}
		pair, cells := wordlist.Pair{Line: item.Line, Section: section}, item.Items
		if len(cells) == 3 && wordlist.IsSoundFile(cells[2].Text) {
			pair.Sound, cells = cells[2].Text, cells[:2]
		}
		if len(cells) != 2 {
			r.Error(item, i18n.M("a pair needs two words"), i18n.M("write %s", "[cat, 猫]"))
			continue
		}
		for side, cell := range cells {
			text, ok := r.Text(cell)
			pair.Words[side] = wordlist.Tidy(text)
			if ok && !wordlist.Fits(pair.Words[side]) {
				r.Error(item, i18n.M("%s does not fit a tile", diag.Quote(pair.Words[side])), i18n.M("use from 1 to %d characters", wordlist.LongestWord))
			}
		}
		pairs = append(pairs, pair)
	}
	return wordlist.WithoutRepeats(pairs)
}

// useWords makes each different word a picture, so a word with two partners matches both.
func (r *reader) useWords(lesson *wordlist.Lesson) {
	pictures, partners := map[string]engine.Picture{}, map[[2]engine.Picture]bool{}
	link := func(a, b engine.Picture) {
		partners[[2]engine.Picture{a, b}], partners[[2]engine.Picture{b, a}] = true, true
	}
	for _, pair := range lesson.Pairs[:min(len(lesson.Pairs), mostWordPairs)] {
		var couple [2]engine.Picture
		for side, word := range pair.Words {
			if pictures[word] == 0 {
				r.level.Words = append(r.level.Words, word)
				pictures[word] = engine.Picture(len(r.level.Words))
			}
			couple[side] = pictures[word]
		}
		link(couple[0], couple[1])
		r.level.Recipe.Couples = append(r.level.Recipe.Couples, couple)
	}
	if round := lesson.Round; round != nil {
		for _, words := range round.Links {
			link(pictures[words[0]], pictures[words[1]])
		}
		if r.rules.Pictures > 0 && round.Columns > 0 || r.rules.Pictures > len(round.Pairs) {
			r.rules.Pictures = len(round.Pairs)
		}
	}
	lesson.OnlyRounds = lesson.OnlyRounds || len(lesson.Pairs) > mostWordPairs
	r.level.Lesson = lesson
	r.rules.Partners = func(a, b engine.Picture) bool { return partners[[2]engine.Picture{a, b}] }
}

// checkPictureFiles only warns, since a lesson may be about the names of files.
func (r *reader) checkPictureFiles(n *yamlfile.Node) {
	if r.sealed {
		return
	}
	lesson, dir := r.level.Lesson, r.level.Folder()
	for _, pair := range lesson.Pairs {
		for _, word := range pair.Words {
			if !wordlist.IsPictureFile(word) {
				continue
			}
			if file, found := wordlist.Beside(dir, word); !found {
				blamed := r.File
				if lesson.File != "" {
					blamed = r.level.Path.Dir().Join(n.Text).String()
				}
				r.Problems.Warn(blamed, pair.Line, i18n.M("the picture %s is not beside the list, so its name is shown", diag.Quote(word)), file.SuggestSibling())
				return
			}
		}
	}
}

// Folder is where the pictures and sounds of the level's words lie: beside the list.
func (l *Level) Folder() files.Path {
	if l.Lesson == nil || l.Lesson.File == "" {
		return l.Path.Dir()
	}
	return l.Path.Dir().Join(l.Lesson.File).Dir()
}

// themePictures is the highest of the theme's pictures that stands in for a word.
func (l *Level) themePictures() (highest int) {
	for _, word := range l.Words {
		if number, isPicture := wordlist.ThemePicture(word); isPicture {
			highest = max(highest, number)
		}
	}
	return highest
}

func (r *reader) readVoice(n *yamlfile.Node) bool {
	sides := n.Items
	if n.Kind == yamlfile.Scalar {
		sides = []*yamlfile.Node{n}
	}
	isVoice := func(side *yamlfile.Node) bool { return side.Is(wordlist.NoVoice) || languageTag.MatchString(side.Text) }
	if len(sides) == 0 || len(sides) > 2 || slices.ContainsFunc(sides, func(side *yamlfile.Node) bool { return !isVoice(side) }) {
		r.Expected(n, i18n.M("a language such as fr or en-GB, one for each side as in [en, zh], or none"))
		return false
	}
	for i, side := range sides {
		r.voices[i] = side.Text
		if side.Is(wordlist.NoVoice, "off") {
			r.voices[i] = wordlist.NoVoice
		}
	}
	return true
}

// boardForWords fits a board to the list. Word tiles are wide, so it has few columns.
func (r *reader) boardForWords() (width, height, tiles int) {
	pairs := min(len(r.level.Recipe.Couples), usualWordPairs)
	if r.rules.Pictures > 0 {
		pairs = min(r.rules.Pictures, engine.MaxSide*engine.MaxSide/2)
	}
	round := r.level.Lesson.Round
	if round != nil && round.Columns > 0 {
		pairs = len(round.Pairs)
	}
	tiles = 2 * pairs
	width = 2 * max(int(math.Round(math.Sqrt(float64(tiles))/2)), 1)
	if round != nil && round.Columns > 0 {
		width = min(round.Columns, tiles)
	}
	return width, (tiles + width - 1) / width, tiles
}

// checkWordCounts settles `pictures`, which for words is the number of pairs drawn from the list.
func (r *reader) checkWordCounts() {
	recipe := &r.level.Recipe
	for p, tile := range recipe.Layout.Tiles() {
		if tile.Picture <= engine.MaxPicture {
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
	r.settleRounds()
}
