package workshop

import (
	"math"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

const canvasID = "canvas"

// canvas is how the board is being pointed at.
type canvas struct {
	view     view
	geometry board.Geometry
	drag     *drag
	// hovered is the cell under the pointer, or else the keyboard's cursor.
	hovered   engine.Point
	byKeys    bool
	selection editor.Rect
	clip      *editor.Grid
	pointer   kit.Vec
	wheel     float64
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

// CellRect is where the last frame drew a cell.
func (s *Screen) CellRect(p engine.Point) kit.Rect { return s.canvas.geometry.Rect(p) }

func (c *canvas) hasSelection() bool { return c.selection != editor.Rect{} }

func (c *canvas) changed(grid editor.Grid) {
	c.drag = nil
	if !grid.Bounds().Contains(c.selection.Max) {
		c.selection = editor.Rect{}
	}
}

// target is what a command acts on: the selection, or else the whole board.
func (s *Screen) target() editor.Rect {
	if s.canvas.hasSelection() {
		return s.canvas.selection
	}
	return s.doc.Grid().Bounds()
}

// nearest gives the cell of the board that is closest to p.
func (s *Screen) nearest(p engine.Point) engine.Point {
	width, height := s.doc.Grid().Size()
	return engine.Point{X: min(max(p.X, 1), width), Y: min(max(p.Y, 1), height)}
}

// point turns the pointer and the keys into strokes.
func (s *Screen) point(area kit.Rect) {
	f, c := s.f, &s.canvas
	in, under, hand := &f.Input, f.Under(area), f.Hand
	s.takeEscape()
	byKey := f.Focused(canvasID) && f.Pressed(kit.Space, kit.Enter)
	use := f.Sense(canvasID, area, true)
	f.Hand = hand
	if use.Ringed && !c.byKeys {
		f.Ring(area, 10, 2, kit.Faded(kit.White, 0.6))
	}
	if c.byKeys = c.byKeys && !f.PointerMoved() && !in.Left.Pressed && f.Focused(canvasID); !c.byKeys {
		if c.hovered = (engine.Point{}); under && (!in.Touch || in.Left.Down || in.Left.Released) || c.drag != nil && c.drag.button != nil {
			c.hovered = c.geometry.CellAt(f.Pointer())
		}
	}
	s.moveCursor(area)
	if under {
		c.wheel += in.Wheel.Y
		steps := math.Trunc(c.wheel)
		c.wheel -= steps
		c.view.zoomBy(int(steps), f.Pointer().Sub(area.Centre()))
		c.view.offset.X += 40 * in.Wheel.X
		s.takePress()
	}
	if byKey {
		s.pressByKey()
	}
	s.follow()
	c.pointer = f.Pointer()
}

// takeEscape gives up one thing at a time, before Escape comes to mean leaving.
func (s *Screen) takeEscape() {
	switch c := &s.canvas; {
	case c.drag == nil && !c.hasSelection() && !s.verdict.sampling || !s.f.Pressed(kit.Escape):
	case c.drag != nil:
		c.drag = nil
	default:
		c.selection, s.verdict.sampling = editor.Rect{}, false
	}
}

func (s *Screen) moveCursor(area kit.Rect) {
	c := &s.canvas
	for s.f.Focused(canvasID) && !s.f.Input.Gamepad { // a pad has no Tab to leave with
		step, pressed := s.f.Arrow()
		if !pressed {
			return
		}
		if c.byKeys {
			c.hovered.X, c.hovered.Y = c.hovered.X+int(step.X), c.hovered.Y+int(step.Y)
		}
		c.hovered, c.byKeys = s.nearest(c.hovered), true
		c.view.reveal(c.geometry, area, c.hovered)
	}
}

func (s *Screen) takePress() {
	in, c := &s.f.Input, &s.canvas
	switch {
	case c.drag != nil && c.drag.button == nil && in.Left.Pressed:
		c.drag.button = &in.Left // it was waiting to be put down
	case c.drag != nil && in.Right.Pressed:
		c.drag = nil
	case c.drag != nil:
	case in.Middle.Pressed:
		c.drag, c.pointer = &drag{kind: panning, button: &in.Middle}, s.f.Pointer()
	case in.Right.Pressed && s.editable():
		s.f.Focus(canvasID)
		s.beginStroke(&in.Right, editor.Gap)
	case in.Left.Pressed:
		s.begin(&in.Left)
	}
}

// pressByKey makes Space a click, or for a tool that needs two corners, a press and then a release.
func (s *Screen) pressByKey() {
	c := &s.canvas
	switch {
	case c.drag != nil:
		s.finish()
	case !s.doc.Grid().Bounds().Contains(c.hovered):
		c.hovered, c.byKeys = s.nearest(c.hovered), true
	case s.box.tool != hand && s.editable():
		if s.begin(nil); c.drag != nil && (s.box.tool == brush || s.box.tool == eraser || s.box.tool == fill) {
			s.finish()
		}
	}
}

func (s *Screen) begin(button *kit.MouseButton) {
	c, t := &s.canvas, s.box.tool
	switch {
	case t == hand || !s.editable():
		c.drag, c.pointer = &drag{kind: panning, button: button}, s.f.Pointer()
	case t == picker || s.f.Input.Alt:
		if grid := s.doc.Grid(); grid.Bounds().Contains(c.hovered) {
			s.useCell(grid.At(c.hovered))
		}
	case t == selector && c.selection.Contains(c.hovered) && c.hasSelection():
		c.drag = &drag{kind: carrying, button: button, stroke: s.doc.Move(c.selection, c.hovered)}
	case t == selector:
		c.drag = &drag{kind: selecting, button: button, from: c.hovered}
	case t == eraser:
		s.beginStroke(button, editor.Gap)
	default:
		s.beginStroke(button, s.box.cell)
	}
}

func (s *Screen) beginStroke(button *kit.MouseButton, cell editor.Cell) {
	c := &s.canvas
	c.drag = &drag{button: button, stroke: s.doc.Paint(s.box.tool.stroke(), cell, s.box.mirror, c.hovered)}
	c.selection, s.verdict.sampling = editor.Rect{}, false
}

// follow carries a drag on, and ends it once its button is up.
func (s *Screen) follow() {
	c := &s.canvas
	d := c.drag
	switch {
	case d == nil:
		return
	case !s.f.Active():
		c.drag = nil
		return
	case d.kind == panning:
		c.view.offset = c.view.offset.Add(s.f.Pointer().Sub(c.pointer))
	case d.button == nil && c.hovered == (engine.Point{}):
	case d.kind != selecting:
		d.stroke.Drag(c.hovered)
	case d.from == c.hovered && !s.doc.Grid().Bounds().Contains(d.from):
		c.selection = editor.Rect{} // a click beside the board
	default:
		c.selection = editor.Span(s.nearest(d.from), s.nearest(c.hovered))
	}
	if d.button != nil && !d.button.Down {
		s.finish()
	}
}

func (s *Screen) finish() {
	d := s.canvas.drag
	if s.canvas.drag = nil; d.stroke != nil && s.report(d.stroke.Commit()) && d.kind == carrying {
		s.selectArea(d.stroke.Area())
	}
}

func (s *Screen) selectArea(area editor.Rect) {
	if width, height := area.Size(); width < 1 || height < 1 {
		area = editor.Rect{}
	}
	s.canvas.selection = area
}

func (s *Screen) selectAll() {
	s.useTool(selector)
	s.selectArea(s.doc.Grid().Bounds())
}

func (s *Screen) copySelection() {
	s.canvas.clip = new(s.doc.Grid().Copy(s.target()))
	width, height := s.canvas.clip.Size()
	s.host.Tell(i18n.M("Copied %d×%d cells.", width, height), "copy")
}

func (s *Screen) eraseSelection() { s.report(s.doc.Erase(s.canvas.selection)) }

// paste hangs the copy on the pointer, until a click puts it down.
func (s *Screen) paste() {
	c := &s.canvas
	s.useTool(selector)
	c.drag = &drag{kind: carrying, stroke: s.doc.Paste(*c.clip, s.nearest(c.hovered))}
	s.f.Focus(canvasID)
}

func (s *Screen) shift(dx, dy int) {
	c := &s.canvas
	if !c.hasSelection() {
		s.report(s.doc.Shift(dx, dy))
		return
	}
	from, to, bounds := c.selection.Min, c.selection.Max, s.doc.Grid().Bounds()
	moved := editor.Span(engine.Point{X: from.X + dx, Y: from.Y + dy}, engine.Point{X: to.X + dx, Y: to.Y + dy})
	if bounds.Contains(moved.Min) && bounds.Contains(moved.Max) {
		c.drag = &drag{kind: carrying, stroke: s.doc.Move(c.selection, from)}
		c.drag.stroke.Drag(moved.Min)
		s.finish()
	}
}
