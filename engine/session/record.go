package session

import (
	"slices"
	"time"

	"lianliankan/engine"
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
	// Hinted is set while a hint, which is paid for, is showing.
	Hinted, Paused bool
}

// Record gives the game so far. It shares nothing that the session will change.
func (s *Session) Record() Record {
	return Record{
		Opening: s.opening, Steps: slices.Clone(s.history.steps), Undone: slices.Clone(s.history.undone),
		Played: s.clock.played, TimeUndone: s.clock.undone, Hints: s.hints, Undos: s.undos, Unranked: s.unranked,
		Hinted: s.hinted, Paused: s.clock.paused,
	}
}

// Restore replays a record for as long as its steps are legal under the rules, and says
// how many were. Its error comes from a script's setup.
func Restore(rules *engine.Rules, record Record, aids Aids) (s *Session, replayed int, err error) {
	replay, err := NewReplay(rules, record.Opening, aids)
	if err != nil {
		return nil, 0, err
	}
	for replayed < len(record.Steps) && replay.Play(record.Steps[replayed]) == nil {
		replayed++
	}
	if replayed < len(record.Steps) {
		record.Undone, record.Played, record.TimeUndone, record.Hinted = nil, duration(replay.Session().state.Time()), 0, false
	}
	return replay.Resume(record), replayed, nil
}
