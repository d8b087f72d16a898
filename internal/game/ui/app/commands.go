package app

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/game/ui/workshop"
	"lianliankan/internal/i18n"
)

// The commands that act on the whole screen of a game.
var (
	pauseCommand    = table.Command{ID: "pause", Label: i18n.M("Pause"), Icon: "pause", Keys: []kit.Key{"p", kit.Escape, kit.PadStart}}
	sameDealCommand = table.Command{ID: "same", Label: i18n.M("Same deal"), Icon: "restart", Keys: []kit.Key{"r"}}
	newDealCommand  = table.Command{ID: "new", Label: i18n.M("New deal"), Icon: "dice", Keys: []kit.Key{"n"}}
	watchCommand    = table.Command{ID: "watch", Label: i18n.M("Watch the solution"), Icon: "eye", Keys: []kit.Key{"w"}}
	themesCommand   = table.Command{ID: "themes", Label: i18n.M("Themes"), Icon: "palette", Keys: []kit.Key{"t"}}
	editCommand     = table.Command{ID: "edit", Label: i18n.M("Edit this level"), Icon: "pencil", Keys: workshop.PlaytestKeys}
	helpCommand     = table.Command{ID: "help", Label: i18n.M("Help"), Icon: "help", Keys: []kit.Key{"f1"}}
	overlayCommand  = table.Command{ID: "overlay", Label: i18n.M("Author's overlay"), Icon: "code", Keys: []kit.Key{"f3"}}
)

func helpCommands() []table.Command {
	return []table.Command{
		{Label: i18n.M("Move the cursor"), Keys: []kit.Key{"← ↑ ↓ →", "pad-stick"}},
		table.PickCommand, table.HintCommand, table.ShuffleCommand, table.UndoCommand, table.RedoCommand, table.RewindCommand,
		{Label: i18n.M("Use a level's items"), Keys: []kit.Key{"1 2 3 …", "pad-stick"}},

		table.ZoomInCommand, table.ZoomOutCommand, pauseCommand,
		sameDealCommand, newDealCommand, watchCommand, themesCommand, editCommand, remixCommand, overlayCommand,
		{Label: i18n.M("Full screen"), Keys: []kit.Key{"f11"}},
	}
}
