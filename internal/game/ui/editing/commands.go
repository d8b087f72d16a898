// Package editing is what any editor's screen is made of: a table of commands, a form, and
// the care of work that is not yet saved.
package editing

import (
	"slices"

	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// Command is something that an editor can do. Its button, its keys and its row in the help
// all come from here.
type Command struct {
	ID    string
	Label i18n.Message
	// Tip, if any, explains a button that shows its label.
	Tip  i18n.Message
	Icon string
	Keys []kit.Key
	Do   func()
	// Possible and Chosen may be nil, for always and never.
	Possible, Chosen func() bool
	Hidden           bool
}

func (c *Command) isPossible() bool { return !c.Hidden && (c.Possible == nil || c.Possible()) }

// Commands is all that an editor can do.
type Commands []Command

// Get gives the command with an ID, which must be there.
func (all Commands) Get(id string) *Command {
	return &all[slices.IndexFunc(all, func(c Command) bool { return c.ID == id })]
}

// Button draws a command's button in a style, and runs the command if it is pressed.
func (all Commands) Button(f *kit.Frame, id string, r kit.Rect, style kit.Button) {
	c := all.Get(id)
	style.Icon, style.Keys, style.Tip = c.Icon, c.Keys, c.Label
	if !c.Tip.IsZero() {
		style.Tip = c.Tip
	}
	style.Unfocusable, style.Disabled = true, !c.isPossible()
	style.Primary = style.Primary || c.Chosen != nil && c.Chosen()
	if f.Button(id, r, style) {
		c.Do()
	}
}

// TakeKeys serves the commands that have no button in view.
func (all Commands) TakeKeys(f *kit.Frame) {
	for i := range all {
		if c := &all[i]; c.isPossible() && f.Pressed(c.Keys...) {
			c.Do()
		}
	}
}

// ShowMenu offers those of the commands that are possible, as for a bar with no room for them.
func (all Commands) ShowMenu(dialogs *dialog.Slot, title i18n.Message, ids ...string) {
	var offered []*Command
	for _, id := range ids {
		if c := all.Get(id); c.isPossible() {
			offered = append(offered, c)
		}
	}
	dialogs.Show("menu", func() {
		inside := dialogs.Sheet(title, 340, 52*float64(len(offered)))
		for _, c := range offered {
			if dialogs.Frame.Button(c.ID, inside.CutTop(52).Inset(0, 3), kit.Button{Label: c.Label, Icon: c.Icon}) {
				dialogs.Close()
				c.Do()
			}
		}
	})
}

// Gesture is a row of the help: what is done, and how.
type Gesture struct{ Label, How i18n.Message }

// Guide is the command that shows an editor's guide over it, so that a step can be read again with the work in hand.
func Guide(show func()) Command {
	return Command{ID: "guide", Label: i18n.M("Read the guide"), Icon: "book", Do: show}
}

// ShowHelp offers the Guide, which must be among the commands, and lists some gestures and the keys of every command.
func (all Commands) ShowHelp(dialogs *dialog.Slot, title i18n.Message, gestures ...Gesture) {
	var list kit.List
	f, guide := dialogs.Frame, all.Get("guide")
	dialogs.Show("help", func() {
		rows := slices.Clone(gestures)
		for _, c := range all {
			if len(c.Keys) > 0 && !c.Hidden {
				rows = append(rows, Gesture{c.Label, i18n.Raw(f.KeyName(c.Keys))})
			}
		}
		dialogs.ListSheet(title, 900, &list, func(column *kit.Rect) {
			if f.Button(guide.ID, column.CutTop(54).Centred(min(column.W, 280), 44).Moved(0, -3), kit.Button{Label: guide.Label, Icon: guide.Icon, Primary: true}) {
				dialogs.Close()
				guide.Do()
			}
			for i, r := range kit.Slots(column, len(rows), max(int(column.W/260), 1), 26) {
				f.Well(r, 7)
				r = r.Inset(9, 0)
				how, t := f.Say(rows[i].How), kit.Type{Size: 13, Bold: true, Colour: f.Colors.Highlight, Align: kit.End}
				f.Text(how, r.CutRight(f.Width(how, t)+8), t)
				f.Text(f.Say(rows[i].Label), r, kit.Type{Size: 13.5, Align: kit.Start})
			}
		})
		list.FollowArrows(f)
		if f.Pressed("f1") {
			dialogs.Close()
		}
	})
}
