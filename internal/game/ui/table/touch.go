package table

import (
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// touch is a finger on the board that has picked nothing yet. It picks as it lifts, since until
// then it may become a pinch or a pan.
type touch struct {
	cell engine.Point
	down bool
	// last is where it was a frame ago.
	last kit.Vec
}

// follow reports whether the finger's press is to begin now, in its cell.
func (f *touch) follow(t *Table) (begins bool) {
	if !f.down {
		return false
	}
	moved := t.Pointer().Sub(f.last)
	f.last = t.Pointer()
	pans := t.zoom.In() && t.Strayed()
	switch _, aiming := t.Game.Aiming(); {
	case t.Input.Pinch.Active || !t.Active():
	case t.Strayed() && t.isDraggable(f.cell), aiming && !t.zoom.In():
		begins = true // a drag and a target show what they will do before the finger lifts
	case !t.Input.Left.Down:
		begins = !pans
	default:
		if pans {
			t.zoom.Pan(moved)
		}
		return false
	}
	f.down = false
	return begins
}

// isDraggable reports whether the level has tiles dragged, and a cell has one.
func (t *Table) isDraggable(cell engine.Point) bool {
	if from, can := t.Game.CanDrag(); can && from == cell {
		return true
	}
	for _, ability := range t.Game.State().Abilities() {
		if ability.Direct && ability.Targets[1] == engine.DragTarget {
			return t.Game.State().Board().Has(cell)
		}
	}
	return false
}
