package app

import (
	"time"

	"lianliankan/internal/game/keeper"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// playScreen is one level being played by one person, through any number of deals.
type playScreen struct {
	gameInHand
	// themePicked is set once a theme has been picked during this game.
	themePicked bool
	// workingTitle is the editor's name for the level in a playtest.
	workingTitle i18n.Message

	author authorOverlay
	result resultDialog
	fault  faultDialog
	// question is about giving the game up.
	question question
	// asked is set if the player paused the game, and not the loss of the focus.
	asked bool
	// authoring is set once the level or its theme has been edited during play.
	authoring bool
	focused   bool
}

func newPlayScreen(purpose purpose, name string, seed *uint64) *playScreen {
	s := &playScreen{gameInHand: gameInHand{purpose: purpose, askedSeed: seed}, result: resultDialog{trial: purpose != forPlay}}
	s.origin.Name = name
	return s
}

// newPlay plays a level by its name or path, and follows its file.
func (a *App) newPlay(name string, seed *uint64) *playScreen {
	s := newPlayScreen(forPlay, name, seed)
	if entry, err := a.library.FindLevel(name, nil); err == nil {
		s.origin.Name = entry.Name
	}
	s.dealer.follow(nil, a.watchLevel(name))
	a.logProblems(s.dealer.problems())
	return s
}

// newPlayOf plays a level that has no file.
func (a *App) newPlayOf(level *levels.Level) *playScreen {
	s := newPlayScreen(forPlay, "", nil)
	s.dealer.level = level
	s.start(a)
	return s
}

func (s *playScreen) suspend(*App) {
	if s.game != nil && !s.game.Over() {
		s.game.SetPaused(true)
		s.keeper.Save()
	}
}

func (s *playScreen) frame(a *App) {
	// The key is served in every state of a game, also under its dialogs.
	if s.purpose != forRemix && a.PressedAnywhere(editCommand.Keys...) {
		a.later(func() { s.edit(a) })
	}
	if !s.followOtherWindows(a) {
		a.later(a.pop)
	}
	s.authoring = s.authoring || s.dealer.edited() || s.game != nil && a.themeCache.level == s.game.Level && a.themeCache.loads > 1
	s.followFile(a)
	if s.leadsToLobby(a) {
		return
	}
	if s.dealer.level != nil {
		s.author.listen(a, s.dealer.level)
	}
	s.collectDeal(a)
	if s.purpose == forPlay || s.themePicked {
		a.showTheme(s.level())
	} else {
		a.showOwnTheme(s.level())
	}
	a.notices.report(s.dealer.problems(), s.dealer.level)
	if s.game == nil {
		s.wait(a)
		return
	}
	s.keepTime(a)
	s.study.follow(a, &s.gameInHand)
	s.draw(a)
	s.takeKeys(a)
	s.keeper.Update(a.Input.Date, keeper.View{LegalMoves: s.author.shown && !s.hidesBoard(), StoppedBoard: s.previewing()})
	s.drawDialogs(a)
}

// wait is the screen while there is no game: it is being dealt, or its file is broken.
func (s *playScreen) wait(a *App) {
	title := i18n.M("Waiting for the file to be fixed…")
	if s.dealer.busy() {
		title = i18n.M("Dealing…")
	}
	a.page(title, 600)
	if a.Pressed(newDealCommand.Keys...) && s.dealer.level != nil {
		s.newDeal(a)
	}
}

// playedTime is the time since the last frame. It is none if the machine has slept.
func (a *App) playedTime() (elapsed time.Duration, slept bool) {
	const longestFrame = 3 * time.Second
	if a.Input.Elapsed > longestFrame {
		return 0, true
	}
	return a.Input.Elapsed, false
}

// keepTime runs the clock for the time since the last frame, before a pause can stop it.
func (s *playScreen) keepTime(a *App) {
	elapsed, slept := a.playedTime()
	if s.dealer.busy() {
		elapsed = 0
	}
	if _, solving := s.table.Driver.(*table.Solution); s.game.Watching() && !solving {
		s.table.Driver = &table.Solution{Speed: a.Settings.AnimationSpeed}
	} else if !s.game.Watching() && solving {
		s.table.Driver = &table.Person{}
	}
	s.table.Update(a.tableStyle(), elapsed)
	if away := a.Input.Unfocused && s.focused || slept; away && !s.game.Over() {
		s.game.SetPaused(true)
	}
	s.focused = !a.Input.Unfocused
	s.asked = s.asked && s.game.Paused()
}

func (s *playScreen) pause() {
	s.game.SetPaused(true)
	s.asked = true
}

func (s *playScreen) resume() { s.game.SetPaused(false) }

// hidesBoard is false for an author, who must see the board while typing in another window.
func (s *playScreen) hidesBoard() bool { return s.game.Paused() && !s.previewing() }

func (s *playScreen) previewing() bool { return s.game.Paused() && s.authoring && !s.asked }

func (s *playScreen) title() i18n.Message {
	if s.purpose != forPlay {
		return s.workingTitle
	}
	return s.game.Level.Name
}

func (s *playScreen) draw(a *App) {
	layout := s.table.Arrange(a.Screen, false)
	var overlay kit.Rect
	if s.author.shown {
		overlay = layout.Board.CutLeft(min(290, layout.Board.W/2))
	}
	s.table.DrawActions(layout.Actions)
	s.table.DrawAids(layout.Controls)
	if s.previewing() && a.Under(layout.Board) && a.Input.Left.Pressed {
		s.resume()
	}
	if !s.hidesBoard() {
		s.table.DrawBoard(layout.Board)
	}
	s.drawBar(a, layout.Bar)
	if s.hidesBoard() {
		return
	}
	s.table.DrawChips(&layout)
	s.drawStrip(a, layout.Strip)
	if s.author.shown {
		s.author.draw(a, overlay, s.game, s.table.View.Geometry)
	}
}

func (s *playScreen) drawBar(a *App, bar kit.Rect) {
	buttons, fromEditor := 1, s.purpose == forTest || s.purpose == forDemonstration
	if fromEditor {
		buttons++ // a way back to the editor that is always in view
	}
	places := s.table.DrawBar(bar, s.title(), buttons)
	if a.Button(pauseCommand.ID, places[0], kit.Button{Icon: pauseCommand.Icon, Keys: pauseCommand.Keys, Tip: pauseCommand.Label, Unfocusable: true}) {
		s.pause()
	}
	if fromEditor {
		button := kit.Button{Icon: "pencil", Primary: true, Keys: editCommand.Keys, Tip: i18n.M("Editor"), Unfocusable: true}
		a.offer(choice{editCommand.ID, button, func() { s.edit(a) }}, places[1])
	}
}

// takeKeys serves the commands that have no button in view.
func (s *playScreen) takeKeys(a *App) {
	if a.PressedAnywhere(overlayCommand.Keys...) {
		s.author.shown, s.authoring = !s.author.shown, true
	}
	if a.Pressed(table.RewindCommand.Keys...) {
		s.table.Rewind()
	}
	menus := playMenus{a, s}
	if s.purpose == forPlay && a.Pressed(remixCommand.Keys...) {
		a.later(menus.remix().do)
	}
	for _, c := range []choice{menus.watch(), menus.themes(), menus.help(), menus.sameDeal(), menus.newDeal()} {
		if a.Pressed(c.Keys...) {
			a.later(c.do)
		}
	}
}

func (s *playScreen) drawDialogs(a *App) {
	menus, resultDue := playMenus{a, s}, s.result.follow(a, s.game)
	switch {
	case s.question.IsOpen():
		s.question.draw(a)
	case s.game.Fault() != nil:
		s.fault.draw(a, s.game, menus.sameDeal(), menus.leave())
	case resultDue:
		s.resume()
		s.result.draw(a, &s.gameInHand, menus.withStudyChoices(menus.afterResult()))
	case s.hidesBoard():
		menus.drawPause()
	default:
		a.ForgetFocus("pause")
	}
}

// edit goes back to the editor from a playtest, and otherwise opens it over the paused game.
func (s *playScreen) edit(a *App) {
	if s.purpose != forPlay {
		a.notices.queue = nil
		a.pop()
		return
	}
	s.asked = true
	a.editLevel(s.origin.Name, s.level())
}

// question asks before a command costs the player a game. The command's key, pressed again, is a yes.
type question struct {
	dialog.Slot
	keys    []kit.Key
	confirm func()
}

func (q *question) ask(a *App, c table.Command, title, cost i18n.Message, confirm, cancel func()) {
	q.Frame, q.keys, q.confirm = &a.Frame, c.Keys, confirm
	q.Ask(title, cost, "keep",
		dialog.Answer{ID: "keep", Label: i18n.M("Keep playing"), Do: cancel},
		dialog.Answer{ID: "confirm", Label: c.Label, Do: func() { a.later(confirm) }})
}

func (q *question) draw(a *App) {
	q.Draw()
	if a.Pressed(q.keys...) {
		q.Close()
		a.later(q.confirm)
	}
}
