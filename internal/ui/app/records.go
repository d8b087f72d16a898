package app

import (
	"strconv"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/profile"
	"lianliankan/internal/ui/kit"
)

// recordScreen shows the statistics, and the finished games that can be watched again.
type recordScreen struct{ scroll kit.Scroll }

func (s *recordScreen) frame(a *App) {
	const rowHeight = 54
	a.showTheme(nil, "")
	body, _ := a.page(i18n.M("Records"), 820)
	totals := a.store.Statistics()
	streak, _ := a.store.Streak(a.Input.Date)
	figures := []struct {
		caption i18n.Message
		value   string
	}{
		{i18n.M("Games"), strconv.Itoa(totals.Plays)}, {i18n.M("Wins"), strconv.Itoa(totals.Wins)},
		{i18n.M("Pairs"), strconv.Itoa(totals.Pairs)}, {i18n.M("Best combo"), strconv.Itoa(totals.BestCombo)},
		{i18n.M("Time played"), clockText(totals.Time)}, {i18n.M("Daily streak"), strconv.Itoa(streak)},
	}
	replays, cells := a.store.Replays(), newGrid(body.W-40, 108, 68)
	height := cells.heightOf(len(figures)) + 40 + float64(max(len(replays), 1))*rowHeight
	panel := body.Inset(0, 8)
	panel = panel.CutTop(min(panel.H-4, height+40))
	a.Panel(panel, 20)
	s.scroll.View(&a.Frame, "records", panel.Inset(20, 10), height, func(r kit.Rect) {
		for i, figure := range figures {
			a.figure(cells.cell(r, i), figure.caption, figure.value)
		}
		r.CutTop(cells.heightOf(len(figures)))
		a.Text(a.Say(i18n.M("Watch a game again")), r.CutTop(40), kit.Type{Size: 19, Bold: true, Align: kit.Start})
		if len(replays) == 0 {
			a.Text(a.Say(i18n.M("The games that you finish will be kept here.")), r.CutTop(rowHeight), kit.Type{Size: 15})
		}
		for _, replay := range replays {
			replayRow(a, r.CutTop(rowHeight).Inset(0, 3), replay)
		}
	})
}

func replayRow(a *App, r kit.Rect, replay profile.ReplayInfo) {
	id := "replay/" + replay.ID
	use := a.Sense(id, r, true)
	facts := a.FormRow(id, r, replay.Title, use, 400)
	a.Icon("play", facts.CutRight(28), 20, a.Colors.Accent)
	if replay.Won {
		a.Icon("trophy", facts.Column(0, 8, 0), 20, kit.Gold)
	}
	facts.CutLeft(facts.W / 8)
	for i, fact := range []string{strconv.Itoa(replay.Score), clockText(replay.Time), replay.Date.Local().Format("2006-01-02")} {
		a.Text(fact, facts.Column(i, 3, 4), kit.Type{Size: 15})
	}
	if !use.Activated {
		return
	}
	game, err := a.store.LoadReplay(replay.ID)
	if err != nil {
		a.tellProblems(diag.List{diag.From(replay.ID, err)})
	} else if play, problems := a.newReplay(game); play != nil {
		a.push(play)
	} else {
		a.tellProblems(problems)
	}
}
