package board

import (
	"slices"

	"lianliankan/engine"
)

// Attention is what the player is pointing at.
type Attention struct {
	Hovered, Selected, Cursor engine.Point
	// Next is the cell that the player may be about to pick for an action.
	Next engine.Point
	Aim  Aim
	Hint *Hint
	// Equal tiles are those that would match the selected one.
	Equal *engine.Cells
}

func (a *Attention) isPicked(p engine.Point) bool {
	return p == a.Selected || slices.Contains(a.Aim.Picked, p)
}

func (a *Attention) isHinted(p engine.Point) bool {
	return a.Hint != nil && slices.Contains(a.Hint.Tiles, p)
}
