package solve_test

import (
	"context"
	"fmt"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

func ExampleRecipe_Deal() {
	layout := engine.NewBoard(8, 6, nil)
	for p := range layout.Points() {
		layout.Put(p, engine.Tile{Picture: engine.Undealt})
	}
	rules := &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}, Gravity: engine.Down, Pictures: 12}
	recipe := solve.Recipe{Rules: rules, Layout: layout}

	deal, _ := recipe.Deal(context.Background(), 1) // only a script can fail
	fmt.Println(deal.Verdict, "in", len(deal.Line), "moves")
	// Output: solved in 24 moves
}
