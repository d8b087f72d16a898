package board

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

type leavingTile struct {
	Tile
	// It goes from one place to the other by arrivesAt, if the same move has brought it there.
	from, at          kit.Vec
	arrivesAt, popsAt float64
	// bare is set when the picture has left the tile, to play its animation.
	bare bool
}

func (v *View) leave(tile engine.Tile, at kit.Vec, delay float64, state themes.FrameState) {
	leaving := leavingTile{Tile: Tile{Picture: tile.Picture, Marks: v.state.Marks(tile.ID), State: state}, from: at, at: at, popsAt: v.now + delay}
	switch s := v.sprites[tile.ID]; {
	case s == nil || v.Speed == 0:
	case s.to != at: // it has fallen there since the line was drawn
		delay += pushSeconds
		leaving.from, leaving.arrivesAt, leaving.popsAt = s.to, v.now+delay, v.now+delay
	case s.movesAt == v.now: // an action has pushed it there
		leaving.from, leaving.arrivesAt = s.from, v.now+s.seconds
	}
	delete(v.sprites, tile.ID)
	v.leaving = append(v.leaving, leaving)
	if state == themes.Selected && v.Speed > 0 {
		v.effects.particles.launch(v.Look.Theme.Skin().Particles, at, v.now+delay)
		v.poses.farewell(&v.Look, &v.leaving[len(v.leaving)-1])
	}
}

func (v *View) drawLeaving(f *kit.Frame) {
	v.leaving = slices.DeleteFunc(v.leaving, func(tile leavingTile) bool { return v.now > tile.popsAt+popSeconds })
	for _, tile := range v.leaving {
		popped := kit.Clamp((v.now - tile.popsAt) / popSeconds)
		if v.Speed > 0 {
			tile.Zoom = 1 + 0.9*popped - 1.7*popped*popped
		}
		cell := v.Geometry.rectAt(tile.from.Toward(tile.at, kit.EaseInOut(1-(tile.arrivesAt-v.now)/pushSeconds)))
		f.Translucent(1-popped*popped, func() {
			if tile.bare {
				f.Draw(frameArt{v.Look.Theme, tile.State, pixelSize(f, cell)}, cell.Scaled(tile.Zoom), kit.White)
			} else {
				v.Look.DrawTile(f, cell, tile.Tile)
			}
		})
	}
}
