package levels

import (
	"context"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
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
	idle := state.Clone()
	for _, pair := range deal.Line {
		events = events[:0]
		if err := state.Apply(engine.Move{Pair: pair}, &events); err != nil {
			return err
		}
	}
	if err := waitOut(ctx, idle); err != nil {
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

// adviceOn a deal that was not proven quotes a script's reason for ending a game of it, if
// random play meets one.
func (l *Level) adviceOn(opening engine.Opening) i18n.Message {
	const games, mostMoves = 4, 500
	random := engine.Random(opening.Seed)
	canTry := l.script != nil && opening.Board != nil // a deal that was cut short has no board
	for game := 0; game < games && canTry; game++ {
		state, err := engine.Start(l.Recipe.Rules, opening, nil)
		for move := 0; move < mostMoves && err == nil && state.Outcome().Status == engine.Playing; move++ {
			legal, _ := state.LegalPairs(nil, 8)
			if len(legal) == 0 {
				break
			}
			err = state.Apply(engine.Move{Pair: legal[random.Below(len(legal))]}, nil)
		}
		if err != nil {
			break
		}
		if outcome := state.Outcome(); outcome.Status == engine.Lost && len(outcome.Reason) > 0 {
			return i18n.M("see that the board can meet its rules' options: a trial game was lost with “%s”", i18n.Variants(outcome.Reason))
		}
	}
	return i18n.M("make the level smaller or its rules looser")
}
