package workshop

import (
	_ "embed"
	"path/filepath"

	"lianliankan/editor"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// A new level is opened from the binary, so that it needs no disk until it is saved.
//
//go:embed untitled.yaml
var starter []byte

const starterName = "untitled.yaml"

// workingCopy is the level in hand, and how it stands with its file.
type workingCopy struct {
	doc *editor.Document
	// frame gives the language that the title is in.
	frame    *kit.Frame
	untitled bool
	facts
}

// facts are what has been asked of the document at one revision, so that a frame need not ask again.
type facts struct {
	known    bool
	revision int
	dirty    bool
	hasFile  bool
	specials []editor.Special
	plugins  []editor.Plugin
	themed   *levels.Level
}

func openWorkingCopy(path files.Path, host Host) (workingCopy, error) {
	untitled, home, library := path.IsZero(), path, host.Library
	if untitled {
		// It sees the files that will be beside it once it is saved.
		var beside files.Path
		if folder := library.UserLevels(); folder != "" {
			beside = files.Disk(folder)
		}
		path = files.Overlay(beside, "", map[string][]byte{starterName: starter}).Join(starterName)
		home = files.Disk(filepath.Join(library.UserLevels(), starterName))
	}
	doc, err := editor.Open(path, editor.Options{PluginFolders: library.PluginFolders(home, nil), UserFolder: library.UserLevels()})
	return workingCopy{doc: doc, frame: host.Frame, untitled: untitled}, err
}

func (w *workingCopy) isStale() bool { return !w.known || w.revision != w.doc.Revision() }

// markStale is for what changes the facts without an edit, as a save does.
func (w *workingCopy) markStale() { w.known = false }

func (w *workingCopy) refresh() {
	w.facts = facts{
		known: true, revision: w.doc.Revision(), dirty: w.doc.Dirty(), hasFile: w.doc.Path().IsFile(),
		specials: w.doc.Specials(), plugins: w.doc.Plugins(), themed: w.levelWithSameTheme(),
	}
}

func (w *workingCopy) levelWithSameTheme() *levels.Level {
	if !w.editable() {
		if level, _ := w.doc.Level(); level != nil {
			return level
		}
	}
	old, theme := w.themed, w.doc.Get("theme")
	if old != nil && old.Theme == theme && old.Path.String() == w.doc.Path().String() {
		return old
	}
	level, _ := levels.Parse(files.Disk("theme.yaml"), "size: 2x1\npictures: 1\n", nil)
	level.Path, level.Theme = w.doc.Path(), theme
	return level
}

func (w *workingCopy) editable() bool { return w.doc.Locked() == nil }

// name is the level's own, in the player's language, and may be empty.
func (w *workingCopy) name() string { return w.doc.Translation("name", w.frame.Language) }

func (w *workingCopy) title() i18n.Message {
	switch name := w.name(); {
	case name != "":
		return i18n.Raw(name)
	case w.untitled:
		return i18n.M("New level")
	case !w.editable() && w.themed.Source.Main == w.doc.Path().Base():
		return w.themed.Name
	}
	return i18n.Raw(w.doc.Path().Stem())
}

func (w *workingCopy) fileState() i18n.Message {
	switch {
	case w.untitled || !w.hasFile:
		return i18n.M("Not saved yet")
	case w.doc.SavesAsCopy():
		return i18n.M("Saves as a copy")
	}
	return i18n.Raw(w.doc.Path().Base())
}
