package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// chooseColumns gives nil for a table that has no two columns to choose.
func (r *reader) chooseColumns() (parts []part) {
	columns := r.describeColumns()
	used := 0
	for _, c := range columns {
		r.list.Columns = append(r.list.Columns, "")
		if c.kind != nothing {
			r.list.Columns[c.index] = cmp.Or(c.name, Tidy(c.cells[0]))
			used++
		}
	}
	if given := r.options.Columns; given != [2]int{} {
		r.list.Chosen = given
		return []part{newPart(columns, columns[given[0]-1], columns[given[1]-1])}
	}
	if used < 2 {
		r.skipAll()
		return nil
	}
	for _, group := range sideBySide(columns) {
		word, meaning, rival := chooseSides(group)
		if meaning.kind == nothing {
			continue
		}
		parts = append(parts, newPart(group, word, meaning))
		if len(parts) > 1 {
			continue
		}
		r.list.Chosen = [2]int{word.index + 1, meaning.index + 1}
		if worst := max(word.kind, meaning.kind); used > 2 && worst >= phonetics && worst < counters {
			r.problems.Warn(r.file, r.table.rows[r.start].line, i18n.M("columns %d and %d are taken, but they do not look like words and meanings", word.index+1, meaning.index+1),
				i18n.M("name the columns in a first row, or choose them, as in `columns: [%d, %d]`", word.index+1, meaning.index+1))
		} else if rival >= 0 && r.names == nil && !r.meaningRunsOn(parts[0]) {
			r.problems.Warn(r.file, r.table.rows[r.start].line, i18n.M("columns %d and %d are taken, but column %d would do as well", word.index+1, meaning.index+1, rival+1),
				i18n.M("name the columns in a first row, or choose them, as in `columns: [%d, %d]`", word.index+1, rival+1))
		}
	}
	if a, b := r.list.Chosen[0], r.list.Chosen[1]; len(parts) > 1 {
		r.note(i18n.M("Read %d lists that stand side by side.", len(parts)))
	} else if len(parts) == 1 && used > 2 {
		r.note(i18n.M("Chose columns %d (%s) and %d (%s) of %d.", a, diag.Quote(r.list.Columns[a-1]), b, diag.Quote(r.list.Columns[b-1]), len(columns)))
	}
	return parts
}

// skipAll keeps the rows of a list that has only words, for an editor to show.
func (r *reader) skipAll() {
	for _, row := range r.table.rows {
		r.list.Skipped = append(r.list.Skipped, Pair{Line: row.line, Words: [2]string{Tidy(strings.Join(row.cells, " "))}})
	}
}

func newPart(columns []column, a, b column) part {
	find := func(wanted kind) int {
		for _, c := range columns {
			if c.kind == wanted && c.index != a.index && c.index != b.index {
				return c.index
			}
		}
		return -1
	}
	return part{columns[0].index, columns[len(columns)-1].index + 1, [2]column{a, b}, find(sections), find(sounds)}
}

// chooseSides gives the word and its meaning in the table's order, and any column that would be as
// good a meaning, or else -1.
func chooseSides(columns []column) (a, b column, rival int) {
	fullest := 0
	for _, c := range columns {
		fullest = max(fullest, len(c.cells))
	}
	// Costs are in tenths of the step from one kind to the next.
	cost := func(c column) int {
		switch {
		case c.kind == words && (c.role == wordRole || c.role == meaningRole || c.role == languageRole):
			return -30
		case c.kind != nothing && 2*len(c.cells) < fullest:
			return 10*int(counters) + int(c.kind)
		}
		return 10 * int(c.kind)
	}
	a = slices.MinFunc(columns, func(x, y column) int { return cost(x) - cost(y) })
	asMeaning := func(c column) int {
		switch {
		case c.index == a.index:
			return 10*int(nothing) + 1
		case c.kind == counters && c.index > a.index:
			return cost(c) - 1 // answers may happen to rise by one, but rows are numbered on the left
		case c.role == readingRole:
			return 5 // before other words in the same script, as in 汉字,拼音,组词
		case c.kind == words && c.role == a.role && c.role == wordRole:
			return 8
		case c.kind == words && c.role != meaningRole && isVariant(a, c):
			return cost(c) + 25
		case c.kind == words && c.script == a.script:
			return cost(c) + 7
		}
		return cost(c)
	}
	ranked := slices.SortedStableFunc(slices.Values(columns), func(x, y column) int { return asMeaning(x) - asMeaning(y) })
	b, rival = ranked[0], -1
	if len(ranked) > 2 && ranked[1].kind == words && asMeaning(ranked[1]) == asMeaning(b) {
		rival = ranked[1].index
	}
	if b.index == a.index {
		b.kind = nothing
	} else if b.index < a.index {
		a, b = b, a
	}
	return a, b, rival
}

// isVariant reports whether a column has another spelling of the words, such as colour for color.
func isVariant(word, other column) bool {
	if word.script != other.script || len(word.cells) != len(other.cells) {
		return false
	}
	alike, sameLength := 0, 0
	for i, cell := range word.cells {
		if _, near := diag.Closest(cell, other.cells[i:i+1]); near && word.script != cjk && len(cell) > 3 || cell == other.cells[i] {
			alike++
		}
		if utf8.RuneCountInString(cell) == utf8.RuneCountInString(other.cells[i]) {
			sameLength++
		}
	}
	return 2*alike > len(word.cells) || word.script == cjk && alike > 0 && sameLength == len(word.cells)
}

// sideBySide parts a table's columns into its lists. A header repeats for each, or else they
// have a gap between them, or their scripts take turns.
func sideBySide(columns []column) (groups [][]column) {
	var starts, sides []int
	heading := func(c column) string { return strings.ToLower(strings.TrimRight(c.name, "0123456789 ")) }
	first := slices.IndexFunc(columns, func(c column) bool { return c.name != "" && c.kind != sections })
	for i, c := range columns {
		if first >= 0 && i > first+1 && heading(c) == heading(columns[first]) {
			starts = append(starts, i)
		}
		if c.kind == words || c.kind == numbers || c.kind == pictures {
			sides = append(sides, i)
		}
	}
	if worded := slices.DeleteFunc(slices.Clone(sides), func(i int) bool { return columns[i].kind == numbers }); len(worded) >= 4 {
		sides = worded
	}
	if first < 0 && len(sides)%2 == 0 {
		for n := 2; n < len(sides); n += 2 {
			a, b, c, d := columns[sides[n-2]], columns[sides[n-1]], columns[sides[n]], columns[sides[n+1]]
			parted := slices.ContainsFunc(columns[b.index:c.index], func(between column) bool { return between.kind == nothing || between.kind == counters })
			if a.script != c.script || b.script != d.script || a.kind != c.kind || b.kind != d.kind || !parted && a.script == b.script && a.kind == b.kind {
				return [][]column{columns}
			}
			starts = append(starts, b.index+1)
		}
	}
	from := 0
	for _, start := range append(starts, len(columns)) {
		groups, from = append(groups, columns[from:start]), start
	}
	return groups
}
