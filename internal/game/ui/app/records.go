package app

import (
	"strconv"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// recordScreen shows the statistics and bests, the finished games that can be watched again, and the unfinished ones.
type recordScreen struct {
	tab      int
	lists    [3]kit.List
	progress progress
	dialogs  dialog.Slot
}

const recordRow = 54

func (*recordScreen) close(a *App) { a.forgetListed() }

func (s *recordScreen) frame(a *App) {
	a.showTheme(nil)
	body, _ := a.page(i18n.M("Records"), 820)
	panel := body.Inset(0, 8)
	panel.H -= 4
	a.Panel(panel, 20)
	inside := panel.Inset(min(20, panel.W/30), 12)
	tabs := []struct {
		id    string
		label i18n.Message
		rows  func(*App, *kit.Rect)
	}{{"bests", i18n.M("Bests"), s.drawBests}, {"replays", i18n.M("Replays"), drawReplays}, {"unfinished", i18n.M("Unfinished"), s.drawUnfinished}}
	row := inside.CutTop(42)
	for i, tab := range tabs {
		if a.Button(tab.id, row.Column(i, len(tabs), 8), kit.Button{Label: tab.label, Quiet: true, Primary: i == s.tab}) {
			s.tab = i
		}
	}
	inside.CutTop(6)
	s.lists[s.tab].Rows(&a.Frame, "records", inside, func(column *kit.Rect) { tabs[s.tab].rows(a, column) })
	s.dialogs.Draw()
}

func drawStatistics(a *App, column *kit.Rect) {
	totals := a.store.Statistics()
	streak, _ := a.store.Streak(a.Input.Date)
	figures := []struct {
		caption i18n.Message
		value   string
	}{
		{i18n.M("Games"), strconv.Itoa(totals.Plays)}, {i18n.M("Wins"), strconv.Itoa(totals.Wins)},
		{i18n.M("Pairs"), strconv.Itoa(totals.Pairs)}, {i18n.M("Best combo"), strconv.Itoa(totals.BestCombo)},
		{i18n.M("Time played"), table.ClockText(totals.Time)}, {i18n.M("Daily streak"), strconv.Itoa(streak)},
	}
	cells := newGrid(column.W, max(column.W/7, 100), 68)
	area := column.CutTop(cells.heightOf(len(figures)))
	for i, figure := range figures {
		a.figure(cells.cell(area, i), figure.caption, figure.value)
	}
}

// fact is a figure in a row of a list, under its label.
type fact struct {
	label i18n.Message
	value string
	width float64
}

// drawFacts draws a row with a title and facts, and gives the room before the facts, if any was asked for.
func (a *App) drawFacts(id string, r kit.Rect, use kit.Use, title i18n.Message, extra float64, facts ...fact) kit.Rect {
	a.FormRow(id, r, i18n.Message{}, use, 0)
	r = r.Inset(10, 4)
	for i := len(facts) - 1; i >= 0; i-- {
		cell := r.CutRight(facts[i].width)
		a.Text(a.Say(facts[i].label), cell.CutTop(15), kit.Type{Size: 11, Colour: a.Faint()})
		a.Text(facts[i].value, cell, kit.Type{Size: 15, Bold: true})
	}
	room := r.CutRight(extra)
	a.Fitted(a.Say(title), r, kit.Type{Size: 17, Align: kit.Start})
	return room
}

func drawReplays(a *App, column *kit.Rect) {
	replays := a.store.Replays()
	if len(replays) == 0 {
		a.Fitted(a.Say(i18n.M("The games that you finish will be kept here.")), column.CutTop(recordRow), kit.Type{Size: 15})
	}
	for _, replay := range replays {
		id, r := "replay/"+replay.ID, column.CutTop(recordRow).Inset(0, 3)
		use := a.Sense(id, r, true)
		mark := a.drawFacts(id, r, use, replay.Title, 28, fact{i18n.M("Score"), strconv.Itoa(replay.Score), 56},
			fact{i18n.M("Time"), table.ClockText(replay.Time), 60}, fact{i18n.M("Date"), replay.Date.Local().Format("2006-01-02"), 96})
		if replay.Won {
			a.Icon("trophy", mark, 20, a.Colors.Highlight)
		}
		if use.Activated {
			a.later(func() { a.openReplay(replay.ID) })
		}
	}
}

func (a *App) openReplay(id string) {
	game, err := a.store.LoadReplay(id)
	if err == nil {
		err = a.watchReplay(game)
	}
	if err != nil {
		a.tellError(id, err)
	}
}

// unfinishedTitle tells a match, and a race against a ghost, from a game of the same level.
func unfinishedTitle(game profile.GameInfo) i18n.Message {
	switch {
	case game.Rival != "":
		return i18n.M("%s (%s)", game.Title, standing(game.Rival, game.Wins))
	case game.Ghost != "":
		return i18n.M("%s (%s)", game.Title, i18n.M("Race"))
	}
	return game.Title
}

func (s *recordScreen) drawUnfinished(a *App, column *kit.Rect) {
	for _, game := range a.store.Games() {
		id, r := "game/"+game.ID, column.CutTop(recordRow).Inset(0, 3)
		discard := r.CutRight(48).Inset(2, 3).Moved(2, 0)
		use := a.Sense(id, r, true)
		a.drawFacts(id, r, use, unfinishedTitle(game), 0, fact{i18n.M("Pairs"), strconv.Itoa(game.Pairs), 52},
			fact{i18n.M("Tiles"), strconv.Itoa(game.Tiles), 52}, fact{i18n.M("Time"), table.ClockText(game.Played), 60})
		if use.Activated {
			a.later(func() { a.continueGame(game) })
		}
		if a.Button("discard/"+game.ID, discard, kit.Button{Icon: "close", Quiet: true, Tip: i18n.M("Discard")}) {
			s.dialogs.Frame = &a.Frame
			s.dialogs.Ask(i18n.M("Give this game up?"), i18n.M("%s: %s", unfinishedTitle(game), tilesLeft(game)), "cancel", dialog.Cancel(),
				dialog.Answer{ID: "discard", Label: i18n.M("Discard"), Do: func() { a.store.RemoveGame(game.ID, game.Revision) }})
		}
	}
	a.Fitted(a.Say(i18n.M("A game that you leave waits here. The latest %d are kept.", profile.MaxGames)), column.CutTop(recordRow), kit.Type{Size: 15})
}
