// Package workshop is the level editor's screen: a view on an editor.Document. Like the
// other screens it turns kit.Input into ops, and needs no window.
package workshop

import (
	"path/filepath"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Host is what the editor is given of the game around it.
type Host struct {
	Frame   *kit.Frame
	Library *content.Library
	Store   *profile.Store
	Live    *live.Set
	Catalog func() *content.Catalog
	// Tell shows a passing message, with an icon.
	Tell func(text i18n.Message, icon string)
	// Play tests a level, or has the solver play it. A nil seed is any deal.
	Play        func(level *levels.Level, seed *uint64, watch bool)
	Leave       func()
	GravityName func(engine.Gravity) i18n.Message
	// EditWords leaves for the editor of the level's word list.
	EditWords func(file files.Path)
	// OpenText shows a file in the system's editor. It may block, and is nil where there is none.
	OpenText func(path string) error
	Transfer *transfer.Transfer
	// EditText shows a saved level's text beside a game of it, starting on one of its files.
	EditText func(level files.Path, file string)
	// Share offers a saved level as a link.
	Share func(level files.Path)
	// ShowGuide opens the guide to levels over the editor.
	ShowGuide func()
}

// Screen edits one level at a time. It puts the parts together, and leads from one level to the next.
type Screen struct {
	// Messages is where the last frame left room for the host's messages.
	Messages kit.Rect
	// Telling is set by the host while it shows one there.
	Telling bool

	shared
	saver      saver
	disk       diskWatch
	texts      textEditor
	shapes     shapeImporter
	cells      cellPainter
	box        toolbox
	canvas     canvas
	board      boardPanel
	verdict    verdict
	properties properties
	// begun is set once the canvas has been given the keys.
	begun bool
}

// Open edits a level's file, which need not exist. The zero Path is a new level.
func Open(host Host, path files.Path) (*Screen, error) {
	s := &Screen{}
	s.shared = shared{host: host, f: host.Frame, catchUp: s.followDocument}
	s.dialogs = dialog.Slot{Frame: host.Frame, Opened: func() { s.canvas.drag = nil }}
	s.commands = s.newCommands()
	if err := s.load(path); err != nil {
		return nil, err
	}
	if path.IsZero() && !s.dialogs.IsOpen() {
		s.offerOtherDraft()
	}
	return s, nil
}

// load puts another level in place of the one in hand.
func (s *Screen) load(path files.Path) error {
	level, err := openWorkingCopy(path, s.host)
	if err != nil {
		return err
	}
	if s.level.doc != nil {
		s.Close()
	}
	s.level = level
	s.resetParts()
	s.catchUp()
	s.saver.guard.OfferDraft(i18n.M("This level has changes from last time that were never saved."), s.restore)
	return nil
}

// resetParts starts each part afresh for a level. Only the theme and the copied cells carry over.
func (s *Screen) resetParts() {
	all := &s.shared
	s.saver = saver{shared: all, guard: editing.Guard{Work: &s.saver, Store: s.host.Store, Dialogs: &s.dialogs}}
	s.disk = diskWatch{shared: all, saver: &s.saver}
	s.texts = textEditor{shared: all, saver: &s.saver}
	s.shapes = shapeImporter{shared: all, view: &s.canvas.view}
	s.cells = cellPainter{shared: all, look: s.cells.look}
	s.verdict = verdict{shared: all}
	s.box = toolbox{shared: all, cells: &s.cells, onTool: s.canvas.toolChosen, tool: brush, cell: editor.Dealt}
	if !s.level.doc.IsSet("layout") { // on a full board, painting tiles would seem to do nothing
		s.box.tool = eraser
	}
	s.canvas = canvas{shared: all, box: &s.box, verdict: &s.verdict, clip: s.canvas.clip}
	s.board = boardPanel{shared: all, canvas: &s.canvas, box: &s.box, verdict: &s.verdict, cells: &s.cells}
	s.properties = properties{shared: all, askFirst: s.AskFirst, box: &s.box, texts: &s.texts, form: editing.Form{Frame: s.f}}
}

// followDocument tells the parts of whatever has changed the document.
func (s *Screen) followDocument() {
	if !s.level.isStale() {
		return
	}
	s.level.refresh()
	s.properties.form.ForgetRefusal()
	s.cells.changed()
	s.verdict.changed()
	s.canvas.changed()
	s.box.changed()
	s.saver.guard.KeepDraft()
	s.disk.changed()
}

// Frame runs one frame, over the theme's background.
func (s *Screen) Frame(theme *themes.Theme) {
	if s.cells.look.Theme != theme {
		s.cells.look = board.Look{Theme: theme}
	}
	if !s.begun {
		s.begun = true
		s.f.Focus(canvasID)
	}
	s.texts.follow()
	if !s.dialogs.IsOpen() && s.canvas.drag == nil { // a change on disk waits for those to end
		s.disk.follow()
	}
	s.catchUp()
	s.verdict.follow()
	s.layOut()
	s.commands.TakeKeys(s.f)
	s.box.takePaletteKeys()
	s.catchUp()
	s.dialogs.Draw()
}

// Close stops the work in the background. A draft stays, unless the changes were discarded.
func (s *Screen) Close() {
	s.catchUp()
	s.disk.watch.Close()
	s.level.doc.Close()
}

// Document is the level in hand.
func (s *Screen) Document() *editor.Document { return s.level.doc }

// Title is the name of the level in hand, or what stands for one.
func (s *Screen) Title() i18n.Message { return s.level.title() }

// Themed is a level that names the same theme as the document, which may itself not load.
func (s *Screen) Themed() *levels.Level { return s.level.themed }

// CellRect is where the last frame drew a cell.
func (s *Screen) CellRect(p engine.Point) kit.Rect { return s.canvas.geometry.Rect(p) }

// Unsaved reports whether leaving now would lose work that the user has not given up.
func (s *Screen) Unsaved() bool { return s.saver.guard.Unsaved() }

// AskFirst runs then at once if nothing would be lost, or else when the user has saved or given the changes up.
func (s *Screen) AskFirst(then func()) { s.saver.guard.AskFirst(then) }

// open goes on to another level, once the changes to this one are safe.
func (s *Screen) open(path files.Path) {
	s.AskFirst(func() {
		if err := s.load(path); err != nil {
			s.saver.guard.Resume()
			s.dialogs.Alert(i18n.M("That level cannot be opened"), messageOf(err))
		}
	})
}

func (s *Screen) restore(text []byte) { s.report(s.level.doc.Restore(text)) }

// Adopt makes a text the new level's, as for a game that has no file.
func (s *Screen) Adopt(text string) {
	if !s.dialogs.IsOpen() {
		s.restore([]byte(text))
		return
	}
	// The question about a draft comes first, since there is room for only one.
	s.dialogs.AfterClosing(func() {
		if !s.level.doc.Dirty() && s.level.untitled {
			s.restore([]byte(text))
		}
	})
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
			s.dialogs.Ask(i18n.M("Bring back your work?"), i18n.M("“%s” has changes that are not saved.", path.Base()), "cancel",
				dialog.Answer{ID: "open", Label: i18n.M("Open it"), Do: func() { s.open(path) }},
				dialog.Answer{ID: "cancel", Label: i18n.M("Not now")})
			return
		}
	}
}

// Drop opens a dropped level, or imports a shape. It reports false for what is the game's to install.
func (s *Screen) Drop(paths []string) bool {
	path := files.Disk(paths[0])
	switch {
	case len(paths) > 1 || path.IsDir() || path.Ext() == ".zip" || path.Ext() == ".lua":
		return false
	case files.InMemory(paths[0]) && levels.IsLevelFile(path): // a browser cannot save to the file itself
		return false
	case s.dialogs.IsAsking():
		s.host.Tell(i18n.M("Answer the question first."), "info")
	case levels.IsLevelFile(path):
		s.dialogs.Close()
		s.open(path)
	default:
		s.dialogs.Close()
		s.shapes.takeDrop(path)
	}
	return true
}

func (s *Screen) playtest(watch bool) {
	level, _ := s.level.doc.Level()
	if level == nil {
		s.verdict.showProblems(func() { s.playtest(watch) })
		return
	}
	var seed *uint64
	if watch || s.verdict.sampling {
		seed = new(s.level.doc.Verdict().Seed)
	}
	s.canvas.drag = nil
	s.host.Play(level, seed, watch)
}
