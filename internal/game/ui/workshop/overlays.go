package workshop

import (
	"math"
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

var guideColour = kit.Colour{R: 40, G: 200, B: 255, A: 255}

// drawGravity sets arrows between the rows, where they hide no picture.
func (b *boardPanel) drawGravity(area kit.Rect) {
	const spacing = 120
	f, g, gravity := b.f, b.canvas.geometry, b.level.doc.Gravity()
	if gravity == engine.NoGravity {
		return
	}
	// spread gives an even number of places along a side, so that both its halves have as many.
	spread := func(cells int, cell float64, onEdges bool) (places []float64) {
		count := 2 * max(int(math.Round(float64(cells)*cell/spacing/2)), 1)
		for i := range count / 2 {
			place := (float64(i) + 0.5) * float64(cells) / float64(count)
			if onEdges && cells > 3 {
				place = max(math.Round(place), 1)
			}
			places = append(places, place, float64(cells)-place)
		}
		return places
	}
	size := min(max(g.Cell.Y*0.56, 17), 28)
	for _, y := range spread(g.Rows, g.Cell.Y, true) {
		for _, x := range spread(g.Columns, g.Cell.X, false) {
			at := g.Origin.Add(kit.Vec{X: x * g.Cell.X, Y: y * g.Cell.Y})
			pull := gravity.Pull(b.canvas.nearest(g.CellAt(at.Toward(g.Bounds().Centre(), -0.001))), g.Columns, g.Rows)
			if pull != (engine.Point{}) && area.Has(at) {
				f.Box(kit.Around(at, size+3, size+3), size, kit.White)
				f.Box(kit.Around(at, size, size), size, kit.Colour{R: 30, G: 110, B: 220, A: 255})
				f.Arrowhead(at, kit.Vec{X: float64(pull.X), Y: float64(pull.Y)}, size*0.68, kit.White)
			}
		}
	}
}

// drawRulers numbers the columns and rows in view, as messages do.
func (b *boardPanel) drawRulers(area kit.Rect, visible editor.Rect) {
	f, g := b.f, b.canvas.geometry
	every := 1
	if g.Cell.X < 16 {
		every = 5
	}
	top, left := g.Origin.Y-rulerRoom/2-2, g.Origin.X-rulerRoom/2-2
	if shade := kit.Faded(kit.Black, 0.72); b.canvas.view.In() { // the board may run under them
		rest := area
		top, left = area.Y+7, area.X+7
		f.Box(rest.CutTop(15), 0, shade)
		f.Box(rest.CutLeft(15), 0, shade)
	}
	label := func(n int, at kit.Vec) {
		if n%every == 0 {
			f.Text(strconv.Itoa(n), kit.Around(at, 24, 12), kit.Type{Size: 10.5, Colour: kit.Blend(kit.White, kit.Black, 0.2), Edge: kit.Faded(kit.Black, 0.7)})
		}
	}
	for x := visible.Min.X; x <= visible.Max.X; x++ {
		label(x, kit.Vec{X: g.Rect(engine.Point{X: x}).Centre().X, Y: top})
	}
	for y := visible.Min.Y; y <= visible.Max.Y; y++ {
		label(y, kit.Vec{X: left, Y: g.Rect(engine.Point{Y: y}).Centre().Y})
	}
}

// drawMarks shows the cells at fault, those that a fix would change, and the mirrors.
func (b *boardPanel) drawMarks() {
	f, g := b.f, b.canvas.geometry
	mark := func(p engine.Point, colour kit.Colour) {
		f.Box(g.Rect(p), g.Cell.Y*0.16, kit.Faded(colour, 0.3))
		f.Ring(g.Rect(p), g.Cell.Y*0.16, min(g.Cell.Y*0.15, 3), colour)
	}
	if b.canvas.drag == nil {
		for _, problem := range b.verdict.Problems {
			for _, cell := range problem.Cells {
				mark(engine.Point{X: cell[0], Y: cell[1]}, kit.Danger)
			}
		}
	}
	for _, p := range b.verdict.previewed {
		mark(p, kit.Good)
	}
	reach := g.Bounds().Inset(-4, -4)
	if b.box.mirror.X {
		f.Box(reach.Centred(2.5, reach.H), 1, guideColour)
	}
	if b.box.mirror.Y {
		f.Box(reach.Centred(reach.W, 2.5), 1, guideColour)
	}
}

// drawPointer shows the selection, and the cells that a click would change.
func (b *boardPanel) drawPointer() {
	f, c := b.f, b.canvas
	g, selection := c.geometry, c.selection
	if c.drag != nil && c.drag.kind == carrying {
		selection = c.drag.stroke.Area()
	}
	if width, height := selection.Size(); selection != (editor.Rect{}) && width > 0 && height > 0 {
		r := g.Rect(selection.Min)
		r.W, r.H = r.W*float64(width), r.H*float64(height)
		f.Box(r, 4, kit.Faded(guideColour, 0.25))
		f.Ring(r.Inset(-2, -2), 6, 3, guideColour)
	}
	p, t := c.hovered, b.box.tool
	if !b.level.doc.Grid().Bounds().Contains(p) || !b.level.editable() || t == hand || c.drag != nil && !c.byKeys {
		return
	}
	cells := []engine.Point{p}
	if t <= eraser && b.box.mirror.X {
		cells = append(cells, engine.Point{X: g.Columns + 1 - p.X, Y: p.Y})
	}
	if t <= eraser && b.box.mirror.Y {
		for _, q := range cells {
			cells = append(cells, engine.Point{X: q.X, Y: g.Rows + 1 - q.Y})
		}
	}
	for _, q := range cells {
		r := g.Rect(q)
		if t.paints() && b.box.cell != editor.Gap {
			f.Translucent(0.7, func() { b.cells.draw(r, b.cells.lookOf(b.box.cell)) })
		} else if t <= eraser {
			f.Box(r, r.H*0.16, kit.Faded(kit.Black, 0.55))
			f.Icon("eraser", r, r.H*0.6, kit.White)
		}
		f.Ring(r.Inset(-1.5, -1.5), r.H*0.18, 2.5, f.Colors.Accent)
	}
}
