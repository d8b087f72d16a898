package app

import (
	"math"
	"strconv"

	"lianliankan/engine"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// lastLook is the seconds that the last pair has to pop before the result covers it.
const lastLook = 0.7

// resultDialog shows how a game ended.
type resultDialog struct {
	// trial is set for a game that was never to set a record.
	trial bool

	// of is the final position, which came at a time.
	of      *engine.State
	endedAt float64
	// starsShown have had their sound.
	starsShown int
}

// follow notes the end of a game, and reports whether the dialog is due.
func (d *resultDialog) follow(a *App, game *record.Play) bool {
	if state := game.State(); game.Over() && d.of != state {
		d.of, d.endedAt, d.starsShown = state, a.Now, 0
		a.ForgetFocus("result")
		if game.Level.Stars(state) > 0 {
			a.play(audio.Win)
		} else {
			a.play(audio.Lose)
		}
	}
	return game.Over() && a.Now-d.endedAt > lastLook
}

// verdictOf puts the end of a game in words.
func verdictOf(outcome engine.Outcome) (title, reason i18n.Message) {
	reason = i18n.Variants(outcome.Reason)
	switch {
	case outcome.Cause == engine.Cleared:
		return i18n.M("Cleared!"), reason
	case outcome.Status == engine.Won:
		return i18n.M("Goal reached!"), reason
	case outcome.Cause == engine.TimeUp:
		return i18n.M("Time's up"), reason
	case outcome.Cause == engine.NoMoves:
		return i18n.M("No moves left"), reason
	case outcome.Cause == engine.GoalMissed:
		return i18n.M("Out of tiles"), i18n.M("The board ran out before the goal was reached.")
	}
	return i18n.M("Game over"), reason
}

func verdictType(colors themes.Colors) kit.Type {
	return kit.Type{Size: 34, Bold: true, Colour: colors.Highlight, Edge: kit.Faded(kit.InkOn(colors.Text), 0.5)}
}

// foeOf gives the bar with a portrait, if a script has ended the game: the last words are its own.
func foeOf(state *engine.State) (foe engine.Gauge, found bool) {
	for _, gauge := range state.Gauges() {
		if gauge.Of > 0 && gauge.Icon != "" {
			return gauge, len(state.Outcome().Reason) > 0
		}
	}
	return foe, false
}

// draw counts up the score and the stars.
func (d *resultDialog) draw(a *App, h *gameInHand, choices []choice) {
	const countSeconds = 0.9
	game, improvement, study := h.game, h.keeper.Improvement, &h.study
	seconds := a.Now - d.endedAt - lastLook
	if a.Still {
		seconds += 10
	}
	result := record.ResultOf(game.Level, game.Session)
	studyHeight := study.resultHeight(a.Screen.H - choicesHeight(choices) - 268)
	starsHeight, below := 0.0, choicesHeight(choices)+studyHeight
	if result.Won || game.Level.IsOpenEnded() {
		starsHeight = min(104, max(a.Screen.H-below-234, 40))
	}
	inside := a.Dialog("result", a.menuWidth(), below+starsHeight+212)
	title, reason := verdictOf(game.State().Outcome())
	foe, speaks := foeOf(game.State())
	if speaks && result.Won {
		title = i18n.M("Victory!")
	}
	a.Text(a.Say(title), inside.CutTop(46), verdictType(a.Colors))
	if starsHeight > 0 {
		d.drawStars(a, inside.CutTop(starsHeight), result.Stars, seconds)
	}
	note, noteRow, noteType := a.Say(d.note(a, game, reason)), inside.CutTop(36), kit.Type{Size: 15}
	if speaks {
		const side = 48
		noteRow = noteRow.Centred(min(a.Width(note, noteType)+side+12, noteRow.W), noteRow.H)
		h.table.View.Look.DrawIcon(&a.Frame, noteRow.CutLeft(side+4).Centred(side, side).Moved(0, -4), foe.Icon, a.Colors.Accent)
	}
	a.Fitted(note, noteRow, noteType)
	inside.CutTop(8) // for the badges that stand on the figures
	figures := inside.CutTop(72)
	score := int(math.Round(float64(result.Score) * kit.EaseOut(seconds/countSeconds)))
	a.figure(figures.Column(0, 3, 10), i18n.M("Score"), strconv.Itoa(score))
	a.figure(figures.Column(1, 3, 10), i18n.M("Time"), table.ClockText(result.Time))
	a.figure(figures.Column(2, 3, 10), i18n.M("Best combo"), strconv.Itoa(result.BestCombo))
	for column, improved := range []bool{improvement.Score, improvement.Time} {
		if r := figures.Column(column, 3, 10); improved && seconds > countSeconds {
			a.Ring(r, 12, 2, a.Colors.Highlight)
			a.Badge(a.Say(i18n.M("New best!")), kit.Vec{X: r.Centre().X, Y: r.Y}, 21)
		}
	}
	inside.CutTop(12)
	study.drawResult(a, inside.CutTop(studyHeight))
	a.drawChoices(inside, choices)
}

func (d *resultDialog) note(a *App, game *record.Play, reason i18n.Message) i18n.Message {
	state := game.State()
	stars, place := game.Level.Stars(state), a.placeOf(game)
	switch days, _ := a.store.Streak(a.Input.Date); {
	case place > 0 && !reason.IsZero():
		return i18n.M("%s %s", reason, i18n.M("Number %d in the high scores.", place))
	case place > 0 && stars == 3:
		return i18n.M("Number %d in the high scores.", place)
	case place > 0:
		return i18n.M("%s %s", i18n.M("Number %d in the high scores.", place), i18n.M("The next star takes %d points. Quick matches make combos.", game.Level.StarScoresOf(state)[stars]))
	case !reason.IsZero():
		return reason
	case !game.Ranked() && !d.trial:
		return i18n.M("This game sets no record.")
	case game.Day != "" && stars > 0:
		return i18n.M("%d-day streak", days)
	case stars == 3:
		return i18n.M("All three stars!")
	case stars > 0 && state.Rules().Goal.Score > 0:
		return i18n.M("Longer combos earn more stars.")
	case stars > 0 || game.Level.IsOpenEnded():
		return i18n.M("The next star takes %d points. Quick matches make combos.", game.Level.StarScoresOf(state)[stars])
	}
	tiles := state.Board().Count()
	return i18n.N(tiles, "%d tile was left.", "%d tiles were left.", tiles)
}

func (d *resultDialog) drawStars(a *App, r kit.Rect, earned int, seconds float64) {
	const beat = 0.35
	for i := range 3 {
		size, drop := r.H*0.78, r.H*0.1
		if i == 1 {
			size, drop = r.H*0.98, 0
		}
		socket := r.Centred(size, size).Moved(float64(i-1)*r.H*0.92, drop)
		a.Draw(a.Asset("star-empty", size), socket, kit.White)
		landed := seconds/beat - float64(i) - 0.6
		if i >= earned || landed < 0 {
			continue
		}
		if d.starsShown <= i {
			d.starsShown = i + 1
			a.system.Sound.Play(audio.Star, i)
		}
		a.Draw(a.Asset("star-full", size), socket.Scaled(1+1.2*(1-kit.Overshoot(landed))), kit.Faded(kit.White, 3*landed))
	}
}
