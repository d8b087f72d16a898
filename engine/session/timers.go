package session

import (
	"slices"
	"time"

	"lianliankan/engine"
)

// longestQuiet is how long timers may fire before a wait is recorded, so that no one step of
// a record stands for more than a few thousand calls of a script.
const longestQuiet engine.Millis = 5 * 60 * 1000

// withTimersFired gives a copy of a state after the timers that are due by a time, or the
// state itself if none is. Its clock stops at the last of them, so the frames' timing leaves no trace.
func withTimersFired(state *engine.State, until, undone engine.Millis, events *engine.Events) (*engine.State, error) {
	next := state
	for next.Outcome().Status == engine.Playing {
		due, pending := next.NextTimer()
		if !pending || due > until {
			break
		}
		if next == state {
			next = state.Clone()
		}
		if err := next.PassTime(due, undone, events); err != nil {
			return nil, err
		}
	}
	return next, nil
}

// fireTimers brings the position up to the clock.
func (s *Session) fireTimers() {
	now, undone := s.clock.stamp()
	for s.inPlay() {
		due, pending := s.state.NextTimer()
		if !pending || due > now {
			return
		}
		if due-s.history.last.Time() < longestQuiet {
			s.fireTimersUntil(min(now, due+longestQuiet), undone)
		} else if s.playAt(Step{Move: engine.Move{Kind: engine.Wait}}, due) == nil {
			s.settle()
		}
	}
}

func (s *Session) fireTimersUntil(until, undone engine.Millis) {
	var events engine.Events
	var next *engine.State
	next, s.fault = withTimersFired(s.state, until, undone, &events)
	if s.fault != nil {
		return
	}
	if next.Outcome().Status != engine.Playing {
		s.history.undone = nil
		s.commit(Step{Move: engine.Move{Kind: engine.Wait, At: next.Time(), Undone: undone}}, next, events)
		s.settle()
		return
	}
	s.state = next
	s.note(events)
	s.adviser.timersFired(slices.ContainsFunc(events, changesBoard))
	s.shuffleIfStuck()
}

func changesBoard(event engine.Event) bool {
	return event.Tile.ID != 0 || event.Kind == engine.Reshaped
}

// NextTimer is the time until a script's next timer fires, and whether there is one.
func (s *Session) NextTimer() (time.Duration, bool) {
	due, pending := s.state.NextTimer()
	if !pending {
		return 0, false
	}
	return s.Until(due), true
}
