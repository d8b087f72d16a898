package table

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// Command is something that the player can do in a game. Its buttons, its keys and its row
// in the help all come from here.
type Command struct {
	ID    string
	Label i18n.Message
	Icon  string
	Keys  []kit.Key
}

// The commands that act on one table.
var (
	PickCommand    = Command{"pick", i18n.M("Pick the tile at the cursor"), "", []kit.Key{kit.Space, kit.Enter, "pad-a"}}
	HintCommand    = Command{"hint", i18n.M("Hint"), "hint", []kit.Key{"h", kit.PadX}}
	ShuffleCommand = Command{"shuffle", i18n.M("Shuffle"), "shuffle", []kit.Key{"s", kit.PadY}}
	UndoCommand    = Command{"undo", i18n.M("Undo"), "undo", []kit.Key{"z", "u", "ctrl+z", "backspace", kit.PadLB}}
	RedoCommand    = Command{"redo", i18n.M("Redo"), "redo", []kit.Key{"y", "ctrl+y", "ctrl+shift+z", kit.PadRB}}
	RewindCommand  = Command{"rewind", i18n.M("Rewind"), "rewind", []kit.Key{"b", kit.PadBack}}
)

// Button gives the command's button.
func (c Command) Button() kit.Button { return kit.Button{Label: c.Label, Icon: c.Icon, Keys: c.Keys} }
