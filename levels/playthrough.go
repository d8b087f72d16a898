package levels

import (
	"context"
	"errors"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/scripting"
)

// checkSymmetry comes before any proof, which a one-sided match would mislead.
func (l *Level) checkSymmetry() error {
	if l.script == nil || !l.script.Traits().Match {
		return nil
	}
	opening, err := l.unproven(1)
	if err != nil {
		return err
	}
	state, err := engine.Start(l.Recipe.Rules, opening, nil)
	if err != nil {
		return err
	}
	return scripting.CheckSymmetry(state)
}

// playThrough takes a level's scripts where a proof does not: through passing time, dead
// ends and shuffles. It shows see the opening, each move of the line, and where waiting leads.
// Its error comes from a script.
func (l *Level) playThrough(ctx context.Context, deal solve.Deal, see func(*engine.State, engine.Events)) error {
	// Collecting the events makes this the one game in which scripts print.
	var events engine.Events
	state, err := engine.Start(l.Recipe.Rules, deal.Opening, &events)
	if err != nil {
		return err
	}
	idle, slow := state.Clone(), state.Clone()
	see(state, events)
	if err := tryActions(ctx, state); err != nil {
		return err
	}
	for i, move := range deal.Plan() {
		events = events[:0]
		if err := state.Apply(move, &events); err != nil {
			return err
		}
		see(state, events)
		if i%8 == 0 {
			if err := tryActions(ctx, state); err != nil {
				return err
			}
		}
	}
	if err := waitOut(ctx, idle); err != nil {
		return err
	}
	see(idle, nil)
	if err := playSlowly(ctx, slow, deal.Plan()); err != nil {
		return err
	}
	games := 2
	if state.Traits().OnStuck {
		games = 8 // to meet a dead end
	}
	_, err = l.Recipe.Rate(ctx, games, nil)
	return err
}

// tryActions makes each action in a few ways, on copies, as if the player had earned it. A proof uses no aid.
func tryActions(ctx context.Context, state *engine.State) error {
	const mostListed, tried = 256, 4
	for _, ability := range state.Abilities() {
		stocked := state.Clone()
		(&engine.Turn{State: stocked}).Restock(ability.Name, 1)
		ways, err := stocked.Completions(nil, engine.Action{Name: ability.Name}, mostListed)
		for i := 0; i < len(ways) && err == nil && ctx.Err() == nil; i += max(len(ways)/tried, 1) {
			err = stocked.Clone().Apply(engine.Move{Kind: engine.Act, Action: ways[i]}, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// waitOut lets the timers fire with no move made, as for a player far slower than a simulated one.
func waitOut(ctx context.Context, state *engine.State) error {
	const mostTimers = 1000
	for range mostTimers {
		due, pending := state.NextTimer()
		if !pending || state.Outcome().Status != engine.Playing || ctx.Err() != nil {
			break
		}
		if err := state.Apply(engine.Move{Kind: engine.Wait, At: due}, nil); err != nil {
			return err
		}
	}
	return nil
}

// playSlowly plays a line with no combo, and so slowly that the countdown nears its end.
func playSlowly(ctx context.Context, state *engine.State, line []engine.Move) error {
	const unhurried = 15_000
	for i, move := range line {
		pause := engine.Millis(unhurried)
		if left, limited := state.TimeLeft(); limited {
			pause = min(max(left/engine.Millis(len(line)-i), engine.ComboWindow+1), left-1)
		}
		if ctx.Err() != nil || state.Outcome().Status != engine.Playing {
			break
		}
		if err := state.Apply(engine.Move{Kind: engine.Wait, At: state.Time() + pause}, nil); err != nil {
			return err
		}
		// Time may have changed the board, and then any pair serves.
		move.At = 0
		err := state.Apply(move, nil)
		if _, refused := errors.AsType[engine.Refusal](err); refused {
			var legal []engine.Pair
			legal, err = state.LegalPairs(nil, 1)
			if len(legal) == 0 || state.Outcome().Status != engine.Playing {
				return err
			}
			err = state.Apply(engine.Move{Pair: legal[0]}, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
