package app

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/things"
	"lianliankan/internal/i18n"
)

// thingsScreen is My things.
type thingsScreen struct{ *things.Screen }

func (a *App) showThings() {
	a.push(&thingsScreen{things.Open(things.Host{
		Frame: &a.Frame, Library: a.library, Live: a.live, Transfer: a.transfer, InBrowser: !a.system.CanQuit,
		Uses: a.usesOf, Add: a.install, Backup: a.backup, OpenLink: a.openPastedLink,
	})})
}

func (s *thingsScreen) frame(a *App) {
	a.showTheme(nil)
	body, _ := a.page(i18n.M("My things"), 720)
	s.Draw(body)
}

func (s *thingsScreen) close(*App) { s.Close() }

// usesOf gives the ways to open a thing.
func (a *App) usesOf(thing content.Thing) (uses []things.Action) {
	add := func(id string, label i18n.Message, icon string, do func()) {
		uses = append(uses, things.Action{ID: id, Label: label, Icon: icon, Do: func() { a.later(do) }})
	}
	entry := thing.Entry
	switch thing.Kind {
	case content.PackThing:
		add("play", i18n.M("Play"), "play", func() { a.push(&packScreen{name: entry.Name}) })
	case content.ThemeThing:
		add("use", i18n.M("Use it"), "palette", func() { a.chooseTheme(entry.Name) })
		add("edit", i18n.M("Edit"), "pencil", func() { a.editTheme(entry, !isEditable(entry)) })
	case content.ScriptThing:
		add("text", i18n.M("Edit as text"), "code", func() { a.editScript(thing) })
	case content.LevelThing, content.ListThing:
		if entry.Name == "" { // a list that belongs to a level
			add("edit", i18n.M("Edit"), "brush", func() { a.editFile(append(a.library.UsersOf(thing), content.Entry{Path: thing.Path})[0].Path) })
			break
		}
		add("play", i18n.M("Play"), "play", func() { a.push(a.newPlay(entry.Name, nil)) })
		add("edit", i18n.M("Edit"), "brush", func() { a.editFile(entry.Path) })
		add("text", i18n.M("Edit as text"), "code", func() { a.remix(entry, nil, "") })
		add("share", i18n.M("Share"), "share", func() { a.shareLevel(entry, thing.Title, nil) })
	}
	return uses
}

// editScript opens a file beside a level that uses it. A plugin that none uses gets a level to try it on.
func (a *App) editScript(thing content.Thing) {
	if users := a.library.UsersOf(thing); len(users) > 0 {
		a.remix(users[0], nil, thing.Path.String())
		return
	}
	remix, err := a.library.TrialOf(thing)
	a.openRemix(remix, err, nil, thing.Path.String())
}

func (a *App) backup() ([]byte, error) {
	a.store.SetSettings(a.Settings)
	progress, err := a.store.Backup()
	if err != nil {
		return nil, err
	}
	return a.library.Backup(progress)
}

// restoreProgress finishes the restoring of a backup, whose things are in the library already.
func (a *App) restoreProgress(result *dropped) {
	if err := a.store.Restore(result.Progress); err != nil {
		result.Progress = nil
		result.problems.Add(diag.From("", err))
		return
	}
	a.Settings = a.store.Settings()
	a.stored = a.Settings
	result.Said = append(result.Said, i18n.M("Its stars, records, replays and unfinished games were added to yours, and its settings are in use."))
}
