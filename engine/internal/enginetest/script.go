package enginetest

import "lianliankan/engine"

// Script is an engine.Script made of Go functions, any of which may be nil.
type Script struct {
	// Hook stands for every hook that may change the game. It is given the hook's name, or
	// for a timer "timer" and the timer's name.
	Hook     func(t *engine.Turn, name string) error
	Matches  func(a, b engine.Placed) bool
	Pickable func(s *engine.State, tile engine.Placed) bool
	Judge    func(s *engine.State) engine.Outcome
	Rescues  bool
	// Matched counts the calls of OnMatch: it is all that the script remembers.
	Matched int
}

// Clone copies the script.
func (s *Script) Clone() engine.Script {
	clone := *s
	return &clone
}

// Hash covers what the script remembers.
func (s *Script) Hash() uint64 { return uint64(s.Matched) }

// Traits follows the functions that are set.
func (s *Script) Traits() engine.Traits {
	return engine.Traits{Match: s.Matches != nil, CanPick: s.Pickable != nil, OnMatch: true, OnStuck: s.Rescues, Outcome: s.Judge != nil}
}

func (s *Script) call(t *engine.Turn, name string) error {
	if s.Hook == nil {
		return nil
	}
	return s.Hook(t, name)
}

// Setup calls Hook with "setup".
func (s *Script) Setup(t *engine.Turn) error { return s.call(t, "setup") }

// OnMatch calls Hook with "on_match".
func (s *Script) OnMatch(t *engine.Turn, _ engine.Matched) error {
	s.Matched++
	return s.call(t, "on_match")
}

// Settle calls Hook with "settle".
func (s *Script) Settle(t *engine.Turn) error { return s.call(t, "settle") }

// Refill calls Hook with "refill".
func (s *Script) Refill(t *engine.Turn) error { return s.call(t, "refill") }

// OnTimer calls Hook with "timer" and the timer's name.
func (s *Script) OnTimer(t *engine.Turn, name string) error { return s.call(t, "timer "+name) }

// OnStuck calls Hook with "on_stuck".
func (s *Script) OnStuck(t *engine.Turn) error { return s.call(t, "on_stuck") }

// Match calls Matches.
func (s *Script) Match(_ *engine.State, a, b engine.Placed) (matching, answered bool, err error) {
	return s.Matches(a, b), true, nil
}

// CanPick calls Pickable.
func (s *Script) CanPick(state *engine.State, tile engine.Placed) (bool, error) {
	return s.Pickable(state, tile), nil
}

// Outcome calls Judge.
func (s *Script) Outcome(state *engine.State) (engine.Outcome, error) {
	if s.Judge == nil {
		return engine.Outcome{}, nil
	}
	return s.Judge(state), nil
}
