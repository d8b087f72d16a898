package app

import (
	"fmt"
	"slices"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

var replaySpeeds = []float64{0.5, 1, 2, 4, 8, 16}

// replayScreen shows a finished game at its own pace, with a player's controls.
type replayScreen struct {
	table     *table.Table
	recording *table.Recording
	game      record.Game
}

// watchReplay shows a game from its start, or says why it cannot.
func (a *App) watchReplay(game record.Game) error {
	// The level's file, if its rules are still the game's, has the plugins' pictures, which a record lacks.
	var current *levels.Level
	entry, lost := a.library.FindLevel(game.Name, nil)
	if lost == nil {
		current, _ = a.library.LoadLevel(entry, nil)
	}
	if current != nil && len(current.Plugins()) == 0 {
		current = nil
	}
	playback, err := game.Playback(current)
	if err != nil {
		return err
	}
	if lost == nil {
		playback.Level.Path = entry.Path // a theme may lie beside it
	}
	game, _ = game.Completed() // which only fails where Playback does
	recording := &table.Recording{Playback: playback, Speed: 1}
	a.push(&replayScreen{table.New(a.tableHost(), playback.Session(), playback.Level, game.Seed, recording), recording, game})
	return nil
}

func (s *replayScreen) frame(a *App) {
	a.showTheme(s.table.Level)
	elapsed, _ := a.playedTime()
	s.table.Update(a.tableStyle(), elapsed)
	layout := s.table.Arrange(a.Screen, true)
	s.drawControls(a, layout.Controls)
	s.table.DrawBoard(layout.Board)
	back := kit.Button{Icon: "back", Keys: []kit.Key{kit.Escape, "q"}, Tip: i18n.M("Back"), Unfocusable: true}
	a.offer(choice{"leave", back, a.pop}, s.table.DrawBar(layout.Bar, s.table.Level.Name, 1)[0])
	s.table.DrawChips(&layout)
	if s.game.ID != "" { // a ghost that is watched has none, and has these choices on the screen below
		s.drawRaceButtons(a, &layout.Strip)
	}
	s.drawStrip(a, layout.Strip)
}

func (s *replayScreen) drawRaceButtons(a *App, strip *kit.Rect) {
	race := choice{"race", kit.Button{Label: i18n.M("Race"), Icon: "flag", Keys: []kit.Key{"r", kit.PadX}}, func() { a.raceOwn(s.game, record.OwnReplay) }}
	send := a.challengeChoice(func() record.Game { return s.game }, nil)
	send.Label, send.Tip, send.Keys = i18n.Message{}, send.Label, []kit.Key{"c", kit.PadY}
	race.Unfocusable, send.Unfocusable = true, true
	a.offer(send, strip.CutRight(46))
	strip.CutRight(5)
	a.offer(race, strip.CutRight(92))
	strip.CutRight(5)
}

func (s *replayScreen) drawStrip(a *App, r kit.Rect) {
	switch game := s.table.Game; {
	case s.recording.Err != nil:
		a.drawPill(r, "warning", a.Say(diag.From("", s.recording.Err).Message()))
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

func (s *replayScreen) drawControls(a *App, r kit.Rect) {
	r = r.Centred(min(r.W, 900), min(r.H, 58))
	a.Panel(r, 18)
	r = r.Inset(8, 7)
	s.drawPlayButton(a, r.CutLeft(50))
	speed := slices.Index(replaySpeeds, s.recording.Speed)
	if a.Button("speed", r.CutRight(66), kit.Button{Label: i18n.Raw(fmt.Sprintf("%g×", s.recording.Speed)), Tip: i18n.M("Speed"), Unfocusable: true}) {
		speed = kit.Cycle(speed, 1, len(replaySpeeds))
	}
	const jump = 5 * time.Second
	if step, pressed := a.Arrow(); pressed && step.X != 0 {
		s.recording.Seek(s.table, s.table.Game.Elapsed()+time.Duration(step.X)*jump)
	} else if pressed {
		speed = min(max(speed-int(step.Y), 0), len(replaySpeeds)-1)
	}
	s.recording.Speed = replaySpeeds[speed]
	times := table.ClockText(s.table.Game.Elapsed()) + " / " + table.ClockText(s.recording.Length())
	a.Text(times, r.CutRight(8*float64(len(times))+12), kit.Type{Size: 14, Bold: true})
	s.drawTrack(a, r.Inset(8, 0))
}

func (s *replayScreen) drawPlayButton(a *App, r kit.Rect) {
	button := kit.Button{Icon: "pause", Tip: i18n.M("Pause"), Primary: true, Unfocusable: true, Keys: []kit.Key{kit.Space, kit.Enter, "p", kit.PadStart}}
	if s.recording.AtEnd() {
		button.Icon, button.Tip = "restart", i18n.M("Watch a game again")
	} else if s.recording.Paused {
		button.Icon, button.Tip = "play", i18n.M("Resume")
	}
	switch {
	case !a.Button("pause", r, button):
	case s.recording.AtEnd():
		s.recording.Paused = false
		s.recording.Seek(s.table, 0)
	default:
		s.recording.Paused = !s.recording.Paused
	}
}

func (s *replayScreen) drawTrack(a *App, r kit.Rect) {
	track, length := r.Inset(11, 0), s.recording.Length()
	if use := a.Sense("seek", r, false); (use.Held || use.Activated) && track.W > 0 {
		s.recording.Seek(s.table, time.Duration(kit.Clamp((a.Pointer().X-track.X)/track.W)*float64(length)))
	}
	share := 1.0
	if length > 0 {
		// In whole units, so that most frames are the same as the last.
		share = float64(int(track.W*float64(s.table.Game.Elapsed())/float64(length))) / max(track.W, 1)
	}
	a.Track(track, share)
}
