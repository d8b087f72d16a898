package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// replayScreen shows a finished game at its own pace, with a player's controls.
type replayScreen struct {
	table    *table.Table
	controls replayControls
	game     record.Game
}

// watchReplay shows a game from its start, or says why it cannot.
func (a *App) watchReplay(game record.Game) error {
	playback, err := a.playbackOf(game)
	if err != nil {
		return err
	}
	game, _ = game.Completed() // which only fails where Playback does
	recording := &table.Recording{Playback: playback}
	t := table.New(a.tableHost(), playback.Session(), playback.Level, game.Seed, recording)
	a.push(&replayScreen{t, replayControls{tables: []*table.Table{t}, recordings: []*table.Recording{recording}, speed: 1}, game})
	return nil
}

func (s *replayScreen) frame(a *App) {
	a.showTheme(s.table.Level)
	s.controls.advance(a)
	layout := s.table.Arrange(a.Screen, true)
	s.controls.draw(a, layout.Controls, func() { s.controls.seek(0) })
	s.table.DrawBoard(layout.Board)
	a.offer(a.leaveReplayChoice(), s.table.DrawBar(layout.Bar, s.table.Level.Name, 1)[0])
	s.table.DrawChips(&layout)
	if s.game.ID != "" { // a ghost that is watched has none, and has these choices on the screen below
		s.drawRaceButtons(a, &layout.Strip)
	}
	s.drawStrip(a, layout.Strip)
}

func (a *App) leaveReplayChoice() choice {
	return choice{"leave", kit.Button{Icon: "back", Keys: []kit.Key{kit.Escape, "q"}, Tip: i18n.M("Back"), Unfocusable: true}, a.pop}
}

func (s *replayScreen) drawRaceButtons(a *App, strip *kit.Rect) {
	race := choice{"race", kit.Button{Label: i18n.M("Race"), Icon: "flag", Keys: []kit.Key{"r", kit.PadX}}, func() { a.raceOwn(s.game, record.OwnReplay) }}
	send := a.challengeChoice(func() record.Game { return s.game }, nil)
	send.Label, send.Tip, send.Keys = i18n.Message{}, send.Label, []kit.Key{"c", kit.PadY}
	race.Unfocusable, send.Unfocusable = true, true
	widths := [2]float64{46, 92}
	if a.Input.Gamepad { // which has no pointer to find the tips with
		race.ShowsKey, send.ShowsKey, send.Label, widths = true, true, i18n.M("Share"), [2]float64{124, 124}
	}
	a.offer(send, strip.CutRight(widths[0]))
	strip.CutRight(5)
	a.offer(race, strip.CutRight(widths[1]))
	strip.CutRight(5)
}

func (s *replayScreen) drawStrip(a *App, r kit.Rect) {
	switch game := s.table.Game; {
	case s.controls.err() != nil:
		a.drawPill(r, "warning", a.Say(diag.From("", s.controls.err()).Message()))
	case !s.table.Playing():
		verdict, _ := verdictOf(game.State().Outcome())
		result := record.ResultOf(s.table.Level, game)
		a.drawAccentPill(r, "flag", a.Say(i18n.M("%s  Score %d, best combo %d", verdict, result.Score, result.BestCombo)))
	case len(a.notices.queue) > 0:
		a.notices.area = r
	default:
		a.drawPill(r, "eye", a.Say(i18n.M("Replay")))
	}
}
