package session

import (
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Replay plays recorded steps on a session, which makes no step of its own and searches for nothing.
type Replay struct{ session *Session }

// NewReplay starts at a game's opening. Its error comes from a script's setup.
func NewReplay(rules *engine.Rules, opening engine.Opening, aids Aids) (Replay, error) {
	s, err := open(rules, solve.Deal{Opening: opening}, aids)
	return Replay{s}, err
}

// Session shows the game so far. Until Resume, it must be given no input and no time.
func (r Replay) Session() *Session { return r.session }

// Play makes a recorded step. Its error is an engine.Refusal or comes from a script, and the
// position is then as it was.
func (r Replay) Play(step Step) error {
	s := r.session
	if err := s.applyTo(s.state, step); err != nil {
		return err
	}
	s.clock.undone = max(s.clock.undone, step.Move.Undone)
	s.clock.played = max(s.clock.played, duration(s.state.Time()+s.clock.undone))
	return nil
}

// PassTo sets the clock, and fires the timers that are due by then. The undone time must be that
// of the next step. Timers that would end the game are left to the step that recorded its end.
func (r Replay) PassTo(played time.Duration, undone engine.Millis) error {
	s := r.session
	s.clock.played, s.clock.undone = played, max(s.clock.undone, undone)
	now, _ := s.clock.stamp()
	var events engine.Events
	next, err := withTimersFired(s.state, now, undone, &events)
	if err == nil && next != s.state && next.Outcome().Status == engine.Playing {
		s.state, s.events = next, append(s.events, events...)
	}
	return err
}

// BackTo returns to the position after at most count steps, and says after how many.
func (r Replay) BackTo(count int) int {
	s := r.session
	kept := s.history.kept.before(count)
	s.history.cut(kept.count, kept.state)
	s.arrive()
	s.clock, s.fault, s.events = clock{played: duration(kept.state.Time())}, nil, nil
	return kept.count
}

// Resume hands the game to its player, with all of a record but its opening and steps, which
// have been played. Close the session when done.
func (r Replay) Resume(record Record) *Session {
	s := r.session
	s.history.undone = slices.Clone(record.Undone)
	s.hints, s.undos, s.unranked, s.hinted = record.Hints, record.Undos, record.Unranked, record.Hinted
	s.clock.undone = 0 // the record's is the one that counts
	if err := r.PassTo(record.Played, record.TimeUndone); s.fault == nil {
		s.fault = err
	}
	s.events = nil
	s.settle()
	s.clock.paused = record.Paused
	return s
}
