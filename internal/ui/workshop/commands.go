package workshop

import (
	"slices"

	"lianliankan/editor"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

// command is something that the editor can do. Its button, its keys and its row in the help
// all come from here.
type command struct {
	id    string
	label i18n.Message
	// tip, if any, explains a button that shows its label.
	tip  i18n.Message
	icon string
	keys []kit.Key
	do   func()
	// possible and chosen may be nil, for always and never.
	possible, chosen func() bool
	hidden           bool
}

func keys(names ...kit.Key) []kit.Key { return names }

// PlaytestKeys go from the editor to its level, and back.
var PlaytestKeys = keys("e", "f5")

func (s *Screen) newCommands() []command {
	return slices.Concat(s.fileCommands(), s.toolCommands(), s.boardCommands())
}

func (s *Screen) editable() bool { return s.doc.Locked() == nil }

func (s *Screen) fileCommands() []command {
	noDisk := s.host.Download != nil
	dealt := func() bool { return s.verdict.Sample != nil }
	return []command{
		{id: "playtest", label: i18n.M("Playtest"), icon: "play", keys: PlaytestKeys, do: func() { s.playtest(false) }},
		{id: "watch", label: i18n.M("Watch the solver"), icon: "eye", keys: keys("w"), do: func() { s.playtest(true) },
			possible: func() bool { return s.verdict.Status == editor.Winnable }},
		{id: "sample", label: i18n.M("Sample deal"), icon: "dice", keys: keys("d"), do: s.nextSample, possible: dealt,
			tip: i18n.M("See the board as a player may get it")},
		{id: "freeze", label: i18n.M("Fix this deal"), icon: "pin", keys: keys("shift+d"), do: s.freezeSample,
			tip:      i18n.M("Freeze the sample deal into a puzzle"),
			possible: func() bool { return dealt() && s.verdict.Dealt > 0 && s.editable() }},
		{id: "save", label: i18n.M("Save"), icon: "save", keys: keys("ctrl+s"), do: func() { s.save(nil) }},
		{id: "save-copy", label: i18n.M("Save a copy"), icon: "copy", keys: keys("ctrl+shift+s"), do: func() { s.askName(nil) }, hidden: noDisk},
		{id: "new", label: i18n.M("New level"), icon: "plus", keys: keys("ctrl+n"), do: s.startAnew},
		{id: "open", label: i18n.M("Open a level"), icon: "folder", keys: keys("ctrl+o"), do: s.showLevels},
		{id: "import", label: i18n.M("Import a shape"), icon: "import", keys: keys("ctrl+i"), do: s.showImport, possible: s.editable, hidden: noDisk},
		{id: "undo", label: i18n.M("Undo"), icon: "undo", keys: keys("ctrl+z"), do: func() { s.doc.Undo() }, possible: func() bool { return s.doc.CanUndo() }},
		{id: "redo", label: i18n.M("Redo"), icon: "redo", keys: keys("ctrl+y", "ctrl+shift+z"), do: func() { s.doc.Redo() }, possible: func() bool { return s.doc.CanRedo() }},
		{id: "help", label: i18n.M("Help"), icon: "help", keys: keys("f1"), do: s.showHelp},
		{id: "menu", label: i18n.M("More"), icon: "folder", do: s.showMenu},
		{id: "leave", label: i18n.M("Back"), icon: "back", keys: keys(kit.Escape), do: func() { s.AskFirst(s.host.Leave) }},
	}
}

func (s *Screen) toolCommands() []command {
	choose := func(id string, label i18n.Message, icon string, key kit.Key, t tool) command {
		return command{id: id, label: label, icon: icon, keys: keys(key), do: func() { s.useTool(t) }, chosen: func() bool { return s.box.tool == t }}
	}
	mirror := func(id string, label i18n.Message, key kit.Key, on *bool) command {
		return command{id: id, label: label, icon: id, keys: keys(key), do: func() { *on = !*on }, chosen: func() bool { return *on }}
	}
	return []command{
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

func (s *Screen) boardCommands() []command {
	c := &s.canvas
	flip := func(axes editor.Axes) func() { return func() { s.report(s.doc.Flip(s.target(), axes)) } }
	shift := func(id string, label i18n.Message, key kit.Key, dx, dy int) command {
		return command{id: id, label: label, keys: keys("shift+" + key), do: func() { s.shift(dx, dy) }, possible: s.editable}
	}
	zoom := func(steps int) func() { return func() { c.view.zoomBy(steps, kit.Vec{}) } }
	return []command{
		{id: "flip-x", label: i18n.M("Flip left to right"), icon: "flip-x", keys: keys("f"), do: flip(editor.Axes{X: true}), possible: s.editable},
		{id: "flip-y", label: i18n.M("Flip top to bottom"), icon: "flip-y", keys: keys("shift+f"), do: flip(editor.Axes{Y: true}), possible: s.editable},
		shift("shift-left", i18n.M("Shift left"), kit.Left, -1, 0), shift("shift-up", i18n.M("Shift up"), kit.Up, 0, -1),
		shift("shift-down", i18n.M("Shift down"), kit.Down, 0, 1), shift("shift-right", i18n.M("Shift right"), kit.Right, 1, 0),
		{id: "select-all", label: i18n.M("Select all"), keys: keys("ctrl+a"), do: s.selectAll, possible: s.editable},
		{id: "copy", label: i18n.M("Copy"), icon: "copy", keys: keys("ctrl+c"), do: s.copySelection},
		{id: "cut", label: i18n.M("Cut"), keys: keys("ctrl+x"), do: func() { s.copySelection(); s.eraseSelection() }, possible: c.hasSelection},
		{id: "paste", label: i18n.M("Paste"), icon: "paste", keys: keys("ctrl+v"), do: s.paste, possible: func() bool { return c.clip != nil && s.editable() }},
		{id: "delete", label: i18n.M("Erase the selection"), keys: keys("delete", "backspace"), do: s.eraseSelection, possible: c.hasSelection},
		{id: "zoom-out", label: i18n.M("Zoom out"), icon: "zoom-out", keys: keys("-", "minus", "ctrl+minus"), do: zoom(-1), possible: func() bool { return c.view.zoom > 0 }},
		{id: "zoom-fit", label: i18n.M("Show the whole board"), icon: "fullscreen", keys: keys("0", "ctrl+0"), do: func() { c.view = view{} }},
		{id: "zoom-in", label: i18n.M("Zoom in"), icon: "zoom-in", keys: keys("+", "equal", "shift+equal", "ctrl+equal"), do: zoom(1),
			possible: func() bool { return c.view.zoom < c.view.closest }},
	}
}

func (s *Screen) command(id string) *command {
	return &s.commands[slices.IndexFunc(s.commands, func(c command) bool { return c.id == id })]
}

func (c *command) isPossible() bool { return !c.hidden && (c.possible == nil || c.possible()) }

// button draws a command's button in a style, and runs the command if it is pressed.
func (s *Screen) button(id string, r kit.Rect, style kit.Button) {
	c := s.command(id)
	style.Icon, style.Keys, style.Tip = c.icon, c.keys, c.label
	if !c.tip.IsZero() {
		style.Tip = c.tip
	}
	style.Unfocusable, style.Disabled = true, !c.isPossible()
	style.Primary = style.Primary || c.chosen != nil && c.chosen()
	if s.f.Button(id, r, style) {
		c.do()
	}
}

// takeKeys serves the commands that have no button in view.
func (s *Screen) takeKeys() {
	for i := range s.commands {
		if c := &s.commands[i]; c.isPossible() && s.f.Pressed(c.keys...) {
			c.do()
		}
	}
	s.takePaletteKeys()
}
