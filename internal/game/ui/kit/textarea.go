package kit

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// TextArea edits lines of plain text, such as a program's. They are numbered, and wrap.
type TextArea struct {
	// Marked is a line to point at, counted from 1. Zero is none.
	Marked int
	// BesideDialogs is for an area that is drawn after them, and keeps the keys when one opens.
	BesideDialogs bool

	buffer  buffer
	history history
	scroll  Scroll
	// rows are for rowsWidth, and nil once the text has changed.
	rows      []textRow
	rowsWidth float64
	// wantsKeys is set from a click until a field has let go of them.
	wantsKeys, followCaret bool
	// column is where Up and Down aim, or negative if the caret has been moved otherwise.
	column float64
}

// textRow is the part of a line that fits the width.
type textRow struct {
	start, end, line int
	first            bool
}

// The colours are the same in every theme, as those of an editor are.
var (
	areaGround   = Colour{R: 32, G: 30, B: 38, A: 255}
	areaType     = Type{Size: 15, Mono: true, Align: Start, Colour: Colour{R: 232, G: 232, B: 240, A: 255}}
	numberType   = Type{Size: 12, Mono: true, Align: End, Colour: Colour{R: 150, G: 148, B: 166, A: 255}}
	markedGround = Colour{R: 226, G: 62, B: 62, A: 110}
)

const areaRow, gutter, indent = 21, 40, "  "

// Text is what the area holds.
func (a *TextArea) Text() string { return string(a.buffer.text) }

// SetText replaces the text. Undo brings the old one back, unless there was none.
func (a *TextArea) SetText(text string) {
	if len(a.buffer.text) > 0 {
		a.history.note(&a.buffer, -1)
	}
	a.buffer.text, a.buffer.lines, a.rows = []rune(text), true, nil
	a.buffer.moveTo(min(a.buffer.caret, len(a.buffer.text)), false)
}

// GoTo puts the caret at the end of a line, and that in view.
func (a *TextArea) GoTo(line int) {
	index, text := 0, a.buffer.text
	for ; index < len(text) && (text[index] != '\n' || line > 1); index++ {
		if text[index] == '\n' {
			line--
		}
	}
	a.buffer.moveTo(index, false)
	a.followCaret = true
}

// CanUndo reports whether Press has anything to do with "ctrl+z".
func (a *TextArea) CanUndo() bool { return len(a.history.past) > 0 }

// CanRedo is CanUndo for "ctrl+y".
func (a *TextArea) CanRedo() bool { return len(a.history.future) > 0 }

// Draw runs the area for a frame, and reports whether its text has changed.
func (a *TextArea) Draw(f *Frame, id string, r Rect) (changed bool) {
	a.buffer.lines = true
	f.Box(r, 10, areaGround)
	view := r.Inset(0, 2)
	view.CutRight(16)
	use := f.senseText(id, view)
	hasKeys := a.holdKeys(f, id, view, use)
	a.layOut(f, view.W-gutter)
	if hasKeys {
		for _, key := range f.typing.keys {
			changed = a.Press(f, key) || changed
			a.layOut(f, a.rowsWidth)
		}
		if f.Input.Text != "" {
			changed = a.change(f, func() { a.buffer.insert(f.Input.Text) }) || changed
			a.layOut(f, a.rowsWidth)
		}
		f.Ring(r, 10, 2, f.Colors.Accent)
	} else {
		f.FocusRing(use, r, 10)
	}
	a.scroll.MouseSelects = true
	a.scroll.View(f, id+"/scroll", view, float64(len(a.rows)+1)*areaRow, func(content Rect) {
		a.point(f, id, content, use)
		a.drawRows(f, content, view, hasKeys)
	})
	return changed
}

// holdKeys takes and gives up the keyboard, and reports whether the area has it.
func (a *TextArea) holdKeys(f *Frame, id string, r Rect, use Use) bool {
	t := &f.typing
	a.wantsKeys = a.wantsKeys || use.Activated || use.Held && !f.Input.Touch
	if t.id == "" && a.wantsKeys {
		*t = typing{id: id, layer: f.layer, buffer: buffer{lines: true}}
	}
	if t.id == id && a.BesideDialogs {
		t.layer = f.layer
	}
	if t.id != id || t.layer != f.layer {
		return false
	}
	a.wantsKeys = false
	// Unseen, it loses the keys at the next frame, so what was typed in this one still counts.
	left := f.Input.Left.Pressed && !f.Under(r.Inset(-16, 0)) || f.Input.TextEnded || !f.Active() && !a.BesideDialogs || slices.Contains(t.keys, Escape)
	t.seen = !left
	return true
}

// point places the caret with the pointer. A finger does so when it lifts, as it may mean to scroll.
func (a *TextArea) point(f *Frame, id string, content Rect, use Use) {
	row := min(max(int((f.pointer.Y-content.Y)/areaRow), 0), len(a.rows)-1)
	index := func() int { return a.indexIn(f, a.rows[row], f.pointer.X-content.X-gutter) }
	switch {
	case f.Input.Touch && use.Activated && f.Input.Left.Released, !f.Input.Touch && f.Input.Left.Pressed && f.held == id:
		a.buffer.click(f, index())
	case !f.Input.Touch && use.Held && a.buffer.clicks == 1:
		a.buffer.caret, a.followCaret = index(), true
	default:
		return
	}
	a.column, a.history.lastAt = -1, 0
}

// Press acts on a key, and reports whether the text has changed. Buttons that stand for keys use it too.
func (a *TextArea) Press(f *Frame, key Key) (changed bool) {
	b, selecting := &a.buffer, strings.Contains(string(key), "shift+")
	a.layOut(f, a.rowsWidth)
	row, column := a.rowOf(b.caret), a.column
	a.followCaret, a.column = true, -1
	switch plain := Key(strings.Replace(string(key), "shift+", "", 1)); {
	case key == "ctrl+z":
		changed = a.history.step(b, &a.history.past, &a.history.future)
	case key == "ctrl+y", key == "ctrl+shift+z":
		changed = a.history.step(b, &a.history.future, &a.history.past)
	case plain == Up, plain == Down:
		if column < 0 {
			column = a.offset(f, a.rows[row], b.caret)
		}
		next := min(max(row+map[Key]int{Up: -1, Down: 1}[plain], 0), len(a.rows)-1)
		b.moveTo(a.indexIn(f, a.rows[next], column), selecting)
		a.column = column
	case plain == "home":
		b.moveTo(a.rows[row].start, selecting)
	case plain == "end":
		b.moveTo(a.lastPlaceIn(a.rows[row]), selecting)
	case plain == Enter:
		return a.change(f, func() { b.insert("\n" + a.indentation()) })
	case key == "tab":
		return a.change(f, func() { b.insert(indent) })
	default:
		return a.change(f, func() { b.press(f, key) })
	}
	if changed {
		a.rows = nil
	}
	return changed
}

// indentation is that of the caret's line, up to the caret.
func (a *TextArea) indentation() string {
	from, _ := a.buffer.selection()
	start := from
	for start > 0 && a.buffer.text[start-1] != '\n' {
		start--
	}
	line := string(a.buffer.text[start:from])
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (a *TextArea) change(f *Frame, edit func()) bool {
	before := a.buffer
	before.text = slices.Clone(before.text)
	edit()
	a.followCaret, a.column = true, -1
	if slices.Equal(before.text, a.buffer.text) {
		return false
	}
	a.history.note(&before, f.Now)
	a.rows = nil
	return true
}

func (a *TextArea) layOut(f *Frame, width float64) {
	if a.rows != nil && width == a.rowsWidth {
		return
	}
	text, narrow := a.buffer.text, f.Width("mmmmmmmmmm", areaType)/10
	a.rows, a.rowsWidth = nil, width
	row, used := textRow{line: 1, first: true}, 0.0
	for i := 0; i < len(text); i++ {
		advance := narrow
		if text[i] == '\t' || text[i] >= utf8.RuneSelf {
			advance = f.Width(shownLine(text[i:i+1]), areaType)
		}
		switch {
		case text[i] == '\n':
			row.end = i
			a.rows, row, used = append(a.rows, row), textRow{start: i + 1, line: row.line + 1, first: true}, 0
		case used+advance > width && i > row.start && !a.buffer.joined(i):
			row.end = i
			for space := i; space > (row.start+i)/2; space-- {
				if text[space-1] == ' ' {
					row.end = space
					break
				}
			}
			i = row.end - 1
			a.rows, row, used = append(a.rows, row), textRow{start: row.end, line: row.line}, 0
		default:
			used += advance
		}
	}
	row.end = len(text)
	a.rows = append(a.rows, row)
}

func shownLine(runes []rune) string {
	return strings.Map(printable, strings.ReplaceAll(string(runes), "\t", indent))
}

func (a *TextArea) rowOf(index int) int {
	return sort.Search(len(a.rows), func(i int) bool { return a.rows[i].start > index }) - 1
}

// lastPlaceIn is before the last character of a row that wraps, since the place after it is the next row's.
func (a *TextArea) lastPlaceIn(row textRow) int {
	if row.end < len(a.buffer.text) && a.buffer.text[row.end] != '\n' {
		return a.buffer.next(row.end, -1, false)
	}
	return row.end
}

// offset is how far into a row a place lies.
func (a *TextArea) offset(f *Frame, row textRow, index int) float64 {
	return f.Width(shownLine(a.buffer.text[row.start:min(max(index, row.start), row.end)]), areaType)
}

func (a *TextArea) indexIn(f *Frame, row textRow, x float64) int {
	index := row.start + sort.Search(a.lastPlaceIn(row)-row.start, func(n int) bool {
		return a.offset(f, row, row.start+n)+a.offset(f, row, row.start+n+1) > 2*x
	})
	for a.buffer.joined(index) {
		index++
	}
	return index
}

func (a *TextArea) drawRows(f *Frame, content, view Rect, hasKeys bool) {
	place := func(row int) Rect { return Rect{content.X, content.Y + float64(row)*areaRow, content.W, areaRow} }
	from, to := a.buffer.selection()
	for i := max(int((view.Y-content.Y)/areaRow), 0); i < len(a.rows) && place(i).Y < view.Bottom(); i++ {
		row, r := a.rows[i], place(i)
		if row.line == a.Marked {
			f.Box(r.Inset(2, 0), 0, markedGround)
		}
		if number := r.CutLeft(gutter); row.first {
			f.Text(strconv.Itoa(row.line), Rect{number.X, number.Y, gutter - 9, areaRow}, numberType)
		}
		if from < to && from <= row.end && to > row.start {
			left := a.offset(f, row, from)
			f.Box(Rect{r.X + left, r.Y, max(a.offset(f, row, to)-left, 4), r.H}, 2, selectionColour)
		}
		r.W += 100 // never set smaller
		f.Text(shownLine(a.buffer.text[row.start:row.end]), r, areaType)
	}
	row := a.rowOf(a.buffer.caret)
	caret := place(row).Moved(gutter+a.offset(f, a.rows[row], a.buffer.caret), 0)
	caret.W = 2
	if a.followCaret {
		f.reveal(caret)
		a.followCaret = false
	}
	if !hasKeys {
		return
	}
	f.typing.rect = Rect{caret.X, min(max(caret.Y, view.Y), view.Bottom()-areaRow), caret.W, caret.H}
	if composing := shownLine([]rune(f.Input.Composing)); composing != "" {
		over := Rect{caret.X, caret.Y, f.Width(composing, areaType) + 2, areaRow}
		over.X = max(min(over.X, content.Right()-over.W), content.X)
		f.Box(over, 0, Blend(areaGround, White, 0.15))
		f.Text(composing, over, areaType)
		caret.X = over.Right()
		f.Box(over.CutBottom(1.5), 0, areaType.Colour)
	}
	f.Box(caret.Inset(0, 1).Moved(-1, 0), 0, Gold)
}
