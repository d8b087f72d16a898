package workshop

import (
	"bytes"
	"embed"
	"path/filepath"
	"strings"
	"time"

	"lianliankan/editor"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/live"
	"lianliankan/levels"
)

// A new level is opened from the binary, so that it needs no disk until it is saved.
//
//go:embed untitled.yaml
var starter embed.FS

const (
	starterName = "untitled.yaml"
	// untitledDraft stands for the path of a level that has none yet.
	untitledDraft = "untitled"
)

// file is how the document stands with the disk.
type file struct {
	untitled bool
	// downloaded is what a browser was last given.
	downloaded []byte
	// drafted is the key of the draft that has been stored, if any.
	drafted string
	// discarded is set once the user has given the changes up.
	discarded bool

	watch   *live.Value[struct{}]
	watched string
	loads   int
	opening chan error
}

// load puts another level in place of the one in hand.
func (s *Screen) load(path files.Path) error {
	untitled, home := path.IsZero(), path
	if untitled {
		path = files.Top(starter, "").Join(starterName)
		home = files.Disk(filepath.Join(s.host.Library.UserLevels(), starterName))
	}
	doc, err := editor.Open(path, editor.Options{PluginFolders: s.host.Library.PluginFolders(home, nil), UserFolder: s.host.Library.UserLevels()})
	if err != nil {
		return err
	}
	if s.doc != nil {
		s.Close()
	}
	s.doc, s.file, s.known, s.verdict, s.form = doc, file{untitled: untitled}, known{}, verdict{}, form{}
	s.canvas, s.box = canvas{clip: s.canvas.clip}, toolbox{cell: editor.Dealt}
	// On a full board, painting tiles would seem to do nothing.
	if s.box.tool = eraser; doc.IsSet("layout") {
		s.box.tool = brush
	}
	s.catchUp()
	s.offerDraft()
	return nil
}

// open goes on to another level, once the changes to this one are safe.
func (s *Screen) open(path files.Path) {
	s.AskFirst(func() {
		if err := s.load(path); err != nil {
			s.file.discarded, s.known.looks = false, nil
			s.alert(i18n.M("That level cannot be opened"), messageOf(err))
		}
	})
}

func (s *Screen) startAnew() { s.open(files.Path{}) }

// Adopt makes a text the new level's, as for a game that has no file.
func (s *Screen) Adopt(text string) {
	if s.dialog == nil {
		s.report(s.doc.Restore([]byte(text)))
		return
	}
	// The question about a draft comes first, since there is room for only one.
	question := s.dialog
	s.dialog = func() {
		if question(); s.dialog == nil && !s.doc.Dirty() && s.file.untitled {
			s.report(s.doc.Restore([]byte(text)))
		}
	}
}

func (s *Screen) isDirty() bool {
	if s.file.downloaded != nil {
		return !bytes.Equal(s.file.downloaded, s.doc.Bytes())
	}
	return s.doc.Dirty()
}

// AskFirst runs then at once if nothing would be lost, or else when the user has saved or given the changes up.
func (s *Screen) AskFirst(then func()) {
	if !s.Unsaved() {
		then()
		return
	}
	s.ask(i18n.M("Save your changes?"), i18n.M("“%s” has changes that are not saved.", s.Title()), "cancel",
		answer{"save", i18n.M("Save"), func() { s.save(then) }},
		answer{"discard", i18n.M("Discard"), func() {
			s.file.discarded = true
			s.keepDraft()
			then()
		}},
		cancel())
}

// Unsaved reports whether leaving now would lose work that the user has not given up.
func (s *Screen) Unsaved() bool { return !s.file.discarded && s.isDirty() }

func (s *Screen) draftKey() string {
	if s.file.untitled {
		return untitledDraft
	}
	return s.doc.Path().Absolute()
}

// keepDraft stores the changes for after a crash. It clears no draft but its own.
func (s *Screen) keepDraft() {
	key := ""
	if s.Unsaved() {
		key = s.draftKey()
		s.host.Store.SaveDraft(key, s.doc.Bytes())
	}
	if s.file.drafted != "" && s.file.drafted != key {
		s.host.Store.ClearDraft(s.file.drafted)
	}
	s.file.drafted = key
}

func (s *Screen) offerDraft() {
	key := s.draftKey()
	draft, found := s.host.Store.Draft(key)
	if !found {
		return
	}
	if bytes.Equal(draft, s.doc.Bytes()) {
		s.host.Store.ClearDraft(key)
		return
	}
	s.ask(i18n.M("Bring back your work?"), i18n.M("This level has changes from last time that were never saved."), "restore",
		answer{"restore", i18n.M("Bring back"), func() { s.report(s.doc.Restore(draft)) }},
		answer{"discard", i18n.M("Discard"), func() { s.host.Store.ClearDraft(key) }})
}

// offerOtherDraft leads someone who comes from the menu to the level that a crash interrupted.
func (s *Screen) offerOtherDraft() {
	for _, key := range s.host.Store.Drafts() {
		path := files.Disk(key)
		for _, entry := range s.host.Catalog().Levels() {
			if entry.Path.Absolute() == key {
				path = entry.Path
			}
		}
		if path.IsFile() || filepath.IsAbs(key) && path.Dir().IsDir() {
			s.ask(i18n.M("Bring back your work?"), i18n.M("“%s” has changes that are not saved.", path.Base()), "cancel",
				answer{"open", i18n.M("Open it"), func() { s.open(path) }}, answer{"cancel", i18n.M("Not now"), nil})
			return
		}
	}
}

// watchFiles follows the level's file and all that the text in hand names.
func (s *Screen) watchFiles() {
	const moment = 40 * time.Millisecond
	path, text, library := s.doc.Path(), s.doc.Text(), s.host.Library
	named := []string{path.Absolute(), s.doc.Get("script"), s.doc.Get("pairs")}
	for _, plugin := range s.known.plugins {
		if plugin.InUse {
			named = append(named, plugin.ID)
		}
	}
	if key := strings.Join(named, "\n"); key != s.file.watched {
		s.file.watch.Close()
		s.file.watched, s.file.loads = key, 1 // the first load only notes what to watch
		s.file.watch = live.Watch(s.host.Live, func(trace *files.Trace) (struct{}, diag.List) {
			traced, folders := path.Traced(trace), library.PluginFolders(path, trace)
			for _, folder := range folders {
				if folder.Base() == "plugins" { // the others hold all sorts, such as the player's settings
					folder.List()
				}
			}
			levels.Parse(traced, text, folders)
			if !traced.IsFile() {
				return struct{}{}, nil
			}
			_, problems := levels.Load(traced, folders)
			return struct{}{}, problems
		})
		s.file.watch.Wait(moment)
	}
}

func (s *Screen) followDisk() {
	if err, ended := live.Receive(s.file.opening, 0); ended && err != nil && s.dialog == nil {
		s.alert(i18n.M("The file could not be opened"), messageOf(err))
	} else if ended {
		s.report(err)
	}
	// A change waits for a dialog or a stroke to end.
	if s.file.watch.Loads <= s.file.loads || s.dialog != nil || s.canvas.drag != nil {
		return
	}
	s.file.loads = s.file.watch.Loads
	switch change, err := s.doc.CheckDisk(); {
	case !s.report(err):
	case change == editor.Reloaded:
		s.host.Tell(i18n.M("The file changed, and was loaded again."), "restart")
	case change == editor.Conflict:
		s.askConflict(nil)
	}
}

// askConflict runs then, if it is not nil, after the user has kept the version in hand.
// Cancel puts the question off until the next save.
func (s *Screen) askConflict(then func()) {
	answers := []answer{
		{"keep", i18n.M("Keep mine"), func() {
			s.doc.KeepMine()
			if s.known.looks = nil; then != nil {
				then()
			}
		}},
		{"reload", i18n.M("Load the file"), func() {
			s.report(s.doc.Reload())
			s.known.looks = nil
		}},
	}
	s.ask(i18n.M("The file has changed"), i18n.M("Another program has changed %s, and so have you. If you keep yours, saving overwrites that change. If you load the file, Undo brings your version back.", s.doc.Path().Base()),
		"cancel", append(answers, cancel())...)
}
