package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/studio"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
)

// studioScreen is the theme editor.
type studioScreen struct {
	*studio.Screen
	// away is set while a game lies over it.
	away bool
}

func (a *App) openStudio(doc *themedoc.Document) *studioScreen {
	s := &studioScreen{}
	host := studio.Host{
		Frame: &a.Frame, Library: a.library, Store: a.store, Live: a.live, Transfer: a.transfer, Sound: a.system.Sound, Settings: &a.Settings,
		Catalog: a.packs, Tell: a.remarkAtLength, ShowGuide: a.guideOpener(guide.Themes),
		Leave: func() { a.later(a.pop) },
		Play:  func(folder files.Path, pictures int) { a.later(func() { s.play(a, folder, pictures) }) },
	}
	if a.system.OpenText != nil {
		host.ShowFolder = studio.ShowFolder
	}
	s.Screen = studio.Open(host, doc)
	a.push(s)
	return s
}

// isEditable reports whether a theme is a folder that can be saved in.
func isEditable(entry content.Entry) bool {
	_, onDisk := entry.Path.OnDisk()
	return onDisk && !entry.Bundled && entry.Path.Ext() != ".zip" && !imagefile.IsImage(entry.Path.Base())
}

// editTheme opens the studio on a theme, or on a copy of it.
func (a *App) editTheme(entry content.Entry, asCopy bool) {
	top, err := a.library.Enter(entry.Path)
	switch {
	case err != nil:
		a.tellProblems(diag.List{diag.From(entry.Path.String(), err)})
	case imagefile.IsImage(top.Base()) && top.IsFile():
		a.openStudio(themedoc.New()).Drop([]files.Path{top})
	default:
		if top.IsFile() {
			top = top.Dir()
		}
		open := themedoc.Open
		if asCopy {
			open = themedoc.Copy
		}
		a.openStudio(open(top))
	}
}

func (s *studioScreen) frame(a *App) {
	if s.away {
		s.away = false
		s.Resume()
	}
	s.Frame()
	a.tellWithin(s.Messages)
}

func (s *studioScreen) suspend(*App) { s.KeepDraft() }

func (s *studioScreen) close(a *App) {
	s.Close()
	a.system.Sound.Replace(a.themeCache.shown.clips)
}

func (s *studioScreen) takeDrop(_ *App, names []string) bool {
	paths := make([]files.Path, len(names))
	for i, name := range names {
		paths[i] = files.Disk(name)
	}
	s.Drop(paths)
	return true
}

// play makes the theme the player's, and deals a board of the size that its pictures suit.
func (s *studioScreen) play(a *App, folder files.Path, pictures int) {
	const mostPictures = 24
	name := folder.Absolute()
	if folder.Dir().Absolute() == files.Disk(a.library.UserThemes()).Absolute() {
		name = folder.Base()
	}
	board := profile.Custom{Columns: 8, Rows: 6, Pictures: min(pictures, mostPictures), Outside: true}
	if pictures > 16 {
		board.Columns, board.Rows = 12, 8
	}
	level, _ := levels.Parse(files.Disk("custom.yaml"), customLevel(playable(board)), nil) // the choices allow no mistake
	s.away = true
	a.chooseTheme(name)
	a.push(a.newPlayOf(level))
}
