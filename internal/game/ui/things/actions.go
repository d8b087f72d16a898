package things

import (
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func (s *Screen) showActions(thing content.Thing) {
	f := s.Frame
	actions := append(s.Uses(thing), []Action{
		{ID: "export", Label: i18n.M("Export"), Icon: "save", Do: func() { s.export(thing) }},
		{ID: "rename", Label: i18n.M("Rename"), Icon: "pencil", Do: func() { s.askName(thing) }},
		{ID: "copy", Label: i18n.M("Make a copy"), Icon: "copy", Do: func() { s.dialogs.Succeeded(i18n.M("No copy was made"), s.Library.Copy(thing, f.Language)) }},
		{ID: "delete", Label: i18n.M("Delete"), Icon: "trash", Do: func() { s.askToDelete(thing) }},
	}...)
	var list kit.List
	s.dialogs.Show("thing", func() {
		s.dialogs.ListSheet(thing.Title, 460, &list, func(column *kit.Rect) {
			for i, r := range kit.Slots(column, len(actions), 2, 52) {
				if action := actions[i]; f.Button(action.ID, r.Inset(2, 2), kit.Button{Label: action.Label, Icon: action.Icon, Primary: i == 0}) {
					s.dialogs.Close()
					action.Do()
				}
			}
		})
	})
}

func (s *Screen) export(thing content.Thing) {
	name, data, err := s.Library.Portable(thing)
	if s.dialogs.Succeeded(i18n.M("Nothing was exported"), err) {
		s.Transfer.Export(name, data)
	}
}

func (s *Screen) askName(thing content.Thing) {
	old := s.Frame.Say(thing.Title)
	s.dialogs.AskName(i18n.M("Rename"), old, old, func(name string) {
		if name != old {
			s.dialogs.Succeeded(i18n.M("It was not renamed"), s.Library.Rename(thing, s.Frame.Language, name, editing.FileStem(name, "file")))
		}
	})
}

// askToDelete asks only if that would break something, since it can be undone.
func (s *Screen) askToDelete(thing content.Thing) {
	remove := func() {
		deleted, err := s.Library.Delete(thing.Path, time.Now())
		if s.dialogs.Succeeded(i18n.M("It was not deleted"), err) {
			s.undoable, s.undoTitle = &deleted, thing.Title
		}
	}
	users := s.Library.UsersOf(thing)
	if len(users) == 0 {
		remove()
		return
	}
	s.dialogs.Ask(i18n.M("Delete “%s”?", thing.Title), i18n.M("The level “%s” needs it.", s.Library.TitleOf(users[0], nil)), "cancel",
		dialog.Cancel(), dialog.Answer{ID: "delete", Label: i18n.M("Delete"), Do: remove})
}

func (s *Screen) askAboutDeleted(deleted content.Deleted) {
	s.dialogs.Ask(i18n.Raw(deleted.Path.Base()), i18n.M("What you delete is kept for at least %d days.", content.DaysKept), "cancel",
		dialog.Answer{ID: "bring-back", Label: i18n.M("Bring back"), Do: func() { s.bringBack(deleted) }},
		dialog.Answer{ID: "purge", Label: i18n.M("Delete for good"), Do: func() {
			s.undoable = nil
			s.dialogs.Succeeded(i18n.M("It was not deleted"), s.Library.Purge(deleted))
		}},
		dialog.Cancel())
}

func (s *Screen) bringBack(deleted content.Deleted) {
	s.undoable = nil
	s.dialogs.Succeeded(i18n.M("It was not brought back"), s.Library.BringBack(deleted))
}

func (s *Screen) backUp() {
	data, err := s.Backup()
	if s.dialogs.Succeeded(i18n.M("No backup was made"), err) {
		s.Transfer.Export("lianliankan-backup-"+s.Frame.Input.Date.Format(time.DateOnly)+".zip", data)
	}
}

func (s *Screen) askLink() {
	f := s.Frame
	var link string
	var refusal i18n.Message
	var list kit.List
	open := func() {
		if err := s.OpenLink(link); err != nil {
			refusal = diag.From("", err).Message()
		} else {
			s.dialogs.Close()
		}
	}
	s.dialogs.Show("link", func() {
		s.dialogs.ListSheet(i18n.M("Open a link"), 520, &list, func(column *kit.Rect) {
			var ending kit.Ending
			link, ending = f.Field("address", column.CutTop(42), kit.Field{Value: link, Placeholder: f.Say(i18n.M("A link that was shared with you")), Eager: true, Refused: !refusal.IsZero()})
			column.CutTop(8)
			f.Refusal(column, refusal)
			places := kit.Slots(column, 2, 2, 46)
			if f.Button("paste", places[1].Inset(2, 0), kit.Button{Label: i18n.M("Paste"), Icon: "paste"}) {
				link, ending = f.ClipboardText(), kit.Entered
			}
			if f.Button("open", places[0].Inset(2, 0), kit.Button{Label: i18n.M("Play"), Icon: "play", Primary: true}) || ending == kit.Entered {
				open()
			} else if ending == kit.Cancelled {
				s.dialogs.Close()
			}
		})
	})
}
