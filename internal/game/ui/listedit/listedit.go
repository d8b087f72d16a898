// Package listedit is the screen on which a word list is typed, pasted or imported: a view on a
// listdoc.Document, with a sample of its board.
package listedit

import (
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Host is what the editor is given of the game around it.
type Host struct {
	Frame    *kit.Frame
	Library  *content.Library
	Store    *profile.Store
	Transfer *transfer.Transfer
	// Tell shows a passing message, with an icon.
	Tell  func(text i18n.Message, icon string)
	Leave func()
	// ShowGuide opens the guide to word games over the editor.
	ShowGuide func()
	// These three are given the level's file, once it is saved.
	Play, Share, EditRules func(file files.Path)
}

// shared is what all parts of the screen work on.
type shared struct {
	host    Host
	f       *kit.Frame
	doc     *listdoc.Document
	dialogs dialog.Slot
	// theme is the one in view, and themeName its name for a level.
	theme     *themes.Theme
	themeName string
}

// report says why something could not be added, and reports whether it could.
func (s *shared) report(err error) bool { return s.dialogs.Succeeded(i18n.M("Nothing was added"), err) }

// Screen edits one list.
type Screen struct {
	// Messages is where the last frame left room for the host's messages.
	Messages kit.Rect

	shared
	saver    saver
	rows     rowTable
	intake   intake
	sample   sample
	commands editing.Commands
	// showsSample is for a narrow screen, which has room for the table or the sample.
	showsSample bool
	revision    int
	themed      *levels.Level
}

// Open edits a level's list, or a new one for nil.
func Open(host Host, level *levels.Level) (*Screen, error) {
	doc, key := listdoc.New(host.Library.UserLevels(), host.Frame.Language), "new"
	if level != nil {
		var err error
		doc, err = listdoc.Open(level, host.Library.UserLevels(), host.Frame.Language)
		if err != nil {
			return nil, err
		}
		key = level.Path.Absolute()
	}
	s := &Screen{shared: shared{host: host, f: host.Frame, doc: doc, dialogs: dialog.Slot{Frame: host.Frame}}, revision: -1}
	s.saver = saver{shared: &s.shared, openedAs: key, guard: editing.Guard{Work: &s.saver, Store: host.Store, Dialogs: &s.dialogs}}
	s.rows = rowTable{shared: &s.shared, menus: rowMenus{&s.shared}, wanted: -1}
	s.intake = intake{shared: &s.shared, rows: &s.rows}
	s.sample = sample{shared: &s.shared}
	s.commands = s.newCommands()
	s.saver.guard.OfferDraft(i18n.M("This list has changes from last time that were never saved."), func(draft []byte) { s.report(doc.Restore(draft)) })
	return s, nil
}

func (s *Screen) newCommands() editing.Commands {
	hasPairs := func() bool { return len(s.rows.pairs) > 0 }
	saved := func(then func(files.Path)) func() {
		return func() { s.saver.saveIfChanged(func() { then(s.doc.Path()) }) }
	}
	guide := editing.Guide(s.host.ShowGuide)
	guide.Keys = []kit.Key{"f1"}
	return editing.Commands{
		{ID: "leave", Label: i18n.M("Back"), Icon: "back", Keys: []kit.Key{kit.Escape}, Do: func() { s.AskFirst(s.host.Leave) }},
		{ID: "undo", Label: i18n.M("Undo"), Icon: "undo", Keys: []kit.Key{"ctrl+z"}, Do: s.doc.Undo, Possible: s.doc.CanUndo},
		{ID: "redo", Label: i18n.M("Redo"), Icon: "redo", Keys: []kit.Key{"ctrl+shift+z", "ctrl+y"}, Do: s.doc.Redo, Possible: s.doc.CanRedo},
		{ID: "save", Label: i18n.M("Save"), Icon: "save", Keys: []kit.Key{"ctrl+s"}, Do: func() { s.saver.Save(nil) }, Possible: hasPairs},
		{ID: "play", Label: i18n.M("Play"), Icon: "play", Keys: []kit.Key{"f5"}, Do: saved(s.host.Play), Possible: hasPairs},
		{ID: "share", Label: i18n.M("Share"), Icon: "share", Do: saved(s.host.Share), Possible: hasPairs},
		{ID: "paste", Label: i18n.M("Paste"), Icon: "paste", Do: s.intake.pasteClipboard},
		{ID: "import", Label: i18n.M("Import"), Tip: i18n.M("A CSV, text or Excel file, or pictures"), Icon: "import", Keys: []kit.Key{"ctrl+o"}, Do: s.intake.pick},
		{ID: "sample", Label: i18n.M("Sample board"), Icon: "eye", Do: func() { s.showsSample = !s.showsSample }, Chosen: func() bool { return s.showsSample }},
		{ID: "section", Label: i18n.M("Add a section"), Icon: "flag", Do: func() { s.rows.addSection(len(s.doc.Rows)) }},
		{ID: "swap", Label: i18n.M("Swap the sides"), Icon: "flip-x", Do: s.doc.SwapSides, Possible: hasPairs},
		{ID: "voice", Label: i18n.M("Voice"), Icon: "sound", Do: s.rows.menus.showVoices},
		{ID: "rules", Label: i18n.M("Board and rules"), Icon: "sliders", Do: saved(s.host.EditRules), Possible: hasPairs},
		{ID: "export", Label: i18n.M("Save as CSV"), Icon: "save", Do: s.saver.export, Possible: hasPairs},
		guide,
		{ID: "more", Label: i18n.M("More"), Icon: "settings", Do: func() {
			s.commands.ShowMenu(&s.dialogs, i18n.M("More"), "share", "section", "swap", "voice", "rules", "export", "guide")
		}},
	}
}

// Frame runs one frame, over the background of a theme that levels know by a name.
func (s *Screen) Frame(theme *themes.Theme, name string) {
	s.theme, s.themeName = theme, name
	pasted := s.intake.takePaste()
	s.catchUp()
	area := s.f.Screen.Inset(10, 8)
	narrow := area.W < 760
	bars := area.CutTop(56)
	if narrow {
		bars.H += area.CutTop(48).H
	}
	area.CutTop(8)
	sampleArea := area
	if !narrow {
		sampleArea = area.CutRight(min(area.W*0.42, 520))
		area.CutRight(10)
	}
	s.f.Panel(bars, 16)
	// The fields come first, so that what is being typed is in the list before a button acts on it.
	s.drawName(bars.Inset(8, 7), narrow)
	if !narrow || !s.showsSample {
		s.drawTable(area)
	}
	pasted()
	s.catchUp()
	s.drawBars(bars.Inset(8, 7), narrow)
	if !narrow || s.showsSample {
		s.sample.draw(sampleArea, s.rows.pairs, s.rows.current)
	}
	s.Messages = kit.Rect{X: area.X + 10, Y: area.Bottom() - 96, W: area.W - 20, H: 40}
	s.commands.TakeKeys(s.f)
	s.catchUp()
	s.dialogs.Draw()
}

func (s *Screen) catchUp() {
	if s.revision == s.doc.Revision() {
		return
	}
	s.revision = s.doc.Revision()
	s.rows.changed()
	s.saver.guard.KeepDraft()
	// Which theme is shown also depends on the highest of its pictures that stands for a word.
	highest, word := 0, "-"
	for _, pair := range s.rows.pairs {
		for _, side := range pair.Words {
			if number, ofTheme := wordlist.ThemePicture(side); ofTheme && number > highest {
				highest, word = number, side
			}
		}
	}
	if s.themed == nil || s.themed.Theme != s.doc.Theme || s.themed.Pictures() != highest {
		s.themed = s.levelOf([]listdoc.Row{{Words: [2]string{"-", word}}})
		s.themed.Theme = s.doc.Theme
	}
}

const barButton, barGap = 44, 5

// wideButtons is the room that the buttons right of the name take on a wide screen.
const wideButtons = 2*104 + 4*barButton + 96 + 104 + 8*barGap

func (s *Screen) drawName(bars kit.Rect, narrow bool) {
	r := bars.CutTop(42)
	r.CutLeft(barButton + 8)
	if narrow {
		r.CutRight(barButton + 104 + 2*barGap)
	} else {
		r.CutRight(wideButtons)
	}
	name, ending := s.f.Field("name", r.Inset(0, 2), kit.Field{Value: s.doc.Name, Placeholder: s.f.Say(i18n.M("Name of the list"))})
	if ending != kit.NotEnded {
		s.doc.SetName(name)
	}
}

func (s *Screen) drawBars(bars kit.Rect, narrow bool) {
	top, tools := bars.CutTop(42), bars.CutBottom(42)
	button := func(row *kit.Rect, id string, width float64, style kit.Button) {
		if width > barButton {
			style.Label = s.commands.Get(id).Label
		}
		s.commands.Button(s.f, id, row.CutRight(width), style)
		row.CutRight(barGap)
	}
	s.commands.Button(s.f, "leave", top.CutLeft(barButton), kit.Button{})
	button(&top, "play", 104, kit.Button{Primary: true})
	labelled, quiet := 104.0, kit.Button{Quiet: true}
	if narrow {
		button(&top, "save", barButton, kit.Button{})
		button(&tools, "more", barButton, quiet)
		button(&tools, "sample", barButton, quiet)
		labelled = (tools.W - 2*barButton - 3*barGap) / 2
	} else {
		button(&top, "save", 96, kit.Button{})
		button(&top, "share", barButton, quiet)
		button(&top, "more", barButton, quiet)
		tools = top
	}
	button(&tools, "redo", barButton, quiet)
	button(&tools, "undo", barButton, quiet)
	button(&tools, "import", labelled, kit.Button{})
	button(&tools, "paste", labelled, kit.Button{})
}

func (s *Screen) drawTable(area kit.Rect) {
	s.f.SolidPanel(area, 16)
	inside := area.Inset(10, 8)
	inside.CutRight(6)
	status := inside.CutBottom(36)
	s.intake.drawChoices(&inside)
	s.rows.draw(inside)
	s.rows.drawStatus(status)
}

// Themed is a level that names the same theme as the list.
func (s *Screen) Themed() *levels.Level {
	s.catchUp()
	return s.themed
}

// Document is the list in hand.
func (s *Screen) Document() *listdoc.Document { return s.doc }

// Unsaved reports whether leaving now would lose work that the user has not given up.
func (s *Screen) Unsaved() bool { return s.saver.guard.Unsaved() }

// AskFirst runs then at once if nothing would be lost, or else when the user has saved or given the changes up.
func (s *Screen) AskFirst(then func()) { s.saver.guard.AskFirst(then) }

// Drop takes lists and pictures. It reports false for what is the game's to install.
func (s *Screen) Drop(paths []string) bool {
	if s.dialogs.IsAsking() {
		s.host.Tell(i18n.M("Answer the question first."), "info")
		return true
	}
	return s.intake.take(paths)
}

// lookOf shows a level's words in the theme that is in view.
func (s *shared) lookOf(level *levels.Level) board.Look {
	return board.Look{Theme: s.theme, Words: board.WordsOf(level)}
}

// levelOf has some rows alone, and lies where their pictures are.
func (s *shared) levelOf(rows []listdoc.Row) *levels.Level {
	level, _ := levels.Parse(s.doc.Folder().Join("sample.yaml"), listdoc.PairsText(rows), nil)
	return level
}
