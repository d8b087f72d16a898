package table

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// Learner hears what a player does with word tiles.
type Learner interface {
	// Picked is told of each word that is picked.
	Picked(word string)
	// Slipped is told of a word that was paired wrongly. It gives the word's partner once that should be told.
	Slipped(word string) (partner string)
}

// BoardArea is the room that a word level's board will have in an area, before it is dealt. It lays
// out a table of the level's first pair.
func BoardArea(host Host, level *levels.Level, area kit.Rect) kit.Rect {
	pair := engine.NewBoard(2, 1, make([]engine.Terrain, 2))
	for side, picture := range level.Recipe.Couples[0] {
		pair.Put(engine.Point{X: 1 + side, Y: 1}, engine.Tile{Picture: picture})
	}
	rules := *level.Recipe.Rules
	rules.Script = nil // it may count on the level's own board
	game, err := session.New(&rules, solve.Deal{Opening: engine.Opening{Board: pair}}, level.Aids)
	if err != nil {
		return area
	}
	defer game.Close()
	return New(host, game, level, 0, &Person{}).Arrange(area, false).Board
}

// answerWords tells a wrong pairing from a right one that is blocked, and reports whether it was either.
// first and second are the tiles as they lay before the pick, and first is empty if none was selected.
func (t *Table) answerWords(first, second engine.Placed, picked session.Picked) bool {
	words, state := t.View.Look.Words, t.Game.State()
	if !words.Has(second.Picture) || picked != session.Selected && picked != session.Blocked && picked != session.Matched {
		return false
	}
	text := func(tile engine.Placed) string { return t.Level.Words[tile.Picture-1] }
	if t.Learner != nil {
		t.Learner.Picked(text(second))
	}
	// Where a script decides what matches, or tiles lie face down, a mismatch says nothing of the words.
	faceDown := slices.ContainsFunc(state.Marks(second.ID), func(mark engine.Mark) bool { return mark.Name == "hidden" })
	if !words.Has(first.Picture) || picked == session.Matched || state.Traits().Match || faceDown {
		return false
	}
	sign, said, icon := board.Tick, i18n.M("Right! But no line can join them yet."), "check"
	switch {
	case picked == session.Blocked:
		t.play(audio.Select)
	case words.Side(first.Picture) == words.Side(second.Picture):
		return false // a change of mind
	default:
		sign, said, icon = board.Query, i18n.M("Not these two. Have another look."), "help"
		if t.Learner != nil {
			if partner := t.Learner.Slipped(text(first)); partner != "" && !wordlist.IsPicture(partner) && !wordlist.IsPicture(text(first)) {
				said = i18n.M("%s goes with %s.", diag.Quote(text(first)), diag.Quote(partner))
			}
		}
		t.play(audio.Blocked)
	}
	t.View.Answer(first.Point, sign)
	t.View.Answer(second.Point, sign)
	t.Remark(said, icon)
	// With a tile left selected, the next pick would count as a wrong pairing too.
	if selected, has := t.Game.Selection(); has {
		t.Game.Pick(selected)
	}
	return true
}
