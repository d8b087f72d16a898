package app

import (
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/listedit"
	"lianliankan/levels"
)

// listScreen is the editor of word lists.
type listScreen struct{ *listedit.Screen }

// editFile opens the editor that suits a level: that of lists for words that leave their board to the game.
func (a *App) editFile(file files.Path) {
	var level *levels.Level
	if text, _ := file.ReadText(); levels.IsWordList(file) || file.Ext() != ".lua" && strings.Contains(text, "pairs") {
		level, _ = a.library.LoadLevel(content.Entry{Path: file}, nil)
	}
	switch {
	case level != nil && listdoc.CanOpen(level) && level.Lesson.FreeBoard:
		a.editList(level)
	case level == nil && levels.IsWordList(file): // there its rows can be mended
		if s := a.editList(nil); s != nil {
			s.Drop([]string{file.String()})
		}
	default:
		a.edit(file)
	}
}

// editWordsOf opens the list of any word level, and a new one if the level has none that can be edited.
func (a *App) editWordsOf(file files.Path) {
	level, _ := a.library.LoadLevel(content.Entry{Path: file}, nil)
	if level != nil && !listdoc.CanOpen(level) {
		level = nil
	}
	a.editList(level)
}

// editList opens a level's word list, or a new one for nil.
func (a *App) editList(level *levels.Level) *listScreen {
	host := listedit.Host{
		Frame: &a.Frame, Library: a.library, Store: a.store, Transfer: a.transfer, Tell: a.remarkAtLength,
		Leave:     func() { a.later(a.pop) },
		Play:      func(file files.Path) { a.later(func() { a.push(a.newPlay(file.String(), nil)) }) },
		Share:     a.shareFile,
		ShowGuide: a.guideOpener(guide.Words),
		EditRules: func(file files.Path) { a.later(func() { a.pop(); a.edit(file) }) },
	}
	screen, err := listedit.Open(host, level)
	if err != nil {
		a.tellProblems(diag.List{diag.From("", err)})
		return nil
	}
	s := &listScreen{screen}
	a.push(s)
	return s
}

func (s *listScreen) frame(a *App) {
	a.showOwnTheme(s.Themed())
	s.Frame(a.theme(), a.themeCache.shown.Name)
	a.tellWithin(s.Messages)
}

func (s *listScreen) takeDrop(_ *App, paths []string) bool { return s.Drop(paths) }
