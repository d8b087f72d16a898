package app

import (
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

// command is something that the player can do in a game. Its buttons, its keys and its row
// in the help all come from here.
type command struct {
	id    string
	label i18n.Message
	icon  string
	keys  []kit.Key
}

var (
	pickCommand     = command{"pick", i18n.M("Pick the tile at the cursor"), "", []kit.Key{kit.Space, kit.Enter, "pad-a"}}
	hintCommand     = command{"hint", i18n.M("Hint"), "hint", []kit.Key{"h", kit.PadX}}
	shuffleCommand  = command{"shuffle", i18n.M("Shuffle"), "shuffle", []kit.Key{"s", kit.PadY}}
	undoCommand     = command{"undo", i18n.M("Undo"), "undo", []kit.Key{"z", "u", "ctrl+z", "backspace", kit.PadLB}}
	redoCommand     = command{"redo", i18n.M("Redo"), "redo", []kit.Key{"y", "ctrl+y", "ctrl+shift+z", kit.PadRB}}
	rewindCommand   = command{"rewind", i18n.M("Rewind"), "rewind", []kit.Key{"b", kit.PadBack}}
	pauseCommand    = command{"pause", i18n.M("Pause"), "pause", []kit.Key{"p", kit.Escape, kit.PadStart}}
	sameDealCommand = command{"same", i18n.M("Same deal"), "restart", []kit.Key{"r"}}
	newDealCommand  = command{"new", i18n.M("New deal"), "dice", []kit.Key{"n"}}
	watchCommand    = command{"watch", i18n.M("Watch the solution"), "eye", []kit.Key{"w"}}
	themesCommand   = command{"themes", i18n.M("Themes"), "palette", []kit.Key{"t"}}
	helpCommand     = command{"help", i18n.M("Help"), "help", []kit.Key{"f1"}}
	overlayCommand  = command{"overlay", i18n.M("Author's overlay"), "code", []kit.Key{"f3"}}
)

func helpCommands() []command {
	return []command{
		{label: i18n.M("Move the cursor"), keys: []kit.Key{"← ↑ ↓ →", "pad-stick"}},
		pickCommand, hintCommand, shuffleCommand, undoCommand, redoCommand, rewindCommand, pauseCommand,
		sameDealCommand, newDealCommand, watchCommand, themesCommand, editCommand, overlayCommand,
		{label: i18n.M("Full screen"), keys: []kit.Key{"f11"}},
	}
}

func (c command) button() kit.Button { return kit.Button{Label: c.label, Icon: c.icon, Keys: c.keys} }

func (c command) choice(do func()) choice { return choice{c.id, c.button(), do} }
