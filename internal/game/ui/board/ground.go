package board

import (
	"image"
	"math"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/skin"
)

// DrawWall draws a wall in a cell.
func (l *Look) DrawWall(f *kit.Frame, cell kit.Rect) {
	f.Draw(markArt{l.Theme, "wall", pixelSize(f, cell)}, cell, kit.White)
}

// DrawGround draws what lies under the tiles: a plate, the walls, a socket in each empty cell,
// and the cells' marks.
func (l *Look) DrawGround(f *kit.Frame, g Geometry, b *engine.Board, margin float64, marks ...engine.CellMark) {
	reach := g.Cell.Y * margin
	plate := g.Bounds().Inset(-reach, -reach)
	ink := kit.InkOn(l.Theme.Colors.Board)
	if !f.Patch(skin.Board, plate, kit.White) {
		f.Box(plate, min(g.Cell.Y*0.35, 20), l.Theme.Colors.Board)
		f.Ring(plate, min(g.Cell.Y*0.35, 20), 1.5, kit.Faded(ink, 0.2))
	}
	var covered engine.Cells
	for _, mark := range marks {
		if l.namedArt(mark.Name, image.Point{}) != nil {
			covered.Add(mark.Point)
		}
	}
	for p := range b.Points() {
		if b.Terrain(p) == engine.Wall && !covered.Has(p) {
			l.DrawWall(f, g.Rect(p))
		} else if b.IsVacant(p) {
			f.Box(g.Rect(p).Inset(g.Cell.Y*0.08, g.Cell.Y*0.08), g.Cell.Y*0.14, kit.Faded(ink, 0.08))
		}
	}
	for _, mark := range marks {
		l.drawMark(f, mark.Mark, g.Rect(mark.Point), pixelSize(f, g.Rect(mark.Point)))
	}
}

// drawFence shows that lines may not run around a board: a rail, with a post at each cell.
func drawFence(f *kit.Frame, g Geometry, margin float64) {
	wood, shade := kit.Colour{R: 222, G: 168, B: 98, A: 255}, kit.Colour{R: 92, G: 54, B: 24, A: 255}
	cells, post := g.Bounds(), max(g.Cell.Y*0.15, 5)
	reach := g.Cell.Y * margin * 0.75
	fence := cells.Inset(-reach, -reach)
	f.Ring(fence.Inset(-post*0.4, -post*0.4), 3, post*0.8, shade)
	f.Ring(fence.Inset(-post*0.22, -post*0.22), 2, post*0.44, wood)
	drawPost := func(x, y float64) {
		f.Box(kit.Around(kit.Vec{X: x, Y: y}, post*1.4, post*1.4), post*0.4, shade)
		f.Box(kit.Around(kit.Vec{X: x, Y: y}, post, post), post*0.25, wood)
	}
	columns, rows := math.Round(cells.W/g.Cell.X), math.Round(cells.H/g.Cell.Y)
	for i := 0.0; i <= columns; i++ {
		drawPost(fence.X+fence.W*i/columns, fence.Y)
		drawPost(fence.X+fence.W*i/columns, fence.Bottom())
	}
	for i := 1.0; i < rows; i++ {
		drawPost(fence.X, fence.Y+fence.H*i/rows)
		drawPost(fence.Right(), fence.Y+fence.H*i/rows)
	}
}
