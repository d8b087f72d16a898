package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// gatherer takes the pairs from one part of a table.
type gatherer struct {
	*reader
	part
	// clean has the way to clean each side, chosen by what most of its column is like.
	clean [2]func(string) string
	// runsOn is set where a meaning's own commas have been taken for separators.
	runsOn bool
	// unitsAreWords is set for a list that teaches "Lesson 1" and the like.
	unitsAreWords bool
	// gapsPartSections is set where empty rows are rare enough to mean something.
	gapsPartSections bool

	section string
	// place counts the headings above, in all parts, so that lists side by side can be put in order.
	place int
}

type placedPair struct {
	Pair
	place, part int
}

func (r *reader) newGatherer(p part) *gatherer {
	g := &gatherer{reader: r, part: p, runsOn: r.meaningRunsOn(p)}
	for side, c := range p.sides {
		g.clean[side] = cleanerFor(c)
	}
	g.unitsAreWords = share(p.sides[0].cells, unitName.MatchString) > 0.4
	gaps := 0
	for _, row := range r.table.rows {
		if row.afterGap {
			gaps++
		}
	}
	g.gapsPartSections = 3*gaps <= len(r.table.rows)
	return g
}

// cleanerFor takes off what a column has in most cells, and would be left alone in a few.
func cleanerFor(c column) func(string) string {
	unnumber := numbering(c.cells, false)
	endsInGrammar := func(cell string) (string, bool) {
		word, rest, marked := cutEntry(cell, firstScript(cell))
		return word, marked && withoutGrammar(rest) == ""
	}
	switch {
	case c.kind == phonetics || c.kind == partsOfSpeech:
		return unnumber
	case share(c.cells, func(cell string) bool { return startsWithGrammar(cell) && withoutGrammar(cell) != "" }) >= 0.5:
		return func(cell string) string { return firstSenses(Tidy(strings.Trim(withoutGrammar(cell), separatorMarks))) }
	case share(c.cells, func(cell string) bool { _, ends := endsInGrammar(cell); return ends }) >= 0.5:
		return func(cell string) string {
			if word, ends := endsInGrammar(cell); ends {
				cell = word
			}
			return unnumber(cell)
		}
	}
	return unnumber
}

// meaningRunsOn reports whether the cells after the meaning are only more of its senses. A
// spreadsheet would have made all rows one length.
func (r *reader) meaningRunsOn(p part) bool {
	last := p.sides[1]
	if r.table.joiner == "" || r.options.Columns != [2]int{} || last.index < len(r.names)-1 {
		return false
	}
	shortest, longest, alike, extra := MostColumns, 0, 0, 0
	for _, row := range r.table.rows[r.start:] {
		if row.cell(last.index) == "" {
			continue
		}
		shortest, longest = min(shortest, len(row.cells)), max(longest, len(row.cells))
		for _, cell := range filled(row.cells[last.index+1:]) {
			extra++
			if mainScript(withoutGrammar(cell)) == last.script {
				alike++
			}
		}
	}
	return (shortest < longest || r.names != nil || r.table.typed) && last.script != noScript && 5*alike >= 4*extra && extra > 0
}

func (r *reader) repeatsHeader(candidate row) bool {
	return r.names != nil && len(candidate.cells) > 1 && slices.Equal(filled(candidate.cells), filled(r.names))
}

func (r *reader) gather(parts []part) {
	var gatherers []*gatherer
	for _, p := range parts {
		g := r.newGatherer(p)
		g.runsOn = g.runsOn && len(parts) == 1
		gatherers = append(gatherers, g)
	}
	gatherers[len(parts)-1].end = MostColumns + 1
	var found []placedPair
	headings := 0
	for i, row := range r.table.rows {
		if r.repeatsHeader(row) {
			continue
		}
		for n, g := range gatherers {
			if name, isSection := g.heading(row, i < r.start); isSection {
				headings++
				for _, under := range gatherers[n:] {
					under.section, under.place = name, headings
				}
			} else if pair, isPair := g.pair(row, i < r.start); isPair {
				found = append(found, placedPair{pair, g.place, n})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b placedPair) int { return cmp.Or(a.place-b.place, a.part-b.part) })
	r.keep(found)
}

// keep leaves out repeats, and says what became of the rows.
func (r *reader) keep(found []placedPair) {
	pairs, shortened := make([]Pair, len(found)), 0
	for i, pair := range found {
		pairs[i] = pair.Pair
		if pair.Shortened {
			shortened++
		}
	}
	r.list.Pairs = WithoutRepeats(pairs)
	if repeats := len(found) - len(r.list.Pairs); repeats > 0 {
		r.note(i18n.N(repeats, "Left out %d repeated pair.", "Left out %d repeated pairs.", repeats))
	}
	if shortened > 0 {
		r.note(i18n.N(shortened, "Shortened %d meaning to fit a tile.", "Shortened %d meanings to fit a tile.", shortened))
	}
}

// WithoutRepeats keeps the first of equal pairs, whichever way round they are. It reuses pairs.
func WithoutRepeats(pairs []Pair) []Pair {
	seen := make(map[[2]string]bool, len(pairs))
	return slices.DeleteFunc(pairs, func(pair Pair) bool {
		repeated := seen[pair.Words] || seen[[2]string{pair.Words[1], pair.Words[0]}]
		seen[pair.Words] = true
		return repeated
	})
}

func (g *gatherer) words(r row) []string {
	return filled(r.cells[min(g.first, len(r.cells)):min(g.end, len(r.cells))])
}

// heading gives the section that a row starts, if it does.
func (g *gatherer) heading(r row, isTitle bool) (string, bool) {
	words := g.words(r)
	if len(words) == 0 || isDecoration(words[0]) {
		return "", false
	}
	name, isSection := sectionOf(words[0])
	if len(words) == 1 {
		standsAlone := r.afterGap && g.gapsPartSections && !isTitle && Fits(name) && !isEntry(name) && !isRowNumber(name) && !r.broken
		return Tidy(name), isSection || standsAlone
	}
	if !isSection || !unitName.MatchString(name) || g.unitsAreWords || g.part.section >= 0 || len(words) > 2 {
		return "", false
	}
	_, translated := sectionOf(words[1])
	return Tidy(name + " " + words[1]), !translated
}

// pair gives a row's pair, or notes why it has none.
func (g *gatherer) pair(r row, isTitle bool) (Pair, bool) {
	words := g.words(r)
	if len(words) == 0 || len(words) == 1 && (isDecoration(words[0]) || isRowNumber(words[0])) || share(words, isRule) == 1 {
		return Pair{}, false
	}
	if isTitle {
		g.note(i18n.M("Took line %d (%s) as a title.", r.line, diag.Quote(strings.Join(words, " "))))
		return Pair{}, false
	}
	if name := Tidy(r.cell(g.part.section)); name != "" {
		g.section = name
	}
	pair := Pair{Line: r.line, Section: g.section}
	for side, cell := range g.sideCells(r, words) {
		text, sound := g.declared.plainCell(cell)
		text = Tidy(g.clean[side](text))
		if text != "" && !Fits(text) {
			text, pair.Shortened = shortened(cmp.Or(withoutGrammar(text), text)), true
		}
		pair.Words[side], pair.Sound = text, cmp.Or(pair.Sound, sound)
	}
	if text, sound := g.declared.plainCell(r.cell(g.sound)); pair.Sound == "" {
		pair.Sound = cmp.Or(sound, text)
	}
	if Fits(pair.Words[0]) && Fits(pair.Words[1]) && !r.broken {
		return pair, true
	}
	if pair.Words == [2]string{} {
		pair.Words[0] = Tidy(strings.Join(words, " "))
	}
	g.list.Skipped = append(g.list.Skipped, pair)
	return Pair{}, false
}

func (g *gatherer) sideCells(r row, words []string) [2]string {
	a, b := g.sides[0], g.sides[1]
	if g.runsOn && b.index < len(r.cells) {
		return [2]string{r.cell(a.index), strings.TrimRight(strings.Join(r.cells[b.index:], g.table.joiner), g.table.joiner+" ")}
	}
	// In a list that was typed, a row or two may lack the separator that the rest have.
	if len(r.cells) == 1 && a.script != b.script && g.options.Columns == [2]int{} {
		if word, rest, _ := cutEntry(words[0], a.script); word != "" && mainScript(withoutGrammar(rest)) == b.script {
			return [2]string{word, meaningOf(rest)}
		}
	}
	return [2]string{r.cell(a.index), r.cell(b.index)}
}
