package app

import (
	"lianliankan/internal/audio"
	"lianliankan/internal/base/i18n"
)

func (s *playScreen) hint(a *App) {
	if !s.game.Hint() {
		return
	}
	a.play(audio.Hint)
	if _, winning, _ := s.game.Hinted(); !winning && !s.lost() {
		a.remark(i18n.M("This pair can go, but no winning line is known from here."), "hint")
	}
}

func (s *playScreen) shuffle(a *App) {
	s.hud.shuffledFrom = s.game.State()
	s.game.Shuffle()
	s.followShuffle(a)
}

// followShuffle speaks up when the player's shuffle has come to nothing.
func (s *playScreen) followShuffle(a *App) {
	if s.game.Shuffling() {
		return
	}
	if s.hud.shuffledFrom == s.game.State() && s.game.Fault() == nil {
		a.remark(i18n.M("No shuffle of these tiles would leave a move."), "shuffle")
	}
	s.hud.shuffledFrom = nil
}

func (s *playScreen) undo(a *App) {
	if s.game.Undo() {
		a.play(audio.Undo)
	} else if s.game.Fault() == nil {
		a.remark(i18n.M("Undoing that move would leave no time."), "clock")
	}
}

func (s *playScreen) redo(*App) { s.hud.redoing = s.game.Redo() }

func (s *playScreen) rewind(a *App) {
	if s.game.Rewind() {
		a.play(audio.Undo)
	}
}

func (s *playScreen) watch(*App) {
	if s.resume(); s.game.Watch() {
		s.nextMoveAt = 0
	}
}

func (s *playScreen) pause() { s.paused, s.asked = true, true }

func (s *playScreen) resume() {
	s.paused, s.asked = false, false
	s.game.SetPaused(false)
}

// takeKeys serves the commands that have no button in view.
func (s *playScreen) takeKeys(a *App) {
	if a.PressedAnywhere(overlayCommand.keys...) {
		s.author.shown, s.authoring = !s.author.shown, true
	}
	if s.purpose == forReplay {
		return
	}
	switch {
	case a.Pressed(rewindCommand.keys...):
		s.rewind(a)
	case s.confirmed(a, watchCommand):
		s.watch(a)
	case a.Pressed(themesCommand.keys...):
		s.pause()
		a.push(&themeScreen{})
	case a.Pressed(helpCommand.keys...):
		s.pause()
		a.push(&helpScreen{})
	case s.confirmed(a, sameDealCommand):
		a.later(func() { s.restart(a, false) })
	case s.confirmed(a, newDealCommand):
		a.later(func() { s.restart(a, true) })
	}
}

// confirmed reports whether a key that gives the game up was pressed: twice, if a slip of
// the finger would cost a record in the making.
func (s *playScreen) confirmed(a *App, c command) bool {
	const secondPress = 3 // seconds
	if !a.Pressed(c.keys...) {
		return false
	}
	atStake := s.game.Ranked() && s.game.State().Pairs() > 0 && !s.authoring
	if !atStake || s.hud.doubted == c.id && a.Now-s.hud.doubtedAt < secondPress {
		return true
	}
	s.hud.doubted, s.hud.doubtedAt = c.id, a.Now
	a.remark(i18n.M("Press %s again to give this game up: %s", a.KeyName(c.keys), c.label), c.icon)
	return false
}
