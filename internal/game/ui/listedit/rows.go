package listedit

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/themes"
)

const (
	rowHeight   = 44
	numberWidth = 38
	menuWidth   = 36
)

// rowTable shows the rows in view as fields, and an empty one after the last.
type rowTable struct {
	*shared
	menus  rowMenus
	scroll kit.Scroll
	// current is the row that was last typed in or gone to, and wanted one to bring into view, or -1.
	current, wanted int

	pairs  []wordlist.Pair
	doubts map[int]i18n.Message
	// pictures shows each word that is a picture, in a theme.
	pictures map[string]*board.Look
	shownIn  *themes.Theme
}

func (t *rowTable) changed() {
	t.pairs, t.doubts, t.pictures = t.doc.Pairs(), t.doc.Doubts(), nil
	t.current = min(t.current, len(t.doc.Rows))
}

func cellsOf(row kit.Rect) [2]kit.Rect {
	row.CutLeft(numberWidth)
	row.CutRight(menuWidth + 4)
	return [2]kit.Rect{row.Column(0, 2, 6), row.Column(1, 2, 6)}
}

func cellID(row, side int) string { return fmt.Sprintf("cell/%d/%d", row, side) }

func (t *rowTable) draw(r kit.Rect) {
	count := len(t.doc.Rows) + 1
	if t.wanted >= 0 {
		t.current, t.wanted = min(t.wanted, count-1), -1
		t.scroll.To(rowHeight * float64(t.current-1))
	}
	t.scroll.View(t.f, "rows", r, rowHeight*float64(count), func(content kit.Rect) {
		place := func(i int) kit.Rect {
			return kit.Rect{X: content.X, Y: content.Y + rowHeight*float64(i), W: content.W, H: rowHeight}.Inset(0, 2.5)
		}
		// Rows just out of view are there for the keys to lead to, and so is the one being typed in.
		first := max(int((r.Y-content.Y)/rowHeight)-1, 0)
		last := first + int(r.H/rowHeight) + 3
		if t.current < first || t.current > last {
			t.drawRow(t.current, place(t.current))
		}
		for i := first; i <= min(last, len(t.doc.Rows)); i++ {
			t.drawRow(i, place(i))
		}
	})
	if count == 1 {
		t.drawInvitation(r.Inset(16, 0))
	}
}

func (t *rowTable) drawInvitation(r kit.Rect) {
	f := t.f
	r.CutTop(rowHeight + min(r.H*0.12, 60))
	f.Icon("paste", r.CutTop(56), 44, f.OnPanel(f.Colors.Accent))
	f.Paragraph(f.Say(i18n.M("Paste a list, import a file, or type above.")), &r, kit.Type{Size: 18, Bold: true})
	r.CutTop(6)
	f.Paragraph(f.Say(i18n.M("Rows from a spreadsheet, Anki or Quizlet all work, and so do lines such as “apple 苹果”.")), &r, kit.Type{Size: 14.5, Colour: f.Faint()})
}

func (t *rowTable) drawRow(index int, r kit.Rect) {
	f, row := t.f, listdoc.Row{}
	if index < len(t.doc.Rows) {
		row = t.doc.Rows[index]
	}
	cells := cellsOf(r)
	why, doubtful := t.doubts[index]
	if doubtful {
		f.Box(r.Inset(-2, -2), 10, kit.Faded(f.Colors.Accent, 0.35))
	}
	t.drawMark(index, r.CutLeft(numberWidth-4), row, why)
	if row.IsSection {
		cells[0].W = cells[1].Right() - cells[0].X
		t.drawField(index, 0, cells[0], row, i18n.M("Name of the section"))
	}
	for side, placeholder := range [2]i18n.Message{i18n.M("Word"), i18n.M("Meaning")} {
		switch {
		case row.IsSection:
		case wordlist.IsPicture(row.Words[side]):
			t.drawPicture(index, side, cells[side], row.Words[side])
		default:
			t.drawField(index, side, cells[side], row, placeholder)
		}
	}
	if f.Button(fmt.Sprint("row/", index), r.CutRight(menuWidth), kit.Button{Icon: "pencil", Quiet: true, Unfocusable: true, Tip: i18n.M("Pictures, sections, removing")}) {
		t.current = index
		t.menus.showRow(index, t.addSection)
	}
}

// drawMark shows a row's number, or a sign that says, when clicked, what is doubtful about it.
func (t *rowTable) drawMark(index int, r kit.Rect, row listdoc.Row, why i18n.Message) {
	f, id := t.f, fmt.Sprint("doubt/", index)
	switch {
	case !why.IsZero():
		use := f.Sense(id, r, false)
		if use.Activated {
			t.host.Tell(why, "warning")
		}
		f.Icon("warning", r, 22, f.Colors.Highlight)
		f.Tooltip(id, r, f.Say(why), use)
	case row.IsSection:
		f.Icon("flag", r, 20, f.OnPanel(f.Colors.Accent))
	default:
		f.Text(strconv.Itoa(index+1), r, kit.Type{Size: 13, Colour: f.Faint()})
	}
}

// drawField goes on to the next cell at Enter, so that a list can be typed without a pointer.
func (t *rowTable) drawField(index, side int, r kit.Rect, row listdoc.Row, placeholder i18n.Message) {
	f, id := t.f, cellID(index, side)
	text, ending := f.Field(id, r, kit.Field{Value: row.Words[side], Placeholder: f.Say(placeholder)})
	if typing, _ := f.Typing(); typing == id {
		t.current = index
	}
	if ending == kit.NotEnded {
		return
	}
	t.doc.SetWord(index, side, text)
	switch {
	case ending != kit.Entered || index >= len(t.doc.Rows):
	case side == 0 && !row.IsSection:
		f.StartTyping(cellID(index, 1))
	default:
		t.current = index + 1
		f.StartTyping(cellID(index+1, 0))
	}
}

func (t *rowTable) drawPicture(index, side int, r kit.Rect, word string) {
	if t.pictures == nil || t.shownIn != t.theme {
		t.pictures, t.shownIn = map[string]*board.Look{}, t.theme
	}
	if t.pictures[word] == nil {
		t.pictures[word] = new(t.lookOf(t.levelOf([]listdoc.Row{{Words: [2]string{word, "-"}}})))
	}
	use := t.f.Sense(cellID(index, side), r, true)
	t.pictures[word].DrawTile(t.f, r.Inset(0, -1.5), board.Tile{Picture: 1})
	t.f.FocusRing(use, r, 8)
	if use.Activated {
		t.current = index
		t.menus.showPictures(index, side)
	}
}

func (t *rowTable) addSection(index int) {
	number := 1
	for _, row := range t.doc.Rows[:min(index, len(t.doc.Rows))] {
		if row.IsSection {
			number++
		}
	}
	t.doc.Insert(index, listdoc.Row{Words: [2]string{t.f.Say(i18n.M("Unit %d", number))}, IsSection: true})
	t.wanted = index
}

// drawStatus counts the pairs, and leads from one doubtful row to the next.
func (t *rowTable) drawStatus(r kit.Rect) {
	f := t.f
	if count := len(t.doubts); count > 0 {
		label := i18n.N(count, "%d row to look at", "%d rows to look at", count)
		if f.Button("doubts", r.CutRight(min(r.W*0.6, 210)).Inset(0, 1), kit.Button{Label: label, Icon: "warning", Quiet: true, Unfocusable: true}) {
			rows := slices.Sorted(maps.Keys(t.doubts))
			next, _ := slices.BinarySearch(rows, t.current+1)
			t.wanted = rows[next%count]
			t.host.Tell(t.doubts[t.wanted], "warning")
		}
	}
	f.Text(f.Say(i18n.N(len(t.pairs), "%d pair", "%d pairs", len(t.pairs))), r.Inset(6, 0), kit.Type{Size: 15, Bold: true, Align: kit.Start})
}
