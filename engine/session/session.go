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
	// state is the history's last, or a copy of it in which timers have fired since. It is
	// never changed: each move is tried on a copy, so a failed one leaves no trace.
	state    *engine.State
	history  history
	clock    clock
	adviser  adviser
	shuffler shuffler
	patience time.Duration
	events   engine.Events
	sent     []string
	selected engine.TileID
	aim      aim
	hinted   bool
	hints    int
	undos    int
	watching bool
	unranked bool
	revision int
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
	s.state, err = engine.Start(rules, deal.Opening, &s.events)
	if err != nil {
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

// ClearFault lets play go on after a script error. If the error kept an automatic shuffle from
// being proven, the tiles are shuffled without a proof.
func (s *Session) ClearFault() {
	if s.fault == nil {
		return
	}
	s.fault = nil
	if stuck, _ := s.state.Stuck(); stuck && s.state.Outcome().Status == engine.Playing {
		s.makeShuffle(provenShuffle{Shuffled: solve.Shuffled{Order: s.anyPlayableOrder()}}, false)
	}
}

// Ranked reports whether the game may set a record.
func (s *Session) Ranked() bool { return !s.unranked }

// Unrank keeps the game from setting a record.
func (s *Session) Unrank() {
	if !s.unranked {
		s.unranked = true
		s.revision++
	}
}

// Revision grows whenever the game's Record changes in more than its clock.
func (s *Session) Revision() int { return s.revision }

// Moves counts the player's moves that stand.
func (s *Session) Moves() int { return s.history.now().moves }

// BestCombo is the longest run of matches among the moves that stand.
func (s *Session) BestCombo() int { return s.history.now().bestCombo }

// LastStep gives the latest step that stands, if there is one.
func (s *Session) LastStep() (Step, bool) {
	if steps := s.history.steps; len(steps) > 0 {
		return steps[len(steps)-1], true
	}
	return Step{}, false
}

// Left gives the aids still to be had.
func (s *Session) Left() Aids {
	left := func(allowed, used int) int {
		if allowed == Unlimited {
			return Unlimited
		}
		return max(allowed-used, 0)
	}
	granted := s.state.Granted()
	return Aids{left(s.allowed.Hints, s.hints-granted.Hints), left(s.allowed.Shuffles, s.history.now().shuffles-granted.Shuffles), left(s.allowed.Undos, s.undos)}
}

func (s *Session) accepting() bool { return !s.clock.paused && s.fault == nil && !s.Shuffling() }

func (s *Session) inPlay() bool { return s.accepting() && s.state.Outcome().Status == engine.Playing }

// play makes a new move at the present time.
func (s *Session) play(step Step) error {
	now, _ := s.clock.stamp()
	return s.playAt(step, now)
}

func (s *Session) playAt(step Step, at engine.Millis) error {
	step.Move.At, step.Move.Undone = at, s.clock.undone
	err := s.applyTo(s.state, step)
	if err == nil {
		s.history.undone = nil
	}
	return err
}

// applyTo plays a step on a copy of the present state, or of the history's last.
func (s *Session) applyTo(state *engine.State, step Step) error {
	next := state.Clone()
	var events engine.Events
	if err := next.Apply(step.Move, &events); err != nil {
		if _, refused := errors.AsType[engine.Refusal](err); !refused {
			s.fault = err
		}
		return err
	}
	s.commit(step, next, events)
	return nil
}

func (s *Session) commit(step Step, next *engine.State, events engine.Events) {
	s.history.push(step, next)
	s.note(events)
	if step.Move.Kind != engine.Wait || next.Outcome().Status != engine.Playing {
		s.selected, s.aim, s.hinted = 0, aim{}, false
	}
	s.arrive()
}

// arrive makes the history's last position the present one.
func (s *Session) arrive() {
	s.state = s.history.last
	s.adviser.reset()
	s.revision++
}

// settle follows each change of position: it sees that there is a move, and starts
// looking for a way to win.
func (s *Session) settle() {
	if !s.shuffleIfStuck() {
		s.startSearch()
	}
}
