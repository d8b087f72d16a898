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

// confirmLine sees that a line which was found before the last timers still wins.
func (s *Session) confirmLine() {
	if known := s.known(); s.state != s.history.last && known.Verdict == solve.Solved && !wins(s.state, known.Line) {
		s.adviser.timersFired(true)
		s.startSearch()
	}
}

// Hinted gives the hint that is showing. It is the first move of a winning line if one is
// known, and else only a legal move.
func (s *Session) Hinted() (pair engine.Pair, winning, showing bool) {
	if !s.hinted {
		return pair, false, false
	}
	stands := func(line []engine.Pair) bool {
		return len(line) > 0 && (s.state == s.history.last || s.state.Check(line[0]) == nil)
	}
	if line := s.known().Line; stands(line) {
		return line[0], true, true
	}
	// While the search catches up with a timer, the hint stays where it was.
	if line := s.history.now().Line; stands(line) {
		return line[0], false, true
	}
	legal, _ := s.state.LegalPairs(nil, 1)
	if len(legal) == 0 {
		return pair, false, false
	}
	return legal[0], false, true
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
	line := s.history.now().Line
	if !s.watching || !s.inPlay() {
		return
	}
	// The line was proven with no time passing.
	if len(line) == 0 || s.applyTo(s.state, Step{Move: engine.Move{Pair: line[0], At: s.state.Time()}, ByPlayer: true}) != nil {
		s.StopWatching()
		return
	}
	s.history.undone = nil
	if len(line) > 1 {
		s.history.now().Result = solve.Result{Verdict: solve.Solved, Line: line[1:]}
	}
}
