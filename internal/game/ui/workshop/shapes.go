package workshop

import (
	"slices"

	"lianliankan/editor"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
)

// shapeImporter makes a layout of a picture, or of another game's file.
type shapeImporter struct {
	*shared
	view *board.Zoom
}

func (m *shapeImporter) browse() {
	if m.host.Transfer.HasPicker() {
		m.host.Transfer.Pick(transfer.Request{}, func(paths []string) { m.takeDrop(files.Disk(paths[0])) })
		return
	}
	m.dialogs.Browse(files.Disk("."), dialog.FileChoice{
		Title: i18n.M("Import a shape"),
		Help:  i18n.M("Choose a picture, a text grid of 0s and 1s, or a KMahjongg layout. You can also drop one on the editor."),
		None:  i18n.M("There is no shape in this folder."),
		Icon:  shapeIcon, Take: m.take,
	})
}

func shapeIcon(path files.Path) string {
	switch {
	case imagefile.IsImage(path.Base()):
		return "palette"
	case slices.Contains([]string{".txt", ".csv", ".layout"}, path.Ext()):
		return "levels"
	}
	return ""
}

func (m *shapeImporter) takeDrop(path files.Path) {
	if err := m.level.doc.Locked(); err != nil {
		m.report(err)
		return
	}
	refusal := m.take(path)
	if !refusal.IsZero() && wordlist.IsList(path) {
		m.takeWords(path)
	} else if !refusal.IsZero() {
		m.dialogs.Alert(i18n.M("The shape was not imported"), refusal)
	}
}

// take makes a file's shape the board, or else says why not. A large board gets a finer silhouette.
func (m *shapeImporter) take(source files.Path) (refusal i18n.Message) {
	var options editor.ImportOptions
	if width, height := m.level.doc.Grid().Size(); width >= 18 && height >= 12 {
		options.Width, options.Height = width, height
	}
	if problems := m.level.doc.Import(source, options); problems.HasErrors() {
		return i18n.Raw(worst(problems).WithoutFolder().In(m.f.Language))
	}
	*m.view = board.Zoom{}
	m.host.Tell(i18n.M("Imported the shape of %s.", source.Base()), "import")
	return i18n.Message{}
}
