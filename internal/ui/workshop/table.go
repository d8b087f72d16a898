package workshop

import (
	"slices"
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

// drawTable draws the canvas, between its buttons and its line of advice.
func (s *Screen) drawTable(r kit.Rect) {
	f, c := s.f, &s.canvas
	f.Box(r, panelRadius, kit.Faded(kit.Blend(f.Colors.Panel, kit.Black, 0.62), 0.9))
	f.Ring(r, panelRadius, 1.5, kit.Faded(f.Colors.Text, 0.22))
	area := r.Inset(7, 7)
	buttons := area.CutTop(32)
	s.Messages = kit.Rect{X: area.X, Y: area.Bottom() - 30, W: area.W, H: 30}
	var advice kit.Rect
	if area.H > 200 {
		advice = area.CutBottom(18)
	}
	area = area.Inset(0, 2)
	shape := board.Shape{Aspect: s.look.Theme.Aspect()}
	shape.Columns, shape.Rows = s.doc.Grid().Size()
	c.geometry = c.view.place(f, area, shape)
	s.point(area)
	s.catchUp()
	c.geometry = c.view.place(f, area, shape) // the pointer may have moved the view
	f.Region("grid", c.geometry.Bounds())
	f.Clipped(area, func() { s.drawBoard(area) })
	if !s.Telling {
		s.drawAdvice(advice.Inset(6, 0))
	}
	s.drawBoardButtons(buttons)
}

func (s *Screen) drawBoardButtons(r kit.Rect) {
	const count = 11
	side := min((r.W-24)/count, 40)
	next := func(id string) kit.Rect {
		place := r.CutLeft(side).Inset(1.5, 0)
		s.button(id, place, kit.Button{Quiet: true})
		return place
	}
	next("flip-x")
	next("flip-y")
	r.CutLeft(gap)
	for i, id := range []string{"shift-left", "shift-up", "shift-down", "shift-right"} {
		ink := s.f.Colors.Text
		if !s.editable() {
			ink = kit.Faded(ink, 0.55)
		}
		s.f.Arrowhead(next(id).Centre(), directions[i], 17, ink)
	}
	r.CutLeft(gap)
	next("copy")
	next("paste")
	r = r.CutRight(3 * side)
	next("zoom-out")
	next("zoom-fit")
	next("zoom-in")
}

func (s *Screen) drawAdvice(r kit.Rect) {
	t := kit.Type{Size: 13, Align: kit.End, Colour: kit.Faded(kit.White, 0.8)}
	if p := s.canvas.hovered; s.doc.Grid().Bounds().Contains(p) {
		s.f.Text("["+strconv.Itoa(p.X)+", "+strconv.Itoa(p.Y)+"]", r, t)
	}
	r.CutRight(52)
	t.Align = kit.Start
	s.f.Text(s.f.Say(s.advice()), r, t)
}

func (s *Screen) advice() i18n.Message {
	switch d, t := s.canvas.drag, s.box.tool; {
	case s.verdict.sampling:
		return i18n.M("This is deal %d. Paint to go back to the layout.", s.verdict.Seed)
	case d != nil && d.button == nil:
		return i18n.M("Choose the place, then click.")
	case t == hand || !s.editable():
		return i18n.M("Zoom in, then drag to look around.")
	case t == eraser:
		return i18n.M("Drag to carve out a shape, or choose something to paint.")
	case t == picker:
		return i18n.M("Click a cell to paint with its like.")
	case t == selector:
		return i18n.M("Drag to select. Drag the selection to move it.")
	case s.f.Input.Touch:
		return i18n.M("%s: drag to paint.", s.toolName())
	}
	return i18n.M("The left button paints, and the right one erases.")
}

func (s *Screen) lookOf(cell editor.Cell) editor.Look {
	look, known := s.known.looks[cell]
	if !known {
		look = s.doc.Look(cell)
		s.known.looks[cell] = look
	}
	return look
}

// ordinal tells apart the special tiles that wear the same mark, such as two keys.
func (s *Screen) ordinal(look editor.Look) string {
	alike := slices.DeleteFunc(slices.Clone(s.known.specials), func(special editor.Special) bool { return special.Mark != look.Mark })
	if i := slices.IndexFunc(alike, func(special editor.Special) bool { return special.Cell == editor.Cell(look.Letter) }); i >= 0 && len(alike) > 1 {
		return strconv.Itoa(i + 1)
	}
	return ""
}

func (s *Screen) drawCell(r kit.Rect, look editor.Look) {
	const legible = 13 // a smaller question mark is only a smudge
	f := s.f
	socket := r.Inset(r.H*0.06, r.H*0.06)
	switch {
	case look.Unknown:
		f.Box(socket, r.H*0.14, kit.Danger)
		f.Icon("warning", r, r.H*0.55, kit.White)
	case look.Terrain == engine.Wall:
		s.look.DrawWall(f, r)
	case look.Picture == engine.Undealt && r.H < legible && look.Mark == "":
		f.Box(socket, r.H*0.2, kit.Cream)
	case look.Picture != 0:
		tile := board.Tile{Picture: look.Picture}
		if look.Mark != "" {
			tile.Marks = []engine.Mark{{Name: look.Mark, Text: s.ordinal(look)}}
		} else if look.Letter != 0 {
			tile.Marks = []engine.Mark{{Name: "letter", Text: string(look.Letter)}}
		}
		s.look.DrawTile(f, r, tile)
	case look.Terrain == engine.Gap:
		f.Ring(socket, r.H*0.14, 1, kit.Faded(kit.White, 0.1))
	default:
		f.Box(socket, r.H*0.14, kit.Faded(kit.White, 0.26))
	}
}

func (s *Screen) drawBoard(area kit.Rect) {
	f, c := s.f, &s.canvas
	g, grid := c.geometry, s.doc.Grid()
	if c.drag != nil && c.drag.stroke != nil {
		grid = c.drag.stroke.Grid()
	}
	f.Box(g.Bounds().Inset(-3, -3), 8, kit.Faded(kit.Black, 0.3))
	sample := s.sampleBoard()
	if sample != nil {
		s.look.Words = s.verdict.words
	}
	first, last := s.nearest(g.CellAt(kit.Vec{X: area.X, Y: area.Y})), s.nearest(g.CellAt(kit.Vec{X: area.Right(), Y: area.Bottom()}))
	// A large board has thousands of cells, but few kinds.
	stamps := map[editor.Look]kit.Stamp{}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			p := engine.Point{X: x, Y: y}
			look := s.lookOf(grid.At(p))
			if sample != nil && sample.Contains(p) {
				look.Picture, look.Terrain = sample.At(p).Picture, sample.Terrain(p)
			}
			stamp, made := stamps[look]
			if !made {
				stamp = f.Stamp(g.Cell, func(r kit.Rect) { s.drawCell(r, look) })
				stamps[look] = stamp
			}
			cell := g.Rect(p)
			f.Print(stamp, kit.Vec{X: cell.X, Y: cell.Y})
		}
	}
	s.look.Words = nil
	s.drawMarks()
	s.drawGravity(area)
	s.drawRulers(area, editor.Span(first, last))
	s.drawPointer()
}
