package dialog

import (
	"os"
	"path/filepath"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// FileChoice says what the file browser is to find.
type FileChoice struct {
	// None is shown in a folder with nothing to choose.
	Title, Help, None i18n.Message
	// Icon gives a file's icon, or "" to leave it out.
	Icon func(files.Path) string
	// Take uses the file, or else says why not, and the browser stays open.
	Take func(files.Path) (refusal i18n.Message)
	// TakeAll, if not nil, is Take for the folder on show, by a button with AllLabel.
	TakeAll  func(folder files.Path) (refusal i18n.Message)
	AllLabel i18n.Message
}

// Browse shows a small file chooser, since the window has no way to the system's.
func (s *Slot) Browse(folder files.Path, choice FileChoice) {
	b := &browser{slot: s, choice: choice}
	b.enter(folder)
	s.Show(browserLayer, b.draw)
}

const browserLayer, folderAbove = "files", ".."

type browser struct {
	slot   *Slot
	choice FileChoice

	folder, typed string
	entries       []folderEntry
	list          kit.List
	refusal       i18n.Message
}

type folderEntry struct{ icon, name string }

func (b *browser) enter(folder files.Path) {
	name := folder.Absolute()
	*b = browser{slot: b.slot, choice: b.choice, folder: name, typed: name}
	if filepath.Dir(name) != name {
		b.entries = []folderEntry{{"back", folderAbove}}
	}
	var wanted []folderEntry
	for _, path := range folder.List() {
		if path.IsDir() {
			b.entries = append(b.entries, folderEntry{"folder", path.Base()})
		} else if icon := b.choice.Icon(path); icon != "" {
			wanted = append(wanted, folderEntry{icon, path.Base()})
		}
	}
	b.entries = append(b.entries, wanted...)
}

func (b *browser) draw() {
	f := b.slot.Frame
	inside := b.slot.Sheet(b.choice.Title, 600, 440)
	f.Paragraph(f.Say(b.choice.Help), &inside, kit.Type{Size: 14, Align: kit.Start})
	inside.CutTop(gap)
	var chosen files.Path
	var ending kit.Ending
	b.typed, ending = f.Field("path", inside.CutTop(36), kit.Field{Value: b.typed, Eager: true, Refused: !b.refusal.IsZero()})
	switch ending {
	case kit.Entered:
		chosen = TypedPath(b.typed, b.folder)
	case kit.Cancelled:
		b.slot.Close()
	case kit.NotEnded, kit.Blurred:
	}
	inside.CutTop(4)
	f.Refusal(&inside, b.refusal)
	var foot kit.Rect
	if b.choice.TakeAll != nil {
		foot = inside.CutBottom(44)
		inside.CutBottom(gap)
	}
	b.list.Rows(f, "files", inside, func(column *kit.Rect) {
		for _, entry := range b.entries {
			label := entry.name
			if entry.name == folderAbove {
				label = f.Say(i18n.M("The folder above"))
			}
			if f.ListRow("file/"+entry.name, column, entry.icon, label, "") {
				chosen = files.Disk(filepath.Join(b.folder, entry.name))
			}
		}
		if len(b.entries) < 2 {
			f.Text(f.Say(b.choice.None), column.CutTop(60), kit.Type{Size: 15, Colour: f.Faint()})
		}
	})
	switch {
	case !foot.Empty() && f.Button("all", foot.Centred(min(foot.W, 260), foot.H), kit.Button{Label: b.choice.AllLabel, Icon: "folder"}):
		b.finish(b.choice.TakeAll(files.Disk(b.folder)))
	case chosen.IsZero():
	case chosen.IsDir():
		b.enter(chosen)
	default:
		b.finish(b.choice.Take(chosen))
	}
}

func (b *browser) finish(refusal i18n.Message) {
	b.refusal = refusal
	if b.refusal.IsZero() && b.slot.layer == browserLayer { // Take may have led on to another dialog
		b.slot.Close()
	}
}

// TypedPath reads a path as people paste it: in quotes, from ~, or from a folder.
func TypedPath(typed, folder string) files.Path {
	typed = strings.Trim(strings.TrimSpace(typed), `"'`)
	if home, err := os.UserHomeDir(); err == nil && (typed == "~" || strings.HasPrefix(filepath.ToSlash(typed), "~/")) {
		typed = filepath.Join(home, typed[1:])
	}
	if !filepath.IsAbs(typed) {
		typed = filepath.Join(folder, typed)
	}
	return files.Disk(typed)
}
