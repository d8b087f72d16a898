package app

import (
	"context"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/live"
	"lianliankan/levels"
)

// dealing is a deal being worked out beside the frame loop.
type dealing struct {
	level  *levels.Level
	cancel context.CancelFunc
	done   chan dealt
	// carry, if not nil, is a game whose moves are to be played again on the new deal.
	carry *session.Record
}

type dealt struct {
	solve.Deal
	err error
}

// playsUntimed reports whether the player's settings take a level's clock away. Play for a
// high score needs one.
func (a *App) playsUntimed(level *levels.Level) bool {
	return a.Settings.NoTimeLimits && level.Recipe.Rules.TimeLimit > 0 && !level.IsOpenEnded()
}

func (s *playScreen) rules() *engine.Rules {
	rules := *s.level.Recipe.Rules
	if s.untimed {
		rules.TimeLimit = 0
	}
	return &rules
}

func (s *playScreen) aids() session.Aids {
	aids := s.level.Aids
	if s.level.Guided {
		aids.Hints = session.Unlimited
	}
	return aids
}

// latest is the level as its file now has it.
func (s *playScreen) latest() *levels.Level {
	if s.source != nil && s.source.Current != nil {
		return s.source.Current
	}
	return s.level
}

func (s *playScreen) adopt(a *App, level *levels.Level) {
	if level != s.level {
		s.author.listen(a, level)
	}
	s.level, s.view.Look.Theme = level, nil
}

// restart deals the same seed again, or a new one.
func (s *playScreen) restart(a *App, newDeal bool) {
	level := s.latest()
	if level == nil {
		return
	}
	if fixed, asks := level.Seed(a.Input.Date); newDeal && asks {
		s.seed = fixed
	} else if newDeal {
		s.seed = a.system.Seed()
	}
	s.leaveGame(a)
	s.untimed, s.paused, s.asked = a.playsUntimed(level), false, false
	s.adopt(a, level)
	s.deal(level, nil)
}

func (s *playScreen) stopDealing() {
	if s.dealing != nil {
		s.dealing.cancel()
	}
	s.dealing, s.failure = nil, nil
}

func (s *playScreen) deal(level *levels.Level, carry *session.Record) {
	s.stopDealing()
	ctx, cancel := context.WithCancel(context.Background())
	job, seed := &dealing{level, cancel, make(chan dealt, 1), carry}, s.seed
	s.dealing = job
	go func() {
		deal, err := level.Recipe.Deal(ctx, seed)
		job.done <- dealt{deal, err}
	}()
	if result, finished := live.Receive(job.done, moment); finished {
		job.done <- result // so that this very frame finds it
	}
}

// followFile takes in a new version of the level, keeping the player's place.
func (s *playScreen) followFile(a *App) {
	if s.source != nil && s.source.Loads > 1 || s.game != nil && a.themeCache.level == s.level && a.themeCache.loads > 1 {
		s.authoring = true
	}
	if s.source == nil || s.source.Version == s.version {
		return
	}
	s.version = s.source.Version
	level := s.source.Current
	switch {
	case s.game == nil:
		s.restart(a, s.level == nil && !s.seeded)
	case level.Fingerprint() != s.level.Fingerprint():
		record := s.game.Record()
		s.deal(level, &record)
	default:
		s.stopDealing()
		s.refresh(a, level)
	}
}

// refresh follows an edit that left the rules as they were.
func (s *playScreen) refresh(a *App, level *levels.Level) {
	s.adopt(a, level)
	if level.Recipe.Rules.Script == nil {
		return
	}
	// The script's lines may have moved, and its errors must name the new ones.
	if game, _, err := session.Restore(s.rules(), s.game.Record(), s.aids()); err == nil {
		s.game.Close()
		s.game = game
		game.SetPatience(moment)
	}
}

func (s *playScreen) collectDeal(a *App) {
	if s.dealing == nil {
		return
	}
	job := s.dealing
	result, finished := live.Receive(job.done, 0)
	if !finished {
		return
	}
	job.cancel()
	if s.dealing, s.failure = nil, result.err; s.failure == nil {
		s.failure = s.startGame(a, job, result.Deal)
	}
	switch {
	case s.failure != nil:
		a.log(diag.From(job.level.Path.String(), s.failure).In(a.Language))
	case result.Verdict == solve.Impossible:
		a.tell(i18n.M("This board cannot be won as it stands."), "warning")
	case result.Verdict == solve.Unknown:
		a.tell(i18n.M("Not proven: no winning line was found for this deal."), "warning")
	}
}

func (s *playScreen) startGame(a *App, job *dealing, deal solve.Deal) error {
	before := s.level
	s.adopt(a, job.level)
	var game *session.Session
	var err error
	var replayed int
	if job.carry == nil || len(job.carry.Steps) == 0 {
		game, err = session.New(s.rules(), deal, s.aids())
	} else {
		job.carry.Opening, job.carry.Undone = deal.Opening, nil
		game, replayed, err = session.Restore(s.rules(), *job.carry, s.aids())
	}
	if err != nil {
		s.level = before
		return err
	}
	if job.carry != nil || s.purpose != forPlay {
		game.Unrank()
	}
	if s.game != nil {
		s.game.Close()
	}
	wasSaved := s.keeping.begun && !s.keeping.finished
	if s.begin(game); job.carry != nil {
		s.view.Hurry()
		a.remarkAtLength(changeNotice(job.carry.Steps, replayed), "restart")
		s.keeping = keeping{begun: wasSaved} // the saved game follows, even back to its start
	}
	if s.purpose == forDemonstration {
		game.Watch()
	}
	return nil
}

func changeNotice(steps []session.Step, replayed int) i18n.Message {
	if playerMoves(steps) == 0 {
		return i18n.M("The rules changed. This game sets no record.")
	}
	return i18n.M("The rules changed: %d of %d moves were replayed. This game sets no record.", playerMoves(steps[:replayed]), playerMoves(steps))
}

func playerMoves(steps []session.Step) int {
	count := 0
	for _, step := range steps {
		if step.ByPlayer {
			count++
		}
	}
	return count
}

func (s *playScreen) begin(game *session.Session) {
	s.game, s.ending, s.board, s.hud, s.nextMoveAt = game, ending{}, boardInput{}, hud{}, 0
	game.SetPatience(moment)
	s.keeping = keeping{saved: game.State()}
	s.view.Look.Theme = nil
	s.view.Deal(game.State())
}
