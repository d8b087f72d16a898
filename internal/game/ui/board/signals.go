package board

import (
	"math"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// How long a script's effects last, in seconds.
const (
	flashSeconds = 0.4
	joltSeconds  = 0.4
	floatSeconds = 1.1
	// mostSignals bounds the work of a frame, whatever a script asks for.
	mostSignals = 32
)

// signal is an effect that a script has asked for.
type signal struct {
	engine.Event
	at float64
}

func (s signal) seconds() float64 {
	return map[engine.EventKind]float64{engine.Flashed: flashSeconds, engine.Shook: joltSeconds, engine.Burst: particleSeconds, engine.Floated: floatSeconds}[s.Kind]
}

func (v *View) signal(event engine.Event, when float64) {
	e := &v.effects
	// One flash at a time, so that no script can make the screen strobe.
	isRepeat := event.Kind != engine.Floated && event.Kind != engine.Burst && slices.ContainsFunc(e.signals, func(s signal) bool { return s.Kind == event.Kind })
	if isRepeat || len(e.signals) == mostSignals {
		return
	}
	e.signals = append(e.signals, signal{event, when})
	if event.Kind == engine.Burst && v.Speed > 0 {
		style := v.Look.Theme.Skin().Particles
		style.Count = max(2*style.Count, 12)
		e.particles.launch(style, place(event.To), when)
	}
}

// jolt is how far a shake has the board from its place.
func (v *View) jolt() kit.Vec {
	for _, s := range v.effects.signals {
		if age := (v.now - s.at) / joltSeconds; s.Kind == engine.Shook && age > 0 && age < 1 && v.Speed > 0 {
			return kit.Vec{X: math.Sin(age * 9 * math.Pi), Y: 0.5 * math.Sin(age*6*math.Pi)}.Times(0.12 * v.Geometry.Cell.Y * (1 - age))
		}
	}
	return kit.Vec{}
}

// drawSignals gives a still outline in place of each effect when motion is reduced.
func (v *View) drawSignals(f *kit.Frame) {
	v.effects.signals = slices.DeleteFunc(v.effects.signals, func(s signal) bool { return v.now > s.at+s.seconds() })
	bounds := v.Geometry.Bounds()
	for _, s := range v.effects.signals {
		switch age := (v.now - s.at) / s.seconds(); {
		case age < 0:
		case s.Kind == engine.Floated:
			v.drawFloat(f, s, age)
		case v.Speed == 0 && s.Kind == engine.Burst:
			v.ring(f, s.To, kit.Gold)
		case v.Speed == 0:
			f.Ring(bounds.Inset(-4, -4), 12, 4, kit.Gold)
		case s.Kind == engine.Flashed:
			f.Box(bounds.Inset(-4, -4), 12, kit.Faded(kit.White, 0.55*(1-age)))
		}
	}
}

func (v *View) drawFloat(f *kit.Frame, s signal, age float64) {
	t := kit.Type{Size: min(max(v.Geometry.Cell.Y*0.46, 17), 30), Bold: true, Colour: kit.Gold, Edge: kit.Brown}
	text := f.Say(i18n.Variants(s.Text))
	r := v.Geometry.Rect(s.To).Centred(min(f.Width(text, t)+8, f.Screen.W), t.Size)
	r.X = min(max(r.X, 0), f.Screen.W-r.W)
	if v.Speed > 0 {
		r.Y -= t.Size * 1.4 * kit.EaseOut(age)
	}
	f.Translucent(4*(1-age), func() { f.Text(text, r, t) })
}
