package engine

import (
	"math"
	"slices"
)

// shortestTimer keeps a script from filling each frame, and the record, with timer moves.
const shortestTimer Millis = 100

type timer struct {
	name       string
	due, every Millis
}

// SetTimer has OnTimer called with name after a delay, and again and again if it repeats.
// It replaces a timer of the same name.
func (t *Turn) SetTimer(name string, delay Millis, repeats bool) {
	delay = max(delay, shortestTimer)
	set := timer{name: name, due: t.time + delay}
	if repeats {
		set.every = delay
	}
	t.timers = replaced(t.timers, set, func(old timer) bool { return old.name == name })
}

// CancelTimer stops a timer.
func (t *Turn) CancelTimer(name string) {
	t.timers = without(t.timers, func(old timer) bool { return old.name == name })
}

// Timers is the number of timers that are set.
func (s *State) Timers() int { return len(s.timers) }

// NextTimer gives the time at which the next timer fires, if there is one.
func (s *State) NextTimer() (Millis, bool) {
	next := Millis(math.MaxInt64)
	for _, timer := range s.timers {
		next = min(next, timer.due)
	}
	return next, len(s.timers) > 0
}

func (s *State) fireTimers(events *Events) error {
	turn := &Turn{s, events}
	for {
		i := slices.IndexFunc(s.timers, func(t timer) bool { return t.due <= s.time })
		if i < 0 {
			return s.conclude(events)
		}
		fired := s.timers[i]
		if fired.every > 0 {
			turn.SetTimer(fired.name, fired.every, true)
		} else {
			turn.CancelTimer(fired.name)
		}
		if err := s.script.OnTimer(turn, fired.name); err != nil {
			return err
		}
	}
}
