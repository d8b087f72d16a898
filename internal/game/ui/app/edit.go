package app

import (
	"path/filepath"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/game/ui/workshop"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// editScreen is the level editor.
type editScreen struct{ *workshop.Screen }

// edit opens the editor on a level's file, which need not exist. The zero Path is a new level.
func (a *App) edit(path files.Path) *editScreen {
	s := &editScreen{}
	var err error
	s.Screen, err = workshop.Open(workshop.Host{
		Frame: &a.Frame, Library: a.library, Store: a.store, Live: a.live, Catalog: a.packs, Tell: a.remarkAtLength,
		GravityName: table.GravityName, OpenText: a.system.OpenText, Transfer: a.transfer,
		Leave: func() { a.later(a.pop) }, Share: a.shareFile, ShowGuide: a.guideOpener(guide.Levels),
		EditText:  func(level files.Path, file string) { a.later(func() { a.remix(a.entryAt(level), nil, file) }) },
		EditWords: func(file files.Path) { a.later(func() { a.pop(); a.editWordsOf(file) }) },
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
		a.editFile(entry.Path)
	case filepath.Ext(name) == "":
		a.edit(files.Disk(name + ".yaml"))
	default:
		a.edit(files.Disk(name))
	}
}

func (s *editScreen) frame(a *App) {
	a.showOwnTheme(s.Themed())
	s.Telling = len(a.notices.queue) > 0
	s.Frame(a.theme())
	a.tellWithin(s.Messages)
}

func (s *editScreen) close(*App) { s.Close() }

func (s *editScreen) takeDrop(_ *App, paths []string) bool { return s.Drop(paths) }

// playtest plays the text in hand, and follows the scripts that it names.
func (s *editScreen) playtest(a *App, level *levels.Level, seed *uint64, watch bool) {
	purpose, path, text := forTest, s.Document().Path(), s.Document().Text()
	if watch {
		purpose = forDemonstration
	}
	play := newPlayScreen(purpose, "", seed)
	play.workingTitle = s.Title()
	play.dealer.follow(level, live.Watch(a.live, func(trace *files.Trace) (*levels.Level, diag.List) {
		return levels.Parse(path.Traced(trace), text, a.library.PluginFolders(path, trace))
	}))
	play.start(a)
	a.push(play)
	a.notices.queue = nil
	if !a.Input.Touch {
		a.tell(i18n.M("%s goes back to the editor.", a.KeyName(editCommand.Keys)), "pencil")
	}
}

// editLevel opens the editor on a level by its name, or on its text if it has no file.
func (a *App) editLevel(name string, level *levels.Level) {
	if entry, err := a.library.FindLevel(name, nil); err == nil && name != "" {
		a.editFile(entry.Path)
	} else if level != nil && filepath.Ext(level.Source.Main) != ".lua" {
		a.edit(files.Path{}).Adopt(level.Source.Files[level.Source.Main])
	} else {
		a.tellProblems(diag.List{diag.From(name, err)})
	}
}

// unsavedWork is the screen of any editor.
type unsavedWork interface {
	Unsaved() bool
	AskFirst(then func())
}

// editorHoldsQuit brings an editor with unsaved changes to the top, to ask about them, and reports whether there is one.
func (a *App) editorHoldsQuit() bool {
	for _, each := range slices.Backward(a.screens) {
		if s, isEditor := each.(unsavedWork); isEditor && s.Unsaved() {
			a.popTo(each)
			s.AskFirst(a.quit)
			return true
		}
	}
	return false
}
