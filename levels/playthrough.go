package levels

import (
	"context"

	"lianliankan/engine"
	"lianliankan/scripting"
)

// checkSymmetry comes before any proof, which a one-sided match would mislead.
func (l *Level) checkSymmetry() error {
	if l.script == nil || !l.script.Traits().Match {
		return nil
	}
	// With no time to search, the dealer gives the tiles in any order.
	ended, end := context.WithCancel(context.Background())
	end()
	deal, err := l.Recipe.Deal(ended, 1)
	if err != nil {
		return err
	}
	state, err := engine.Start(l.Recipe.Rules, deal.Opening, nil)
	if err != nil {
		return err
	}
	return scripting.CheckSymmetry(state)
}

// playThrough takes a level's scripts where a proof does not: through passing time, dead
// ends and shuffles. Its error comes from a script.
func (l *Level) playThrough(ctx context.Context) error {
	deal, err := l.Recipe.Deal(ctx, uint64(max(l.seed, 1)))
	if err != nil {
		return err
	}
	// Collecting the events makes this the one game in which scripts print.
	var events engine.Events
	state, err := engine.Start(l.Recipe.Rules, deal.Opening, &events)
	if err != nil {
		return err
	}
	idle, slow := state.Clone(), state.Clone()
	for _, pair := range deal.Line {
		events = events[:0]
		if err := state.Apply(engine.Move{Pair: pair}, &events); err != nil {
			return err
		}
	}
	if err := waitOut(ctx, idle); err != nil {
		return err
	}
	if err := dawdle(ctx, slow, deal.Line); err != nil {
		return err
	}
	games := 2
	if state.Traits().OnStuck {
		games = 8 // to meet a dead end
	}
	_, err = l.Recipe.Rate(ctx, games, nil)
	return err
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

// dawdle plays a line with no combo, and so slowly that the countdown nears its end.
func dawdle(ctx context.Context, state *engine.State, line []engine.Pair) error {
	const unhurried = 15_000
	for i, pair := range line {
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
		legal, err := state.LegalPairs(nil, 1)
		if err != nil || len(legal) == 0 || state.Outcome().Status != engine.Playing {
			return err
		}
		if state.Check(pair) != nil {
			pair = legal[0] // time has changed the board
		}
		if err := state.Apply(engine.Move{Pair: pair}, nil); err != nil {
			return err
		}
	}
	return nil
}
