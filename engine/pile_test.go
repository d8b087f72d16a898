package engine_test

import (
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

func TestAShuffleMixesBuriedTilesInAndKeepsPilesInPlace(t *testing.T) {
	left, right := engine.Point{X: 1, Y: 1}, engine.Point{X: 2, Y: 1}
	board := engine.NewBoard(2, 1, nil)
	board.Put(left, engine.Tile{Picture: 1})
	board.Put(right, engine.Tile{Picture: 2})
	script := &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if name == "setup" {
			turn.Bury(left, 2)
			turn.Bury(left, 1)
		}
		return nil
	}}
	state, err := engine.Start(&engine.Rules{Script: script}, engine.Opening{Board: board}, nil)
	if err != nil {
		t.Fatal(err)
	}
	before := state.Clone()
	for _, move := range []engine.Move{{Kind: engine.Shuffle, Order: []int{2, 1, 0, 3}}, {Pair: engine.Pair{A: left, B: right}}} {
		if err := state.Apply(move, nil); err != nil {
			t.Fatal(err)
		}
	}
	if top := state.Board().At(left); top.Picture != 1 || state.Beneath(top.ID) != 1 || state.ToClear() != 2 {
		t.Errorf("%+v is on top of %d, with %d to clear", top, state.Beneath(top.ID), state.ToClear())
	}
	if beneath := before.Beneath(before.Board().At(left).ID); beneath != 2 {
		t.Errorf("the copy's pile has %d tiles", beneath)
	}
}

func TestAGameKnowsTheSeedOfItsDeal(t *testing.T) {
	for _, seed := range []uint64{0, 1, 20300517, 1<<64 - 1} {
		opening, _ := engine.Seeds(seed)
		state, _ := engine.Start(&engine.Rules{}, engine.Opening{Board: engine.NewBoard(1, 1, nil), Seed: opening}, nil)
		if state.Seed() != seed {
			t.Errorf("seed %d comes back as %d", seed, state.Seed())
		}
	}
}
