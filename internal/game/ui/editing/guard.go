package editing

import (
	"bytes"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/i18n"
)

// Work is something that is being edited.
type Work interface {
	Title() i18n.Message
	// Dirty reports whether it differs from what was last saved.
	Dirty() bool
	// DraftKey tells it from all other work. A level's is its path, so other kinds take a prefix.
	DraftKey() string
	// Bytes is what a draft holds.
	Bytes() []byte
	// Save saves it, with whatever questions that takes, and if that goes well runs then.
	Save(then func())
}

// Guard sees that work is not lost: it keeps a draft, and asks before changes are left behind.
type Guard struct {
	Work    Work
	Store   *profile.Store
	Dialogs *dialog.Slot

	// drafted is the key of the draft that has been stored, if any.
	drafted string
	// discarded is set once the user has given the changes up.
	discarded bool
}

// Unsaved reports whether leaving now would lose work that the user has not given up.
func (g *Guard) Unsaved() bool { return !g.discarded && g.Work.Dirty() }

// AskFirst runs then at once if nothing would be lost, or else when the user has saved or given the changes up.
func (g *Guard) AskFirst(then func()) {
	if !g.Unsaved() {
		then()
		return
	}
	g.Dialogs.Ask(i18n.M("Save your changes?"), i18n.M("“%s” has changes that are not saved.", g.Work.Title()), "cancel",
		dialog.Answer{ID: "save", Label: i18n.M("Save"), Do: func() { g.Work.Save(then) }},
		dialog.Answer{ID: "discard", Label: i18n.M("Discard"), Do: func() {
			g.discarded = true
			g.KeepDraft()
			then()
		}},
		dialog.Cancel())
}

// Resume guards changes again that were given up for something that then failed.
func (g *Guard) Resume() {
	g.discarded = false
	g.KeepDraft()
}

// KeepDraft stores the changes for after a crash, and is called after each change and save.
// It clears no draft but its own.
func (g *Guard) KeepDraft() {
	key := ""
	if g.Unsaved() {
		key = g.Work.DraftKey()
		g.Store.SaveDraft(key, g.Work.Bytes())
	}
	if g.drafted != "" && g.drafted != key {
		g.Store.ClearDraft(g.drafted)
	}
	g.drafted = key
}

// OfferDraft asks about the draft that newly opened work has from last time, if it has one.
func (g *Guard) OfferDraft(explanation i18n.Message, restore func(draft []byte)) {
	key := g.Work.DraftKey()
	draft, found := g.Store.Draft(key)
	if !found {
		return
	}
	if bytes.Equal(draft, g.Work.Bytes()) {
		g.Store.ClearDraft(key)
		return
	}
	g.Dialogs.Ask(i18n.M("Bring back your work?"), explanation, "restore",
		dialog.Answer{ID: "restore", Label: i18n.M("Bring back"), Do: func() { restore(draft) }},
		dialog.Answer{ID: "discard", Label: i18n.M("Discard"), Do: func() { g.Store.ClearDraft(key) }})
}

// AskConflict asks which version of a file to go on with, when it has changed both here and on
// the disk. Cancel runs neither. It tells the user that Undo takes a reload back.
func (g *Guard) AskConflict(fileName string, keepMine, reload func()) {
	g.Dialogs.Ask(i18n.M("The file has changed"),
		i18n.M("Another program has changed %s, and so have you. If you keep yours, saving overwrites that change. If you load the file, Undo brings your version back.", fileName), "cancel",
		dialog.Answer{ID: "keep", Label: i18n.M("Keep mine"), Do: keepMine},
		dialog.Answer{ID: "reload", Label: i18n.M("Load the file"), Do: reload},
		dialog.Cancel())
}
