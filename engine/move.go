package engine

// MoveKind says what a move does.
type MoveKind uint8

// The kinds of move.
const (
	Match   MoveKind = iota // take Pair off the board
	Shuffle                 // rearrange the tiles by Order
	Wait                    // only let time pass: timers fire, and the clock may run out
	Concede                 // end a game that has no move, and that no shuffle can help
	Act                     // make Action
)

// Move is one input to a game. Its zero times mean that no time has passed.
type Move struct {
	Kind   MoveKind
	Pair   Pair
	Action Action
	// Order is a shuffle's outcome. Counting the tiles as State.Places does, place i gets
	// the tile that was in place Order[i].
	Order []int
	// At is the play time of the move, leaving out the time taken back by undo. That is
	// Undone, which counts against the limit but not toward combos and timers.
	At, Undone Millis
}

// Apply plays a move. Its error is a Refusal or comes from a script. A refused move may
// have advanced the clock, and a script may have stopped halfway: to keep the state as
// it was, apply the move to a clone.
func (s *State) Apply(move Move, events *Events) error {
	if s.outcome.Status != Playing {
		return GameOver
	}
	if events != nil {
		defer s.showing()()
	}
	if err := s.advance(move, events); err != nil {
		return err
	}
	if s.outcome.Status != Playing {
		if move.Kind == Wait {
			return nil
		}
		return GameOver
	}
	var err error
	switch move.Kind {
	case Match:
		err = s.Check(move.Pair)
		if err == nil {
			err = s.match(move.Pair, events)
		}
	case Act:
		err = s.CheckAction(move.Action)
		if err == nil {
			_, err = s.act(move.Action, events)
		}
	case Shuffle:
		err = s.shuffle(move.Order, events)
	case Wait:
	case Concede:
		s.end(Outcome{Status: Lost, Cause: NoMoves}, events)
		return nil
	default:
		err = Malformed
	}
	if err == nil {
		err = s.conclude(events)
	}
	if err == nil {
		s.judgeClock(events)
	}
	return err
}

// Rehearse plays a pair of tiles without asking whether it is legal. The dealer uses it to
// find a way through a board before the tiles have their pictures.
func (s *State) Rehearse(pair Pair) error {
	if err := s.match(pair, nil); err != nil {
		return err
	}
	err := s.judge(nil)
	s.judgeClock(nil)
	return err
}

// advance brings the clock to the move's time, firing the timers on the way.
func (s *State) advance(move Move, events *Events) error {
	s.undone = max(s.undone, move.Undone)
	for s.outcome.Status == Playing && s.time < move.At {
		due, hasTimer := s.NextTimer()
		if deadline := max(s.Allowance()-s.undone, s.time); s.rules.TimeLimit > 0 && deadline < min(move.At, due) {
			// A move made exactly at 0:00 still counts.
			s.time = deadline
			s.end(Outcome{Status: Lost, Cause: TimeUp}, events)
			break
		}
		s.time = min(move.At, due)
		if hasTimer && s.time == due {
			if err := s.fireTimers(events); err != nil {
				return err
			}
		}
	}
	return nil
}

// PassTime brings the clock to a time, fires the timers on the way, and does nothing else. The
// next move gives the same state with or without it, if both have the same undone time, so a
// record needs no trace of it. Its error comes from a script, which may have stopped halfway.
func (s *State) PassTime(at, undone Millis, events *Events) error {
	if events != nil {
		defer s.showing()()
	}
	return s.advance(Move{At: at, Undone: undone}, events)
}
