package board

import (
	"image"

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
