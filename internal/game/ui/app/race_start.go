package app

import (
	"math"
	"strconv"
	"time"

	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/kit"
)

// countdownSeconds pass, with the boards hidden, before a race starts or goes on.
const countdownSeconds = 2.4

// raceStart holds a race back while it is paused, and then counts it in.
type raceStart struct {
	countdown       float64
	paused, focused bool
}

func (s *raceStart) resume() { s.paused, s.countdown = false, countdownSeconds }

func (s *raceStart) hidesBoards() bool { return s.paused || s.countdown > 0 }

// racedTime is the time since the last frame, if the race ran in it. It calls pause when the player is away.
func (s *raceStart) racedTime(a *App, pause func()) time.Duration {
	elapsed, slept := a.playedTime()
	if a.Input.Unfocused && s.focused || slept {
		pause()
	}
	s.focused = !a.Input.Unfocused
	if s.hidesBoards() {
		return 0
	}
	return elapsed
}

// countDown comes after the boards are drawn.
func (s *raceStart) countDown(a *App, area kit.Rect, seating *seating) {
	if s.countdown <= 0 || s.paused || seating.loading() {
		return
	}
	const beat = countdownSeconds / 3
	before := s.countdown
	s.countdown -= min(a.Step, 0.25)
	beats := max(math.Ceil(s.countdown/beat), 1)
	if before == countdownSeconds || beats != math.Ceil(before/beat) {
		a.play(audio.Select)
	}
	panel := area.Centred(min(area.W-20, 420), min(area.H, 220))
	a.SolidPanel(panel, 22)
	inside := panel.Inset(18, 12)
	if intro := seating.seats[0].Intro(); !intro.IsZero() {
		a.Fitted(a.Say(intro), inside.CutBottom(60), kit.Type{Size: 17})
	}
	a.Text(strconv.Itoa(int(beats)), inside, kit.Type{Size: min(inside.H*0.8, 104), Bold: true, Colour: a.Colors.Highlight})
	if seating.shared {
		drawSideKeys(a, splitSeats(area, true))
	}
}
