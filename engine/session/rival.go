package session

import (
	"context"
	"errors"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// arrivalSteps bounds the search that follows an item, for which the players are waiting.
const arrivalSteps = 20_000

// TakeSent gives the incoming actions that scripts have sent to a rival since it was last called.
func (s *Session) TakeSent() []string {
	sent := s.sent
	s.sent = nil
	return sent
}

// note keeps a move's events until they are taken.
func (s *Session) note(events engine.Events) {
	s.events = append(s.events, events...)
	for _, event := range events {
		if event.Kind == engine.Sent {
			s.sent = append(s.sent, event.Name)
		}
	}
}

// Act makes a whole action at once, for a player that has no need to aim. It reports whether that was legal.
func (s *Session) Act(action engine.Action) bool {
	if !s.inPlay() || s.watching || s.Ability(action.Name).Incoming || s.play(Step{Move: engine.Move{Kind: engine.Act, Action: action}, ByPlayer: true}) != nil {
		return false
	}
	s.settle()
	return true
}

// Receive makes an incoming action that a rival has sent, and reports whether the game could take
// one now. If the board that it leaves is not proven, a proven shuffle follows. If there is none
// either, the action is not made. The game stands still for the proof, as it does for a shuffle's.
func (s *Session) Receive(name string) bool {
	if !s.inPlay() || s.watching {
		return false
	}
	if !s.Ability(name).Incoming {
		return true
	}
	move := engine.Move{Kind: engine.Act, Action: engine.Action{Name: name}}
	move.At, move.Undone = s.clock.stamp()
	before, line, seed := s.state.Clone(), s.known(), s.shuffleSeed()
	s.prove(shuffler{incoming: name}, func(ctx context.Context) (solve.Shuffled, error) {
		return proveArrival(ctx, before, move, line, seed)
	})
	return true
}

// proveArrival gives a shuffle's order only if the position after a move needs one.
func proveArrival(ctx context.Context, state *engine.State, move engine.Move, line solve.Result, seed uint64) (solve.Shuffled, error) {
	guide := line.Guide(state)
	if err := state.Apply(move, nil); err != nil {
		if _, refused := errors.AsType[engine.Refusal](err); refused {
			err = nil
		}
		return solve.Shuffled{}, err
	}
	if !state.ShuffleDue() {
		result, err := solve.Solve(ctx, state.Clone(), solve.Options{Steps: arrivalSteps, Guide: guide})
		if err != nil || result.Verdict == solve.Solved {
			return solve.Shuffled{Result: result}, err
		}
	}
	return solve.Shuffle(ctx, state, seed)
}

func (s *Session) makeArrival(name string, proven provenShuffle) {
	s.fault = proven.err
	if s.fault != nil || proven.Verdict != solve.Solved {
		return
	}
	selected := s.selected
	if s.play(Step{Move: engine.Move{Kind: engine.Act, Action: engine.Action{Name: name}}}) != nil {
		return
	}
	if proven.Order != nil {
		s.makeShuffle(proven, false)
		return
	}
	s.history.now().Result = proven.Result
	// The player is in the middle of a pair, and keeps its first tile unless the item took it.
	if cell, present := s.cellOf(selected); present {
		if pickable, _ := s.state.CanPick(cell); pickable {
			s.selected = selected
		}
	}
	s.settle()
}

// JustReceived reports whether the last step was an incoming action, made at a time.
func (s *Session) JustReceived(at engine.Millis) bool {
	step, found := s.LastStep()
	return found && step.Move.Kind == engine.Act && step.Move.At == at && s.Ability(step.Move.Action.Name).Incoming
}
