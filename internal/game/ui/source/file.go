package source

import (
	"bytes"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/levels"
)

// file is one tab of the panel.
type file struct {
	// path is where it is saved. A bundled plugin is not there until it has been changed.
	path files.Path
	area kit.TextArea
	// stored is what the file held when it was last read or written.
	stored []byte
	// editedAt is the time of the last edit that is not saved yet, or 0.
	editedAt float64
	failure  error
	// bundled is set for a bundled plugin, whose pictures and sounds must be copied with it.
	bundled bool
}

// openFile gives a tab for path with the text of from, or nil if that is not text.
func openFile(path, from files.Path) *file {
	t := &file{path: path, bundled: from != path, area: kit.TextArea{BesideDialogs: true}}
	if !t.read(from) {
		return nil
	}
	return t
}

// read takes in a change that was made elsewhere, as a step that can be undone.
func (t *file) read(from files.Path) bool {
	data, err := from.Read(textfile.Limit)
	if err != nil || t.stored != nil && bytes.Equal(data, t.stored) {
		return err == nil
	}
	text, err := textfile.Decode(from.String(), data)
	if err == nil {
		t.stored = append([]byte{}, data...)
		t.area.SetText(text)
	}
	return err == nil
}

func (t *file) isUnsaved() bool { return t.editedAt > 0 || t.failure != nil }

// save keeps the file's encoding and line ends.
func (t *file) save() {
	t.editedAt = 0
	data := textfile.Rewrite(t.stored, t.area.Text())
	if len(data) > textfile.Limit {
		t.failure = diag.New(t.path.String(), 0, i18n.M("the file is larger than the limit of %d KB", textfile.Limit>>10), i18n.M("make it smaller"))
		return
	}
	if t.bundled && !t.path.IsFile() {
		needs, _, _ := content.Export("plugins/" + t.path.Stem())
		delete(needs, t.path.Base())
		delete(needs, levels.TestFileOf(t.path).Base())
		t.failure = needs.Create(t.path.Dir().String())
		if t.failure != nil {
			return
		}
	}
	t.failure = files.WriteAtomic(t.path.String(), data)
	if t.failure == nil {
		t.stored = data
	}
}

// isNamedBy reports whether a problem is in this file. A script's error has only the file's name, or a plugin's.
func (t *file) isNamedBy(problem diag.Problem) bool {
	return problem.WithoutFolder().File == t.path.Base()
}
