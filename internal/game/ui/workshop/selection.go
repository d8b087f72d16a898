package workshop

import (
	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/i18n"
)

// target is what a command acts on: the selection, or else the whole board.
func (c *canvas) target() editor.Rect {
	if c.hasSelection() {
		return c.selection
	}
	return c.level.doc.Grid().Bounds()
}

func (c *canvas) selectArea(area editor.Rect) {
	if width, height := area.Size(); width < 1 || height < 1 {
		area = editor.Rect{}
	}
	c.selection = area
}

func (c *canvas) selectAll() {
	c.box.useTool(selector)
	c.selectArea(c.level.doc.Grid().Bounds())
}

func (c *canvas) copySelection() {
	c.clip = new(c.level.doc.Grid().Copy(c.target()))
	width, height := c.clip.Size()
	c.host.Tell(i18n.M("Copied %d×%d cells.", width, height), "copy")
}

func (c *canvas) eraseSelection() { c.report(c.level.doc.Erase(c.selection)) }

// paste hangs the copy on the pointer, until a click puts it down.
func (c *canvas) paste() {
	c.box.useTool(selector)
	c.drag = &drag{kind: carrying, stroke: c.level.doc.Paste(*c.clip, c.nearest(c.hovered))}
	c.f.Focus(canvasID)
}

func (c *canvas) shift(dx, dy int) {
	if !c.hasSelection() {
		c.report(c.level.doc.Shift(dx, dy))
		return
	}
	from, to, bounds := c.selection.Min, c.selection.Max, c.level.doc.Grid().Bounds()
	moved := editor.Span(engine.Point{X: from.X + dx, Y: from.Y + dy}, engine.Point{X: to.X + dx, Y: to.Y + dy})
	if bounds.Contains(moved.Min) && bounds.Contains(moved.Max) {
		c.drag = &drag{kind: carrying, stroke: c.level.doc.Move(c.selection, from)}
		c.drag.stroke.Drag(moved.Min)
		c.finish()
	}
}

func (c *canvas) flip(axes editor.Axes) { c.report(c.level.doc.Flip(c.target(), axes)) }
