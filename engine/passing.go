package engine

// PassTime brings the clock to a time, fires the timers on the way, and does nothing else. The
// next move gives the same state with or without it, if both have the same undone time, so a
// record needs no trace of it. Its error comes from a script, which may have stopped halfway.
func (s *State) PassTime(at, undone Millis, events *Events) error {
	if events != nil {
		defer s.showing()()
	}
	return s.advance(Move{At: at, Undone: undone}, events)
}
