package board

import (
	"math"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/skin"
)

const (
	particleSeconds = 0.65
	mostParticles   = 400
)

// particles are the specks that fly from tiles as they go.
type particles struct {
	// random is for looks alone, and never touches the game's own generator.
	random engine.Random
	flying []particle
}

// particle goes from a cell as far as reach, and is pulled down by fall, both in tiles' heights.
type particle struct {
	from, reach        kit.Vec
	fall, bornAt, spin float64
	isSpark            bool
}

func (p *particles) launch(style skin.Particles, at kit.Vec, when float64) {
	chance := func() float64 { return float64(p.random.Below(1000)) / 1000 }
	for i := range min(style.Count, mostParticles-len(p.flying)) {
		turn, speed := (float64(i)+chance())/float64(style.Count), 0.7+0.8*chance()
		speck := particle{from: at, bornAt: when, isSpark: i%2 == 0}
		switch style.Motion {
		case skin.Burst:
			sin, cos := math.Sincos(turn * 2 * math.Pi)
			speck.reach, speck.fall = kit.Vec{X: cos, Y: sin}.Times(speed), 0.7
		case skin.Rise:
			speck.reach, speck.fall = kit.Vec{X: 1.2*turn - 0.6, Y: 0.5 - speed}, -0.8
		case skin.Fountain:
			speck.reach, speck.fall = kit.Vec{X: 2*turn - 1, Y: -1.2 * speed}, 2.2
		}
		if style.Spin {
			speck.spin = 8 * (chance() - 0.5)
		}
		p.flying = append(p.flying, speck)
	}
}

func (p *particles) draw(f *kit.Frame, v *View) {
	theme, unit := v.Look.Theme, v.Geometry.Cell.Y
	p.flying = slices.DeleteFunc(p.flying, func(speck particle) bool { return v.now > speck.bornAt+particleSeconds })
	for _, speck := range p.flying {
		age := (v.now - speck.bornAt) / particleSeconds
		if age < 0 {
			continue
		}
		flown := speck.reach.Times(kit.EaseOut(age)).Add(kit.Vec{Y: speck.fall * age * age})
		at := v.Geometry.rectAt(speck.from).Centre().Add(flown.Times(unit))
		size := unit * float64(theme.Skin().Particles.Size) / 100
		art, tint := kit.Art(particleArt{theme, max(f.Pixels(size), 1)}), kit.White
		if speck.isSpark && theme.Colors.Spark.A > 0 {
			size *= 0.7
			art, tint = f.Asset("icons/star", size), theme.Colors.Spark
		}
		f.DrawTurned(art, kit.Around(at, size, size).Scaled(1-0.4*age), kit.Faded(tint, 2.5*(1-age)), speck.spin*age)
	}
}
