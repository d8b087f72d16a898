package table

import (
	"slices"

	"lianliankan/engine"
)

// equalTiles holds the tiles that match the one in a cell, in one position.
type equalTiles struct {
	cells engine.Cells
	to    engine.Point
	in    *engine.State
}

// matching gives the tiles that could be picked and would match one.
func (e *equalTiles) matching(state *engine.State, selected engine.Point) *engine.Cells {
	if e.in == state && e.to == selected {
		return &e.cells
	}
	*e = equalTiles{to: selected, in: state}
	first := engine.Placed{Tile: state.Board().At(selected), Point: selected}
	for p, tile := range state.Board().Tiles() {
		// A script's error will be met, and shown, if the player makes that pick.
		matches, err := state.Matches(first, engine.Placed{Tile: tile, Point: p})
		if err != nil {
			break
		}
		if pickable, _ := state.CanPick(p); matches && pickable && p != selected && !isHidden(state.Marks(tile.ID)) {
			e.cells.Add(p)
		}
	}
	return &e.cells
}

func isHidden(marks []engine.Mark) bool {
	return slices.ContainsFunc(marks, func(mark engine.Mark) bool { return mark.Name == "hidden" })
}
