package session

import (
	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Hint spends a hint, and reports whether one is showing. Asking twice in a position costs one.
func (s *Session) Hint() bool {
	s.collectAdvice()
	if !s.hinted && s.inPlay() && !s.watching && s.Left().Hints != 0 {
		s.hinted = true
		s.confirmLine()
		if _, _, showing := s.Hinted(); showing {
			s.hints++
			s.revision++
		} else {
			s.hinted = false
		}
	}
	return s.hinted
}

// confirmLine sees that a line which was found earlier still wins, now that time has passed.
func (s *Session) confirmLine() {
	known := s.known()
	if known.Verdict != solve.Solved || s.state == s.history.last && known.Timed == nil {
		return
	}
	if still := known.From(s.atThisMoment()); still.Verdict == solve.Solved {
		s.adviser.present = &still
		return
	}
	s.adviser.timersFired(true)
	s.startSearch()
}

// Hinted is HintedMove for a pair. For an action it gives the first and last picks.
func (s *Session) Hinted() (pair engine.Pair, winning, showing bool) {
	move, winning, showing := s.HintedMove()
	if cells := move.Action.Cells; len(cells) > 0 {
		return engine.Pair{A: cells[0], B: cells[len(cells)-1]}, winning, showing
	}
	return move.Pair, winning, showing
}

// HintedMove gives the hint that is showing. It is the first move of a winning line if one is
// known, and else only a legal move.
func (s *Session) HintedMove() (move engine.Move, winning, showing bool) {
	if !s.hinted {
		return move, false, false
	}
	known := s.known()
	first, found := known.First()
	if found && s.stands(first) {
		return first, true, true
	}
	onlyWaits := known.Verdict == solve.Solved && first.Kind == engine.Wait
	// While the search catches up with a timer, the hint stays where it was.
	if earlier, found := s.history.now().First(); found && s.stands(earlier) {
		return earlier, false, true
	}
	if pairs, _ := s.state.LegalPairs(nil, 1); len(pairs) > 0 {
		return engine.Move{Pair: pairs[0]}, onlyWaits && s.state.Script() == nil, true
	}
	if actions, _ := s.state.LegalActions(true, 1); len(actions) > 0 {
		return engine.Move{Kind: engine.Act, Action: actions[0]}, false, true
	}
	aid, found := s.aidInHand()
	return engine.Move{Kind: engine.Act, Action: aid}, false, found
}

// stands reports whether a line's first move is one that the player can make now.
func (s *Session) stands(move engine.Move) bool {
	unchanged := s.state == s.history.last
	switch move.Kind {
	case engine.Match:
		return unchanged || s.state.Check(move.Pair) == nil
	case engine.Act:
		return unchanged || s.state.CheckAction(move.Action) == nil
	}
	return false
}

// Rewindable gives the number of moves back to the last position that can be won, when
// this one is proven lost and the undos allow going there. Otherwise it is 0.
func (s *Session) Rewindable() int {
	target := s.history.lastWinnable()
	if s.Verdict() != solve.Impossible || s.Searching() || target < 0 || !s.canGoBack() {
		return 0
	}
	moves := s.history.movesSince(target)
	if left := s.Left().Undos; left != Unlimited && left < moves {
		return 0
	}
	return moves
}

// Rewind goes back to the last position that can be won, and reports whether it did.
func (s *Session) Rewind() bool {
	return s.Rewindable() > 0 && s.goBackToProof(s.history.lastWinnable())
}

// CanWatch reports whether a winning line is known, from here or from an earlier position.
func (s *Session) CanWatch() bool {
	return s.state.Outcome().Status != engine.Won && s.history.lastWinnable() >= 0 && !s.Shuffling()
}

// Watch hands the game to the solution, from the last position known to be winnable, and
// reports whether it did. The clock stops, and the game sets no record.
func (s *Session) Watch() bool {
	s.collectAdvice()
	if !s.CanWatch() {
		return false
	}
	s.Unrank()
	s.watching = true
	s.watching = s.goBackToProof(s.history.lastWinnable())
	return s.watching
}

// Watching reports whether the solution is playing.
func (s *Session) Watching() bool { return s.watching }

// StopWatching gives the game back to the player.
func (s *Session) StopWatching() {
	if !s.watching {
		return
	}
	s.watching = false
	s.clock.rewindTo(s.state.Time())
	s.settle()
}

// WatchNext plays the solution's next move.
func (s *Session) WatchNext() {
	if !s.watching || !s.inPlay() {
		return
	}
	line := s.history.now().Result
	move, found := line.First()
	move.At = max(move.At, s.state.Time())
	if !found || s.applyTo(s.state, Step{Move: move, ByPlayer: move.Kind == engine.Match || move.Kind == engine.Act}) != nil {
		s.StopWatching()
		return
	}
	s.history.undone, s.history.now().Result = nil, line.Rest()
}
