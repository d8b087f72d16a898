package engine_test

import (
	"fmt"

	"lianliankan/engine"
)

// A move goes in, and events come out.
func Example() {
	board := engine.NewBoard(3, 1, nil)
	for x, picture := range []engine.Picture{1, 2, 1} {
		board.Put(engine.Point{X: x + 1, Y: 1}, engine.Tile{Picture: picture})
	}
	rules := &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}, Gravity: engine.Left}
	state, _ := engine.Start(rules, engine.Opening{Board: board}, nil) // only a script can fail

	var events engine.Events
	err := state.Apply(engine.Move{Pair: engine.Pair{A: engine.Point{X: 1, Y: 1}, B: engine.Point{X: 3, Y: 1}}}, &events)
	fmt.Println(err, events[0].Path, state.Board().Rows(), state.Score())
	// Output: <nil> [{1 1} {1 2} {3 2} {3 1}] [[2 0 0]] 10
}
