package editor

import "lianliankan/engine"

// Tool is a way to paint.
type Tool int

// The tools.
const (
	Brush     Tool = iota // every cell along the drag
	Line                  // from the press to the pointer
	Rectangle             // filled
	Outline               // a rectangle's edge
	Fill                  // the like cells joined to the one under the pointer
)

// Axes says which ways to mirror or flip. The zero value is neither.
type Axes struct {
	X bool // left and right
	Y bool // top and bottom
}

// Stroke is one drag. The document does not change until Commit; to cancel, drop the stroke.
type Stroke struct {
	doc         *Document
	base, shown Grid
	start, last engine.Point
	draw        func(to engine.Point)
	area        Rect
}

// Paint begins a stroke of a cell where the button went down. Painting Gap erases.
func (d *Document) Paint(tool Tool, cell Cell, mirror Axes, at engine.Point) *Stroke {
	s := d.newStroke(at)
	put := func(p engine.Point) {
		for _, axes := range [4]Axes{{}, {X: mirror.X}, {Y: mirror.Y}, mirror} {
			s.shown.set(reflect(p, s.base.Bounds(), axes), cell)
		}
	}
	s.draw = func(to engine.Point) {
		if tool != Brush {
			copy(s.shown.cells, s.base.cells)
		}
		s.area = Span(s.start, to)
		switch tool {
		case Brush:
			traceLine(s.last, to, put)
		case Line:
			traceLine(s.start, to, put)
		case Fill:
			flood(s.base, to, put)
		default:
			for p := range s.base.All() {
				onEdge := p.X == to.X || p.Y == to.Y || p.X == s.start.X || p.Y == s.start.Y
				if s.area.Contains(p) && (tool == Rectangle || onEdge) {
					put(p)
				}
			}
		}
	}
	s.draw(s.start)
	return s
}

// Move begins to drag a selection, which leaves gaps behind. Cells pushed off the board are lost.
func (d *Document) Move(selection Rect, at engine.Point) *Stroke {
	selection = selection.within(d.Grid())
	return d.carry(d.Grid().Copy(selection), erased(d.Grid(), selection), selection, at)
}

// Paste begins to drag a copy, with its top left corner under the pointer.
func (d *Document) Paste(clip Grid, at engine.Point) *Stroke {
	at = nearby(at)
	return d.carry(clip, d.Grid(), clip.Bounds().moved(at.X-1, at.Y-1), at)
}

// carry lays a clip over a ground. Its gaps are holes, through which the ground shows.
func (d *Document) carry(clip, ground Grid, from Rect, at engine.Point) *Stroke {
	s := d.newStroke(at)
	s.draw = func(to engine.Point) {
		copy(s.shown.cells, ground.cells)
		s.area = from.moved(to.X-s.start.X, to.Y-s.start.Y)
		for p, cell := range clip.All() {
			if cell != Gap {
				s.shown.set(engine.Point{X: s.area.Min.X + p.X - 1, Y: s.area.Min.Y + p.Y - 1}, cell)
			}
		}
	}
	s.draw(s.start)
	return s
}

func (d *Document) newStroke(at engine.Point) *Stroke {
	return &Stroke{doc: d, base: d.Grid(), shown: d.Grid().clone(), start: nearby(at), last: nearby(at)}
}

// nearby keeps a pointer far off the board from making a line of millions of cells.
func nearby(p engine.Point) engine.Point {
	const reach = 4 * engine.MaxSide
	return engine.Point{X: min(max(p.X, -reach), reach), Y: min(max(p.Y, -reach), reach)}
}

// Drag follows the pointer, which may be off the board. It parses nothing.
func (s *Stroke) Drag(to engine.Point) {
	to = nearby(to)
	if to != s.last {
		s.draw(to)
		s.last = to
	}
}

// Grid is the board as Commit would leave it. The next Drag draws on this same grid.
func (s *Stroke) Grid() Grid { return s.shown }

// Area is where a moved or pasted part now lies, or else the span of the drag.
func (s *Stroke) Area() Rect { return s.area.within(s.base) }

// Commit makes the stroke one step. If the board has changed meanwhile, by an undo or a
// reload, only the cells that the stroke altered are put on it.
func (s *Stroke) Commit() error {
	grid := s.doc.Grid().clone()
	for p, cell := range s.shown.All() {
		if cell != s.base.At(p) {
			grid.set(p, cell)
		}
	}
	return s.doc.setGrid(grid)
}

// traceLine visits the cells nearest to a straight line, both ends included.
func traceLine(from, to engine.Point, visit func(engine.Point)) {
	dx, dy := to.X-from.X, to.Y-from.Y
	steps := max(dx, -dx, dy, -dy, 1)
	share := func(distance, i int) int {
		if distance < 0 {
			return -((-2*distance*i + steps) / (2 * steps))
		}
		return (2*distance*i + steps) / (2 * steps)
	}
	for i := range steps + 1 {
		visit(engine.Point{X: from.X + share(dx, i), Y: from.Y + share(dy, i)})
	}
}

func flood(g Grid, from engine.Point, visit func(engine.Point)) {
	var seen engine.Cells
	for queue := []engine.Point{from}; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; g.Bounds().Contains(p) && !seen.Has(p) && g.At(p) == g.At(from) {
			seen.Add(p)
			visit(p)
			neighbours := p.Neighbours()
			queue = append(queue, neighbours[:]...)
		}
	}
}

func reflect(p engine.Point, in Rect, axes Axes) engine.Point {
	if axes.X {
		p.X = in.Min.X + in.Max.X - p.X
	}
	if axes.Y {
		p.Y = in.Min.Y + in.Max.Y - p.Y
	}
	return p
}

func (d *Document) setGrid(grid Grid) error { return d.commit(d.now.withGrid(grid)) }

// Erase turns a selection into gaps. With Grid().Copy before it, it is Cut.
func (d *Document) Erase(selection Rect) error { return d.setGrid(erased(d.Grid(), selection)) }

func erased(g Grid, area Rect) Grid {
	return redrawn(g, area, func(engine.Point) Cell { return Gap })
}

// redrawn gives a grid with new cells inside an area.
func redrawn(g Grid, area Rect, cellAt func(engine.Point) Cell) Grid {
	return drawn(g.width, g.height, func(p engine.Point) Cell {
		if area.Contains(p) {
			return cellAt(p)
		}
		return g.At(p)
	})
}

// Flip mirrors a selection in its place; Grid().Bounds() is the whole board.
func (d *Document) Flip(selection Rect, axes Axes) error {
	g := d.Grid()
	selection = selection.within(g)
	return d.setGrid(redrawn(g, selection, func(p engine.Point) Cell { return g.At(reflect(p, selection, axes)) }))
}

// Shift slides the whole board. What leaves at one edge comes back at the other.
func (d *Document) Shift(dx, dy int) error {
	g := d.Grid()
	wrap := func(n, by, size int) int { return 1 + (n-1-by%size+size)%size }
	return d.setGrid(drawn(g.width, g.height, func(p engine.Point) Cell {
		return g.At(engine.Point{X: wrap(p.X, dx, g.width), Y: wrap(p.Y, dy, g.height)})
	}))
}

// Resize adds or cuts cells at the right and the bottom. A full rectangle of dealt tiles
// stays one; any other board grows by gaps.
func (d *Document) Resize(width, height int) error {
	if err := checkSize(width, height); err != nil {
		return err
	}
	if d.Grid().isAll(Dealt) {
		return d.setGrid(newGrid(width, height, Dealt))
	}
	return d.setGrid(drawn(width, height, d.Grid().At))
}
