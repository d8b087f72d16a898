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
	// What the player sees of it.
	length Millis
	label  Text
	hidden bool
}

// SetTimer has OnTimer called with name after a delay, and again and again if it repeats.
// It replaces a timer of the same name.
func (t *Turn) SetTimer(name string, delay Millis, repeats bool) {
	delay = max(delay, shortestTimer)
	set := timer{name: name, due: t.time + delay, length: delay}
	if repeats {
		set.every = delay
	}
	t.timers = replaced(t.timers, set, func(old timer) bool { return old.name == name })
}

// LabelTimer says how the countdown to a timer is shown: with a label, or not at all.
func (t *Turn) LabelTimer(name string, label Text, hidden bool) {
	t.timers = slices.Clone(t.timers)
	for i := range t.timers {
		if t.timers[i].name == name {
			t.timers[i].label, t.timers[i].hidden = label, hidden
		}
	}
}

// Countdown is a timer that the player is shown.
type Countdown struct {
	// Label is nil if the script gave none.
	Label       Text
	Due, Length Millis
}

// Countdowns lists the timers that are not hidden.
func (s *State) Countdowns() (shown []Countdown) {
	for _, timer := range s.timers {
		if !timer.hidden {
			shown = append(shown, Countdown{timer.label, timer.due, timer.length})
		}
	}
	return shown
}

// CancelTimer stops a timer.
func (t *Turn) CancelTimer(name string) {
	t.timers = without(t.timers, func(old timer) bool { return old.name == name })
}

// Timers is the number of timers that are set.
func (s *State) Timers() int { return len(s.timers) }

// NextTimer gives the next time at which the game may change with no move made, if there is
// one: a timer fires, the goal's time is reached, or an outcome that reads the clock is asked again.
func (s *State) NextTimer() (Millis, bool) {
	next := Millis(math.MaxInt64)
	for _, timer := range s.timers {
		next = min(next, timer.due)
	}
	if s.rules.Goal.Time > s.time {
		next = min(next, s.rules.Goal.Time)
	}
	if s.watchesClock {
		const second = 1000
		next = min(next, (s.time/second+1)*second)
	}
	return next, next != math.MaxInt64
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
			turn.LabelTimer(fired.name, fired.label, fired.hidden)
		} else {
			turn.CancelTimer(fired.name)
		}
		if err := s.script.OnTimer(turn, fired.name); err != nil {
			return err
		}
	}
}
