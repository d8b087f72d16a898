package table

import (
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

// Person drives a table with a mouse, a finger, the keys or a gamepad.
type Person struct {
	// cursor is the keyboard's and the gamepad's cell; it is shown from the first arrow to the next click.
	cursor      engine.Point
	cursorShown bool
	press       press
	touch       touch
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
		p.cancel(t)
		attention.Hovered = p.point(t, area)
		attention.Next, attention.Aim = p.press.follow(t, area)
		attention.Cursor = p.steer(t, area)
		if p.cursorShown {
			attention.Next = attention.Cursor
		}
	}
	return attention
}

// cancel gives up an action that is being aimed.
func (p *Person) cancel(t *Table) {
	if _, aiming := t.Game.Aiming(); aiming && (t.Active() && t.Input.Right.Pressed || t.Pressed(kit.Escape)) {
		t.Game.StopAiming()
		p.press = press{}
	}
}

// point serves the mouse and the finger, and gives the tile under the mouse.
func (p *Person) point(t *Table, area kit.Rect) (hovered engine.Point) {
	if selected, has := t.Game.Selection(); has && t.Active() && t.Input.Right.Pressed {
		t.Game.Pick(selected)
	}
	cell, under := t.View.Geometry.CellAt(t.Pointer()), t.Under(area)
	if _, aiming := t.Game.Aiming(); aiming && under && t.PointerMoved() {
		p.cursorShown = false // the preview follows whichever moved last
	}
	if under && t.Input.Left.Pressed {
		p.cursorShown, t.actions.cursor = false, 0
		if t.Game.State().Board().Contains(cell) {
			p.cursor = cell
		}
		if t.Input.Touch {
			p.touch = touch{cell: cell, down: true, last: t.Pointer()}
		} else {
			p.press.begin(t, cell)
		}
	}
	if p.touch.follow(t) {
		p.press.begin(t, p.touch.cell)
	}
	switch {
	case t.Input.Pinch.Active:
		p.press.giveUp(t)
	case p.touch.down && !t.Strayed():
		hovered = p.touch.cell
	case under && !t.Input.Touch && !p.cursorShown && t.Game.State().Board().Has(cell):
		hovered, t.Hand = cell, true
	}
	return hovered
}

// steer serves the keys and the gamepad, and gives the cursor if it shows.
func (p *Person) steer(t *Table, area kit.Rect) engine.Point {
	b := t.Game.State().Board()
	width, height := b.Size()
	for step, pressed := t.Arrow(); pressed; step, pressed = t.Arrow() {
		if move := t.View.Geometry.Step(step); p.cursorShown && !p.steerAmongActions(t, step) {
			p.cursor = engine.Point{X: 1 + kit.Cycle(p.cursor.X-1, move.X, width), Y: 1 + kit.Cycle(p.cursor.Y-1, move.Y, height)}
		}
		p.cursorShown = true
		t.zoom.Reveal(t.View.Geometry, area, p.cursor)
	}
	if !b.Contains(p.cursor) {
		p.cursor = engine.Point{X: 1, Y: 1}
	}
	if t.Pressed(PickCommand.Keys...) {
		if buttons, on := t.buttons(), t.actions.cursor; on > 0 && on <= len(buttons) {
			t.Begin(buttons[on-1])
		} else if p.cursorShown {
			t.Pick(p.cursor)
		}
		p.cursorShown = true
	}
	if !p.cursorShown || t.actions.cursor > 0 {
		return engine.Point{}
	}
	return p.cursor
}

// steerAmongActions reports whether a step was onto the level's buttons, along them, or back to the
// board. They lie past the board's edge, so that a gamepad needs no buttons of its own for them.
func (p *Person) steerAmongActions(t *Table, step kit.Vec) bool {
	bar, count := &t.actions, len(t.buttons())
	move := t.View.Geometry.Step(step)
	switch {
	case count == 0:
		bar.cursor = 0
		return false
	case bar.cursor == 0:
		if step != bar.side || t.Game.State().Board().Contains(engine.Point{X: p.cursor.X + move.X, Y: p.cursor.Y + move.Y}) {
			return false
		}
		bar.cursor = 1
	case step == bar.side: // on round to the far side of the board
		bar.cursor = 0
		return false
	case step == bar.side.Times(-1):
		bar.cursor = 0
	default:
		bar.cursor = 1 + kit.Cycle(bar.cursor-1, int(step.X+step.Y), count)
	}
	return true
}
