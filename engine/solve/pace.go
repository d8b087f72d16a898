package solve

import (
	"context"
	"errors"

	"lianliankan/engine"
)

// Pace is the time from one move to the next in the proof of a game whose scripts run on time.
const Pace engine.Millis = 2000

// quickestPace bounds the pace of a proof that a countdown hurries.
const quickestPace engine.Millis = 1000

// mostIdleTimers bounds the timers that a proof sits through with no move to make.
const mostIdleTimers = 1000

// runsOnTime reports whether a script may change the game, or end it, with no move made.
func runsOnTime(state *engine.State) bool {
	if state.Script() == nil {
		return false
	}
	_, pending := state.NextTimer()
	return pending
}

// paceFor is Pace, unless so many moves and a quarter more would not fit in the countdown.
func paceFor(state *engine.State, moves int) engine.Millis {
	left, limited := state.TimeLeft()
	if !limited {
		return Pace
	}
	if moves == 0 {
		moves = state.Board().Count()/2 + 1
	}
	return min(max(left*4/5/engine.Millis(moves), quickestPace), Pace)
}

// thinkAfter lets the time pass that a player takes to find the move after one. It reports
// whether the game went on by itself: with no move left, a real game would be shuffled.
func thinkAfter(state *engine.State, move engine.Move, pace engine.Millis) (unshuffled bool, err error) {
	if state.Outcome().Status != engine.Playing || state.ShuffleDue() {
		return true, nil
	}
	unshuffled, err = sitOut(state)
	if !unshuffled || err != nil || move.Kind == engine.Shuffle || move.Kind == engine.Wait {
		return unshuffled, err
	}
	if err := passUntil(state, state.Time()+pace); err != nil {
		return false, err
	}
	return sitOut(state)
}

// think is thinkAfter in a search, which pays for it: a timer may move every tile.
func (s *search) think(state *engine.State, move engine.Move) (goesOn bool) {
	began, before := state.Time(), state.Board().Occupied()
	goesOn, s.err = thinkAfter(state, move, s.budget.ahead.pace)
	steps := 1 + int((state.Time()-began)/max(s.budget.ahead.pace, Pace)/4)
	if state.Board().Occupied() != before || state.Outcome().Status == engine.Lost {
		steps += state.Board().Count() / 8
	}
	s.budget.spend(steps)
	return goesOn
}

// passUntil stops early at a timer that asks for a shuffle.
func passUntil(state *engine.State, end engine.Millis) error {
	for state.Time() < end && state.Outcome().Status == engine.Playing && !state.ShuffleDue() {
		due, _ := state.NextTimer()
		if err := state.PassTime(min(due, end), 0, nil); err != nil {
			return err
		}
	}
	return nil
}

// sitOut waits for timers while there is no move, and no shuffle could give one. It reports
// whether the game then goes on, or is over.
func sitOut(state *engine.State) (bool, error) {
	for range mostIdleTimers {
		if state.Outcome().Status != engine.Playing || state.ShuffleDue() {
			return true, nil
		}
		if stuck, err := state.Stuck(); !stuck || err != nil {
			return true, err
		}
		due, pending := state.NextTimer()
		if helped, err := hasMatchingTiles(state); helped || !pending || err != nil {
			return false, err
		}
		if err := state.PassTime(due, 0, nil); err != nil {
			return false, err
		}
	}
	return false, nil
}

// hasMatchingTiles reports whether any two tiles that may be picked go together.
func hasMatchingTiles(state *engine.State) (bool, error) {
	var free []engine.Placed
	for p, tile := range state.Board().Tiles() {
		pickable, err := state.CanPick(p)
		if err != nil {
			return false, err
		}
		if !pickable {
			continue
		}
		placed := engine.Placed{Tile: tile, Point: p}
		for _, other := range free {
			if matching, err := state.Matches(other, placed); matching || err != nil {
				return matching, err
			}
		}
		free = append(free, placed)
	}
	return false, nil
}

// atPace plays a line from a state, the first move at once. If it wins, it gives the moves with
// their times. In endless play with no goal, the line need only be played to its end.
func atPace(from *engine.State, line []engine.Move, pace engine.Millis) (timed []engine.Move, err error) {
	state := from.Clone()
	goesOn, err := sitOut(state)
	if state.Time() > from.Time() {
		timed = append(timed, engine.Move{Kind: engine.Wait, At: state.Time()})
	}
	for _, move := range line {
		if !goesOn || err != nil || state.Outcome().Status != engine.Playing {
			break
		}
		if move.Kind != engine.Wait {
			move.At = state.Time()
		} else if move.At <= state.Time() {
			continue
		}
		err = state.Apply(move, nil)
		if err == nil {
			timed = append(timed, move)
			goesOn, err = thinkAfter(state, move, pace)
		}
	}
	if _, refused := errors.AsType[engine.Refusal](err); refused {
		return nil, nil
	}
	if err != nil || !goesOn || len(timed) == 0 || !isProven(state, from) {
		return nil, err
	}
	if state.Outcome().Status == engine.Won && state.Time() > timed[len(timed)-1].At {
		timed = append(timed, engine.Move{Kind: engine.Wait, At: state.Time()})
	}
	return timed, nil
}

// isProven reports whether a whole line, played from one state, has come to a good end in another.
func isProven(end, from *engine.State) bool {
	if status := end.Outcome().Status; status != engine.Playing {
		return status == engine.Won
	}
	return end.Rules().IsOpenEnded() || end.ShuffleDue() && end.Boards() > from.Boards()
}

// proveAtPace adds a timed line to what is known of a position with no time passing. If it finds
// none, the position is not proven, and never impossible: a quicker player may still win.
func proveAtPace(steps *budget, state *engine.State, untimed Result, guide Guide) (Result, error) {
	pace := steps.ahead.pace
	if pace == 0 {
		pace = paceFor(state, untimed.length())
	}
	steps.ahead.pace, steps.ahead.metTimer = pace, nil
	var timed []engine.Move
	var err error
	if untimed.Verdict == Solved {
		timed, err = atPace(state, untimed.Plan(), pace)
		if guide == nil {
			guide = untimed.Guide(state)
		}
	}
	if timed == nil && err == nil {
		timed, err = searchAtPace(steps, state, guide)
	}
	if timed == nil || err != nil {
		return Result{}, err
	}
	return Result{Verdict: Solved, Line: untimed.Line, Moves: untimed.Moves, Timed: timed, Pace: pace}, nil
}

func searchAtPace(steps *budget, state *engine.State, guide Guide) ([]engine.Move, error) {
	start := state.Clone()
	if goesOn, err := sitOut(start); !goesOn || err != nil {
		return nil, err
	}
	found, err := solveWithin(steps, start, guide)
	if found.Verdict != Solved || err != nil {
		return nil, err
	}
	return atPace(state, found.Plan(), steps.ahead.pace)
}

// From tries a winning line again from a state in which time has passed, at the same pace. If it
// no longer wins, nothing is known.
func (r Result) From(state *engine.State) Result {
	if r.Verdict != Solved || r.length() == 0 {
		return Result{}
	}
	if r.Timed != nil || runsOnTime(state) {
		pace := r.Pace
		if pace == 0 {
			pace = paceFor(state, r.length())
		}
		// A script's error belongs to a move that the player may never make.
		if timed, _ := atPace(state, r.Plan(), pace); timed != nil {
			return Result{Verdict: Solved, Timed: timed, Pace: pace}
		}
		return Result{}
	}
	end := state.Clone()
	if legal, _ := r.follow(end, lookahead{}); isProven(end, state) && (legal.length() == r.length() || end.Outcome().Status == engine.Won) {
		return r
	}
	return Result{}
}

// paces are those that SlowestPace chooses among, in milliseconds.
var paces = []engine.Millis{
	500, 750, 1000, 1250, 1500, 1750, 2000, 2250, 2500, 2750, 3000, 3500, 4000, 4500, 5000, 6000, 7000, 8000, 10_000,
	12_000, 15_000, 20_000, 30_000, 45_000, SlowestPaceTried,
}

// SlowestPaceTried is the most that SlowestPace gives.
const SlowestPaceTried engine.Millis = 60_000

// SlowestPace finds the longest time between moves at which the deals of seeds 1 to deals are
// all still won, against timers, the countdown and the end of combos. It is 0 if no pace was
// found, or ctx ended. The error comes from a script.
func (r *Recipe) SlowestPace(ctx context.Context, deals int) (engine.Millis, error) {
	failing := len(paces)
	for seed := 1; seed <= deals && failing > 0; seed++ {
		deal, err := r.Deal(ctx, uint64(seed))
		if err != nil {
			return 0, err
		}
		state, err := engine.Start(r.Rules, deal.Opening, nil)
		// The first try is the pace that the deals before allow, and the rest halve the range.
		for winning, next := -1, failing-1; winning+1 < failing && err == nil; next = (winning + failing) / 2 {
			var won bool
			won, err = winsAtPace(ctx, state, deal.Result, paces[next])
			if won {
				winning = next
			} else {
				failing = next
			}
		}
		if err != nil {
			return 0, err
		}
	}
	if failing == 0 || deals < 1 || ctx.Err() != nil {
		return 0, nil
	}
	return paces[failing-1], nil
}

func winsAtPace(ctx context.Context, state *engine.State, known Result, pace engine.Millis) (bool, error) {
	steps := &budget{ctx: ctx, ahead: lookaheadFrom(state)}
	steps.ahead.pace = pace
	// Where no timer changes the board, another line would fare no better than the known one.
	if known.Timed != nil || known.Verdict != Solved && runsOnTime(state) {
		steps.left = effort(state) / 8
	}
	result, err := proveAtPace(steps, state, known, nil)
	return result.Verdict == Solved, err
}
