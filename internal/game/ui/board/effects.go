package board

import (
	"fmt"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const callOutSeconds = 0.85

// effects are the short-lived things over a board. Places are in cells, so they follow a resize.
type effects struct {
	lines     []line
	particles particles
	callOuts  []callOut
	signals   []signal
}

type line struct {
	path    []engine.Point
	drawnAt float64
}

type callOut struct {
	at            kit.Vec
	shownAt       float64
	points, combo int
}

func (e *effects) link(event engine.Event, now float64) {
	e.lines = append(e.lines, line{event.Path, now})
	e.callOuts = append(e.callOuts, callOut{at: place(event.To), shownAt: now, combo: event.Amount})
}

// score adds points to the call-out of the link that earned them.
func (e *effects) score(points int, now float64) {
	if last := len(e.callOuts) - 1; last >= 0 && e.callOuts[last].shownAt == now {
		e.callOuts[last].points += points
	}
}

func (e *effects) drawLines(f *kit.Frame, v *View) {
	e.lines = slices.DeleteFunc(e.lines, func(l line) bool { return v.now > l.drawnAt+linkSeconds+popSeconds })
	for _, l := range e.lines {
		f.Translucent(1-(v.now-l.drawnAt-linkSeconds-popSeconds/2)/(popSeconds/2), func() {
			v.Look.DrawLine(f, v.Geometry, l.path, kit.Clamp((v.now-l.drawnAt)/lineSeconds))
		})
	}
}

func (e *effects) draw(f *kit.Frame, v *View) {
	e.particles.draw(f, v)
	e.callOuts = slices.DeleteFunc(e.callOuts, func(c callOut) bool { return v.now > c.shownAt+callOutSeconds })
	for _, c := range e.callOuts {
		c.draw(f, v)
	}
}

func (c callOut) draw(f *kit.Frame, v *View) {
	age := (v.now - c.shownAt) / callOutSeconds
	if age < 0 {
		return
	}
	t := kit.Type{Size: min(max(v.Geometry.Cell.Y*0.42, 16), 28), Bold: true, Colour: kit.White, Edge: kit.Brown}
	r := v.Geometry.rectAt(c.at).Centred(200, t.Size)
	if v.Speed > 0 {
		t.Zoom = 0.4 + 0.6*kit.Overshoot(age*4)
		r.Y -= t.Size * 1.2 * kit.EaseOut(age)
	}
	f.Translucent(4*(1-age), func() {
		f.Text(fmt.Sprintf("%+d", c.points), r, t)
		if cheer := cheerFor(c.combo); !cheer.IsZero() {
			t.Colour = kit.Gold
			r.X = min(max(r.X, -40), f.Screen.W-160)
			f.Text(f.Say(cheer), r.Moved(0, -t.Size*1.1), t)
		}
	})
}

// cheerFor calls out the combos that raise the score, and then only the round ones.
func cheerFor(combo int) i18n.Message {
	switch {
	case combo >= 2 && combo <= engine.MaxCombo:
		return i18n.M("Combo ×%d", combo)
	case combo == 10:
		return i18n.M("Great!")
	case combo == 20:
		return i18n.M("Amazing!")
	case combo > 20 && combo%10 == 0:
		return i18n.M("Unstoppable!")
	}
	return i18n.Message{}
}
