package workshop

import (
	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

const (
	canvasID = "canvas"
	// rulerRoom is the margin that the numbers of rows and columns stand in.
	rulerRoom = 18
)

// canvas is how the board is being pointed at.
type canvas struct {
	*shared
	box     *toolbox
	verdict *verdict

	view     board.Zoom
	geometry board.Geometry
	drag     *drag
	// hovered is the cell under the pointer, or else the keyboard's cursor.
	hovered   engine.Point
	byKeys    bool
	selection editor.Rect
	clip      *editor.Grid
	pointer   kit.Vec
	// beforePress is what a press may change before it is known not to be part of a pinch.
	beforePress choices
}

// drag is what a button is doing, from its press to its release.
type drag struct {
	kind   dragKind
	button *kit.MouseButton
	stroke *editor.Stroke
	from   engine.Point
}

type dragKind uint8

const (
	painting dragKind = iota
	selecting
	carrying
	panning
)

func (c *canvas) hasSelection() bool { return c.selection != editor.Rect{} }

func (c *canvas) changed() {
	c.drag = nil
	if !c.level.doc.Grid().Bounds().Contains(c.selection.Max) {
		c.selection = editor.Rect{}
	}
}

// toolChosen drops what the new tool has no use for.
func (c *canvas) toolChosen(t tool) {
	c.drag = nil
	if t != selector && t != hand {
		c.selection = editor.Rect{}
	}
}

// nearest gives the cell of the board that is closest to p.
func (c *canvas) nearest(p engine.Point) engine.Point {
	width, height := c.level.doc.Grid().Size()
	return engine.Point{X: min(max(p.X, 1), width), Y: min(max(p.Y, 1), height)}
}

// point turns the pointer and the keys into strokes.
func (c *canvas) point(area kit.Rect) {
	f := c.f
	in, under, hand := &f.Input, f.Under(area), f.Hand
	c.takeEscape()
	byKey := f.Focused(canvasID) && f.Pressed(kit.Space, kit.Enter)
	use := f.Sense(canvasID, area, true)
	f.Hand = hand
	if use.Ringed && !c.byKeys {
		f.Ring(area, 10, 2, kit.Faded(kit.White, 0.6))
	}
	c.byKeys = c.byKeys && !f.PointerMoved() && !in.Left.Pressed && f.Focused(canvasID)
	if !c.byKeys {
		c.hovered = engine.Point{}
		if under && (!in.Touch || in.Left.Down || in.Left.Released) || c.drag != nil && c.drag.button != nil {
			c.hovered = c.geometry.CellAt(f.Pointer())
		}
	}
	c.moveCursor(area)
	c.view.Follow(f, area)
	c.yieldToPinch()
	if under {
		c.takePress()
	}
	if byKey {
		c.pressByKey()
	}
	c.takeEraseKey()
	c.follow()
	c.pointer = f.Pointer()
}

type choices struct {
	selection editor.Rect
	tool      tool
	cell      editor.Cell
}

// yieldToPinch takes back whatever the first finger of a pinch has begun.
func (c *canvas) yieldToPinch() {
	if in := &c.f.Input; in.Pinch.Active {
		c.drag, c.selection, c.box.tool, c.box.cell = nil, c.beforePress.selection, c.beforePress.tool, c.beforePress.cell
	} else if !in.Left.Down || in.Left.Pressed {
		c.beforePress = choices{c.selection, c.box.tool, c.box.cell}
	}
}

// place lays the board out in an area.
func (c *canvas) place(area kit.Rect, shape board.Shape) {
	area = area.Inset(rulerRoom, rulerRoom)
	c.geometry = c.view.Apply(c.f, area, board.Fit(c.f, area, shape))
}

// takeEscape gives up one thing at a time, before Escape comes to mean leaving.
func (c *canvas) takeEscape() {
	switch {
	case c.drag == nil && !c.hasSelection() && !c.verdict.sampling || !c.f.Pressed(kit.Escape):
	case c.drag != nil:
		c.drag = nil
	default:
		c.selection, c.verdict.sampling = editor.Rect{}, false
	}
}

func (c *canvas) takePress() {
	in := &c.f.Input
	switch {
	case c.drag != nil && c.drag.button == nil && in.Left.Pressed:
		c.drag.button = &in.Left // it was waiting to be put down
	case c.drag != nil && in.Right.Pressed:
		c.drag = nil
	case c.drag != nil:
	case in.Middle.Pressed:
		c.drag, c.pointer = &drag{kind: panning, button: &in.Middle}, c.f.Pointer()
	case in.Right.Pressed && c.level.editable():
		c.f.Focus(canvasID)
		c.beginStroke(&in.Right, editor.Gap)
	case in.Left.Pressed:
		c.begin(&in.Left)
	}
}

func (c *canvas) begin(button *kit.MouseButton) {
	t := c.box.tool
	switch {
	case t == hand || !c.level.editable():
		c.drag, c.pointer = &drag{kind: panning, button: button}, c.f.Pointer()
	case t == picker || c.f.Input.Alt:
		if grid := c.level.doc.Grid(); grid.Bounds().Contains(c.hovered) {
			c.box.useCell(grid.At(c.hovered))
		}
	case t == selector && c.selection.Contains(c.hovered) && c.hasSelection():
		c.drag = &drag{kind: carrying, button: button, stroke: c.level.doc.Move(c.selection, c.hovered)}
	case t == selector:
		c.drag = &drag{kind: selecting, button: button, from: c.hovered}
	case t == eraser:
		c.beginStroke(button, editor.Gap)
	default:
		c.beginStroke(button, c.box.cell)
	}
}

func (c *canvas) beginStroke(button *kit.MouseButton, cell editor.Cell) {
	c.drag = &drag{button: button, stroke: c.level.doc.Paint(c.box.tool.stroke(), cell, c.box.mirror, c.hovered)}
	c.selection, c.verdict.sampling = editor.Rect{}, false
}

// follow carries a drag on, and ends it once its button is up.
func (c *canvas) follow() {
	d := c.drag
	switch {
	case d == nil:
		return
	case !c.f.Active():
		c.drag = nil
		return
	case d.kind == panning:
		c.view.Pan(c.f.Pointer().Sub(c.pointer))
	case d.button == nil && c.hovered == (engine.Point{}):
	case d.kind != selecting:
		d.stroke.Drag(c.hovered)
	case d.from == c.hovered && !c.level.doc.Grid().Bounds().Contains(d.from):
		c.selection = editor.Rect{} // a click beside the board
	default:
		c.selection = editor.Span(c.nearest(d.from), c.nearest(c.hovered))
	}
	if d.button != nil && !d.button.Down {
		c.finish()
	}
}

func (c *canvas) finish() {
	d := c.drag
	c.drag = nil
	if d.stroke != nil && c.report(d.stroke.Commit()) && d.kind == carrying {
		c.selectArea(d.stroke.Area())
	}
}
