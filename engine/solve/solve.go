// Package solve deals boards that can be won, finds winning lines, and rates levels.
// Its budgets are counted in steps, so one seed gives one answer on every machine.
package solve

import (
	"context"
	"math"
	"math/bits"

	"lianliankan/engine"
)

// Verdict says whether a position can be won.
type Verdict uint8

// The verdicts. Solved and Impossible are proofs; Unknown means that the budget ran out.
const (
	Unknown Verdict = iota
	Solved
	Impossible
)

func (v Verdict) String() string { return [...]string{"unknown", "solved", "impossible"}[v] }

// Options tune a search. The zero value searches until there is a proof.
type Options struct {
	// Steps is the most positions to visit, or 0 for no limit.
	Steps int
	// Guide is tried first.
	Guide Guide
}

// Guide gives each tile its partner in a line that won from an earlier position. Most of
// such a line usually still works.
type Guide map[engine.TileID]engine.TileID

// NewGuide follows a line from a state for as long as it is legal.
func NewGuide(from *engine.State, line []engine.Pair) Guide {
	return Result{Line: line}.Guide(from)
}

// Solve looks for a way to win without an aid or a shuffle, but for those that a script asks for.
// Where timers run, the way is played at Pace. It answers Unknown when ctx ends, and its error comes from a script.
func Solve(ctx context.Context, state *engine.State, options Options) (Result, error) {
	steps := options.Steps
	if steps == 0 {
		steps = math.MaxInt
	}
	total := &budget{ctx: ctx, left: steps, ahead: lookaheadFrom(state), yieldsToTimers: true}
	total.ahead.metTimer = new(bool)
	untimed, err := solveWithin(total, state, options.Guide)
	if err != nil || !*total.ahead.metTimer {
		return untimed, err
	}
	total.yieldsToTimers = false
	return proveAtPace(total, state, untimed, options.Guide)
}

func solveWithin(total *budget, state *engine.State, guide Guide) (Result, error) {
	s := newSearch(state, guide)
	total.ahead.noteTimers(state)
	if s.fallsShort(state) {
		return Result{Verdict: Impossible}, nil
	}
	shortest := state.Board().Count() + state.Buried() + len(state.Reserve()) + state.Rules().Goal.Pairs + state.Rules().Goal.Score/engine.PairScore + 32
	if state.Traits().Needed {
		shortest *= (1 + actionSteps(state)) / 2
	}
	for restart := 1; !total.spent(); restart++ {
		s.budget = total.share(shortest * luby(restart))
		clear(s.seen)
		verdict := s.visit(0)
		if s.err != nil {
			return Result{}, s.err
		}
		if verdict == Solved {
			return s.result(), nil
		}
		if verdict == Impossible && state.Traits().Aids && state.Outcome().Status == engine.Playing {
			return Result{}, nil // an aid might still win, and those were not searched
		}
		// A search that ended with steps to spare has met a limit that a restart cannot lift.
		if verdict == Impossible || !s.budget.spent() && s.guide == nil && restart > 8 {
			return Result{Verdict: verdict}, nil
		}
		if total.yieldsToTimers && *total.ahead.metTimer && restart > guidedRestarts {
			break
		}
		if restart >= guidedRestarts {
			s.guide = nil
		}
	}
	return Result{}, nil
}

// luby is the sequence 1, 1, 2, 1, 1, 2, 4, …, the best way to size restarts when nothing
// is known about how long a search needs.
func luby(i int) int {
	for {
		size := 1<<bits.Len(uint(i)) - 1
		if i == size {
			return (size + 1) / 2
		}
		i -= size / 2
	}
}
