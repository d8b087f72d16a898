// Package session is one play-through of a deal: the selection, the clock, undo, the aids
// and the record of moves. Input goes in, and the engine's events come out.
package session

import (
	"errors"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Unlimited is the count of an aid that never runs out.
const Unlimited = -1

// Aids counts hints, shuffles and undos.
type Aids struct{ Hints, Shuffles, Undos int }

// Session is a game in play. Its methods are for one goroutine.
type Session struct {
	opening engine.Opening
	allowed Aids
	// state is never changed: each move is tried on a copy, so a failed one leaves no trace.
	state    *engine.State
	history  history
	clock    clock
	adviser  adviser
	shuffler shuffler
	patience time.Duration
	events   engine.Events
	selected engine.TileID
	hinted   bool
	hints    int
	undos    int
	watching bool
	unranked bool
	fault    error
}

// New starts a game on a deal. Its error comes from a script. Close it when done.
func New(rules *engine.Rules, deal solve.Deal, aids Aids) (*Session, error) {
	s, err := open(rules, deal, aids)
	if err == nil {
		s.settle()
	}
	return s, err
}

func open(rules *engine.Rules, deal solve.Deal, aids Aids) (*Session, error) {
	s := &Session{opening: deal.Opening, allowed: aids}
	var err error
	if s.state, err = engine.Start(rules, deal.Opening, &s.events); err != nil {
		return nil, err
	}
	s.history.begin(s.state, deal.Result)
	return s, nil
}

// Close stops any search that is running.
func (s *Session) Close() {
	s.adviser.stop()
	s.shuffler.stop()
}

// State gives the position now, which must not be changed.
func (s *Session) State() *engine.State { return s.state }

// TakeEvents gives what has happened since it was last called.
func (s *Session) TakeEvents() engine.Events {
	events := s.events
	s.events = nil
	return events
}

// Fault is the script error that stopped the game, if any. The move that met it was not made.
func (s *Session) Fault() error { return s.fault }

// ClearFault lets play go on after a script error.
func (s *Session) ClearFault() { s.fault = nil }

// Ranked reports whether the game may set a record.
func (s *Session) Ranked() bool { return !s.unranked }

// Unrank keeps the game from setting a record.
func (s *Session) Unrank() { s.unranked = true }

// Left gives the aids still to be had.
func (s *Session) Left() Aids {
	left := func(allowed, used int) int {
		if allowed == Unlimited {
			return Unlimited
		}
		return max(allowed-used, 0)
	}
	return Aids{left(s.allowed.Hints, s.hints), left(s.allowed.Shuffles, s.history.shuffles()), left(s.allowed.Undos, s.undos)}
}

func (s *Session) accepting() bool { return !s.clock.paused && s.fault == nil && !s.Shuffling() }

func (s *Session) inPlay() bool { return s.accepting() && s.state.Outcome().Status == engine.Playing }

// Picked says what picking a cell did.
type Picked uint8

// What picking a cell can do.
const (
	Ignored    Picked = iota
	Selected          // the first tile, or one that does not match it
	Deselected        // the selected tile again, or an empty cell
	Matched
	Blocked // it matches, but no line joins the two; it is now the selected one
	Locked  // a script forbids picking it
)

// Selection gives the cell of the selected tile.
func (s *Session) Selection() (engine.Point, bool) {
	if s.selected != 0 {
		for p, tile := range s.state.Board().Tiles() {
			if tile.ID == s.selected {
				return p, true
			}
		}
	}
	return engine.Point{}, false
}

// Pick is a click on a cell.
func (s *Session) Pick(p engine.Point) Picked {
	if !s.inPlay() || s.watching {
		return Ignored
	}
	first, hasFirst := s.Selection()
	tile := s.state.Board().At(p)
	switch {
	case tile.Picture == 0 && !hasFirst:
		return Ignored
	case tile.Picture == 0, tile.ID == s.selected:
		s.selected = 0
		return Deselected
	}
	var pickable bool
	if pickable, s.fault = s.state.CanPick(p); s.fault != nil {
		return Ignored
	} else if !pickable {
		return Locked
	}
	s.selected = tile.ID
	if !hasFirst {
		return Selected
	}
	switch err := s.play(Step{Move: engine.Move{Pair: engine.Pair{A: first, B: p}}, ByPlayer: true}); {
	case err == nil:
		s.settle()
		return Matched
	case errors.Is(err, engine.Blocked):
		return Blocked
	case s.fault != nil:
		s.selected = 0
		return Ignored
	}
	return Selected
}

// play makes a new move at the present time.
func (s *Session) play(step Step) error {
	step.Move.At, step.Move.Undone = s.clock.stamp()
	err := s.apply(step)
	if err == nil {
		s.history.undone = nil
	}
	return err
}

func (s *Session) apply(step Step) error {
	next := s.state.Clone()
	var events engine.Events
	if err := next.Apply(step.Move, &events); err != nil {
		if _, refused := errors.AsType[engine.Refusal](err); !refused {
			s.fault = err
		}
		return err
	}
	s.history.push(step, next)
	s.state, s.events = next, append(s.events, events...)
	if step.Move.Kind != engine.Wait || next.Outcome().Status != engine.Playing {
		s.selected, s.hinted = 0, false
	}
	return nil
}

// settle follows each change of position: it sees that there is a move, and starts
// looking for a way to win.
func (s *Session) settle() {
	s.adviser.stop()
	if s.fault == nil && s.state.Outcome().Status == engine.Playing {
		var stuck bool
		if stuck, s.fault = s.state.Stuck(); stuck {
			s.shuffle(false)
			return
		}
	}
	s.ponder()
}
