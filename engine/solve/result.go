package solve

import (
	"errors"
	"slices"

	"lianliankan/engine"
)

// Result is a verdict, with the winning line if it is Solved. In endless play with no
// goal, the line is as many moves as the board has pairs. Plan gives it, whatever its form.
type Result struct {
	Verdict Verdict
	// Line is the pairs of a line that wins with no time passing, up to its first move of another kind.
	Line []engine.Pair
	// Moves is the whole line, where it has more than pairs: actions, shuffles that a script
	// asks for, or a wait.
	Moves []engine.Move
	// Timed is the proof where scripts run on time: a line whose moves have their times, Pace
	// apart. Such a game may have no line that wins with no time passing.
	Timed []engine.Move
	Pace  engine.Millis
}

// Plan gives the line as moves that State.Apply takes in order.
func (r Result) Plan() []engine.Move {
	if r.Timed != nil {
		return r.Timed
	}
	if r.Moves != nil {
		return r.Moves
	}
	moves := make([]engine.Move, len(r.Line))
	for i, pair := range r.Line {
		moves[i].Pair = pair
	}
	return moves
}

// First gives the line's first move, if it has one.
func (r Result) First() (engine.Move, bool) {
	if r.length() == 0 {
		return engine.Move{}, false
	}
	return r.move(0), true
}

// Rest is what is known once the line's first move is made.
func (r Result) Rest() Result {
	switch {
	case r.length() <= 1:
		return Result{}
	case r.Timed != nil:
		return Result{Verdict: r.Verdict, Timed: r.Timed[1:], Pace: r.Pace}
	case r.Moves != nil:
		return lineOf(r.Verdict, r.Moves[1:])
	}
	return Result{Verdict: r.Verdict, Line: r.Line[1:]}
}

// lineOf makes a result of any moves.
func lineOf(verdict Verdict, moves []engine.Move) Result {
	result := Result{Verdict: verdict}
	for _, move := range moves {
		if move.Kind != engine.Match {
			result.Moves = moves
			break
		}
		result.Line = append(result.Line, move.Pair)
	}
	return result
}

func (r Result) length() int {
	if r.Timed != nil {
		return len(r.Timed)
	}
	return max(len(r.Line), len(r.Moves))
}

func (r Result) move(i int) engine.Move {
	if r.Timed != nil {
		return r.Timed[i]
	}
	if r.Moves != nil {
		return r.Moves[i]
	}
	return engine.Move{Pair: r.Line[i]}
}

// cut keeps the first moves of the line.
func (r Result) cut(length int) Result {
	if r.Moves != nil {
		return lineOf(r.Verdict, r.Moves[:length])
	}
	r.Line = r.Line[:length]
	return r
}

func (r Result) followedBy(moves []engine.Move) Result {
	if len(moves) == 0 {
		return r
	}
	return lineOf(r.Verdict, slices.Concat(r.Plan(), moves))
}

// Guide follows the line from the state that it starts in, for as long as it is legal.
func (r Result) Guide(from *engine.State) Guide {
	guide, state := Guide{}, from.Clone()
	for i := range r.length() {
		move := r.move(i)
		if r.Timed != nil && state.PassTime(move.At, 0, nil) != nil {
			break
		}
		a, b := state.Board().At(move.Pair.A).ID, state.Board().At(move.Pair.B).ID
		if state.Apply(move, nil) != nil {
			break
		}
		if move.Kind == engine.Match {
			guide[a], guide[b] = b, a
		}
	}
	return guide
}

// follow plays the line on a state, and gives the part of it that is legal.
func (r Result) follow(state *engine.State, ahead lookahead) (Result, error) {
	for i := range r.length() {
		ahead.noteTimers(state)
		err := state.Apply(r.move(i), nil)
		if _, refused := errors.AsType[engine.Refusal](err); refused {
			return r.cut(i), nil
		} else if err != nil {
			return Result{}, err
		}
	}
	return r, nil
}
