package board

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// previewSeconds is how long tiles take to go where a preview has them.
const previewSeconds = 0.1

// Aim is what is shown of an action that is being made, or hinted at.
type Aim struct {
	// Picked are its targets so far, and Choices, if not nil, what the next may be.
	Picked  []engine.Point
	Choices *engine.Cells
	// Marks are what the action shows over its picks, or over the selected tile.
	Marks []engine.CellMark
	// Preview is what it would do if the player went ahead.
	Preview engine.Events
	// Dragged is a tile that follows the pointer, to DraggedTo on the screen.
	Dragged   engine.Point
	DraggedTo kit.Vec
}

// Hint is a move that is pointed out.
type Hint struct {
	// Tiles are to be picked, and Cells too, where that is not for their tiles.
	Tiles, Cells []engine.Point
	// Drag is from where to where, if the move has one. Path is the line that it will draw.
	Drag engine.Pair
	Path []engine.Point
}

// showPreview has each tile that an action would move go there, and the others come back.
func (v *View) showPreview(preview engine.Events) {
	if len(preview) == 0 && !v.previewing {
		return
	}
	v.previewing = len(preview) > 0
	goals := map[engine.TileID]engine.Point{}
	for _, event := range preview {
		if event.Kind == engine.Slid {
			goals[event.Tile.ID] = event.To
		}
	}
	for p, tile := range v.state.Board().Tiles() {
		if goal, moves := goals[tile.ID]; moves {
			p = goal
		}
		v.sprites[tile.ID].slide(place(p), v.now, 0, previewSeconds)
	}
}

// isDimmed reports whether a tile stands back, because the action cannot take it.
func (a *Aim) isDimmed(p engine.Point) bool {
	return a.Choices != nil && !a.Choices.Has(p) && !slices.Contains(a.Picked, p)
}

func (v *View) drawAim(f *kit.Frame, aim *Aim, next engine.Point) {
	g, b := v.Geometry, v.state.Board()
	if aim.Choices != nil {
		for p := range aim.Choices.Points() {
			if !b.Has(p) {
				v.ring(f, p, kit.Faded(kit.White, 0.7))
			}
		}
	}
	for _, p := range aim.Picked {
		if !b.Has(p) {
			v.ring(f, p, v.Look.Theme.Colors.Line)
		}
	}
	for _, event := range aim.Preview {
		switch event.Kind {
		case engine.Linked:
			v.Look.drawTrail(f, g, event.Path)
		case engine.Removed:
			cell := g.Rect(event.From)
			f.Box(cell.Inset(1, 1), cell.H*0.14, kit.Faded(f.Colors.Danger, 0.28))
			v.ring(f, event.From, f.Colors.Danger)
		case engine.Changed, engine.Spawned, engine.Reshaped:
			v.ring(f, event.To, v.Look.Theme.Colors.Line)
		default:
		}
	}
	for _, mark := range aim.Marks {
		v.drawPickMark(f, mark)
	}
	if len(aim.Preview) > 0 && aim.Choices != nil {
		v.ring(f, next, kit.White) // among all that it hits, this is the target
	}
	if held := b.At(aim.Dragged); held.Picture != 0 && len(aim.Preview) == 0 {
		f.Translucent(0.8, func() {
			v.Look.DrawTile(f, kit.Around(aim.DraggedTo, g.Cell.X, g.Cell.Y), Tile{Picture: held.Picture, Marks: v.state.Marks(held.ID)})
		})
	}
}

// drawPickMark reaches past the cell, to leave the tile's picture clear, and follows a tile that slides.
func (v *View) drawPickMark(f *kit.Frame, mark engine.CellMark) {
	cell := v.Geometry.Rect(mark.Point)
	if held := v.state.Board().At(mark.Point); held.Picture != 0 {
		cell = v.Geometry.rectAt(v.sprites[held.ID].position(v.now))
	}
	cell = cell.Scaled(1.5)
	v.Look.drawMark(f, mark.Mark, cell, pixelSize(f, cell))
}

// ring has a dark edge, so that it shows on any tile.
func (v *View) ring(f *kit.Frame, p engine.Point, colour kit.Colour) {
	cell := v.Geometry.Rect(p)
	width := max(cell.H*0.06, 2.5)
	f.Ring(cell, cell.H*0.16, width+2, kit.Faded(kit.Black, 0.5))
	f.Ring(cell.Inset(1, 1), cell.H*0.15, width, colour)
}

func (v *View) drawHint(f *kit.Frame, hint *Hint) {
	g := v.Geometry
	for _, p := range hint.Cells {
		v.ring(f, p, kit.Gold)
	}
	v.Look.drawTrail(f, g, hint.Path)
	if hint.Drag == (engine.Pair{}) {
		return
	}
	v.ring(f, hint.Drag.B, kit.Gold)
	from, to := g.Rect(hint.Drag.A).Centre(), g.Rect(hint.Drag.B).Centre()
	steps, size := hint.Drag.A.Distance(hint.Drag.B), g.Cell.Y*0.42
	for step := range steps {
		at := from.Toward(to, (float64(step)+0.5)/float64(steps))
		f.Box(kit.Around(at, size+3, size+3), size, kit.Brown)
		f.Box(kit.Around(at, size, size), size, kit.Gold)
		f.Arrowhead(at, to.Sub(from), size*0.7, kit.Brown)
	}
}
