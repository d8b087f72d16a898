package app

import (
	"fmt"
	"slices"
	"time"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

var replaySpeeds = []float64{0.5, 1, 2, 4, 8, 16}

// replayControls plays, pauses and seeks the recordings of one or two tables together.
type replayControls struct {
	tables     []*table.Table
	recordings []*table.Recording
	speed      float64
	paused     bool
}

// advance comes first in each frame, and gives the real time for which it played.
func (c *replayControls) advance(a *App) time.Duration {
	elapsed, _ := a.playedTime()
	if c.paused || slices.ContainsFunc(c.tables, (*table.Table).Loading) {
		elapsed = 0
	}
	for _, t := range c.tables {
		t.Update(a.tableStyle(), time.Duration(float64(elapsed)*c.speed))
	}
	return elapsed
}

func (c *replayControls) atEnd() bool {
	return !slices.ContainsFunc(c.recordings, func(r *table.Recording) bool { return !r.AtEnd() })
}

// err is what stopped a recording short of its end.
func (c *replayControls) err() error {
	for _, recording := range c.recordings {
		if recording.Err != nil {
			return recording.Err
		}
	}
	return nil
}

func (c *replayControls) times() (now, length time.Duration) {
	for _, recording := range c.recordings {
		now, length = max(now, recording.Session().Elapsed()), max(length, recording.Length())
	}
	return now, length
}

func (c *replayControls) seek(played time.Duration) {
	for i, recording := range c.recordings {
		recording.Seek(c.tables[i], played)
	}
}

// draw has the first button call restart once the end is reached, unless that is nil. Other choices stand beside it.
func (c *replayControls) draw(a *App, r kit.Rect, restart func(), others ...choice) {
	r = r.Centred(min(r.W, 900), min(r.H, 58))
	a.Panel(r, 18)
	r = r.Inset(7, min(r.H/8, 7))
	for _, button := range append([]choice{c.playChoice(restart)}, others...) {
		button.Unfocusable = true
		a.offer(button, r.CutLeft(48))
		r.CutLeft(5)
	}
	speed := slices.Index(replaySpeeds, c.speed)
	if a.Button("speed", r.CutRight(62), kit.Button{Label: i18n.Raw(fmt.Sprintf("%g×", c.speed)), Tip: i18n.M("Speed"), Unfocusable: true}) {
		speed = kit.Cycle(speed, 1, len(replaySpeeds))
	}
	const jump = 5 * time.Second
	now, length := c.times()
	if step, pressed := a.Arrow(); pressed && step.X != 0 {
		c.seek(now + time.Duration(step.X)*jump)
	} else if pressed {
		speed = min(max(speed-int(step.Y), 0), len(replaySpeeds)-1)
	}
	c.speed = replaySpeeds[speed]
	times := table.ClockText(now)
	if r.W > 220 {
		times += " / " + table.ClockText(length)
	}
	a.Text(times, r.CutRight(8*float64(len(times))+12), kit.Type{Size: 14, Bold: true})
	c.drawTrack(a, r.Inset(4, 0))
}

func (c *replayControls) playChoice(restart func()) choice {
	button := kit.Button{Icon: "pause", Tip: i18n.M("Pause"), Primary: true, Keys: []kit.Key{kit.Space, kit.Enter, "p", kit.PadStart}}
	if c.atEnd() && restart != nil {
		button.Icon, button.Tip = "restart", i18n.M("Watch a game again")
		return choice{"pause", button, func() { c.paused = false; restart() }}
	}
	if c.paused {
		button.Icon, button.Tip = "play", i18n.M("Resume")
	}
	return choice{"pause", button, func() { c.paused = !c.paused }}
}

func (c *replayControls) drawTrack(a *App, r kit.Rect) {
	track := r.Inset(11, 0)
	if use := a.Sense("seek", r, false); (use.Held || use.Activated) && track.W > 0 {
		_, length := c.times()
		c.seek(time.Duration(kit.Clamp((a.Pointer().X-track.X)/track.W) * float64(length)))
	}
	share := 1.0
	if now, length := c.times(); length > 0 {
		// In whole units, so that most frames are the same as the last.
		share = float64(int(track.W*float64(now)/float64(length))) / max(track.W, 1)
	}
	a.Track(track, share)
}
