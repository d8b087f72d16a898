package app

import (
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/live"
	"lianliankan/internal/profile"
	"lianliankan/internal/ui/board"
	"lianliankan/levels"
)

// playScreen is one level being played, through any number of deals.
type playScreen struct {
	// name finds the level again; source keeps it up to date, and is nil for one that has no file.
	name    string
	source  *live.Value[*levels.Level]
	version int
	// level is the one that the game in hand was dealt from.
	level *levels.Level
	// theme, if set, was picked during this game.
	theme   string
	seed    uint64
	seeded  bool
	untimed bool
	purpose purpose
	// workingTitle is the editor's name for the level in a playtest.
	workingTitle i18n.Message

	dealing *dealing
	// failure is a script's error in the deal.
	failure error
	game    *session.Session
	view    board.View
	board   boardInput
	keeping keeping
	ending  ending
	author  authorOverlay
	hud     hud
	// paused is set by the player, who has then asked, or by losing the focus.
	paused, asked bool
	// authoring is set once the level or its theme has been edited during play.
	authoring bool
	focused   bool
	// nextMoveAt is when a solution or a replay plays its next move.
	nextMoveAt float64
}

// purpose is why a level is on the screen.
type purpose uint8

const (
	forPlay purpose = iota
	forReplay
	// forTest and forDemonstration come from the editor, and leave no trace in the player's files.
	forTest
	forDemonstration
)

// newPlay plays a level by its name or path, and follows its file.
func (a *App) newPlay(name string, seed *uint64) *playScreen {
	s := &playScreen{name: name, source: a.watchLevel(name)}
	if entry, err := a.library.FindLevel(name, nil); err == nil {
		s.name = entry.Name
	}
	if seed != nil {
		s.seed, s.seeded = *seed, true
	}
	if s.source.Wait(5 * moment) {
		a.logProblems(s.source.Problems)
	}
	return s
}

// newPlayOf plays a level that has no file.
func (a *App) newPlayOf(level *levels.Level, purpose purpose) *playScreen {
	s := &playScreen{level: level, purpose: purpose}
	s.restart(a, true)
	return s
}

// resumePlay takes a saved game up, under the rules that it was saved with.
func (a *App) resumePlay(saved profile.Game, purpose purpose) (*playScreen, diag.List) {
	level, problems := saved.Source.Load()
	if level == nil {
		return nil, problems
	}
	s := &playScreen{name: saved.Name, seed: saved.Seed, untimed: saved.Untimed, purpose: purpose}
	if entry, err := a.library.FindLevel(saved.Name, nil); err == nil {
		level.Path = entry.Path // a theme may lie beside it
		if purpose == forPlay {
			s.source = a.watchLevel(saved.Name)
			s.source.Wait(5 * moment)
			s.version = s.source.Version
		}
	}
	s.adopt(a, level)
	game, _, err := session.Restore(s.rules(), saved.Record, s.aids())
	if err != nil {
		s.source.Close()
		return nil, diag.List{diag.From(saved.Name, err)}
	}
	s.begin(game)
	return s, nil
}

// newReplay shows a finished game from its start, by redoing each move.
func (a *App) newReplay(finished profile.Game) (*playScreen, diag.List) {
	record, opening := &finished.Record, 0
	for opening < len(record.Steps) && !record.Steps[opening].ByPlayer {
		opening++
	}
	record.Steps, record.Undone = record.Steps[:opening], record.Steps[opening:]
	return a.resumePlay(finished, forReplay)
}

func (s *playScreen) close(a *App) {
	s.leaveGame(a)
	s.source.Close()
}

func (s *playScreen) leaveGame(a *App) {
	s.stopDealing()
	if s.game != nil {
		s.keeping.leave(a, s)
		s.game.Close()
		s.game = nil
	}
}

func (s *playScreen) frame(a *App) {
	s.takeEditKey(a)
	s.followFile(a)
	s.collectDeal(a)
	a.showTheme(s.level, s.theme)
	if s.source != nil {
		a.notices.report(s.source.Problems, s.level)
	}
	if s.failure != nil {
		a.notices.report(diag.List{diag.From(s.latest().Path.String(), s.failure)}, s.latest())
	}
	if s.game == nil {
		s.wait(a)
		return
	}
	if s.view.Look.Theme != a.theme() {
		s.view.Look = board.Look{Theme: a.theme(), Sprites: s.level.Sprites(s.seed, a.theme().Count()), Words: s.level.Words}
	}
	if s.view.Speed = a.Settings.AnimationSpeed; a.Still {
		s.view.Speed = 0
	}
	s.keepTime(a)
	s.drawTable(a)
	s.keeping.update(a, s)
	s.drawDialogs(a)
}

// wait is the screen while there is no game: it is being dealt, or its file is broken.
func (s *playScreen) wait(a *App) {
	title := i18n.M("Waiting for the file to be fixed…")
	if s.dealing != nil || s.source != nil && s.source.Loads == 0 {
		title = i18n.M("Dealing…")
	}
	a.page(title, 600)
	if a.Pressed(newDealCommand.keys...) {
		s.restart(a, true)
	}
}

// keepTime runs the clock for the time since the last frame, before a pause can stop it.
func (s *playScreen) keepTime(a *App) {
	const suspended = 3 * time.Second // no frame takes this long: the machine slept
	elapsed := a.Input.Elapsed
	away := a.Input.Unfocused && s.focused || elapsed > suspended
	if elapsed > suspended || s.purpose == forReplay || s.dealing != nil {
		elapsed = 0
	}
	s.game.SetPaused(s.paused)
	s.game.Advance(elapsed)
	s.followShuffle(a)
	if s.focused = !a.Input.Unfocused; away && s.game.State().Outcome().Status == engine.Playing {
		s.paused = true
	}
	s.game.SetPaused(s.paused)
	if s.purpose == forReplay || s.game.Watching() {
		s.playByItself(a)
	} else if s.level.Guided {
		s.game.Hint()
	}
}

func (s *playScreen) playByItself(a *App) {
	const beat = 0.6 // seconds
	if s.nextMoveAt == 0 || s.paused {
		s.nextMoveAt = a.Now + 1.5*beat
	}
	if a.Now < s.nextMoveAt {
		return
	}
	s.nextMoveAt = a.Now + beat/a.Settings.AnimationSpeed
	if s.purpose == forReplay {
		s.game.Redo()
	} else {
		s.game.WatchNext()
	}
}
