package engine_test

import (
	"errors"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

func start(rules engine.Rules, rows ...string) *engine.State {
	return enginetest.Start(&rules, engine.Opening{Board: enginetest.Board(rows...)})
}

// takeFirst plays the first legal pair at each of the times.
func takeFirst(t *testing.T, state *engine.State, times ...engine.Millis) {
	t.Helper()
	for _, at := range times {
		if err := state.Apply(engine.Move{Pair: enginetest.Moves(state)[0], At: at}, nil); err != nil {
			t.Fatalf("at %d ms: %v", at, err)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		move engine.Move
		want engine.Refusal
	}{
		{engine.Move{Pair: enginetest.Pair(1, 1, 3, 1)}, engine.NoTile},
		{engine.Move{Pair: enginetest.Pair(1, 1, -70, 900)}, engine.NoTile},
		{engine.Move{Pair: enginetest.Pair(1, 1, 1, 1)}, engine.SameTile},
		{engine.Move{Pair: enginetest.Pair(1, 1, 2, 1)}, engine.Mismatch},
		{engine.Move{Pair: enginetest.Pair(1, 1, 2, 2)}, engine.Blocked},
		{engine.Move{Kind: engine.Shuffle, Order: []int{0, 1}}, engine.Malformed},
		{engine.Move{Kind: engine.Shuffle, Order: []int{0, 1, 1, 2}}, engine.Malformed},
		{engine.Move{Kind: engine.Shuffle, Order: []int{0, 1, 2, 4}}, engine.Malformed},
		{engine.Move{Kind: 99}, engine.Malformed},
	} {
		state := start(engine.Rules{Links: enginetest.Classic}, "12#", "21_")
		before := enginetest.Describe(state)
		var events engine.Events
		if err := state.Apply(c.move, &events); !errors.Is(err, c.want) || enginetest.Describe(state) != before || len(events) > 0 {
			t.Errorf("%+v: %v with %v, want %q and no change", c.move, err, events, c.want)
		}
	}
}

func TestCombos(t *testing.T) {
	state := start(engine.Rules{}, "1111111111111111")
	takeFirst(t, state, 9000, 13000, 13000, 13000, 13000, 13000)
	if want := 10 + 20 + 30 + 40 + 50 + 50; state.Score() != want || engine.BestScore(6) != want {
		t.Errorf("a run of six scores %d, and at best %d; want %d", state.Score(), engine.BestScore(6), want)
	}
	takeFirst(t, state, 17001)
	if combo, _ := state.Combo(); combo != 1 || state.Score() != 210 {
		t.Errorf("after a lapse: combo %d, score %d", combo, state.Score())
	}
}

func TestOutcomes(t *testing.T) {
	ticking := &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if name == "setup" {
			turn.SetTimer("tick", 500, true)
		}
		return nil
	}}
	for name, c := range map[string]struct {
		rules engine.Rules
		times []engine.Millis
		want  engine.Cause
	}{
		"the last pair at 0:00":            {engine.Rules{TimeLimit: 1000}, []engine.Millis{0, 1000}, engine.Cleared},
		"the same, with a timer due then":  {engine.Rules{TimeLimit: 1000, Script: ticking}, []engine.Millis{0, 1000}, engine.Cleared},
		"an earlier pair at 0:00":          {engine.Rules{TimeLimit: 1000}, []engine.Millis{1000}, engine.TimeUp},
		"a goal of pairs":                  {engine.Rules{Goal: engine.Goal{Pairs: 1}}, []engine.Millis{0}, engine.GoalReached},
		"a goal of points, with a combo":   {engine.Rules{Goal: engine.Goal{Score: 30}}, []engine.Millis{0, 1}, engine.GoalReached},
		"a goal of points, without combos": {engine.Rules{Goal: engine.Goal{Score: 30}}, []engine.Millis{0, 5000}, engine.GoalMissed},
	} {
		state := start(c.rules, "1122")
		takeFirst(t, state, c.times...)
		if state.Outcome().Cause != c.want {
			t.Errorf("%s: %+v, want cause %d", name, state.Outcome(), c.want)
		}
	}
	late := start(engine.Rules{TimeLimit: 1000}, "11")
	if err := late.Apply(engine.Move{Pair: enginetest.Pair(1, 1, 2, 1), At: 600, Undone: 401}, nil); !errors.Is(err, engine.GameOver) || late.Outcome().Cause != engine.TimeUp {
		t.Errorf("a pair after 0:00: %v, %+v", err, late.Outcome())
	}
	stuck := start(engine.Rules{StuckLoses: true}, "332121")
	takeFirst(t, stuck, 0)
	if stuck.Outcome().Cause != engine.NoMoves {
		t.Errorf("with no move left: %+v", stuck.Outcome())
	}
}

// The solver's table drops a hash's lowest bit.
func TestHashTellsOneBoardApartByItsReserve(t *testing.T) {
	opening := engine.Opening{Board: enginetest.Board("11"), Reserve: slices.Repeat([]engine.Tile{{Picture: 1}}, 10)}
	state, seen := enginetest.Start(&engine.Rules{}, opening), map[uint64]bool{}
	for range 5 {
		seen[state.Hash()|1] = true
		takeFirst(t, state, 0)
	}
	if len(seen) != 5 {
		t.Errorf("5 positions have %d hashes", len(seen))
	}
}

// The numbers are SplitMix64's from a seed of 0.
func TestRandomNeverChanges(t *testing.T) {
	var r engine.Random
	if first, second := r.Next(), r.Next(); first != 0xe220a8397b1dcdaf || second != 0x6e789e6aa1b965f4 {
		t.Errorf("%#x, %#x", first, second)
	}
}
