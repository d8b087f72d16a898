package table

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/audio"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

const lowTime = 10 * time.Second

// clockFace is what the clock remembers from frame to frame.
type clockFace struct {
	added   engine.Millis
	addedAt float64
	// warnedAt is the last second of the countdown that had its warning sound.
	warnedAt time.Duration
}

// ClockText writes a time as 4:05 or 1:04:05.
func ClockText(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// DrawBar draws the title, the clock and the counters. It gives the places of so many buttons.
func (t *Table) DrawBar(bar kit.Rect, title i18n.Message, buttons int) []kit.Rect {
	t.Panel(bar, 18)
	inside := bar.Inset(8, 7)
	top := inside.CutTop(40)
	places := make([]kit.Rect, buttons)
	for i := range places {
		places[i] = top.CutLeft(46)
		top.CutLeft(6)
	}
	state := t.Game.State()
	top.CutLeft(4)
	t.drawCounter(top.CutRight(84), "tiles", i18n.M("Tiles"), state.ToClear())
	top.CutRight(6)
	score := t.Ease(t.Name+"score", float64(state.Score()), float64(state.Score()))
	t.drawCounter(top.CutRight(104), "star", i18n.M("Score"), int(math.Round(score)))
	top.CutRight(8)
	name, nameType := t.Say(title), kit.Type{Size: 19, Bold: true, Align: kit.Start}
	if inside.H > 20 {
		t.Text(name, top, nameType)
		t.drawClock(inside.Inset(4, 0).Moved(0, 3))
	} else {
		t.Text(name, top.CutLeft(min(t.Width(name, nameType), top.W*0.4)), nameType)
		t.drawClock(top.Inset(12, 0).Moved(4, 0))
	}
	return places
}

func (t *Table) drawCounter(r kit.Rect, icon string, caption i18n.Message, value int) {
	t.Well(r, 12)
	r = r.Inset(7, 2)
	t.Icon(icon, r.CutLeft(24), 22, t.OnPanel(t.Colors.Accent))
	t.Text(t.Say(caption), r.CutTop(14), kit.Type{Size: 11, Colour: t.Faint()})
	t.Text(strconv.Itoa(value), r, kit.Type{Size: 19, Bold: true})
}

func (t *Table) drawClock(r kit.Rect) {
	digits := kit.Type{Size: 21, Bold: true, Align: kit.Start}
	left, limited := t.Game.TimeLeft()
	if !limited {
		r = r.Centred(min(r.W, 110), r.H)
		t.Icon("stopwatch", r.CutLeft(32), 24, t.Colors.Text)
		t.Text(ClockText(t.Game.Elapsed()), r, digits)
		return
	}
	shown := (left + time.Second - 1).Truncate(time.Second) // 0:00 is the end, not the last second
	icon, colour := "clock", t.Colors.Accent
	if running := t.Playing() && !t.Game.Paused(); shown <= lowTime {
		icon, colour = "warning", t.Colors.Danger
		if running && !t.Still {
			digits.Zoom = 1 + 0.25*kit.Clamp(1-4*(shown-left).Seconds())
		}
		if running && shown != t.clock.warnedAt {
			t.clock.warnedAt = shown
			t.play(audio.LowTime)
		}
	}
	if t.Game.Frozen() > 0 {
		icon, colour = "pause", kit.Colour{R: 110, G: 205, B: 255, A: 255}
	}
	t.Icon(icon, r.CutLeft(30), 24, t.Colors.Text)
	text := ClockText(shown)
	t.Text(text, r.CutLeft(13*float64(len(text))+8), digits)
	// The bar moves once a second, so that a still board costs one small redraw in that time.
	whole := max(time.Duration(t.Game.State().Rules().TimeLimit)*time.Millisecond, shown)
	meter := r.Centred(r.W, 22)
	t.Meter(meter, float64(shown)/float64(whole), colour)
	if frozen := t.Game.Frozen(); frozen > 0 {
		t.Text(t.Say(i18n.M("Frozen for %s", secondsText(frozen))), meter, kit.Type{Size: 15, Bold: true, Colour: kit.White, Edge: kit.Brown})
	} else if t.clock.added != 0 && t.Now-t.clock.addedAt < 1 {
		seconds := strconv.FormatFloat(float64(t.clock.added)/1000, 'g', 2, 64)
		if t.clock.added > 0 {
			seconds = "+" + seconds
		}
		t.Text(t.Say(i18n.M("%s s", seconds)), meter, kit.Type{Size: 17, Bold: true, Colour: kit.White, Edge: kit.Brown})
	}
}
