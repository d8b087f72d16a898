package table

import (
	"math"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

// press is a button or a finger that is held on the board. A pick is made as it comes down, but
// for two things that wait until it lifts: a drag, and an action's last target, whose preview
// a finger could not see otherwise.
type press struct {
	// dragging is the cell that a drag starts from, and deselects is set if not moving from it does that.
	dragging  engine.Point
	deselects bool
	aims      bool
	// at is where it came down.
	at kit.Vec
}

func (p *press) begin(t *Table, cell engine.Point) {
	*p = press{at: t.PressedAt()}
	begun, aiming := t.Game.Aiming()
	ability := t.Game.Ability(begun.Name)
	switch from, can := t.Game.CanDrag(); {
	case can && from == cell:
		p.dragging, p.deselects = cell, true
	case aiming && !ability.Direct && len(begun.Cells) == len(ability.Targets)-1:
		p.aims = true
	default:
		t.Pick(cell)
		from, can = t.Game.CanDrag()
		if can && from == cell {
			p.dragging = cell
		}
	}
}

// giveUp is for a finger that has become part of a pinch: what its drag selected is let go.
func (p *press) giveUp(t *Table) {
	if selected, has := t.Game.Selection(); has && selected == p.dragging && !p.deselects {
		t.Game.Pick(selected)
	}
	*p = press{}
}

// follow gives the cell that the pointer is about to pick, and the tile that it drags.
func (p *press) follow(t *Table, area kit.Rect) (next engine.Point, aim board.Aim) {
	held, lifted := t.Input.Left.Down, t.Input.Left.Released && t.Active()
	if from, can := t.Game.CanDrag(); !can || from != p.dragging {
		p.dragging = engine.Point{}
	}
	if p.dragging != (engine.Point{}) {
		next, aim = p.drag(t)
	} else if t.Under(area) && (!t.Input.Touch || p.aims) {
		next = t.View.Geometry.CellAt(t.Pointer())
	}
	_, aiming := t.Game.Aiming()
	switch {
	case held && !lifted:
		return next, aim
	case !lifted:
	case p.aims && aiming && t.Under(area), p.deselects && p.dragging != engine.Point{} && aim.Dragged == engine.Point{}:
		t.Pick(next)
	case p.dragging != engine.Point{} && next != p.dragging:
		t.Drop(next)
	}
	*p = press{}
	return next, board.Aim{}
}

// drag keeps to the row or the column, whichever the pointer has gone further along.
func (p *press) drag(t *Table) (over engine.Point, aim board.Aim) {
	const slack = 0.3 // of a cell, within which a press is still a click
	g := t.View.Geometry
	start, reach := g.Rect(p.dragging).Centre(), g.Bounds().Inset(g.Cell.X/2, g.Cell.Y/2)
	at, moved := start, t.Pointer().Sub(p.at)
	if math.Abs(moved.X) > math.Abs(moved.Y) {
		at.X = min(max(start.X+moved.X, reach.X), reach.Right())
	} else {
		at.Y = min(max(start.Y+moved.Y, reach.Y), reach.Bottom())
	}
	if moved.Length() < slack*g.Cell.Y {
		return p.dragging, aim
	}
	return g.CellAt(at), board.Aim{Dragged: p.dragging, DraggedTo: at}
}
