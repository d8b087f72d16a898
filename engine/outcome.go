package engine

// conclude ends the game if it is over, and gives a script its chance when no move is left.
func (s *State) conclude(events *Events) error {
	if err := s.judge(events); err != nil || s.outcome.Status != Playing {
		return err
	}
	rescues := s.Traits().OnStuck
	if !rescues && !s.rules.StuckLoses || s.shuffleDue {
		return nil
	}
	stuck, err := s.Stuck()
	if stuck && rescues {
		if err := s.script.OnStuck(&Turn{s, events}); err != nil {
			return err
		}
		if err := s.judge(events); err != nil || s.outcome.Status != Playing || s.shuffleDue {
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
		watcher, mayWatch := s.script.(ClockWatcher)
		s.watchesClock = mayWatch && watcher.WatchesClock()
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
	case s.rules.Goal.Time == 0 && s.ToClear() == 0:
		s.end(Outcome{Status: Lost, Cause: GoalMissed}, events)
	}
	return nil
}

// GoalMet reports whether the level's own goal is reached, whatever a script makes of that.
func (s *State) GoalMet() bool {
	goal := s.rules.Goal
	if goal.Time > 0 && (s.time >= goal.Time || s.ToClear() == 0 && len(s.timers) == 0) {
		return true // with no tile left and none to come, there is nothing to wait for
	}
	return goal.Score > 0 && s.score >= goal.Score || goal.Pairs > 0 && s.pairs >= goal.Pairs || goal == Goal{} && s.ToClear() == 0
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
