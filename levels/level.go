// Package levels reads level files, and holds the bundled ones. docs/levels.md describes the format.
package levels

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/scripting"
)

//go:embed arcade campaign classic daily endless relaxed showcase versus words
var bundled embed.FS

// Bundled holds the packs that ship with the game.
var Bundled fs.FS = bundled

// Level is a loaded level.
type Level struct {
	Path        files.Path
	Name, Intro i18n.Message
	// TurnedIntro, if any, is the introduction for a board that is shown a quarter turn clockwise.
	TurnedIntro i18n.Message
	// Theme is a theme's name or a path beside the level; "" leaves it to the player.
	Theme  string
	Recipe solve.Recipe
	Aids   session.Aids
	// Guided levels show each next move and its line, at no cost, to teach the game.
	Guided bool
	// Words, if any, are the texts of pictures 1, 2, and so on.
	Words []string
	// Lesson is the word list that they come from, or nil.
	Lesson *wordlist.Lesson
	// Legend has an entry for each letter that tiles may carry.
	Legend map[byte]LegendEntry
	// Source is all the text that the level was loaded from.
	Source Source

	// bare is set for a word list that has no level around it.
	bare bool
	// highScores has a lost game's score count too.
	highScores bool
	// seed is the one seed to play, dailySeed, or 0 for any.
	seed int
	// spread lets pictures have unequal counts.
	spread bool
	// stars are the scores for one, two and three stars, unless byPairs has each game work out its own.
	stars   [3]int
	byPairs bool
	// lines has the line of each key, and rowLines that of each row of the layout.
	lines    map[string]int
	rowLines []int
	// setIn has the file that each key's line is in, which may be a script.
	setIn   map[string]string
	script  *scripting.Script
	uses    []scripting.Use
	printed []PrintedLine
}

// Source is a level's file and those it names, as text. It loads without them.
type Source struct {
	// Main is the name of the level's own file in Files.
	Main  string            `json:"main"`
	Files map[string]string `json:"files"`
}

// Text gives the text of the file that a problem names, or "" if that is none of the level's.
func (s Source) Text(file string) string {
	named := files.Disk(file)
	for _, key := range slices.Sorted(maps.Keys(s.Files)) {
		if key == pluginKey+named.Stem() && named.Ext() == ".lua" || files.Disk(key).Base() == named.Base() {
			return s.Files[key]
		}
	}
	return ""
}

// Line gives the line of the level's own file on which a key is set, or 1.
func (l *Level) Line(key string) int {
	if file, isSet := l.setIn[key]; isSet && file != l.Path.String() {
		return 1
	}
	return max(l.lines[key], 1)
}

const dailySeed = -1

// IsDaily reports whether the date chooses the deal.
func (l *Level) IsDaily() bool { return l.seed == dailySeed }

// Seed gives the seed that the level asks for on a date, if it asks for one.
func (l *Level) Seed(date time.Time) (uint64, bool) {
	if l.IsDaily() {
		year, month, day := date.Date()
		return uint64(year*10000 + int(month)*100 + day), true
	}
	return uint64(l.seed), l.seed != 0
}

// Pictures is the number of pictures that a theme needs to show the level.
func (l *Level) Pictures() int {
	if l.Words != nil {
		return l.themePictures()
	}
	needed := l.Recipe.Rules.Pictures
	if l.script != nil {
		needed = max(needed, l.script.Pictures())
	}
	for _, tile := range l.Recipe.Layout.Tiles() {
		if tile.Picture <= engine.MaxPicture {
			needed = max(needed, int(tile.Picture))
		}
	}
	for _, entry := range l.Legend {
		if entry.Picture <= engine.MaxPicture {
			needed = max(needed, int(entry.Picture))
		}
	}
	return needed
}

// Sprites says which of a theme's pictures shows each of the level's: element n-1 for
// picture n. The choice varies with the seed, unless the level or a script names pictures.
func (l *Level) Sprites(seed uint64, available int) []int {
	sprites := make([]int, max(available, l.Pictures()))
	for i := range sprites {
		sprites[i] = i + 1
	}
	allDealt := l.Recipe.Dealt() == l.Recipe.Layout.Count()+2*l.Recipe.Reserve
	if allDealt && l.Recipe.Rules.Script == nil {
		cosmetic := engine.Random(^seed)
		engine.Mix(&cosmetic, sprites[:available])
	}
	return sprites
}

// IsOpenEnded reports whether the level is played for a score, which counts however the game ends.
func (l *Level) IsOpenEnded() bool { return l.highScores || l.Recipe.Rules.IsOpenEnded() }
