package session

import (
	"time"

	"lianliankan/engine"
)

// clock is the time played. Undo takes moves back but not time, so it also keeps how much
// of that time belongs to moves that were undone.
type clock struct {
	played time.Duration
	undone engine.Millis
	paused bool
}

func (c *clock) millis() engine.Millis { return engine.Millis(c.played.Milliseconds()) }

func (c *clock) stamp() (at, undone engine.Millis) { return c.millis() - c.undone, c.undone }

func (c *clock) rewindTo(at engine.Millis) { c.undone = max(c.millis()-at, 0) }

func duration(ms engine.Millis) time.Duration { return time.Duration(ms) * time.Millisecond }

// Advance lets time pass; call it once a frame, before the frame's input. The countdown
// rests at 0:00 until the next call, so a last pair picked in that frame still wins.
func (s *Session) Advance(elapsed time.Duration) {
	s.collectAdvice()
	if s.Shuffling() {
		s.collectShuffle()
		return
	}
	if !s.inPlay() || s.watching {
		return
	}
	left, limited := s.untilTimeUp()
	expired := limited && left == 0
	if limited {
		elapsed = min(elapsed, left)
	}
	s.clock.played += max(elapsed, 0)
	switch {
	case expired:
		if s.play(Step{Move: engine.Move{Kind: engine.Wait}}) == nil {
			s.settle()
		}
	case limited && elapsed == left:
		// A timer that is due now must not rob the last pair.
	default:
		s.fireTimers()
		s.searchAgain()
	}
}

// SetPaused stops or restarts the clock. A paused game takes no input.
func (s *Session) SetPaused(paused bool) { s.clock.paused = paused }

// Paused reports whether the game is paused.
func (s *Session) Paused() bool { return s.clock.paused }

// Elapsed is the time played.
func (s *Session) Elapsed() time.Duration { return s.clock.played }

// TimeLeft is the countdown, and whether there is one.
func (s *Session) TimeLeft() (time.Duration, bool) {
	left, limited := s.untilTimeUp()
	return max(left-s.Frozen(), 0), limited
}

// Frozen is how much longer a script holds the countdown still.
func (s *Session) Frozen() time.Duration { return s.Until(s.state.FrozenUntil()) }

// Until is the time from now to a time of the game, or 0 once that has passed.
func (s *Session) Until(at engine.Millis) time.Duration {
	now, _ := s.clock.stamp()
	return duration(max(at-now, 0))
}

func (s *Session) untilTimeUp() (time.Duration, bool) {
	return max(duration(s.state.Allowance())-s.clock.played, 0), s.state.Rules().TimeLimit > 0
}

// Combo is the length of the run of matches, and the time left to extend it. Both are 0 once it has lapsed.
func (s *Session) Combo() (int, time.Duration) {
	length, until := s.state.Combo()
	if now, _ := s.clock.stamp(); length > 0 && now <= until {
		return length, duration(until - now)
	}
	return 0, 0
}
