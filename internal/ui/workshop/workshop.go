// Package workshop is the level editor's screen: a view on an editor.Document. Like the
// other screens it turns kit.Input into ops, and needs no window.
package workshop

import (
	"strings"
	"unicode/utf8"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/content"
	"lianliankan/internal/live"
	"lianliankan/internal/profile"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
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
	// OpenText shows a file in the system's editor. It may block, and is nil where there is none.
	OpenText func(path string) error
	// Download, if not nil, stands in for the disk.
	Download func(name string, data []byte)
}

// Screen edits one level at a time.
type Screen struct {
	// Messages is where the last frame left room for the host's messages.
	Messages kit.Rect
	// Telling is set by the host while it shows one there.
	Telling bool

	host     Host
	f        *kit.Frame
	doc      *editor.Document
	commands []command
	look     board.Look

	known   known
	file    file
	canvas  canvas
	box     toolbox
	form    form
	verdict verdict
	// dialog, if not nil, draws over the rest and takes the input.
	dialog func()
	// questioning is set if that dialog needs an answer.
	questioning bool
	// begun is set once the canvas has been given the keys.
	begun bool
}

// known is what has been asked of the document at one revision, so that a frame need not ask again.
type known struct {
	revision int
	dirty    bool
	hasFile  bool
	specials []editor.Special
	plugins  []editor.Plugin
	looks    map[editor.Cell]editor.Look
	dressing *levels.Level
}

// Open edits a level's file, which need not exist. The zero Path is a new level.
func Open(host Host, path files.Path) (*Screen, error) {
	s := &Screen{host: host, f: host.Frame}
	s.commands = s.newCommands()
	if err := s.load(path); err != nil {
		return nil, err
	}
	if path.IsZero() && s.dialog == nil {
		s.offerOtherDraft()
	}
	return s, nil
}

// Document is the level in hand.
func (s *Screen) Document() *editor.Document { return s.doc }

// Close stops the work in the background. A draft stays, unless the changes were discarded.
func (s *Screen) Close() {
	s.catchUp()
	s.file.watch.Close()
	s.doc.Close()
}

// Dressing is a level that names the same theme as the document, which may itself not load.
func (s *Screen) Dressing() *levels.Level { return s.known.dressing }

// Frame runs one frame, over the theme's background.
func (s *Screen) Frame(theme *themes.Theme) {
	if s.look.Theme != theme {
		s.look = board.Look{Theme: theme}
	}
	if !s.begun {
		s.begun = true
		s.f.Focus(canvasID)
	}
	s.followDisk()
	s.catchUp()
	s.followVerdict()
	s.layOut()
	s.takeKeys()
	s.catchUp()
	if s.dialog != nil {
		s.dialog()
	}
}

// catchUp follows whatever has changed the document.
func (s *Screen) catchUp() {
	if s.known.looks != nil && s.known.revision == s.doc.Revision() {
		return
	}
	s.known = known{
		revision: s.doc.Revision(), dirty: s.isDirty(), hasFile: s.doc.Path().IsFile(), specials: s.doc.Specials(), plugins: s.doc.Plugins(),
		looks: map[editor.Cell]editor.Look{}, dressing: s.dressing(),
	}
	s.form.refused = ""
	s.verdict.changed(s)
	s.canvas.changed(s.doc.Grid())
	s.box.changed(s.known.specials)
	s.keepDraft()
	s.watchFiles()
}

func (s *Screen) dressing() *levels.Level {
	if s.doc.Locked() != nil {
		if level, _ := s.doc.Level(); level != nil {
			return level
		}
	}
	old, theme := s.known.dressing, s.doc.Get("theme")
	if old != nil && old.Theme == theme && old.Path.String() == s.doc.Path().String() {
		return old
	}
	level, _ := levels.Parse(files.Disk("theme.yaml"), "size: 2x1\npictures: 1\n", nil)
	level.Path, level.Theme = s.doc.Path(), theme
	return level
}

// report tells of an edit that was refused, and reports whether there was none.
func (s *Screen) report(err error) bool {
	if err != nil {
		s.host.Tell(i18n.Raw(s.sentence(messageOf(err))), "warning")
	}
	return err == nil
}

func messageOf(err error) i18n.Message { return diag.From("", err).Message() }

// sentence gives a message with a capital, as those written to follow a file's name lack.
func (s *Screen) sentence(message i18n.Message) string {
	text := s.f.Say(message)
	if first, _, _ := strings.Cut(text, " "); text != "" && !strings.ContainsAny(first, ".:") && text[0] < utf8.RuneSelf {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

func (s *Screen) playtest(watch bool) {
	level, _ := s.doc.Level()
	if level == nil {
		s.showProblems(func() { s.playtest(watch) })
		return
	}
	var seed *uint64
	if watch || s.verdict.sampling {
		seed = new(s.doc.Verdict().Seed)
	}
	s.canvas.drag = nil
	s.host.Play(level, seed, watch)
}
