// Package enginetest has what the engine's test suites share: boards drawn as text or at
// random, an exhaustive search, and a script written in Go.
package enginetest

import (
	"fmt"
	"strings"

	"lianliankan/engine"
)

// Classic is the usual rule for lines.
var Classic = engine.Links{Turns: 2, Outside: true}

// Board reads rows as a level's layout has them: ? # . _ and the pictures 1 to 9.
func Board(rows ...string) *engine.Board {
	var terrain []engine.Terrain
	cells := strings.Join(rows, "")
	for _, cell := range cells {
		terrain = append(terrain, map[rune]engine.Terrain{'#': engine.Wall, '.': engine.Gap}[cell])
	}
	board := engine.NewBoard(len(rows[0]), len(rows), terrain)
	for p := range board.Points() {
		if cell := rows[p.Y-1][p.X-1]; cell == '?' {
			board.Put(p, engine.Tile{Picture: engine.Undealt})
		} else if cell >= '1' && cell <= '9' {
			board.Put(p, engine.Tile{Picture: engine.Picture(cell - '0')})
		}
	}
	return board
}

// Full is a rectangle of undealt tiles.
func Full(width, height int) *engine.Board {
	board := engine.NewBoard(width, height, nil)
	for p := range board.Points() {
		board.Put(p, engine.Tile{Picture: engine.Undealt})
	}
	return board
}

// Mixture is the chance, in percent, that a cell holds no tile for each reason.
type Mixture struct{ Walls, Gaps, Empty int }

// Layout is a random shape with an even number of undealt tiles, perhaps none.
func Layout(r *engine.Random, width, height int, mixture Mixture) *engine.Board {
	terrain := make([]engine.Terrain, width*height)
	for i := range terrain {
		if roll := r.Below(100); roll < mixture.Walls {
			terrain[i] = engine.Wall
		} else if roll < mixture.Walls+mixture.Gaps {
			terrain[i] = engine.Gap
		}
	}
	board := engine.NewBoard(width, height, terrain)
	var last engine.Point
	for p := range board.Points() {
		if board.IsVacant(p) && r.Below(100) >= mixture.Empty {
			board.Put(p, engine.Tile{Picture: engine.Undealt})
			last = p
		}
	}
	if board.Count()%2 == 1 {
		board.Put(last, engine.Tile{})
	}
	return board
}

// Shuffled fills a layout and a reserve of so many pairs with no thought of winning.
func Shuffled(r *engine.Random, layout *engine.Board, pictures, reserve int) engine.Opening {
	bag := make([]engine.Tile, layout.Count()+2*reserve)
	for i := range bag {
		bag[i].Picture = engine.Picture(1 + i/2%pictures)
	}
	engine.Mix(r, bag)
	board := layout.Clone()
	for p := range layout.Tiles() {
		board.Put(p, bag[0])
		bag = bag[1:]
	}
	return engine.Opening{Board: board, Reserve: bag, Seed: r.Next()}
}

// OneOf picks one of the choices.
func OneOf[T any](r *engine.Random, choices ...T) T { return choices[r.Below(len(choices))] }

// AnyLinks picks any rule for lines.
func AnyLinks(r *engine.Random) engine.Links {
	return engine.Links{Turns: OneOf(r, engine.Free, 0, 1, 2, 2, 2, 3, 4), Outside: r.Below(2) == 0}
}

// Gravity gives each gravity in turn as n grows.
func Gravity(n int) engine.Gravity { return engine.Gravity(n % len(engine.GravityNames())) }

// Consecutive is a rule for partners: 1 goes with 2, 3 with 4, and so on.
func Consecutive(a, b engine.Picture) bool { return (a-1)^1 == b-1 }

// Pair names two cells as a move does.
func Pair(x1, y1, x2, y2 int) engine.Pair {
	return engine.Pair{A: engine.Point{X: x1, Y: y1}, B: engine.Point{X: x2, Y: y2}}
}

// Start starts a game that has no script, or one whose setup cannot fail.
func Start(rules *engine.Rules, opening engine.Opening) *engine.State {
	state, err := engine.Start(rules, opening, nil)
	if err != nil {
		panic(err)
	}
	return state
}

// Describe writes out a position and its rules, to compare it or to report it.
func Describe(state *engine.State) string {
	rules := state.Rules()
	combo, _ := state.Combo()
	return fmt.Sprintf("%+v %v goal %+v, score %d, pairs %d, combo %d, %v\n%v\n%v", rules.Links, state.Gravity(), rules.Goal,
		state.Score(), state.Pairs(), combo, state.Outcome().Status, state.Board().Rows(), state.Places())
}
