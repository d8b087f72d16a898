package workshop

import (
	"slices"

	"lianliankan/editor"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func keys(names ...kit.Key) []kit.Key { return names }

// PlaytestKeys go from the editor to its level, and back.
var PlaytestKeys = keys("e", "f5")

func (s *Screen) newCommands() editing.Commands {
	return slices.Concat(s.fileCommands(), s.toolCommands(), s.boardCommands())
}

func (s *Screen) fileCommands() editing.Commands {
	dealt := func() bool { return s.verdict.Sample != nil }
	return editing.Commands{
		{ID: "playtest", Label: i18n.M("Playtest"), Icon: "play", Keys: PlaytestKeys, Do: func() { s.playtest(false) }},
		{ID: "watch", Label: i18n.M("Watch the solver"), Icon: "eye", Keys: keys("w"), Do: func() { s.playtest(true) },
			Possible: func() bool { return s.verdict.Status == editor.Winnable }},
		{ID: "sample", Label: i18n.M("Sample deal"), Icon: "dice", Keys: keys("d"), Do: s.verdict.nextSample, Possible: dealt,
			Tip: i18n.M("See the board as a player may get it")},
		{ID: "freeze", Label: i18n.M("Fix this deal"), Icon: "pin", Keys: keys("shift+d"), Do: s.verdict.freezeSample,
			Tip:      i18n.M("Freeze the sample deal into a puzzle"),
			Possible: func() bool { return dealt() && s.verdict.Dealt > 0 && s.level.editable() }},
		{ID: "save", Label: i18n.M("Save"), Icon: "save", Keys: keys("ctrl+s"), Do: func() { s.saver.Save(nil) }},
		{ID: "save-copy", Label: i18n.M("Save a copy"), Icon: "copy", Keys: keys("ctrl+shift+s"), Do: func() { s.saver.askName(nil) }},
		{ID: "new", Label: i18n.M("New level"), Icon: "plus", Keys: keys("ctrl+n"), Do: func() { s.open(files.Path{}) }},
		{ID: "open", Label: i18n.M("Open a level"), Icon: "folder", Keys: keys("ctrl+o"), Do: func() { chooseLevel(&s.shared, s.open) }},
		{ID: "import", Label: i18n.M("Import a shape"), Icon: "import", Keys: keys("ctrl+i"), Do: s.shapes.browse, Possible: s.level.editable},
		{ID: "text", Label: i18n.M("Edit as text"), Icon: "code", Keys: keys("ctrl+e"), Do: func() { s.texts.openBesideGame("") }},
		{ID: "share", Label: i18n.M("Share"), Icon: "share", Do: func() { s.texts.whenSaved(s.host.Share) }},
		{ID: "undo", Label: i18n.M("Undo"), Icon: "undo", Keys: keys("ctrl+z"), Do: func() { s.level.doc.Undo() }, Possible: func() bool { return s.level.doc.CanUndo() }},
		{ID: "redo", Label: i18n.M("Redo"), Icon: "redo", Keys: keys("ctrl+y", "ctrl+shift+z"), Do: func() { s.level.doc.Redo() }, Possible: func() bool { return s.level.doc.CanRedo() }},
		{ID: "help", Label: i18n.M("Help"), Icon: "help", Keys: keys("f1"), Do: s.showHelp},
		editing.Guide(s.host.ShowGuide),
		{ID: "menu", Label: i18n.M("More"), Icon: "folder", Do: s.showMenu},
		{ID: "leave", Label: i18n.M("Back"), Icon: "back", Keys: keys(kit.Escape), Do: func() { s.AskFirst(s.host.Leave) }},
	}
}

func (s *Screen) toolCommands() editing.Commands {
	choose := func(id string, label i18n.Message, icon string, key kit.Key, t tool) editing.Command {
		return editing.Command{ID: id, Label: label, Icon: icon, Keys: keys(key), Do: func() { s.box.useTool(t) }, Chosen: func() bool { return s.box.tool == t }}
	}
	mirror := func(id string, label i18n.Message, key kit.Key, on *bool) editing.Command {
		return editing.Command{ID: id, Label: label, Icon: id, Keys: keys(key), Do: func() { *on = !*on }, Chosen: func() bool { return *on }}
	}
	return editing.Commands{
		choose("brush", i18n.M("Brush"), "brush", "b", brush),
		choose("eraser", i18n.M("Eraser"), "eraser", "x", eraser),
		choose("line", i18n.M("Straight line"), "line", "l", line),
		choose("fill", i18n.M("Fill"), "fill", "g", fill),
		choose("rectangle", i18n.M("Filled rectangle"), "rectangle", "r", rectangle),
		choose("outline", i18n.M("Hollow rectangle"), "rectangle", "o", outline),
		choose("select", i18n.M("Select and move"), "select", "s", selector),
		choose("picker", i18n.M("Pick from the board"), "picker", "i", picker),
		choose("pan", i18n.M("Move the view"), "", "h", hand),
		mirror("mirror-x", i18n.M("Mirror left and right"), "m", &s.box.mirror.X),
		mirror("mirror-y", i18n.M("Mirror top and bottom"), "shift+m", &s.box.mirror.Y),
	}
}

func (s *Screen) boardCommands() editing.Commands {
	c := &s.canvas
	flip := func(axes editor.Axes) func() { return func() { c.flip(axes) } }
	shift := func(id string, label i18n.Message, key kit.Key, dx, dy int) editing.Command {
		return editing.Command{ID: id, Label: label, Keys: keys("shift+" + key), Do: func() { c.shift(dx, dy) }, Possible: s.level.editable}
	}
	zoom := func(steps float64) func() { return func() { c.view.By(steps, kit.Vec{}) } }
	return editing.Commands{
		{ID: "flip-x", Label: i18n.M("Flip left to right"), Icon: "flip-x", Keys: keys("f"), Do: flip(editor.Axes{X: true}), Possible: s.level.editable},
		{ID: "flip-y", Label: i18n.M("Flip top to bottom"), Icon: "flip-y", Keys: keys("shift+f"), Do: flip(editor.Axes{Y: true}), Possible: s.level.editable},
		shift("shift-left", i18n.M("Shift left"), kit.Left, -1, 0), shift("shift-up", i18n.M("Shift up"), kit.Up, 0, -1),
		shift("shift-down", i18n.M("Shift down"), kit.Down, 0, 1), shift("shift-right", i18n.M("Shift right"), kit.Right, 1, 0),
		{ID: "select-all", Label: i18n.M("Select all"), Keys: keys("ctrl+a"), Do: c.selectAll, Possible: s.level.editable},
		{ID: "copy", Label: i18n.M("Copy"), Icon: "copy", Keys: keys("ctrl+c"), Do: c.copySelection},
		{ID: "cut", Label: i18n.M("Cut"), Keys: keys("ctrl+x"), Do: func() { c.copySelection(); c.eraseSelection() }, Possible: c.hasSelection},
		{ID: "paste", Label: i18n.M("Paste"), Icon: "paste", Keys: keys("ctrl+v"), Do: c.paste, Possible: func() bool { return c.clip != nil && s.level.editable() }},
		{ID: "delete", Label: i18n.M("Erase the selection"), Keys: keys("delete", "backspace"), Do: c.eraseSelection, Possible: c.hasSelection},
		{ID: "zoom-out", Label: i18n.M("Zoom out"), Icon: "zoom-out", Keys: keys("-", "minus", "ctrl+minus"), Do: zoom(-1), Possible: c.view.In},
		{ID: "zoom-fit", Label: i18n.M("Show the whole board"), Icon: "fullscreen", Keys: keys("0", "ctrl+0"), Do: func() { c.view = board.Zoom{} }},
		{ID: "zoom-in", Label: i18n.M("Zoom in"), Icon: "zoom-in", Keys: keys("+", "equal", "shift+equal", "ctrl+equal"), Do: zoom(1),
			Possible: c.view.CanGoIn},
	}
}

// showMenu holds the commands that a narrow bar has no room for.
func (s *Screen) showMenu() {
	s.commands.ShowMenu(&s.dialogs, s.Title(), "new", "open", "import", "text", "share", "save-copy", "help")
}

func (s *Screen) showHelp() {
	s.commands.ShowHelp(&s.dialogs, i18n.M("Help"), []editing.Gesture{
		{Label: i18n.M("Paint"), How: i18n.M("Left button")},
		{Label: i18n.M("Erase"), How: i18n.M("Right button")},
		{Label: i18n.M("Zoom"), How: i18n.M("Wheel")},
		{Label: i18n.M("Move the view"), How: i18n.M("Middle button")},
		{Label: i18n.M("Pick from the board"), How: i18n.M("Alt+click")},
		{Label: i18n.M("Choose what to paint"), How: i18n.Raw("1 – 9")},
		{Label: i18n.M("Move the cursor"), How: i18n.Raw("← ↑ ↓ →")},
		{Label: i18n.M("Paint at the cursor"), How: i18n.Raw(s.f.KeyName(keys(kit.Space)))},
	}...)
}
