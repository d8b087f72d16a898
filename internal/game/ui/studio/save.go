package studio

import (
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// saver writes the theme, follows its folder, and is the editing.Work that its guard looks after.
type saver struct {
	*shared
	guard editing.Guard
	// seen is the last revision met, at seenAt, and drafted the last that a draft was kept of.
	seen, drafted int
	seenAt        float64
	// checked is the load after which the folder was last looked at.
	checked [2]int
	// putOff has the conflicts that the user has been asked about.
	putOff  []string
	opening chan error
}

func (s *saver) Dirty() bool   { return s.doc.Dirty() }
func (s *saver) Bytes() []byte { return s.doc.Draft() }

func (s *saver) Title() i18n.Message {
	if folder, _ := s.doc.Folder(); s.preview.shown.theme != nil && (!folder.IsZero() || s.doc.Get("name") != nil) {
		return s.preview.shown.theme.Name
	} else if !folder.IsZero() {
		return i18n.Raw(folder.Base())
	}
	return i18n.M("New theme")
}

func (s *saver) DraftKey() string {
	switch folder, owned := s.doc.Folder(); {
	case folder.IsZero():
		return "theme:new"
	case owned:
		return "theme:" + folder.Absolute()
	default:
		return "theme:copy:" + folder.Absolute()
	}
}

// follow keeps a draft once the edits pause, and takes in what other programs have saved.
func (s *saver) follow() {
	const pause = 0.5 // seconds; a draft holds whole pictures and sounds
	if err, ended := live.Receive(s.opening, 0); ended && err != nil {
		folder, _ := s.doc.Folder()
		s.dialogs.Alert(i18n.M("The folder could not be opened"), i18n.M("It is %s. What you save there shows here.", folder.Absolute()))
	}
	if s.dialogs.IsOpen() || s.f.Input.Left.Down {
		return
	}
	s.doc.EndGesture()
	if revision := s.doc.Revision(); revision != s.seen {
		s.seen, s.seenAt = revision, s.f.Now
	} else if revision != s.drafted && s.f.Now-s.seenAt >= pause {
		s.drafted = revision
		s.guard.KeepDraft()
	}
	if load := [2]int{s.preview.revision, s.preview.loads}; s.preview.isCurrent() && load != s.checked {
		s.checked = load
		s.doc.CheckDisk()
		if conflicts := s.doc.Conflicts(); conflicts != nil && !slices.Equal(conflicts, s.putOff) {
			s.askConflict(conflicts, func() {})
		}
	}
}

func (s *saver) askConflict(names []string, then func()) {
	s.putOff = names
	s.guard.AskConflict(strings.Join(names, ", "), func() {
		s.putOff = nil
		s.doc.KeepMine()
		then()
	}, func() {
		s.putOff = nil
		s.doc.Reload()
	})
}

// Save writes the theme, and then runs then, which may be nil.
func (s *saver) Save(then func()) {
	if _, owned := s.doc.Folder(); !owned {
		s.askName(then)
	} else if conflicts := s.doc.Conflicts(); conflicts != nil {
		s.askConflict(conflicts, func() { s.Save(then) })
	} else {
		s.finish(s.doc.Save(), then)
	}
}

// whenSaved runs then once the theme's folder is as the document has it.
func (s *saver) whenSaved(then func(folder files.Path)) {
	run := func() {
		folder, _ := s.doc.Folder()
		then(folder)
	}
	if _, owned := s.doc.Folder(); owned && !s.doc.Dirty() {
		run()
	} else {
		s.Save(run)
	}
}

// askName saves the theme as a new one among the user's, under the name that is typed.
func (s *saver) askName(then func()) {
	offered := s.f.Say(i18n.M("My theme"))
	if folder, _ := s.doc.Folder(); !folder.IsZero() {
		offered = s.f.Say(i18n.M("%s copy", s.Title()))
	} else if s.doc.Get("name") != nil {
		offered = s.f.Say(s.Title())
	}
	s.dialogs.AskName(i18n.M("Name your theme"), offered, offered, func(name string) {
		if s.change(func(e *themedoc.Edit) { e.Set("name", yamlfile.NewText(name)) }) {
			s.finish(s.saveAs(name), then)
		}
	})
}

func (s *saver) saveAs(name string) error {
	folder := s.host.Library.UserThemes()
	if folder == "" {
		return diag.New("", 0, i18n.M("there is no user's folder to copy files into"), i18n.M("start the game with --data DIR"))
	}
	stem := files.FreeStem(editing.FileStem(name, "theme"), func(stem string) bool {
		return files.Exists(filepath.Join(folder, stem)) || slices.ContainsFunc(s.host.Catalog().Themes, func(other content.Entry) bool { return strings.EqualFold(other.Name, stem) })
	})
	return s.doc.SaveAs(filepath.Join(folder, stem))
}

// finish says how a save went.
func (s *saver) finish(err error, then func()) {
	folder, owned := s.doc.Folder()
	if err != nil {
		var others []dialog.Answer
		if owned {
			others = []dialog.Answer{{ID: "copy", Label: i18n.M("Save a copy"), Do: func() { s.askName(then) }}}
		}
		s.dialogs.Alert(i18n.M("The theme was not saved"), i18n.M("%s. Your work is still here.", i18n.Raw(diag.From("", err).In(s.f.Language))), others...)
		return
	}
	s.guard.KeepDraft()
	s.host.Tell(i18n.M("Saved as %s.", folder.Base()), "save")
	if then != nil {
		then()
	}
}

func (s *saver) export() {
	stem := editing.FileStem(s.f.Say(s.Title()), "theme")
	data, err := s.doc.Zip(stem)
	if err != nil {
		s.dialogs.Alert(i18n.M("The file was not saved"), diag.From("", err).Message())
		return
	}
	s.host.Transfer.Export(stem+".zip", data)
}

func (s *saver) showFolder() {
	s.whenSaved(func(folder files.Path) {
		s.host.Tell(i18n.M("Opening %s. What you save there shows here.", folder.Base()), "folder")
		ended, show := make(chan error, 1), s.host.ShowFolder
		s.opening = ended
		go func() { ended <- show(folder.Absolute()) }()
	})
}

func (s *saver) play() {
	s.whenSaved(func(folder files.Path) {
		if _, known := s.preview.settle(); known && s.preview.latest.theme != nil {
			s.host.Play(folder, s.preview.latest.theme.Count())
		}
	})
}

// state is the line under the title.
func (s *saver) state() i18n.Message {
	switch folder, owned := s.doc.Folder(); {
	case s.doc.Dirty():
		return i18n.M("Unsaved changes")
	case owned && s.host.ShowFolder != nil:
		return i18n.Raw(folder.Absolute())
	case owned:
		return i18n.M("Saved")
	case folder.IsZero():
		return i18n.M("Theme studio")
	}
	return i18n.M("Saving makes a copy")
}
