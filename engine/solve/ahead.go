package solve

import (
	"math"

	"lianliankan/engine"
)

// A proof goes on through the shuffles that a script asks for. A game that deals board after
// board counts as won once boardsAhead of them are, and the proof of each looks as far again.
const (
	boardsAhead   = 8
	shufflesAhead = 256
)

// lookahead is how far a proof has come from the position that it is for, and how it keeps time.
type lookahead struct {
	lastBoard, shuffles int
	// A proof is first made with no time passing. metTimer, if not nil, marks that stage, and
	// is set if a timer was pending in it. The proof is then made again, with pace between moves.
	metTimer *bool
	pace     engine.Millis
}

func (l lookahead) noteTimers(state *engine.State) {
	if l.metTimer != nil && !*l.metTimer {
		*l.metTimer = runsOnTime(state)
	}
}

func lookaheadFrom(state *engine.State) lookahead {
	return lookahead{lastBoard: state.Boards() + boardsAhead}
}

// finish looks for a win that takes no more play from a state: it is won, or waiting wins it, or
// a shuffle is due whose own proof does. It gives the moves that are still to make.
func finish(steps *budget, state *engine.State) (rest []engine.Move, won bool, err error) {
	switch goal := state.Rules().Goal; {
	case state.Outcome().Status != engine.Playing:
		return nil, state.Outcome().Status == engine.Won, nil
	case state.ShuffleDue():
		return throughShuffle(steps, state)
	case goal.Time > 0:
		later, wait := state.Clone(), engine.Move{Kind: engine.Wait, At: goal.Time}
		err = later.Apply(wait, nil)
		return []engine.Move{wait}, err == nil && later.Outcome().Status == engine.Won, err
	}
	return nil, false, nil
}

func throughShuffle(steps *budget, state *engine.State) (rest []engine.Move, won bool, err error) {
	ahead := steps.ahead
	if state.Boards() > ahead.lastBoard || state.Rules().IsOpenEnded() && ahead.shuffles > 0 {
		return nil, true, nil
	}
	var next Shuffled
	if ahead.shuffles < shufflesAhead {
		ahead.shuffles++
		next, err = shuffle(steps.ctx, state, 0, ahead)
	}
	if next.Verdict != Solved {
		// It had a budget of its own. To try it again after each other line would take time
		// exponential in the number of boards.
		steps.spend(math.MaxInt)
		return nil, false, err
	}
	return append([]engine.Move{{Kind: engine.Shuffle, Order: next.Order}}, next.Plan()...), true, err
}

// isPlain reports whether a game is won by pairs alone, under no rules but the engine's own.
// Only there may counting and the other short cuts call it impossible.
func isPlain(rules *engine.Rules) bool {
	return rules.Script == nil && rules.Singles == "" && rules.Goal.Time == 0
}
