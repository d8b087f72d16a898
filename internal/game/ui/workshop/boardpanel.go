package workshop

import (
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/themes"
)

// boardPanel shows the layout, between its buttons and its line of advice.
type boardPanel struct {
	*shared
	canvas  *canvas
	box     *toolbox
	verdict *verdict
	cells   *cellPainter
}

// draw gives the place of the advice, which is left free while the host has messages to show there.
func (b *boardPanel) draw(r kit.Rect, telling bool) (messages kit.Rect) {
	f, c := b.f, b.canvas
	// This panel is dark in every theme, for the marks on the layout to show.
	defer func(colors themes.Colors) { f.Colors = colors }(f.Colors)
	if !skin.IsDark(f.Colors.Panel) {
		f.Colors.Panel, f.Colors.Text = kit.Blend(f.Colors.Panel, kit.Black, 0.7), kit.White
	}
	f.Box(r, panelRadius, kit.Faded(kit.Blend(f.Colors.Panel, kit.Black, 0.62), 0.9))
	f.Ring(r, panelRadius, 1.5, kit.Faded(f.Colors.Text, 0.22))
	area := r.Inset(7, 7)
	buttons := area.CutTop(32)
	messages = kit.Rect{X: area.X, Y: area.Bottom() - 30, W: area.W, H: 30}
	var advice kit.Rect
	if area.H > 200 {
		advice = area.CutBottom(18)
	}
	area = area.Inset(0, 2)
	shape := board.Shape{Aspect: b.cells.look.Theme.Aspect()}
	shape.Columns, shape.Rows = b.level.doc.Grid().Size()
	c.place(area, shape)
	c.point(area)
	b.catchUp()
	c.place(area, shape) // the pointer may have moved the view
	f.Region("grid", c.geometry.Bounds())
	f.Clipped(area, func() { b.drawBoard(area) })
	if !telling {
		b.drawAdvice(advice.Inset(6, 0))
	}
	b.drawButtons(buttons)
	return messages
}

func (b *boardPanel) drawButtons(r kit.Rect) {
	const count = 11
	side := min((r.W-24)/count, 40)
	next := func(id string) kit.Rect {
		place := r.CutLeft(side).Inset(1.5, 0)
		b.commands.Button(b.f, id, place, kit.Button{Quiet: true})
		return place
	}
	next("flip-x")
	next("flip-y")
	r.CutLeft(gap)
	for i, id := range []string{"shift-left", "shift-up", "shift-down", "shift-right"} {
		ink := b.f.Colors.Text
		if !b.level.editable() {
			ink = kit.Faded(ink, 0.55)
		}
		b.f.Arrowhead(next(id).Centre(), directions[i], 17, ink)
	}
	r.CutLeft(gap)
	next("copy")
	next("paste")
	r = r.CutRight(3 * side)
	next("zoom-out")
	next("zoom-fit")
	next("zoom-in")
}

func (b *boardPanel) drawAdvice(r kit.Rect) {
	t := kit.Type{Size: 13, Align: kit.End, Colour: kit.Faded(kit.White, 0.8)}
	if p := b.canvas.hovered; b.level.doc.Grid().Bounds().Contains(p) {
		b.f.Text("["+strconv.Itoa(p.X)+", "+strconv.Itoa(p.Y)+"]", r, t)
	}
	if r.W > 420 || b.level.doc.Grid().Bounds().Contains(b.canvas.hovered) { // a phone has no room to keep free
		r.CutRight(52)
	}
	t.Align = kit.Start
	b.f.Text(b.f.Say(b.advice()), r, t)
}

func (b *boardPanel) advice() i18n.Message {
	switch d, t := b.canvas.drag, b.box.tool; {
	case b.verdict.sampling:
		return i18n.M("This is deal %d. Paint to go back to the layout.", b.verdict.Seed)
	case d != nil && d.button == nil:
		return i18n.M("Choose the place, then click.")
	case b.f.Input.Gamepad && b.level.editable():
		return i18n.M("A paints, X erases, and Y chooses what to paint. Step off the board for the rest.")
	case t == hand || !b.level.editable():
		return i18n.M("Zoom in, then drag to look around.")
	case t == eraser:
		return i18n.M("Drag to carve out a shape, or choose something to paint.")
	case t == picker:
		return i18n.M("Click a cell to paint with its like.")
	case t == selector:
		return i18n.M("Drag to select. Drag the selection to move it.")
	case b.f.Input.Touch:
		return i18n.M("%s: drag to paint.", b.box.toolName())
	}
	return i18n.M("The left button paints, and the right one erases.")
}

func (b *boardPanel) drawBoard(area kit.Rect) {
	f, c := b.f, b.canvas
	g, grid := c.geometry, b.level.doc.Grid()
	if c.drag != nil && c.drag.stroke != nil {
		grid = c.drag.stroke.Grid()
	}
	f.Box(g.Bounds().Inset(-3, -3), 8, kit.Faded(kit.Black, 0.3))
	sample := b.verdict.sampleBoard()
	if sample != nil {
		b.cells.look.Words = b.verdict.words
	}
	first, last := b.canvas.nearest(g.CellAt(kit.Vec{X: area.X, Y: area.Y})), b.canvas.nearest(g.CellAt(kit.Vec{X: area.Right(), Y: area.Bottom()}))
	// A large board has thousands of cells, but few kinds.
	stamps := map[editor.Look]kit.Stamp{}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			p := engine.Point{X: x, Y: y}
			look := b.cells.lookOf(grid.At(p))
			if sample != nil && sample.Contains(p) {
				look.Picture, look.Terrain = sample.At(p).Picture, sample.Terrain(p)
			}
			stamp, made := stamps[look]
			if !made {
				stamp = f.Stamp(g.Cell, func(r kit.Rect) { b.cells.draw(r, look) })
				stamps[look] = stamp
			}
			cell := g.Rect(p)
			f.Print(stamp, kit.Vec{X: cell.X, Y: cell.Y})
		}
	}
	b.cells.look.Words = nil
	b.drawMarks()
	b.drawGravity(area)
	b.drawRulers(area, editor.Span(first, last))
	b.drawPointer()
}
