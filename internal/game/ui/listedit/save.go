package listedit

import (
	"cmp"
	"errors"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/i18n"
)

// saver writes the list, and is the editing.Work that its guard looks after.
type saver struct {
	*shared
	guard editing.Guard
	// openedAs stands for the path of a list that has none yet.
	openedAs string
}

func (s *saver) name() string        { return cmp.Or(s.doc.Name, s.f.Say(i18n.M("My list"))) }
func (s *saver) Title() i18n.Message { return i18n.Raw(s.name()) }
func (s *saver) Dirty() bool         { return s.doc.Dirty() }
func (s *saver) Bytes() []byte       { return s.doc.Draft() }

func (s *saver) DraftKey() string {
	if path := s.doc.Path(); !path.IsZero() {
		return "list:" + path.Absolute()
	}
	return "list:" + s.openedAs
}

func (s *saver) saveIfChanged(then func()) {
	if s.doc.Dirty() || s.doc.Path().IsZero() {
		s.Save(then)
	} else {
		then()
	}
}

// Save writes the level, and then runs then, which may be nil. It asks for no name, so that
// nothing stands between a paste and a game.
func (s *saver) Save(then func()) {
	s.doc.SetName(s.name())
	err := s.doc.Save(editing.FileStem(s.name(), "list"), s.host.Library.PluginFolders(s.doc.Folder().Join("list.yaml"), nil))
	switch {
	case errors.Is(err, listdoc.ErrConflict):
		s.dialogs.Ask(i18n.M("The file has changed"), i18n.M("Another program has changed %s. Your list can take the place of its words, or be saved beside it.", s.doc.Path().Base()), "cancel",
			dialog.Answer{ID: "copy", Label: i18n.M("Save a copy"), Do: func() { s.doc.LeaveFile(); s.Save(then) }},
			dialog.Answer{ID: "keep", Label: i18n.M("Keep mine"), Do: func() { s.doc.KeepMine(); s.Save(then) }},
			dialog.Cancel())
	case err != nil:
		s.dialogs.Alert(i18n.M("The list was not saved"), i18n.M("%s. Your work is still here.", diag.From("", err).Message()))
	case then != nil:
		s.guard.KeepDraft()
		then()
	default:
		s.host.Tell(i18n.M("Saved as %s.", s.doc.Path().Base()), "save")
	}
}

// CSVName is the name of the file that a list of some name is exported as.
func CSVName(name string) string { return editing.FileStem(name, "list") + ".csv" }

func (s *saver) export() {
	s.host.Transfer.Export(CSVName(s.name()), s.doc.CSV())
}
