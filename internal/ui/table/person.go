package table

import (
	"time"

	"lianliankan/engine"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

// Person drives a table with a mouse, a finger, the keys or a gamepad.
type Person struct {
	// cursor is the keyboard's and the gamepad's cell; it is shown from the first arrow to the next click.
	cursor      engine.Point
	cursorShown bool
}

// Advance runs the clock.
func (p *Person) Advance(t *Table, elapsed time.Duration) {
	t.Game.Advance(elapsed)
	if t.Level.Guided {
		t.Game.Hint()
	}
}

// Act turns clicks and keys into picks.
func (p *Person) Act(t *Table, area kit.Rect) (attention board.Attention) {
	if t.Playing() {
		attention.Hovered = p.point(t, area)
		attention.Cursor = p.steer(t)
	}
	return attention
}

// point serves the mouse and the finger, and gives the tile under the mouse.
func (p *Person) point(t *Table, area kit.Rect) (hovered engine.Point) {
	if selected, has := t.Game.Selection(); has && t.Active() && t.Input.Right.Pressed {
		t.Game.Pick(selected)
	}
	if !t.Under(area) {
		return hovered
	}
	cell := t.View.Geometry.CellAt(t.Pointer())
	if t.Input.Left.Pressed {
		if p.cursorShown = false; t.Game.State().Board().Contains(cell) {
			p.cursor = cell
		}
		t.Pick(cell)
	}
	if !t.Input.Touch && !p.cursorShown && t.Game.State().Board().Has(cell) {
		hovered, t.Hand = cell, true
	}
	return hovered
}

// steer serves the keys and the gamepad, and gives the cursor if it shows.
func (p *Person) steer(t *Table) engine.Point {
	b := t.Game.State().Board()
	width, height := b.Size()
	for step, pressed := t.Arrow(); pressed; step, pressed = t.Arrow() {
		if move := t.View.Geometry.Step(step); p.cursorShown {
			p.cursor = engine.Point{X: 1 + kit.Cycle(p.cursor.X-1, move.X, width), Y: 1 + kit.Cycle(p.cursor.Y-1, move.Y, height)}
		}
		p.cursorShown = true
	}
	if !b.Contains(p.cursor) {
		p.cursor = engine.Point{X: 1, Y: 1}
	}
	if t.Pressed(PickCommand.Keys...) {
		if p.cursorShown {
			t.Pick(p.cursor)
		}
		p.cursorShown = true
	}
	if !p.cursorShown {
		return engine.Point{}
	}
	return p.cursor
}
