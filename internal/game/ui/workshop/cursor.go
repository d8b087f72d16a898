package workshop

import (
	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// moveCursor steers with the arrows or a gamepad. A pad has no Tab to leave the board with, so
// its step over the edge is left to move the focus.
func (c *canvas) moveCursor(area kit.Rect) {
	for i, key := range [...]kit.Key{kit.Left, kit.Up, kit.Down, kit.Right} {
		for c.f.Focused(canvasID) {
			next := c.hovered
			if c.byKeys {
				next = engine.Point{X: next.X + int(directions[i].X), Y: next.Y + int(directions[i].Y)}
			}
			leaves := c.f.Input.Gamepad && c.byKeys && c.drag == nil && next != c.nearest(next)
			if leaves || !c.f.Pressed(key) {
				break
			}
			c.hovered, c.byKeys = c.nearest(next), true
			c.view.Reveal(c.geometry, area.Inset(rulerRoom, rulerRoom), c.hovered)
		}
	}
}

// pressByKey makes Space a click, or for a tool that needs two corners, a press and then a release.
func (c *canvas) pressByKey() {
	switch {
	case c.drag != nil:
		c.finish()
	case !c.level.doc.Grid().Bounds().Contains(c.hovered):
		c.hovered, c.byKeys = c.nearest(c.hovered), true
	case c.box.tool != hand && c.level.editable():
		c.begin(nil)
		if c.drag != nil && (c.box.tool == brush || c.box.tool == eraser || c.box.tool == fill) {
			c.finish()
		}
	}
}

// takeEraseKey makes a gamepad's X the right button.
func (c *canvas) takeEraseKey() {
	if c.byKeys && c.drag == nil && c.level.editable() && c.f.Pressed(kit.PadX) {
		c.report(c.level.doc.Paint(editor.Brush, editor.Gap, c.box.mirror, c.hovered).Commit())
	}
}
