package board

import (
	"math"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

type sprite struct {
	from, to kit.Vec
	// The sprite moves from movesAt for so many seconds, and appears at entersAt.
	movesAt, seconds, entersAt float64
	// sign is what the tile has answered since shakenAt.
	sign                Sign
	shakenAt, changedAt float64
	seen                bool
}

func newSprite(at kit.Vec, entersAt float64) *sprite {
	return &sprite{from: at, to: at, seconds: 1, entersAt: entersAt, shakenAt: math.Inf(-1), changedAt: math.Inf(-1)}
}

func (s *sprite) position(now float64) kit.Vec {
	return s.from.Toward(s.to, kit.EaseInOut((now-s.movesAt)/s.seconds))
}

// slide sends the sprite to a place, if it is not on its way there.
func (s *sprite) slide(to kit.Vec, now, delay, seconds float64) {
	if s.to != to {
		s.from, s.to, s.movesAt, s.seconds = s.position(now), to, now+delay, seconds
	}
}

func (v *View) drawSprite(f *kit.Frame, p engine.Point, attention *Attention) {
	const hintBounces = 2.4 // seconds; after that the board is still, and costs nothing to show
	held := v.state.Board().At(p)
	s := v.sprites[held.ID]
	entered := kit.Clamp((v.now - s.entersAt) / enterSeconds)
	if entered == 0 {
		return
	}
	cell := v.Geometry.rectAt(s.position(v.now))
	tile := Tile{Picture: held.Picture, Marks: v.state.Marks(held.ID), Zoom: 0.5 + 0.5*kit.Overshoot(entered)}
	lift, moving := 0.0, 1.0
	if v.Speed == 0 {
		moving = 0
	}
	switch {
	case attention.isPicked(p):
		tile.State, tile.Playing, lift = themes.Selected, v.poses.ofSelected(&v.Look, tile), 0.06
	case attention.isHinted(p):
		tile.State = themes.Hinted
		if v.now-v.hintedAt < hintBounces {
			lift = 0.13 * moving * math.Abs(math.Sin((v.now-v.hintedAt)*math.Pi/0.4))
		}
	case attention.Equal != nil && attention.Equal.Has(p):
		tile.State, lift = themes.Hover, 0.04
	case p == attention.Hovered:
		tile.State, lift = themes.Hover, 0.025
	}
	if changed := (v.now - s.changedAt) / enterSeconds; changed > 0 && changed < 1 {
		tile.Zoom += 0.14 * moving * math.Sin(changed*math.Pi)
	}
	shaken := (v.now - s.shakenAt) / shakeSeconds
	if shaken < 1 && s.sign == Tick {
		lift += 0.1 * moving * math.Sin(shaken*math.Pi)
	} else if shaken < 1 {
		cell.X += cell.H * 0.09 * moving * (1 - shaken) * math.Sin(shaken*7*math.Pi)
	}
	opacity := min(entered*2, 1)
	if attention.Aim.isDimmed(p) || p == attention.Aim.Dragged && !v.previewing {
		opacity *= 0.4
	}
	f.Translucent(opacity, func() {
		beneath := v.state.Beneath(held.ID)
		if beneath > 0 {
			cell = v.Look.drawPile(f, cell, beneath)
		}
		cell.Y -= float64(f.Pixels(cell.H*lift)) / f.Scale
		v.Look.DrawTile(f, cell, tile)
		if beneath > 0 {
			drawPileCount(f, cell, beneath)
		}
	})
	corner := kit.Around(kit.Vec{X: cell.Right() - cell.H*0.16, Y: cell.Y + cell.H*0.16}, cell.H*0.4, cell.H*0.4)
	if v.now-s.shakenAt < s.sign.seconds() {
		s.sign.draw(f, corner)
	} else if attention.Equal != nil && attention.Equal.Has(p) {
		f.Draw(f.Asset("star-full", corner.W), corner, kit.White)
	}
}
