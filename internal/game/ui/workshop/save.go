package workshop

import (
	"errors"
	"path/filepath"

	"lianliankan/editor"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/i18n"
)

// untitledDraft stands for the path of a level that has none yet.
const untitledDraft = "untitled"

// saver writes the level, and is the editing.Work that its guard looks after.
type saver struct {
	*shared
	guard editing.Guard
}

func (s *saver) Title() i18n.Message { return s.level.title() }
func (s *saver) Dirty() bool         { return s.level.doc.Dirty() }
func (s *saver) Bytes() []byte       { return s.level.doc.Bytes() }

func (s *saver) DraftKey() string {
	if s.level.untitled {
		return untitledDraft
	}
	return s.level.doc.Path().Absolute()
}

// Save writes the level, and then runs then, which may be nil.
func (s *saver) Save(then func()) {
	switch name := s.level.name(); {
	case s.level.untitled && name == "" && s.level.editable():
		s.askName(then)
	case s.level.untitled:
		s.saveNew(name, then)
	default:
		s.finish(s.level.doc.Save(), then)
	}
}

// askName saves the level as a new one among the user's, under the name that is typed.
func (s *saver) askName(then func()) {
	s.dialogs.AskName(i18n.M("Name your level"), s.level.name(), s.f.Say(i18n.M("My level")), func(name string) {
		if !s.level.editable() || s.report(s.level.doc.SetTranslation("name", s.f.Language, name)) {
			s.saveNew(name, then)
		}
	})
}

func (s *saver) saveNew(name string, then func()) { s.finish(s.saveAs(name), then) }

// saveAs saves among the user's levels, under a free file name made from a level's name.
func (s *saver) saveAs(name string) error {
	folder, ending := s.host.Library.UserLevels(), s.level.doc.Path().Ext()
	if folder == "" {
		return diag.New("", 0, i18n.M("there is no folder for your levels"), i18n.M("start the game with --data and a folder"))
	}
	stem := files.FreeStem(editing.FileStem(name, "level"), func(stem string) bool { return files.Exists(filepath.Join(folder, stem+ending)) })
	return s.level.doc.SaveAs(filepath.Join(folder, stem+ending))
}

// finish says how a save went.
func (s *saver) finish(err error, then func()) {
	doc := s.level.doc
	switch {
	case errors.Is(err, editor.ErrConflict):
		s.askConflict(func() { s.Save(then) })
	case err != nil:
		var others []dialog.Answer
		if !doc.SavesAsCopy() {
			others = []dialog.Answer{{ID: "copy", Label: i18n.M("Save a copy"), Do: func() { s.askName(then) }}}
		}
		why := i18n.Raw(diag.From(doc.Path().String(), err).In(s.f.Language))
		s.dialogs.Alert(i18n.M("The level was not saved"), i18n.M("%s. Your work is still here.", why), others...)
	default:
		s.level.untitled = false
		s.host.Tell(i18n.M("Saved as %s.", doc.Path().Base()), "save")
		s.goOn(then)
	}
}

// goOn runs then, if it is not nil, once all parts know how the level now stands with its file.
func (s *saver) goOn(then func()) {
	s.level.markStale()
	s.catchUp()
	if then != nil {
		then()
	}
}

// askConflict runs then, if it is not nil, after the user has kept the version in hand.
// Cancel puts the question off until the next save.
func (s *saver) askConflict(then func()) {
	doc := s.level.doc
	keepMine := func() {
		doc.KeepMine()
		s.goOn(then)
	}
	reload := func() {
		s.report(doc.Reload())
		s.goOn(nil)
	}
	s.guard.AskConflict(doc.Path().Base(), keepMine, reload)
}
