package table

import (
	"fmt"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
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

// drawClock draws the stopwatch, or the countdown with its meter: beside it, or below it if r is tall.
func (t *Table) drawClock(r kit.Rect) {
	var meter kit.Rect
	if r.H > 44 {
		meter = r.CutBottom(18)
	}
	size := min(r.H*0.85, 21)
	digits := kit.Type{Size: size, Bold: true, Align: kit.Start}
	left, limited := t.Game.TimeLeft()
	if !limited {
		r = r.Centred(min(r.W, 110), r.H)
		t.Icon("stopwatch", r.CutLeft(size*1.5), size*1.15, t.Colors.Text)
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
	t.Icon(icon, r.CutLeft(size*1.4), size*1.15, t.Colors.Text)
	text := ClockText(shown)
	t.Text(text, r.CutLeft(0.62*size*float64(len(text))+8), digits)
	// The bar moves once a second, so that a still board costs one small redraw in that time.
	whole := max(time.Duration(t.Game.State().Rules().TimeLimit)*time.Millisecond, shown)
	if meter.Empty() {
		meter = r.Centred(r.W, min(r.H*0.7, 22))
	}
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
