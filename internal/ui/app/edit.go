package app

import (
	"path/filepath"
	"slices"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/live"
	"lianliankan/internal/ui/kit"
	"lianliankan/internal/ui/workshop"
	"lianliankan/levels"
)

// editScreen is the level editor.
type editScreen struct{ *workshop.Screen }

var editCommand = command{"edit", i18n.M("Edit this level"), "pencil", workshop.PlaytestKeys}

// edit opens the editor on a level's file, which need not exist. The zero Path is a new level.
func (a *App) edit(path files.Path) *editScreen {
	s := &editScreen{}
	var err error
	s.Screen, err = workshop.Open(workshop.Host{
		Frame: &a.Frame, Library: a.library, Store: a.store, Live: a.live, Catalog: a.packs, Tell: a.remarkAtLength,
		GravityName: gravityName, OpenText: a.system.OpenText, Transfer: a.transfer,
		Leave: func() { a.later(a.pop) },
		Play: func(level *levels.Level, seed *uint64, watch bool) {
			a.later(func() { s.playtest(a, level, seed, watch) })
		},
	}, path)
	if err != nil {
		a.tellProblems(diag.List{diag.From(path.String(), err)})
		return nil
	}
	a.push(s)
	return s
}

// editNamed takes a level's name or path, or "" for a new level. A name that finds nothing is a file to make.
func (a *App) editNamed(name string) {
	switch entry, err := a.library.FindLevel(name, nil); {
	case name == "":
		a.edit(files.Path{})
	case err == nil:
		a.edit(entry.Path)
	case filepath.Ext(name) == "":
		a.edit(files.Disk(name + ".yaml"))
	default:
		a.edit(files.Disk(name))
	}
}

func (s *editScreen) frame(a *App) {
	a.showTheme(s.Themed(), "")
	s.Telling = len(a.notices.queue) > 0
	s.Frame(a.theme())
	a.notices.area = s.Messages
}

func (s *editScreen) close(*App) { s.Close() }

func (s *editScreen) takeDrop(_ *App, paths []string) bool { return s.Drop(paths) }

// playtest plays the text in hand, and follows the scripts that it names.
func (s *editScreen) playtest(a *App, level *levels.Level, seed *uint64, watch bool) {
	purpose, path, text := forTest, s.Document().Path(), s.Document().Text()
	if watch {
		purpose = forDemonstration
	}
	play := a.newPlayOf(level, purpose)
	play.workingTitle = s.Title()
	if seed != nil && *seed != play.seed {
		play.seed = *seed
		play.restart(a, false)
	}
	play.source = live.Watch(a.live, func(trace *files.Trace) (*levels.Level, diag.List) {
		return levels.Parse(path.Traced(trace), text, a.library.PluginFolders(path, trace))
	})
	play.source.Wait(5 * moment)
	play.version = play.source.Version
	a.push(play)
	a.notices.queue = nil
	if !a.Input.Touch {
		a.tell(i18n.M("%s goes back to the editor.", a.KeyName(editCommand.keys)), "pencil")
	}
}

func (s *playScreen) isPlaytest() bool { return s.purpose == forTest || s.purpose == forDemonstration }

func (s *playScreen) levelName() i18n.Message {
	if s.isPlaytest() {
		return s.workingTitle
	}
	return s.level.Name
}

// edit goes back to the editor from a playtest, and otherwise opens it over the paused game.
func (s *playScreen) edit(a *App) {
	if s.isPlaytest() {
		a.notices.queue = nil
		a.pop()
		return
	}
	if s.game != nil {
		s.pause()
	}
	if entry, err := a.library.FindLevel(s.name, nil); err == nil && s.name != "" {
		a.edit(entry.Path)
	} else if s.level != nil && filepath.Ext(s.level.Source.Main) != ".lua" {
		a.edit(files.Path{}).Adopt(s.level.Source.Files[s.level.Source.Main])
	} else {
		a.tellProblems(diag.List{diag.From(s.name, err)})
	}
}

// takeEditKey serves the key in every state of a game, also under its dialogs.
func (s *playScreen) takeEditKey(a *App) {
	if a.PressedAnywhere(editCommand.keys...) {
		a.later(func() { s.edit(a) })
	}
}

// editChoices is the pause menu's way to the editor. A playtest's is its Back.
func (s *playScreen) editChoices(a *App) []choice {
	if s.isPlaytest() {
		return nil
	}
	return []choice{editCommand.choice(func() { s.edit(a) })}
}

// drawEditButton gives a playtest a way back that is always in view, cut off the left of r.
func (s *playScreen) drawEditButton(a *App, r *kit.Rect) {
	if s.isPlaytest() {
		r.CutLeft(6)
		button := kit.Button{Icon: "pencil", Primary: true, Keys: editCommand.keys, Tip: i18n.M("Editor"), Unfocusable: true}
		a.offer(choice{editCommand.id, button, func() { s.edit(a) }}, r.CutLeft(46))
	}
}

// editorHoldsQuit brings an editor with unsaved changes to the top, to ask about them, and reports whether there is one.
func (a *App) editorHoldsQuit() bool {
	for _, each := range slices.Backward(a.screens) {
		if s, editing := each.(*editScreen); editing && s.Unsaved() {
			for a.top() != each {
				a.pop()
			}
			s.AskFirst(a.quit)
			return true
		}
	}
	return false
}
