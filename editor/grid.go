package editor

import (
	"iter"
	"slices"
	"strconv"

	"lianliankan/engine"
)

// Cell is one cell as a layout spells it: a constant below, a picture's number or a legend's letter.
type Cell string

// The cells that every level has.
const (
	Dealt Cell = "?" // a tile whose picture the dealer chooses
	Wall  Cell = "#"
	Empty Cell = "_" // floor that tiles may slide into
	Gap   Cell = "." // outside the shape; what erasing leaves
)

// Fixed is the cell that holds a picture, counted from 1.
func Fixed(picture int) Cell { return Cell(strconv.Itoa(picture)) }

// Grid is a rectangle of cells. It never changes: its methods give new grids.
type Grid struct {
	width, height int
	cells         []Cell
}

func newGrid(width, height int, cell Cell) Grid {
	return Grid{width, height, slices.Repeat([]Cell{cell}, width*height)}
}

// gridOf makes up short rows with gaps.
func gridOf(rows [][]string) Grid {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	g := newGrid(width, len(rows), Gap)
	for y, row := range rows {
		for x, cell := range row {
			if cell != " " {
				g.cells[y*width+x] = Cell(cell)
			}
		}
	}
	return g
}

func (g Grid) rows() [][]string {
	rows := make([][]string, g.height)
	for p, cell := range g.All() {
		rows[p.Y-1] = append(rows[p.Y-1], string(cell))
	}
	return rows
}

// Size gives the columns and rows.
func (g Grid) Size() (width, height int) { return g.width, g.height }

// Bounds is the whole grid.
func (g Grid) Bounds() Rect {
	return Rect{engine.Point{X: 1, Y: 1}, engine.Point{X: g.width, Y: g.height}}
}

// At gives a cell, which is also what the picker picks. Everything around the grid is a Gap.
func (g Grid) At(p engine.Point) Cell {
	if !g.Bounds().Contains(p) {
		return Gap
	}
	return g.cells[(p.Y-1)*g.width+p.X-1]
}

// All visits every cell, row by row.
func (g Grid) All() iter.Seq2[engine.Point, Cell] {
	return func(yield func(engine.Point, Cell) bool) {
		for i, cell := range g.cells {
			if !yield(engine.Point{X: 1 + i%g.width, Y: 1 + i/g.width}, cell) {
				return
			}
		}
	}
}

// Copy gives the part of the grid inside a rectangle, for Paste.
func (g Grid) Copy(area Rect) Grid {
	area = area.within(g)
	width, height := area.Size()
	return drawn(width, height, func(p engine.Point) Cell {
		return g.At(engine.Point{X: p.X + area.Min.X - 1, Y: p.Y + area.Min.Y - 1})
	})
}

func (g Grid) equal(other Grid) bool {
	return g.width == other.width && slices.Equal(g.cells, other.cells)
}

func (g Grid) isAll(cell Cell) bool {
	return !slices.ContainsFunc(g.cells, func(c Cell) bool { return c != cell })
}

func (g Grid) count(cell Cell) (count int) {
	for _, c := range g.cells {
		if c == cell {
			count++
		}
	}
	return count
}

func (g Grid) clone() Grid {
	g.cells = slices.Clone(g.cells)
	return g
}

// set is for a grid that nobody else holds yet.
func (g Grid) set(p engine.Point, cell Cell) {
	if g.Bounds().Contains(p) {
		g.cells[(p.Y-1)*g.width+p.X-1] = cell
	}
}

func (g Grid) with(cell Cell, points ...engine.Point) Grid {
	g = g.clone()
	for _, p := range points {
		g.set(p, cell)
	}
	return g
}

func (g Grid) replaced(old, cell Cell) Grid {
	g = g.clone()
	for i := range g.cells {
		if g.cells[i] == old {
			g.cells[i] = cell
		}
	}
	return g
}

// drawn makes a grid cell by cell.
func drawn(width, height int, cellAt func(engine.Point) Cell) Grid {
	g := newGrid(width, height, Gap)
	for p := range g.All() {
		g.set(p, cellAt(p))
	}
	return g
}

// Rect is the cells from Min to Max, both included. The zero value holds none of a grid's.
type Rect struct{ Min, Max engine.Point }

// Span is the rectangle with two opposite corners.
func Span(a, b engine.Point) Rect {
	return Rect{engine.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, engine.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

// Contains reports whether a cell is inside.
func (r Rect) Contains(p engine.Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Size gives the columns and rows.
func (r Rect) Size() (width, height int) {
	if r.Max.X < r.Min.X || r.Max.Y < r.Min.Y {
		return 0, 0
	}
	return r.Max.X - r.Min.X + 1, r.Max.Y - r.Min.Y + 1
}

func (r Rect) within(g Grid) Rect {
	return Rect{engine.Point{X: max(r.Min.X, 1), Y: max(r.Min.Y, 1)}, engine.Point{X: min(r.Max.X, g.width), Y: min(r.Max.Y, g.height)}}
}

func (r Rect) moved(dx, dy int) Rect {
	return Rect{engine.Point{X: r.Min.X + dx, Y: r.Min.Y + dy}, engine.Point{X: r.Max.X + dx, Y: r.Max.Y + dy}}
}
