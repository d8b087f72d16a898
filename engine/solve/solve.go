// Package solve deals boards that can be won, finds winning lines, and rates levels.
// Its budgets are counted in steps, so one seed gives one answer on every machine.
package solve

import (
	"context"
	"errors"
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

// Result is a verdict, with the winning line if it is Solved. The line is played with no
// time passing. In endless play with no goal, it is as many moves as the board has pairs.
type Result struct {
	Verdict Verdict
	Line    []engine.Pair
}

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
	guide, state := Guide{}, from.Clone()
	for _, pair := range line {
		a, b := state.Board().At(pair.A).ID, state.Board().At(pair.B).ID
		if state.Apply(engine.Move{Pair: pair}, nil) != nil {
			break
		}
		guide[a], guide[b] = b, a
	}
	return guide
}

// Solve looks for a way to win without a shuffle. It answers Unknown when ctx ends, and
// its error comes from a script.
func Solve(ctx context.Context, state *engine.State, options Options) (Result, error) {
	steps := options.Steps
	if steps == 0 {
		steps = math.MaxInt
	}
	return solveWithin(&budget{ctx: ctx, left: steps}, state, options.Guide)
}

func solveWithin(total *budget, state *engine.State, guide Guide) (Result, error) {
	s := newSearch(state, guide)
	if s.fallsShort(state) {
		return Result{Verdict: Impossible}, nil
	}
	shortest := state.Board().Count() + len(state.Reserve()) + state.Rules().Goal.Pairs + state.Rules().Goal.Score/engine.PairScore + 32
	for restart := 1; !total.spent(); restart++ {
		s.budget = total.share(shortest * luby(restart))
		verdict := s.visit(0)
		if s.err != nil {
			return Result{}, s.err
		}
		if verdict == Solved {
			return Result{Verdict: Solved, Line: s.line}, nil
		}
		// A search that ended with steps to spare has met a limit that a restart cannot lift.
		if verdict == Impossible || !s.budget.spent() && s.guide == nil && restart > 8 {
			return Result{Verdict: verdict}, nil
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

// follow plays a line on a state, and gives the part of it that is legal and whether that wins.
func follow(state *engine.State, line []engine.Pair) ([]engine.Pair, bool, error) {
	for i, pair := range line {
		if err := state.Apply(engine.Move{Pair: pair}, nil); err != nil {
			if _, refused := errors.AsType[engine.Refusal](err); !refused {
				return nil, false, err
			}
			line = line[:i]
			break
		}
	}
	return line, state.Outcome().Status == engine.Won, nil
}
