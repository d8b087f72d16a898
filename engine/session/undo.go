package session

import (
	"slices"

	"lianliankan/engine"
)

// CanUndo reports whether there is a move to take back. A game that was lost can be taken
// back too, unless it was lost to the clock.
func (s *Session) CanUndo() bool { return s.Left().Undos != 0 && s.Moves() > 0 && s.canGoBack() }

func (s *Session) canGoBack() bool {
	outcome := s.state.Outcome()
	return s.accepting() && !s.watching && outcome.Status != engine.Won && outcome.Cause != engine.TimeUp
}

// Undo takes back the player's last move, and reports whether it did. The clock runs on.
func (s *Session) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	index := s.history.lastPlayerStep()
	return s.goBack(index, s.history.steps[index].Move.At)
}

// goBackToProof returns to a position as it was proven: before any timer had fired in it.
func (s *Session) goBackToProof(count int) bool {
	var at engine.Millis
	if count > 0 {
		at = s.history.steps[count-1].Move.At
	}
	return s.goBack(count, at)
}

// goBack returns to the position after count steps, as it stood at a time, spending an undo for each move.
func (s *Session) goBack(count int, at engine.Millis) bool {
	h, rewound := &s.history, s.clock
	rewound.rewindTo(at)
	var reached, present *engine.State
	reached, s.fault = h.stateAt(count)
	if s.fault != nil {
		return false
	}
	present, s.fault = withTimersFired(reached, at, rewound.undone, nil)
	if s.fault != nil {
		return false
	}
	outOfTime := present.Rules().TimeLimit > 0 && present.Allowance() <= s.clock.millis()
	if !s.watching && (outOfTime || present.Outcome().Status != engine.Playing) {
		return false // giving back a time bonus would end the game
	}
	if !s.watching {
		s.undos += h.movesSince(count)
	}
	h.undone = slices.Concat(h.steps[count:], h.undone)
	h.cut(count, reached)
	s.clock, s.selected, s.aim, s.hinted = rewound, 0, aim{}, false
	s.arrive()
	s.state = present
	if present != reached {
		s.adviser.timersFired(true)
	}
	s.startSearch()
	return true
}

// CanRedo reports whether there is an undone move to play again.
func (s *Session) CanRedo() bool { return s.inPlay() && !s.watching && len(s.history.undone) > 0 }

// Redo plays the last undone move exactly as it was, and reports whether it did.
func (s *Session) Redo() bool {
	if !s.CanRedo() {
		return false
	}
	h, before := &s.history, len(s.history.steps)
	for len(h.undone) > 0 && (len(h.steps) == before || !h.undone[0].ByPlayer) {
		// Timers that have fired since the undo belong to time that is now taken back.
		if s.applyTo(h.last, h.undone[0]) != nil {
			break
		}
		s.clock.rewindTo(h.undone[0].Move.At)
		h.undone = h.undone[1:]
	}
	s.settle()
	return len(h.steps) > before
}
