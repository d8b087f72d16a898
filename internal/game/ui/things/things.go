// Package things is the screen on which users look after their own levels, packs, lists, themes and scripts.
package things

import (
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
)

// Host is what the screen is given of the game around it.
type Host struct {
	Frame    *kit.Frame
	Library  *content.Library
	Live     *live.Set
	Transfer *transfer.Transfer
	// Uses gives the ways to open a thing, the likeliest first.
	Uses func(content.Thing) []Action
	// Add copies files into the library, or restores a backup.
	Add    func(paths []string)
	Backup func() ([]byte, error)
	// OpenLink plays what a pasted link names.
	OpenLink func(link string) error
	// InBrowser is set where the things are in no folder that the user can see.
	InBrowser bool
}

// Action is a button, with what it does.
type Action struct {
	ID    string
	Label i18n.Message
	Icon  string
	Do    func()
}

// Screen lists the things.
type Screen struct {
	Host
	dialogs dialog.Slot
	shelf   *live.Value[shelf]
	list    kit.List
	// undoable was deleted last, under the title undoTitle.
	undoable  *content.Deleted
	undoTitle i18n.Message
}

type shelf struct {
	things  []content.Thing
	deleted []content.Deleted
}

var kinds = map[content.ThingKind]struct {
	heading i18n.Message
	icon    string
}{
	content.LevelThing: {i18n.M("Levels"), "tiles"}, content.PackThing: {i18n.M("Packs"), "folder"}, content.ListThing: {i18n.M("Word lists"), "book"},
	content.ThemeThing: {i18n.M("Themes"), "palette"}, content.ScriptThing: {i18n.M("Scripts"), "code"},
}

// Open starts following the user's folder. Close the screen when done.
func Open(host Host) *Screen {
	s := &Screen{Host: host, dialogs: dialog.Slot{Frame: host.Frame}}
	s.shelf = live.Watch(host.Live, func(trace *files.Trace) (shelf, diag.List) {
		return shelf{host.Library.Things(trace), host.Library.AllDeleted(trace)}, nil
	})
	s.shelf.Wait(100 * time.Millisecond)
	return s
}

// Close stops following the folder.
func (s *Screen) Close() { s.shelf.Close() }

// Draw runs one frame, in the room under the page's heading.
func (s *Screen) Draw(body kit.Rect) {
	f := s.Frame
	body.CutTop(8)
	s.drawTools(body.CutTop(72))
	body.CutTop(12)
	body.CutBottom(12)
	if s.undoable != nil {
		s.drawUndo(body.CutBottom(54))
		body.CutBottom(8)
	}
	panel := body.CutTop(min(body.H, s.list.Height+32))
	f.Panel(panel, 20)
	s.list.Rows(f, "things", panel.Inset(18, 8), s.drawRows)
	s.dialogs.Draw()
}

func (s *Screen) drawTools(row kit.Rect) {
	add := func(title i18n.Message, request transfer.Request) func() {
		request.Title = title
		return func() { s.Transfer.Pick(request, s.Add) }
	}
	tools := []Action{
		{ID: "add", Label: i18n.M("Add files"), Icon: "plus", Do: add(i18n.M("Add files"), transfer.Request{Many: true, Folder: true})},
		{ID: "link", Label: i18n.M("Open a link"), Icon: "globe", Do: s.askLink},
		{ID: "backup", Label: i18n.M("Back up"), Icon: "save", Do: s.backUp},
		{ID: "restore", Label: i18n.M("Restore"), Icon: "restart", Do: add(i18n.M("Restore a backup"), transfer.Request{Endings: []string{".zip"}})},
	}
	row = row.Centred(min(row.W, 520), row.H)
	for i, tool := range tools {
		if s.Frame.Button(tool.ID, row.Column(i, len(tools), 8), kit.Button{Label: tool.Label, Icon: tool.Icon, Stacked: true, Primary: i == 0}) {
			tool.Do()
		}
	}
}

func (s *Screen) drawRows(column *kit.Rect) {
	f, shelf := s.Frame, s.shelf.Current
	note := func(text i18n.Message) {
		column.CutTop(8)
		f.Paragraph(f.Say(text), column, kit.Type{Size: 14, Colour: f.Faint()})
		column.CutTop(4)
	}
	if len(shelf.things) == 0 && s.shelf.Loads > 0 {
		note(i18n.M("Nothing here yet. What you make in the editor, remix or keep shows here. You can also add levels, packs, word lists, scripts and pictures, or drop them on the game."))
	}
	for i, thing := range shelf.things {
		if i == 0 || shelf.things[i-1].Kind != thing.Kind {
			column.CutTop(4)
			f.Heading(column, kinds[thing.Kind].heading)
		}
		if r := column.CutTop(rowHeight); s.isNear(r) && s.drawRow("thing/"+thing.Path.Base(), r, kinds[thing.Kind].icon, f.Say(thing.Title), s.detail(thing)) {
			s.showActions(thing)
		}
	}
	if len(shelf.deleted) > 0 {
		column.CutTop(4)
		f.Heading(column, i18n.M("Recently deleted"))
	}
	for _, deleted := range shelf.deleted {
		if r := column.CutTop(rowHeight); s.isNear(r) && s.drawRow("deleted/"+deleted.Path.Dir().Base(), r, "trash", deleted.Path.Base(), deleted.When.Local().Format("2006-01-02 15:04")) {
			s.askAboutDeleted(deleted)
		}
	}
	if s.InBrowser {
		note(i18n.M("Your things and your progress are kept in this browser only. Safari may delete them after a week without a visit. Back them up now and then, and to take them to another device."))
	}
}

const rowHeight = 56

// isNear holds for the rows in view and those beside them, which the arrow keys must reach.
func (s *Screen) isNear(row kit.Rect) bool { return s.Frame.Visible(row.Inset(0, -3*rowHeight)) }

func (s *Screen) detail(thing content.Thing) string {
	if thing.Kind == content.PackThing {
		return thing.Path.Base() + " · " + s.Frame.Say(i18n.N(thing.Levels, "%d level", "%d levels", thing.Levels))
	}
	return thing.Path.Base()
}

func (s *Screen) drawRow(id string, r kit.Rect, icon, title, detail string) (chosen bool) {
	f := s.Frame
	r = r.Inset(0, 3)
	use := f.Sense(id, r, true)
	f.Box(r, 11, kit.Faded(f.Colors.Text, 0.08+0.14*f.Glint(id, use)))
	f.FocusRing(use, r.Inset(3, 3), 9)
	r = r.Inset(10, 5)
	f.Icon(icon, r.CutLeft(30), 24, f.OnPanel(f.Colors.Accent))
	f.Icon("next", r.CutRight(22), 14, f.Faint())
	r.CutLeft(10)
	f.Text(title, r.CutTop(23), kit.Type{Size: 17, Bold: true, Align: kit.Start})
	f.Text(detail, r, kit.Type{Size: 12.5, Align: kit.Start, Colour: f.Faint()})
	return use.Activated
}

func (s *Screen) drawUndo(r kit.Rect) {
	f := s.Frame
	f.Notice(skin.Card, r, 16)
	r = r.Inset(10, 7)
	if f.Button("undo", r.CutRight(120), kit.Button{Label: i18n.M("Undo"), Icon: "undo", Primary: true, Keys: []kit.Key{"ctrl+z"}}) {
		s.bringBack(*s.undoable)
	}
	f.Text(f.Say(i18n.M("Deleted “%s”.", s.undoTitle)), r.Inset(6, 0), kit.Type{Size: 16, Bold: true, Align: kit.Start, Colour: f.Colors.CardText})
}
