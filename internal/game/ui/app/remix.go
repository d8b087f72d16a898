package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/source"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

var remixCommand = table.Command{ID: "remix", Label: i18n.M("Remix"), Icon: "code", Keys: []kit.Key{"x"}}

// remixScreen is a game with its source beside it.
type remixScreen struct {
	play    *playScreen
	panel   *source.Panel
	remix   content.Remix
	dialogs dialog.Slot
	// crowded is set while a dialog of the game's would not fit beside the panel.
	crowded bool
	// discarded is set once the user has given up text that cannot be saved.
	discarded bool
}

// remix opens a level's source, on one of its files or else on its own. A level that cannot be
// changed where it is, is copied into the user's folder.
func (a *App) remix(entry content.Entry, seed *uint64, file string) {
	remix, err := a.library.Remix(entry)
	a.openRemix(remix, err, seed, file)
}

// remixGame is remix for the level and the deal of a game, which may have no file.
func (a *App) remixGame(s *playScreen) {
	if entry, found := a.entryOf(s); found {
		a.remix(entry, &s.origin.Seed, "")
		return
	}
	tree, main := content.SourceTree(s.level())
	remix, err := a.library.RemixTree(tree, main)
	a.openRemix(remix, err, &s.origin.Seed, "")
}

func (a *App) entryOf(s *playScreen) (content.Entry, bool) {
	entry, err := a.library.FindLevel(s.origin.Name, nil)
	return entry, err == nil && s.origin.Name != ""
}

func (a *App) openRemix(remix content.Remix, err error, seed *uint64, file string) {
	s := &remixScreen{play: newPlayScreen(forRemix, "", seed), remix: remix, dialogs: dialog.Slot{Frame: &a.Frame}}
	entry := content.Entry{Path: remix.Path}
	if err == nil {
		s.panel, err = source.Open(source.Host{
			Frame: &a.Frame, Library: a.library, Live: a.live,
			Leave: func() { s.AskFirst(func() { a.later(a.pop) }) },
			Share: func() { a.later(func() { a.shareLevel(entry, a.library.TitleOf(entry, nil), &s.play.origin.Seed) }) },
		}, remix.Path, file)
	}
	if err != nil {
		remix.Close()
		a.tellProblems(diag.List{diag.From("", err)})
		return
	}
	s.play.authoring = true
	s.play.dealer.follow(nil, live.Watch(a.live, func(trace *files.Trace) (*levels.Level, diag.List) { return a.library.LoadLevel(entry, trace) }))
	a.push(s)
}

// Unsaved holds only for text that cannot be saved, as the rest is saved by asking.
func (s *remixScreen) Unsaved() bool { return !s.discarded && !s.panel.Save() }

// AskFirst runs then at once if nothing would be lost, or else when the user has given the changes up.
func (s *remixScreen) AskFirst(then func()) {
	if !s.Unsaved() {
		then()
		return
	}
	s.dialogs.Ask(i18n.M("The level was not saved"), i18n.M("Your last changes will be lost. To keep them, copy the text first."), "cancel",
		dialog.Cancel(), dialog.Answer{ID: "discard", Label: i18n.M("Discard"), Do: func() {
			s.discarded = true
			then()
		}})
}

// split leaves the game at the screen's corner, where its layout starts.
func (s *remixScreen) split(screen kit.Rect) (game, panel kit.Rect) {
	const margin = 6
	game = screen
	switch {
	case s.panel.Folded:
		panel = game.CutBottom(source.BarHeight + margin)
	case screen.W > screen.H:
		panel = game.CutRight(min(max(screen.W*0.42, 390), 640, screen.W/2))
		panel.CutTop(margin)
		panel.X, panel.W = panel.X-margin, panel.W+margin
	default:
		panel = game.CutBottom(screen.H * 0.46)
	}
	panel.CutBottom(margin)
	return game, panel.Inset(margin, 0)
}

func (s *remixScreen) frame(a *App) {
	screen := a.Screen
	game, panel := s.split(screen)
	if played := s.play.game; played != nil && !played.Over() && s.panel.IsTyping() {
		played.SetPaused(true)
	}
	if level := s.play.dealer.level; level != nil {
		s.play.workingTitle = level.Name
	}
	a.keepTheme()
	a.Screen = game
	a.Clipped(game, func() { s.play.frame(a) })
	a.Screen = screen
	s.makeRoom(a, game)
	problems := a.notices.problems
	if played := s.play.game; played != nil && played.Fault() != nil {
		problems.Add(diag.From(played.Level.Path.String(), played.Fault()))
	}
	if !s.panel.Folded {
		a.notices.problems = nil
	}
	if a.notices.area.Empty() {
		a.notices.area = game.Inset(12, 8)
		a.notices.area = a.notices.area.CutBottom(36)
	}
	s.panel.Draw(panel, problems)
	s.dialogs.Draw()
}

// makeRoom folds the panel for the game's menu or result on a small screen, and opens it afterwards.
func (s *remixScreen) makeRoom(a *App, game kit.Rect) {
	const roomForAMenu = 440
	inMenu := a.InDialog && s.play.game != nil && s.play.game.Fault() == nil
	switch {
	case s.crowded && !inMenu:
		s.crowded, s.panel.Folded = false, false
	case !s.crowded && inMenu && game.H < roomForAMenu && game.W == a.Screen.W && !s.panel.IsTyping():
		s.crowded, s.panel.Folded = true, true
	}
}

func (s *remixScreen) suspend(a *App) {
	s.panel.Save()
	s.play.suspend(a)
}

func (s *remixScreen) close(a *App) {
	s.panel.Close()
	s.play.close(a)
	if s.remix.IsCopy() && !s.remix.Close() {
		a.remarkAtLength(i18n.M("Your remix is in My things."), "save")
	}
}
