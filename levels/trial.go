package levels

import (
	"context"
	"fmt"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/scripting"
)

// trial is one game by a player who picks at random. It shows how a level that has no
// winning line is lost.
type trial struct {
	state *engine.State
	// before is the position in which the last pair was picked.
	before *engine.State
	random engine.Random
	// eager has the player take marked tiles first.
	eager bool
	// untimed has the game stop at its first timer.
	untimed bool
	// timed is set once a timer has been pending, and firedAt is when the last one fired.
	timed   bool
	firedAt engine.Millis
	// stranded is set if the game came to a stop with no move, which no shuffle could give.
	stranded bool
}

// unproven deals a seed's tiles in any order. With no time to search, that is what the dealer does.
func (l *Level) unproven(seed uint64) (engine.Opening, error) {
	ended, end := context.WithCancel(context.Background())
	end()
	deal, err := l.Recipe.Deal(ended, seed)
	return deal.Opening, err
}

// play goes on until the game ends, at the pace of a proof. Its error comes from a script.
func (t *trial) play(rules *engine.Rules, opening engine.Opening) (err error) {
	const mostTurns = 2000
	t.state, err = engine.Start(rules, opening, nil)
	for turn := 0; turn < mostTurns && err == nil && !t.hasStopped(); turn++ {
		err = t.takeTurn()
	}
	return err
}

func (t *trial) hasStopped() bool {
	return t.state.Outcome().Status != engine.Playing || t.stranded || t.untimed && t.timed
}

func (t *trial) takeTurn() error {
	const mostSeen = 64
	legal, err := t.state.LegalPairs(nil, mostSeen)
	if err != nil {
		return err
	}
	if len(legal) == 0 {
		return t.getUnstuck()
	}
	engine.Mix(&t.random, legal)
	pair := legal[0]
	if i := slices.IndexFunc(legal, t.isMarked); t.eager && i >= 0 {
		pair = legal[i]
	}
	t.before = t.state.Clone()
	if err := t.state.Apply(engine.Move{Pair: pair}, nil); err != nil {
		return err
	}
	return t.wait(t.state.Time() + solve.Pace)
}

func (t *trial) isMarked(pair engine.Pair) bool {
	board := t.state.Board()
	return len(t.state.Marks(board.At(pair.A).ID))+len(t.state.Marks(board.At(pair.B).ID)) > 0
}

// wait lets time pass only where a timer is pending.
func (t *trial) wait(until engine.Millis) error {
	due, pending := t.state.NextTimer()
	if !pending {
		return nil
	}
	t.timed = true
	if due <= until {
		t.firedAt = due
	}
	return t.state.PassTime(until, 0, nil)
}

// getUnstuck makes a needed action, or else shuffles, or else waits for a timer.
func (t *trial) getUnstuck() error {
	const shufflesTried = 20
	actions, err := t.state.LegalActions(true, 1)
	if err != nil {
		return err
	}
	if len(actions) > 0 {
		if err := t.state.Apply(engine.Move{Kind: engine.Act, Action: actions[0]}, nil); err != nil {
			return err
		}
		return t.wait(t.state.Time() + solve.Pace)
	}
	order := make([]int, len(t.state.Places()))
	for i := range order {
		order[i] = i
	}
	for range shufflesTried {
		engine.Mix(&t.random, order[:t.state.Board().Count()])
		shuffled := t.state.Clone()
		if err := shuffled.Apply(engine.Move{Kind: engine.Shuffle, Order: order}, nil); err != nil {
			return err
		}
		if stuck, err := shuffled.Stuck(); !stuck || err != nil {
			t.state = shuffled
			return err
		}
	}
	due, pending := t.state.NextTimer()
	t.stranded = !pending
	return t.wait(due)
}

func isScriptedLoss(state *engine.State) bool {
	return state.Outcome().Status == engine.Lost && state.Outcome().Cause == engine.Scripted
}

// standing is all that the rules have counted in a game.
func standing(state *engine.State) string {
	return fmt.Sprint(state.Outcome(), state.Pairs(), state.Score(), state.Board().Count(), state.Gauges(), scripting.Variables(state))
}

// certainLoss gives the end of a game, if a script ends every game in just that way: whatever the seed,
// with lines or without, and whichever pair is picked last, at the same move and with the same
// counts. Then no choice of the player's bears on the loss. Otherwise it gives nil.
func (l *Level) certainLoss() *engine.State {
	const games = 16
	if l.script == nil || l.script.Traits().Needed || l.script.Traits().Aids {
		return nil
	}
	unlinked := *l.Recipe.Rules
	unlinked.Links.Turns = engine.Free
	var end *engine.State
	for game := range games {
		seed := uint64(game + 1)
		if l.seed > 0 {
			seed = uint64(l.seed)
		}
		opening, err := l.unproven(seed)
		t := trial{random: engine.Random(game), eager: game%4 < 2, untimed: true}
		if err != nil || t.play([]*engine.Rules{&unlinked, l.Recipe.Rules}[game%2], opening) != nil || t.timed || !isScriptedLoss(t.state) {
			return nil
		}
		// A script that can win may be waiting for a tile that was never taken.
		if t.state.Traits().Outcome && t.state.Board().Count() > 0 && t.before != nil {
			return nil
		}
		if end != nil && standing(t.state) != standing(end) || !t.lostAnyway() {
			return nil
		}
		end = t.state
	}
	return end
}

// lostAnyway reports whether other choices of the last pair end the game in the same way.
func (t *trial) lostAnyway() bool {
	const mostTried = 128
	if t.before == nil {
		return true
	}
	legal, err := t.before.LegalPairs(nil, mostTried)
	return err == nil && !slices.ContainsFunc(legal, func(pair engine.Pair) bool {
		other := t.before.Clone()
		return other.Apply(engine.Move{Pair: pair}, nil) != nil || standing(other) != standing(t.state)
	})
}
