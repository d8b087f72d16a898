package session

import (
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Record is all of a game but its rules. It holds the opening and each shuffle's outcome,
// so it does not depend on the dealer.
type Record struct {
	Opening engine.Opening
	// Steps were played; Undone are those that redo would play.
	Steps, Undone []Step
	Played        time.Duration
	// TimeUndone is the part of Played that belongs to undone moves.
	TimeUndone   engine.Millis
	Hints, Undos int // used
	Unranked     bool
}

// Record gives the game so far. It shares nothing that the session will change.
func (s *Session) Record() Record {
	return Record{
		Opening: s.opening, Steps: slices.Clone(s.history.steps), Undone: slices.Clone(s.history.undone),
		Played: s.clock.played, TimeUndone: s.clock.undone, Hints: s.hints, Undos: s.undos, Unranked: s.unranked,
	}
}

// Restore replays a record for as long as its steps are legal under the rules, and says
// how many were. Its error comes from a script's setup.
func Restore(rules *engine.Rules, record Record, aids Aids) (s *Session, replayed int, err error) {
	if s, err = open(rules, solve.Deal{Opening: record.Opening}, aids); err != nil {
		return nil, 0, err
	}
	for replayed < len(record.Steps) && s.apply(record.Steps[replayed]) == nil {
		replayed++
	}
	s.clock = clock{played: record.Played, undone: record.TimeUndone}
	s.hints, s.undos, s.unranked, s.events = record.Hints, record.Undos, record.Unranked, nil
	if replayed == len(record.Steps) {
		s.history.undone = slices.Clone(record.Undone)
	} else {
		s.clock = clock{played: duration(s.state.Time())}
	}
	s.settle()
	return s, replayed, nil
}
