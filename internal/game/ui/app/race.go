package app

import (
	"math"
	"strconv"
	"time"

	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/keeper"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// countdownSeconds pass, with the boards hidden, before a race starts or goes on.
const countdownSeconds = 2.4

// race is what a round of a match and a race against a ghost share: two seats, the pause, the count of three and the end.
type race struct {
	seating         *seating
	countdown       float64
	paused, focused bool
	// over is set once the race has ended, which was at a time.
	over    bool
	endedAt float64
	fault   faultDialog
	// question is about giving the race up.
	question question
}

func (r *race) pause() { r.paused = !r.over }

func (r *race) resume() { r.paused, r.countdown = false, countdownSeconds }

func (r *race) hidesBoards() bool { return r.paused || r.countdown > 0 }

func (r *race) end(a *App, sound audio.Effect) {
	r.over, r.endedAt, r.paused, r.countdown = true, a.Now, false, 0
	a.ForgetFocus("result")
	a.play(sound)
}

// racedTime is the time since the last frame, if the race ran in it. It pauses when the player is away.
func (r *race) racedTime(a *App) time.Duration {
	elapsed, slept := a.playedTime()
	if a.Input.Unfocused && r.focused || slept {
		r.pause()
	}
	r.focused = !a.Input.Unfocused
	if r.hidesBoards() || r.seating.loading() {
		return 0
	}
	return elapsed
}

// drawBoards has the players act, and draws all but the dialogs.
func (r *race) drawBoards(a *App, title i18n.Message) {
	area := a.Screen
	place := a.drawRaceBar(&area, title)
	r.seating.draw(a, area, r.hidesBoards(), true)
	if a.Button(pauseCommand.ID, place, kit.Button{Icon: pauseCommand.Icon, Keys: pauseCommand.Keys, Tip: pauseCommand.Label, Unfocusable: true}) {
		r.pause()
	}
	if r.countdown > 0 && !r.paused && !r.seating.loading() {
		r.countDown(a, area)
	}
}

func (r *race) countDown(a *App, area kit.Rect) {
	const beat = countdownSeconds / 3
	before := r.countdown
	r.countdown -= min(a.Step, 0.25)
	beats := max(math.Ceil(r.countdown/beat), 1)
	if before == countdownSeconds || beats != math.Ceil(before/beat) {
		a.play(audio.Select)
	}
	places := splitSeats(area, r.seating.shared)
	for i, seat := range r.seating.seats {
		if r.seating.shared || i == 0 {
			drawCount(a, table.BoardAreaIn(places[i]), int(beats), seat, r.seating.keysOf(a, i))
		}
	}
}

// drawCount stands in a seat's board, with the level's introduction and the player's keys, if they have some of their own.
func drawCount(a *App, area kit.Rect, count int, seat *table.Seat, keys i18n.Message) {
	panel := area.Centred(min(area.W-20, 420), min(area.H, 250))
	if keys.IsZero() && seat.Intro().IsZero() {
		panel = panel.Centred(160, min(panel.H, 160))
	}
	a.SolidPanel(panel, 22)
	inside := panel.Inset(18, 12)
	if !keys.IsZero() {
		a.Ring(panel, 22, 3, seat.Colour)
		a.Fitted(a.Say(keys), inside.CutBottom(min(inside.H*0.3, 44)), kit.Type{Size: 16, Bold: true})
	}
	if intro := seat.Intro(); !intro.IsZero() && inside.H > 110 {
		a.Fitted(a.Say(intro), inside.CutBottom(60), kit.Type{Size: 17})
	}
	a.Text(strconv.Itoa(count), inside, kit.Type{Size: min(inside.H*0.8, 104), Bold: true, Colour: a.Colors.Highlight})
}

func (r *race) drawPause(a *App, title i18n.Message, others ...choice) {
	choices := append([]choice{
		{"resume", kit.Button{Label: i18n.M("Resume"), Icon: "play", Keys: pauseCommand.Keys}, r.resume},
		{"settings", kit.Button{Label: i18n.M("Settings"), Icon: "settings"}, func() { a.push(&settingsScreen{}) }},
	}, others...)
	keysHeight := 0.0
	if !r.seating.keysOf(a, 0).IsZero() {
		keysHeight = 84
	}
	inside := a.Dialog("pause", 520, choicesHeight(choices)+112+keysHeight)
	a.Text(a.Say(i18n.M("Paused")), inside.CutTop(42), kit.Type{Size: 30, Bold: true})
	a.Text(a.Say(title), inside.CutTop(32).Moved(0, -3), kit.Type{Size: 14, Colour: a.Faint()})
	if keysHeight > 0 {
		r.seating.drawCards(a, inside.CutTop(keysHeight).Moved(0, -5), func(seat int, card kit.Rect) {
			a.Fitted(a.Say(r.seating.keysOf(a, seat)), card, kit.Type{Size: 14})
		})
	}
	a.drawChoices(inside, choices)
}

// givingUp asks first if there are moves at stake.
func (r *race) givingUp(a *App, c table.Command, atStake bool, title i18n.Message, do func()) choice {
	if !atStake {
		return commandChoice(c, do)
	}
	return commandChoice(c, func() {
		r.question.ask(a, c, title, i18n.M("Its moves will be lost. To keep it for later, go to the menu instead."), do, func() {})
	})
}

// followRaceElsewhere closes a race that another window has overtaken, and opens it afresh if it has not ended.
func (a *App) followRaceElsewhere(news keeper.News, reopen func() bool) {
	if news == keeper.Nothing {
		return
	}
	a.later(func() {
		a.pop()
		if news == keeper.PlayedOn && reopen() {
			a.remarkAtLength(i18n.M("This game has gone on in another window."), "info")
		} else {
			a.remarkAtLength(i18n.M("This game has ended in another window."), "info")
		}
	})
}
