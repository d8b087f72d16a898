package workshop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/editor"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/content"
	"lianliankan/internal/ui/kit"
	"lianliankan/levels"
)

// listRow draws one line of a list of files, and reports whether it was chosen.
func (s *Screen) listRow(id string, column *kit.Rect, icon, text, note string) bool {
	f, r := s.f, column.CutTop(38).Inset(0, 2)
	use := f.Sense(id, r, true)
	if f.Visible(r) {
		f.Box(r, 9, kit.Faded(f.Colors.Text, 0.08+0.14*f.Glint(id, use)))
		f.FocusRing(use, r.Inset(3, 3), 7)
		r = r.Inset(8, 0)
		f.Icon(icon, r.CutLeft(24), 18, f.Colors.Accent)
		r.CutLeft(6)
		t := kit.Type{Size: 13, Align: kit.End, Colour: s.faint()}
		f.Text(note, r.CutRight(min(f.Width(note, t)+8, r.W/2)), t)
		f.Text(text, r, bodyType)
	}
	return use.Activated
}

// showLevels lists the levels to open, with the user's own first.
func (s *Screen) showLevels() {
	var list scroller
	search := ""
	s.show(func() {
		f := s.f
		inside := s.sheet("levels", i18n.M("Open a level"), 560, 440)
		var ending kit.Ending
		search, ending = f.Field("search", inside.CutTop(36), kit.Field{Value: search, Placeholder: f.Say(i18n.M("Search, or type a path")), Eager: true})
		var own, bundled []content.Entry
		for _, entry := range s.host.Catalog().Levels() {
			if !strings.Contains(strings.ToLower(entry.Name), strings.ToLower(strings.TrimSpace(search))) {
				continue
			}
			if entry.Bundled {
				bundled = append(bundled, entry)
			} else {
				own = append(own, entry)
			}
		}
		found, chosen := slices.Concat(own, bundled), files.Path{}
		inside.CutTop(4)
		list.view(f, "level-list", inside, func(column *kit.Rect) {
			for _, entry := range found {
				icon, note := "pencil", ""
				if entry.Bundled {
					icon, note = "levels", f.Say(i18n.M("Saves as a copy"))
				}
				if s.listRow("level/"+entry.Name, column, icon, entry.Name, note) {
					chosen = entry.Path
				}
			}
			if len(found) == 0 {
				f.Paragraph(f.Say(i18n.M("No level has such a name.")), column, bodyType)
			}
		})
		if typed := typedPath(search, ""); ending == kit.Entered && typed.IsFile() {
			chosen = typed
		} else if ending == kit.Entered && len(found) > 0 {
			chosen = found[0].Path
		}
		if !chosen.IsZero() || ending == kit.Cancelled {
			s.dialog = nil
		}
		if !chosen.IsZero() {
			s.open(chosen)
		}
	})
}

// typedPath reads a path as people paste it: in quotes, from ~, or from a folder.
func typedPath(typed, folder string) files.Path {
	typed = strings.Trim(strings.TrimSpace(typed), `"'`)
	if home, err := os.UserHomeDir(); err == nil && (typed == "~" || strings.HasPrefix(filepath.ToSlash(typed), "~/")) {
		typed = filepath.Join(home, typed[1:])
	}
	if !filepath.IsAbs(typed) {
		typed = filepath.Join(folder, typed)
	}
	return files.Disk(typed)
}

// importer is a small file chooser, since the window has no way to the system's.
type importer struct {
	folder, typed string
	entries       []importEntry
	list          scroller
	refusal       i18n.Message
}

type importEntry struct {
	icon, name string
}

func (m *importer) enter(folder files.Path) {
	name := folder.Absolute()
	*m = importer{folder: name, typed: name}
	if filepath.Dir(name) != name {
		m.entries = []importEntry{{"back", ".."}}
	}
	var shapes []importEntry
	for _, path := range folder.List() {
		switch {
		case path.IsDir():
			m.entries = append(m.entries, importEntry{"folder", path.Base()})
		case imagefile.IsImage(path.Base()):
			shapes = append(shapes, importEntry{"palette", path.Base()})
		case slices.Contains([]string{".txt", ".csv", ".layout"}, path.Ext()):
			shapes = append(shapes, importEntry{"levels", path.Base()})
		}
	}
	m.entries = append(m.entries, shapes...)
}

func (s *Screen) showImport() {
	m := &importer{}
	m.enter(files.Disk("."))
	s.show(func() {
		f := s.f
		inside := s.sheet("import", i18n.M("Import a shape"), 600, 440)
		help := i18n.M("Choose a picture, a text grid of 0s and 1s, or a KMahjongg layout. You can also drop one on the editor.")
		f.Paragraph(f.Say(help), &inside, kit.Type{Size: 14, Align: kit.Start})
		inside.CutTop(gap)
		var chosen files.Path
		var ending kit.Ending
		switch m.typed, ending = f.Field("path", inside.CutTop(36), kit.Field{Value: m.typed, Eager: true, Refused: !m.refusal.IsZero()}); ending {
		case kit.Entered:
			chosen = typedPath(m.typed, m.folder)
		case kit.Cancelled:
			s.dialog = nil
		case kit.NotEnded, kit.Blurred:
		}
		inside.CutTop(4)
		s.drawRefusal(&inside, m.refusal)
		m.list.view(f, "files", inside, func(column *kit.Rect) {
			for _, entry := range m.entries {
				label := entry.name
				if entry.name == ".." {
					label = f.Say(i18n.M("The folder above"))
				}
				if s.listRow("file/"+entry.name, column, entry.icon, label, "") {
					chosen = files.Disk(filepath.Join(m.folder, entry.name))
				}
			}
			if len(m.entries) < 2 {
				f.Text(f.Say(i18n.M("There is no shape in this folder.")), column.CutTop(60), kit.Type{Size: 15, Colour: s.faint()})
			}
		})
		if chosen.IsZero() {
			return
		}
		if chosen.IsDir() {
			m.enter(chosen)
		} else if m.refusal = s.importShape(chosen); m.refusal.IsZero() {
			s.dialog = nil
		}
	})
}

// importShape makes a file's shape the board, or else says why not. A large board gets a finer silhouette.
func (s *Screen) importShape(source files.Path) (refusal i18n.Message) {
	var options editor.ImportOptions
	if width, height := s.doc.Grid().Size(); width >= 18 && height >= 12 {
		options.Width, options.Height = width, height
	}
	if problems := s.doc.Import(source, options); problems.HasErrors() {
		problem := worst(problems)
		problem.File = baseName(problem.File)
		return i18n.Raw(problem.In(s.f.Language))
	}
	s.canvas.view = view{}
	s.host.Tell(i18n.M("Imported the shape of %s.", source.Base()), "import")
	return i18n.Message{}
}

// Drop opens a dropped level, or imports a shape. It reports false for what is the game's to install.
func (s *Screen) Drop(paths []string) bool {
	path := files.Disk(paths[0])
	switch {
	case len(paths) > 1 || path.IsDir() || path.Ext() == ".zip" || path.Ext() == ".lua":
		return false
	case s.dialog != nil && s.questioning:
		s.host.Tell(i18n.M("Answer the question first."), "info")
	case levels.IsLevelFile(path):
		s.dialog = nil
		s.open(path)
	default:
		if s.dialog = nil; !s.report(s.doc.Locked()) {
			break
		}
		if refusal := s.importShape(path); !refusal.IsZero() {
			s.alert(i18n.M("The shape was not imported"), refusal)
		}
	}
	return true
}
