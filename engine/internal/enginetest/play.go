package enginetest

import (
	"fmt"
	"math"

	"lianliankan/engine"
)

// Moves lists all legal pairs of a game whose script, if any, cannot fail.
func Moves(state *engine.State) []engine.Pair {
	pairs, err := state.LegalPairs(nil, math.MaxInt)
	if err != nil {
		panic(err)
	}
	return pairs
}

// Replay plays a line on a copy of a state, and says why if that is not a win.
func Replay(from *engine.State, line []engine.Pair) error {
	state := from.Clone()
	for i, pair := range line {
		if err := state.Apply(engine.Move{Pair: pair}, nil); err != nil {
			return fmt.Errorf("move %d, %v: %w", i+1, pair, err)
		}
	}
	if status := state.Outcome().Status; status != engine.Won {
		return fmt.Errorf("after %d moves the game is %v", len(line), status)
	}
	return nil
}

// Winnable tries every line of a game without a script or endless refills. It trusts no
// hash and prunes nothing.
func Winnable(state *engine.State) bool { return winnable(state, map[string]bool{}) }

func winnable(state *engine.State, seen map[string]bool) bool {
	if status := state.Outcome().Status; status != engine.Playing {
		return status == engine.Won
	}
	key := []byte{byte(state.Pairs())}
	for p, tile := range state.Board().Tiles() {
		key = append(key, byte(p.X), byte(p.Y), byte(tile.Picture))
	}
	if seen[string(key)] {
		return false
	}
	seen[string(key)] = true
	for _, pair := range Moves(state) {
		next := state.Clone()
		if next.Apply(engine.Move{Pair: pair}, nil) == nil && winnable(next, seen) {
			return true
		}
	}
	return false
}
