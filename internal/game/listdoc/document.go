// Package listdoc is a word list being edited: its rows, their history, and the level that they
// are saved as. It has no graphics.
package listdoc

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
)

// Row is a pair, finished or not, or the heading of a section, whose name is its first word.
type Row struct {
	Words     [2]string `json:"words"`
	Sound     string    `json:"sound,omitempty"`
	IsSection bool      `json:"section,omitempty"`
	Shortened bool      `json:"shortened,omitempty"`
}

func (r Row) isPair() bool {
	return !r.IsSection && wordlist.Fits(r.Words[0]) && wordlist.Fits(r.Words[1])
}

// Content is all that an edit can change. Its rows are shared between steps, and never changed.
type Content struct {
	Name  string `json:"name"`
	Voice string `json:"voice,omitempty"`
	Theme string `json:"theme,omitempty"`
	Rows  []Row  `json:"rows"`
}

func (c Content) equal(other Content) bool {
	return c.Name == other.Name && c.Voice == other.Voice && c.Theme == other.Theme && slices.Equal(c.Rows, other.Rows)
}

type step struct {
	Content
	// imported is set while the last rows to arrive can still be read in another way.
	imported *Import
}

// Document is one list.
type Document struct {
	step
	file       levelFile
	saved      Content
	undo, redo []step
	revision   int
}

// mostSteps bounds the history, since each step of a long list has all its rows.
const mostSteps = 200

func (d *Document) commit(next step) {
	if next.equal(d.Content) && next.imported == d.imported {
		return
	}
	d.undo, d.redo = append(d.undo[max(len(d.undo)-mostSteps, 0):], d.step), nil
	d.step = next
	d.revision++
}

func (d *Document) setRows(rows []Row) {
	if !slices.Equal(rows, d.Rows) {
		d.commit(step{Content: Content{d.Name, d.Voice, d.Theme, rows}})
	}
}

// Revision changes with each edit and save.
func (d *Document) Revision() int { return d.revision }

// Dirty reports whether leaving now would lose work.
func (d *Document) Dirty() bool { return !d.equal(d.saved) }

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to do again.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo does again the last step taken back, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]step) {
	if last := len(*from) - 1; last >= 0 {
		*to, d.step, *from = append(*to, d.step), (*from)[last], (*from)[:last]
		d.revision++
	}
}

// SetName names the list.
func (d *Document) SetName(name string) {
	next := d.step
	next.Name = wordlist.Tidy(name)
	d.commit(next)
}

// SetVoice sets the level's `voice`.
func (d *Document) SetVoice(voice string) {
	next := d.step
	next.Voice = voice
	d.commit(next)
}

// SetWord changes one side of a row. The row after the last is a new one.
func (d *Document) SetWord(index, side int, word string) { d.setRows(d.withWord(index, side, word)) }

func (d *Document) withWord(index, side int, word string) []Row {
	rows, word := slices.Clone(d.Rows), wordlist.Tidy(word)
	if index >= len(rows) && word != "" {
		rows, index = append(rows, Row{}), len(rows)
	}
	if index < len(rows) && rows[index].Words[side] != word {
		rows[index].Words[side], rows[index].Shortened = word, false
	}
	return rows
}

// SetThemePicture makes one side of a row a picture of a theme, which becomes the level's.
func (d *Document) SetThemePicture(index, side int, theme string, picture int) {
	d.commit(step{Content: Content{d.Name, d.Voice, theme, d.withWord(index, side, wordlist.ThemeWord(picture))}})
}

// Insert puts a row before another.
func (d *Document) Insert(index int, row Row) {
	d.setRows(slices.Insert(slices.Clone(d.Rows), min(index, len(d.Rows)), row))
}

// Remove takes a row out.
func (d *Document) Remove(index int) {
	if index < len(d.Rows) {
		d.setRows(slices.Delete(slices.Clone(d.Rows), index, index+1))
	}
}

// SwapSides makes the meanings the words.
func (d *Document) SwapSides() {
	rows := slices.Clone(d.Rows)
	for i, row := range rows {
		if !row.IsSection {
			rows[i].Words = [2]string{row.Words[1], row.Words[0]}
		}
	}
	d.setRows(rows)
}

// Pairs are the finished rows. Each has its row's number, from 1, as its line.
func (d *Document) Pairs() (pairs []wordlist.Pair) {
	section := ""
	for i, row := range d.Rows {
		if row.IsSection {
			section = row.Words[0]
		} else if row.isPair() {
			pairs = append(pairs, wordlist.Pair{Line: i + 1, Words: row.Words, Section: section, Sound: row.Sound})
		}
	}
	return wordlist.WithoutRepeats(pairs)
}

// rowsOf puts pairs and unfinished rows in the order of their lines, under their sections.
func rowsOf(pairs, unfinished []wordlist.Pair) (rows []Row) {
	all := slices.Clone(pairs)
	if slices.IsSortedFunc(pairs, byLine) { // lists that stood side by side are not
		all = slices.SortedStableFunc(slices.Values(slices.Concat(pairs, unfinished)), byLine)
	} else {
		all = append(all, unfinished...)
	}
	section := ""
	for _, pair := range all {
		if pair.Section != section && pair.Section != "" {
			section = pair.Section
			rows = append(rows, Row{Words: [2]string{section}, IsSection: true})
		}
		if pair.Words != [2]string{} {
			rows = append(rows, Row{Words: pair.Words, Sound: pair.Sound, Shortened: pair.Shortened})
		}
	}
	return rows
}

func byLine(a, b wordlist.Pair) int { return a.Line - b.Line }

// Doubts says, by the index of each row that deserves a look, why.
func (d *Document) Doubts() map[int]i18n.Message {
	doubts, firstWith := map[int]i18n.Message{}, make(map[[2]string]int, len(d.Rows))
	for i, row := range d.Rows {
		a, b := row.Words[0], row.Words[1]
		first := max(firstWith[row.Words], firstWith[[2]string{b, a}])
		switch {
		case row.IsSection || a == "" && b == "":
		case a == "" || b == "":
			doubts[i] = i18n.M("%s has no partner yet, so it is left out of the game.", diag.Quote(a+b))
		case !row.isPair():
			doubts[i] = i18n.M("A tile holds %d characters at most, so this row is left out of the game.", wordlist.LongestWord)
		case first > 0:
			doubts[i] = i18n.M("This pair is in row %d already.", first)
		case d.lacksPicture(a) || d.lacksPicture(b):
			doubts[i] = i18n.M("This picture is missing. Choose it again, or drop it on the window.")
		case a == b:
			doubts[i] = i18n.M("Both sides are the same.")
		case row.Shortened:
			doubts[i] = i18n.M("This was too long for a tile, so only its start is kept.")
		}
		if first == 0 && !row.IsSection {
			firstWith[row.Words] = i + 1
		}
	}
	return doubts
}
