package engine

// conclude ends the game if it is over, and gives a script its chance when no move is left.
func (s *State) conclude(events *Events) error {
	if err := s.judge(events); err != nil || s.outcome.Status != Playing {
		return err
	}
	rescues := s.Traits().OnStuck
	if !rescues && !s.rules.StuckLoses {
		return nil
	}
	stuck, err := s.Stuck()
	if stuck && rescues {
		if err := s.script.OnStuck(&Turn{s, events}); err != nil {
			return err
		}
		if err := s.judge(events); err != nil || s.outcome.Status != Playing {
			return err
		}
		stuck, err = s.Stuck()
	}
	if stuck && s.rules.StuckLoses {
		s.end(Outcome{Status: Lost, Cause: NoMoves}, events)
	}
	return err
}

func (s *State) judge(events *Events) error {
	if s.outcome.Status != Playing {
		return nil
	}
	if s.script != nil {
		outcome, err := s.script.Outcome(s)
		if err != nil {
			return err
		}
		if outcome.Status != Playing {
			outcome.Cause = Scripted
			s.end(outcome, events)
			return nil
		}
	}
	switch met := s.GoalMet(); {
	case met && s.rules.Goal == Goal{}:
		s.end(Outcome{Status: Won, Cause: Cleared}, events)
	case met:
		s.end(Outcome{Status: Won, Cause: GoalReached}, events)
	case s.board.count == 0:
		s.end(Outcome{Status: Lost, Cause: GoalMissed}, events)
	}
	return nil
}

// GoalMet reports whether the level's own goal is reached, whatever a script makes of that.
func (s *State) GoalMet() bool {
	goal := s.rules.Goal
	return goal.Score > 0 && s.score >= goal.Score || goal.Pairs > 0 && s.pairs >= goal.Pairs || s.board.count == 0 && goal == Goal{}
}

// judgeClock comes after a move, never after a timer: one due at 0:00 must not rob the last pair.
func (s *State) judgeClock(events *Events) {
	if left, limited := s.TimeLeft(); limited && left == 0 && s.outcome.Status == Playing {
		s.end(Outcome{Status: Lost, Cause: TimeUp}, events)
	}
}

func (s *State) end(outcome Outcome, events *Events) {
	s.outcome = outcome
	events.add(Event{Kind: Ended})
}
