package app

import (
	"slices"

	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// chooseRound settles which of a word level's pairs the next deal has. A shared deal goes by its
// seed alone, and any other by the player's progress and screen.
func (h *gameInHand) chooseRound(a *App, shared bool) {
	level := h.dealer.level
	h.dealer.round = nil
	if lesson := level.Lesson; lesson == nil || lesson.PerRound == 0 || lesson.Round != nil {
		return
	}
	h.study.open(a, h)
	if len(h.study.progress.Slips) > 0 { // of a game that was given up
		h.study.change(func(p learn.Progress) learn.Progress { return p.End(nil) })
	}
	fitter := board.SharedFitter()
	if !shared {
		fitter = board.FitterFor(&a.Frame, table.BoardArea(a.tableHost(), level, a.Screen))
	}
	lesson, room := level.Lesson, learn.Board{Most: level.Lesson.PerRound}
	if lesson.FreeBoard {
		room.Fitting = fitter.Most
	}
	var pairs []wordlist.Pair
	switch {
	case !lesson.OnlyRounds && h.dealsWholeLevel(shared, fitter):
		return
	case shared:
		pairs = learn.Drawn(lesson.Pairs, room, h.origin.Seed)
	default:
		pairs = h.study.progress.Next(lesson.Pairs, room, h.origin.Seed)
	}
	columns, _ := fitter.Columns(pairs)
	h.dealer.round, _ = level.Round(pairs, columns) // a round that does not load leaves the whole level
}

// dealsWholeLevel reports whether the level's own deal will do, as `game deal` prints it.
func (h *gameInHand) dealsWholeLevel(shared bool, fitter *board.Fitter) bool {
	level := h.dealer.level
	lesson := level.Lesson
	switch width, height := level.Recipe.Layout.Size(); {
	case shared && h.purpose != forPlay: // it is the editor's sample
		return true
	case lesson.FreeBoard:
		return shared && fitter.Suits(lesson.Pairs, width, height)
	}
	unbegun := h.study.progress.Rounds == 0 && lesson.Pairs[0].Section == lesson.Pairs[len(lesson.Pairs)-1].Section
	return shared || unbegun || len(lesson.Pairs) <= lesson.PerRound
}

// followRound makes the round anew from an edited level. It keeps its pairs where it can, so that a
// mended word shows at once and the game goes on.
func (h *gameInHand) followRound(a *App) {
	old, level := h.dealer.round, h.dealer.level
	if old == nil {
		return
	}
	sameRules, lesson := old.Fingerprint() == level.Fingerprint(), level.Lesson
	if lesson == nil {
		h.dealer.round = nil
		return
	}
	pairs, whole := old.Lesson.Round.In(lesson.Pairs)
	columns := old.Lesson.Round.Columns
	sameBoard := lesson.FreeBoard == (columns > 0) && (len(pairs) == lesson.PerRound || lesson.FreeBoard && len(pairs) < lesson.PerRound)
	if !sameRules && (!whole || !sameBoard) {
		_, asks := level.Seed(a.Input.Date)
		h.chooseRound(a, asks)
		return
	}
	// Under the same rules the tiles stay as they lie, so they must still pair off alike.
	if round, _ := level.Round(pairs, columns); round != nil && (!sameRules || slices.Equal(round.Recipe.Couples, old.Recipe.Couples)) {
		h.dealer.round = round
	}
}

// takeRound follows a game that has been taken up, so that "same deal" has its pairs.
func (d *dealer) takeRound(played *levels.Level) {
	d.round = nil
	if played.Lesson != nil && played.Lesson.Round != nil {
		d.round = played
	}
}

// dealName gives no seed that would deal someone else other words.
func (s *playScreen) dealName(a *App) i18n.Message {
	if s.isOwnRound(a) {
		return i18n.M("%s, round %d", s.title(), s.study.progress.Rounds+1)
	}
	return i18n.M("%s, deal %d", s.title(), s.game.Seed)
}

// isOwnRound reports whether the game's pairs were chosen for this player, so that its seed would
// give someone else another deal.
func (h *gameInHand) isOwnRound(a *App) bool {
	_, asks := h.dealer.level.Seed(a.Input.Date)
	return h.dealer.round != nil && !asks && (h.askedSeed == nil || *h.askedSeed != h.origin.Seed)
}
