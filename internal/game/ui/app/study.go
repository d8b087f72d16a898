package app

import (
	"cmp"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// study follows a player through the games of a word level: what is missed, and what is covered.
type study struct {
	a *App
	// list names the progress in the player's files. It is "" in a playtest, which leaves no trace.
	list string
	// practice is set for a game of only the words that were just missed.
	practice bool
	progress learn.Progress
	voice    wordVoice

	// The rest is about one game. Its pairs are those that were dealt.
	gameID string
	level  *levels.Level
	pairs  []wordlist.Pair
	// counted are the pairs that the progress has had, since a loss can be undone and ended again.
	counted  map[[2]string]bool
	endedAt  *engine.State
	missed   []learn.Miss
	standing learn.Standing
}

// listName is that of a level's progress. A level with no file goes by its name and first word.
func listName(name string, level *levels.Level) string {
	return cmp.Or(name, level.Name.String()+"\n"+level.Words[0])
}

// open comes before any other use, and again whenever the progress may have changed elsewhere.
func (s *study) open(a *App, h *gameInHand) {
	s.a = a
	if s.list == "" && h.purpose == forPlay {
		s.list = listName(h.origin.Name, h.dealer.level)
	}
	if s.list != "" {
		s.progress = a.store.Learning(s.list)
	}
}

func (s *study) change(change func(learn.Progress) learn.Progress) {
	s.progress = change(s.progress)
	if s.list != "" {
		s.a.store.Learn(s.list, change)
	}
}

// follow comes in each frame of a game.
func (s *study) follow(a *App, h *gameInHand) {
	game := h.game
	if game.Level.Lesson == nil || h.dealer.level.Lesson == nil {
		s.level, s.missed = nil, nil
		return
	}
	if s.gameID != game.ID {
		s.open(a, h)
		s.gameID, s.counted, s.missed, s.level = game.ID, map[[2]string]bool{}, nil, nil
		if s.practice {
			game.Unrank()
		}
	}
	if s.level != game.Level {
		s.level, s.pairs, s.voice = game.Level, dealtPairs(game), newWordVoice(h.dealer.level)
	}
	h.table.Learner = s
	if game.Over() && s.endedAt != game.State() {
		_, watched := h.table.Driver.(*table.Solution)
		s.end(game.State(), watched)
		s.standing = s.progress.Standing(h.dealer.level.Lesson.Pairs)
	}
}

func wordsOn(level *levels.Level, b *engine.Board, reserve []engine.Tile) map[string]bool {
	words := map[string]bool{}
	for _, tile := range b.Tiles() {
		reserve = append(slices.Clip(reserve), tile)
	}
	for _, tile := range reserve {
		if n := int(tile.Picture); n >= 1 && n <= len(level.Words) {
			words[level.Words[n-1]] = true
		}
	}
	return words
}

func dealtPairs(game *record.Play) []wordlist.Pair {
	opening := game.Record().Opening
	dealt := wordsOn(game.Level, opening.Board, opening.Reserve)
	return slices.DeleteFunc(slices.Clone(game.Level.Lesson.Pairs), func(pair wordlist.Pair) bool { return !dealt[pair.Words[0]] || !dealt[pair.Words[1]] })
}

// end counts the pairs that are off the board as covered, unless the solver took them.
func (s *study) end(state *engine.State, watched bool) {
	s.endedAt = state
	left := wordsOn(s.level, state.Board(), nil)
	var matched []wordlist.Pair
	for _, pair := range s.pairs {
		if !watched && !s.counted[pair.Words] && !left[pair.Words[0]] && !left[pair.Words[1]] {
			matched, s.counted[pair.Words] = append(matched, pair), true
		}
	}
	for _, miss := range s.progress.Missed(s.pairs) {
		if i := slices.IndexFunc(s.missed, func(known learn.Miss) bool { return known.Words == miss.Words }); i >= 0 {
			s.missed[i].Times += miss.Times
		} else {
			s.missed = append(s.missed, miss)
		}
		s.counted[miss.Words] = true
	}
	s.change(func(p learn.Progress) learn.Progress { return p.End(matched) })
}

func (s *study) pairOf(word string) (pair wordlist.Pair, side int, found bool) {
	for side := range 2 {
		if i := slices.IndexFunc(s.pairs, func(pair wordlist.Pair) bool { return pair.Words[side] == word }); i >= 0 {
			return s.pairs[i], side, true
		}
	}
	return pair, 0, false
}

// Picked speaks a word.
func (s *study) Picked(word string) {
	if pair, side, found := s.pairOf(word); found && s.a.Settings.SpeakWords {
		s.voice.say(s.a, pair, side)
	}
}

// Slipped notes a wrong pairing. The answer is told at the second.
func (s *study) Slipped(word string) (partner string) {
	pair, side, found := s.pairOf(word)
	if !found {
		return ""
	}
	s.change(func(p learn.Progress) learn.Progress { return p.Slip(pair) })
	if s.progress.Missed([]wordlist.Pair{pair})[0].Times < 2 {
		return ""
	}
	return pair.Words[1-side]
}
