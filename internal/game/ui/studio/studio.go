// Package studio is the theme editor's screen: a view on a themedoc.Document. Like the other
// screens it turns kit.Input into ops, and needs no window.
package studio

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
)

// Host is what the studio is given of the game around it.
type Host struct {
	Frame    *kit.Frame
	Library  *content.Library
	Store    *profile.Store
	Live     *live.Set
	Transfer *transfer.Transfer
	Sound    *audio.Player
	Settings *profile.Settings
	Catalog  func() *content.Catalog
	// Tell shows a passing message, with an icon.
	Tell func(text i18n.Message, icon string)
	// Play starts a game with the theme that is saved in a folder, and has so many pictures.
	Play  func(folder files.Path, pictures int)
	Leave func()
	// ShowGuide opens the guide to themes over the studio.
	ShowGuide func()
	// ShowFolder opens a folder in the system's file manager. It may block, and is nil where there is none.
	ShowFolder func(name string) error
}

// shared is what all the screen's parts work on.
type shared struct {
	host     Host
	f        *kit.Frame
	doc      *themedoc.Document
	preview  preview
	dialogs  dialog.Slot
	form     editing.Form
	commands editing.Commands
}

// report tells the user of an error, and gives whether there was none.
func (s *shared) report(err error) bool {
	if err != nil {
		s.dialogs.Alert(i18n.M("The theme was not changed"), i18n.Raw(diag.From("", err).In(s.f.Language)))
	}
	return err == nil
}

// change makes one edit.
func (s *shared) change(change func(*themedoc.Edit)) bool { return s.report(s.doc.Change(change)) }

// changeParts makes an edit that goes by what the theme is made of, once that is known.
func (s *shared) changeParts(change func(*themedoc.Edit, themeparts.Parts)) bool {
	parts, known := s.preview.settle()
	if !known {
		s.host.Tell(i18n.M("The theme is still loading. Try again in a moment."), "clock")
	}
	return known && s.change(func(e *themedoc.Edit) { change(e, parts) })
}

// Screen edits one theme.
type Screen struct {
	// Messages is where the last frame left room for the host's messages.
	Messages kit.Rect

	shared
	saver    saver
	intake   intake
	sample   sample
	status   status
	picker   colorPicker
	pictures picturesPane
	sheet    sheetPane
	tabs     []tab
	tab      int
}

// Open edits a document. Close the screen when done.
func Open(host Host, doc *themedoc.Document) *Screen {
	s := &Screen{shared: shared{host: host, f: host.Frame, doc: doc, dialogs: dialog.Slot{Frame: host.Frame}, form: editing.Form{Frame: host.Frame}}}
	all := &s.shared
	s.preview = preview{shared: all}
	s.saver = saver{shared: all, guard: editing.Guard{Work: &s.saver, Store: host.Store, Dialogs: &s.dialogs}}
	s.intake = intake{shared: all, delivered: s.showDelivery}
	s.sample, s.status, s.picker = sample{shared: all}, status{shared: all}, colorPicker{shared: all}
	s.pictures = picturesPane{shared: all, intake: &s.intake, cropper: cropper{shared: all}}
	s.sheet = sheetPane{shared: all, intake: &s.intake, view: sheetView{shared: all, picked: s.sheet.takeKey, framed: s.sheet.addBox}}
	s.tabs, s.commands = s.newTabs(), s.newCommands()
	s.preview.follow()
	s.saver.guard.OfferDraft(i18n.M("This theme has changes from last time that were never saved."), func(draft []byte) { s.report(doc.Restore(draft)) })
	return s
}

// showDelivery turns to what has just been brought in.
func (s *Screen) showDelivery(d themedoc.Delivery) {
	if d.Sheet != nil {
		s.sheet.doubt, s.sheet.view.zoom = d.Doubt, 0
		s.sheet.list.To(0)
		s.showTab(sheetTab)
	} else if d.Pictures != nil {
		s.showTab(picturesTab)
	}
}

// Frame runs one frame.
func (s *Screen) Frame() {
	s.intake.follow()
	s.preview.follow()
	s.saver.follow()
	s.layOut()
	s.commands.TakeKeys(s.f)
	s.dialogs.Draw()
}

// Drop takes files that were dropped on the window, or that the importer was unsure of, into the theme.
func (s *Screen) Drop(paths []files.Path) {
	if s.dialogs.IsOpen() {
		s.dialogs.AfterClosing(func() { s.intake.add(paths) })
	} else {
		s.intake.add(paths)
	}
}

// Resume is for when another screen has had the window and the speakers.
func (s *Screen) Resume() { s.host.Sound.Replace(s.preview.shown.clips) }

// KeepDraft stores the changes at once, as when the page may be about to close.
func (s *Screen) KeepDraft() { s.saver.guard.KeepDraft() }

// Unsaved reports whether leaving now would lose work that the user has not given up.
func (s *Screen) Unsaved() bool { return s.saver.guard.Unsaved() }

// AskFirst runs then at once if nothing would be lost, or else when the user has saved or given the changes up.
func (s *Screen) AskFirst(then func()) { s.saver.guard.AskFirst(then) }

// Close stops the work in the background. A draft stays, unless the changes were discarded.
func (s *Screen) Close() {
	s.KeepDraft()
	s.intake.cancel()
	s.preview.watch.Close()
}
