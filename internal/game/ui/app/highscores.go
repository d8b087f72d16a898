package app

import (
	"cmp"
	"strconv"
	"time"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// highScoreScreen is the table of a level that is played for a score.
type highScoreScreen struct {
	title       i18n.Message
	fingerprint string
	// latest is the ID of the game that has just ended, whose row stands out.
	latest string
	list   kit.List
}

func (s *highScoreScreen) frame(a *App) {
	const row = 46
	a.keepTheme()
	body, _ := a.page(i18n.M("High scores"), 620)
	panel := body.Inset(0, 8)
	panel.H = min(panel.H-4, profile.MaxHighScores*row+156)
	a.Panel(panel, 20)
	inside := panel.Inset(min(20, panel.W/30), 12)
	a.Text(a.Say(s.title), inside.CutTop(44), kit.Type{Size: 24, Bold: true, Colour: a.Colors.Highlight})
	if id := a.store.BestReplay(s.fingerprint, false); id != "" {
		c := a.raceBestChoice(id)
		c.Primary = true
		a.offer(c, inside.CutBottom(56).Centred(min(300, inside.W), 48))
	}
	scores := a.store.HighScores(s.fingerprint)
	s.list.Rows(&a.Frame, "scores", inside, func(column *kit.Rect) {
		for place := range profile.MaxHighScores {
			r := column.CutTop(row).Inset(2, 3)
			a.Well(r, 12)
			a.Text(strconv.Itoa(place+1), r.Moved(4, 0).Column(0, 9, 0), kit.Type{Size: 18, Bold: true, Colour: a.Faint()})
			if place < len(scores) {
				s.drawScore(a, r, place, scores[place])
			}
		}
	})
}

func (s *highScoreScreen) drawScore(a *App, r kit.Rect, place int, score profile.HighScore) {
	a.FocusRing(a.Sense("score/"+strconv.Itoa(place), r, true), r, 12) // so that the arrows can scroll the list
	ink := a.Colors.Text
	if score.ID != "" && score.ID == s.latest {
		ink = a.Colors.Highlight
		a.Ring(r, 12, 2, ink)
	}
	r.CutLeft(r.W/9 + 8)
	r.CutRight(10)
	date := "–"
	if !score.Date.IsZero() {
		date = score.Date.Local().Format(time.DateOnly)
	}
	for _, f := range []fact{{i18n.M("Date"), date, 96}, {i18n.M("Reached"), cmp.Or(score.Reached, "–"), 70}} {
		cell := r.CutRight(f.width).Inset(0, 3)
		a.Text(a.Say(f.label), cell.CutTop(14), kit.Type{Size: 11, Colour: a.Faint()})
		a.Text(f.value, cell, kit.Type{Size: 15, Bold: true})
	}
	if score.Won {
		a.Icon("trophy", r.CutRight(26), 20, a.Colors.Highlight)
	}
	a.Text(strconv.Itoa(score.Score), r, kit.Type{Size: 22, Bold: true, Align: kit.Start, Colour: ink})
}

// placeOf gives a game's place in its level's table, from 1, or 0 if it has none.
func (a *App) placeOf(game *record.Play) int {
	if !game.Level.IsOpenEnded() {
		return 0
	}
	for i, score := range a.store.HighScores(game.Fingerprint()) {
		if score.ID == game.ID {
			return i + 1
		}
	}
	return 0
}
