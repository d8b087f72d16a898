// Package board draws boards and their tiles, and animates a game's events.
package board

import (
	"math"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// Geometry places a board on the screen. Its cells are whole pixels wide and high.
type Geometry struct {
	Origin, Cell  kit.Vec
	Columns, Rows int
	// Turned boards are shown a quarter turn clockwise, to fit the screen. Columns and Rows are as shown.
	Turned bool
}

// Shape is what decides how a board fits an area.
type Shape struct {
	Columns, Rows int
	// A cell's width over its height is from Aspect to WidestAspect, if that is more.
	Aspect, WidestAspect float64
	// Margin is the room around the board, in cells.
	Margin float64
	// MayTurn lets a board be turned, and its tiles widened, where they would be small.
	MayTurn bool
}

// tallestCell keeps the tiles of a tiny board from looking like posters.
const tallestCell = 108

// FingerWidth is the least width, in the system's units, of a tile that a finger hits every time.
const FingerWidth = 30

// Fit makes a board as large as fits the middle of an area.
func Fit(f *kit.Frame, area kit.Rect, shape Shape) Geometry {
	const roomyWidth, worthTurning, widestPicture = 48, 1.1, 1.2
	g := fit(f, area, shape)
	if !shape.MayTurn {
		return g
	}
	hasWords := shape.WidestAspect > 0
	// A wide window on a desktop can be made taller, and its board is the one that its author sees.
	if area.H > area.W || f.Input.Touch {
		turnedShape := shape
		turnedShape.Columns, turnedShape.Rows = shape.Rows, shape.Columns
		turned := fit(f, area, turnedShape)
		larger := turned.Cell.Y > worthTurning*g.Cell.Y
		// Words gain from any width.
		if larger && (hasWords || f.Points(g.Cell.X) < roomyWidth) || hasWords && area.H > area.W && turned.Cell.X > g.Cell.X {
			g, shape = turned, turnedShape
			g.Turned = true
		}
	}
	// Small tiles take the width that is to spare.
	if turned := g.Turned; !hasWords && f.Points(g.Cell.X) < FingerWidth+4 {
		shape.WidestAspect = min((FingerWidth+4)/f.Points(g.Cell.Y), widestPicture)
		g = fit(f, area, shape)
		g.Turned = turned
	}
	return g
}

// cellIn is the size of a cell where a board fills an area.
func cellIn(area kit.Vec, shape Shape) kit.Vec {
	columns, rows := float64(shape.Columns), float64(shape.Rows)
	height := min(area.Y/(rows+2*shape.Margin), area.X/(columns*shape.Aspect+2*shape.Margin), tallestCell)
	return kit.Vec{X: min((area.X-2*shape.Margin*height)/columns, height*max(shape.Aspect, shape.WidestAspect)), Y: height}
}

func fit(f *kit.Frame, area kit.Rect, shape Shape) Geometry {
	columns, rows := float64(shape.Columns), float64(shape.Rows)
	cell := cellIn(kit.Vec{X: area.W, Y: area.H}, shape)
	whole := func(length float64) float64 { return max(math.Floor(length*f.Scale+1e-6), 1) / f.Scale }
	g := Geometry{Cell: kit.Vec{X: whole(cell.X), Y: whole(cell.Y)}, Columns: shape.Columns, Rows: shape.Rows}
	bounds := area.Centred(g.Cell.X*columns, g.Cell.Y*rows)
	g.Origin = kit.Vec{X: math.Round(bounds.X*f.Scale) / f.Scale, Y: math.Round(bounds.Y*f.Scale) / f.Scale}
	return g
}

// Bounds covers all the cells.
func (g Geometry) Bounds() kit.Rect {
	return kit.Rect{X: g.Origin.X, Y: g.Origin.Y, W: g.Cell.X * float64(g.Columns), H: g.Cell.Y * float64(g.Rows)}
}

// Rect is where a cell is drawn.
func (g Geometry) Rect(p engine.Point) kit.Rect { return g.rectAt(place(p)) }

func place(p engine.Point) kit.Vec { return kit.Vec{X: float64(p.X), Y: float64(p.Y)} }

func (g Geometry) rectAt(at kit.Vec) kit.Rect {
	if g.Turned {
		at.X, at.Y = float64(g.Columns)+1-at.Y, at.X
	}
	return kit.Rect{X: g.Origin.X + (at.X-1)*g.Cell.X, Y: g.Origin.Y + (at.Y-1)*g.Cell.Y, W: g.Cell.X, H: g.Cell.Y}
}

// CellAt gives the cell under a position, which may be off the board.
func (g Geometry) CellAt(position kit.Vec) engine.Point {
	shown := engine.Point{X: 1 + int(math.Floor((position.X-g.Origin.X)/g.Cell.X)), Y: 1 + int(math.Floor((position.Y-g.Origin.Y)/g.Cell.Y))}
	if g.Turned {
		return engine.Point{X: shown.Y, Y: g.Columns + 1 - shown.X}
	}
	return shown
}

// Step turns a step on the screen into one on the board.
func (g Geometry) Step(onScreen kit.Vec) engine.Point {
	if g.Turned {
		onScreen.X, onScreen.Y = onScreen.Y, -onScreen.X
	}
	return engine.Point{X: int(onScreen.X), Y: int(onScreen.Y)}
}

// LineMargin is the Shape.Margin that lines around the board need.
const LineMargin = 0.42

// corner is where a line turns in a cell. Around the board, lines keep close to its edge.
func (g Geometry) corner(p engine.Point) kit.Vec {
	reach := g.Cell.Y * LineMargin * 0.55
	limit, centre := g.Bounds().Inset(-reach, -reach), g.Rect(p).Centre()
	return kit.Vec{X: min(max(centre.X, limit.X), limit.Right()), Y: min(max(centre.Y, limit.Y), limit.Bottom())}
}
