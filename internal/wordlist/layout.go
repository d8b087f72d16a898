package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// layout is one way in which a file's lines may hold their words.
type layout struct {
	split func([]line) []row
	// joiner puts a meaning together again that the separator has cut. It is "" for a separator
	// that meanings do not have.
	joiner string
	// typed layouts are those of prose, not of a spreadsheet.
	typed bool
	// steady layouts hold only where nearly all rows have the same number of cells.
	steady bool
}

// table is a file in cells.
type table struct {
	layout
	rows []row
}

var (
	tabs       = layout{split: delimited("\t")}
	separators = []layout{separatedBy(";"), separatedBy(","), separatedBy("，"), separatedBy("|"), separatedBy("；")}
	wideSpace  = regexp.MustCompile(`[ \x{a0}]{2,}|\s*[\t\x{3000}][\s\x{3000}]*`)
	// typedLayouts go from the plainest sign of a pair to the weakest.
	typedLayouts = []layout{
		partedBy(`\s+(?:-+|[–—―－]+|[-=]+>|→)\s+|\s*(?:[—―－]+|--+>?|[-=]>|→)\s*`, " - "),
		partedBy(`\s*：\s*|\s*:\s+`, ": "),
		partedBy(`\s*[=＝]\s*`, " = "),
		{split: byLine(atMatches(wideSpace)), typed: true, steady: true},
		entries,
		{split: byLine(atMatches(wideSpace)), typed: true},
		partedBy(`\s*:\s*`, ":"), partedBy(`、`, "、"), partedBy(`\s+[/／]\s+|／`, " / "),
		{split: byLine(fewFields), typed: true, steady: true},
		{split: byLine(twoFields), typed: true},
		{split: byLine(atMatches(regexp.MustCompile(`\s*[-–]\s*`))), typed: true, steady: true},
		{split: stacked, typed: true},
	}
)

func separatedBy(separator string) layout {
	return layout{split: delimited(separator), joiner: separator}
}

// partedBy puts an empty cell between pairs that share a line, as a table has between its lists.
func partedBy(pattern, joiner string) layout {
	split := atMatches(regexp.MustCompile(pattern))
	return layout{joiner: joiner, typed: true, split: byLine(func(text string) (cells []string) {
		whole := split(text)
		if len(whole) <= 2 {
			return whole
		}
		for _, part := range wideSpace.Split(text, MostColumns) {
			pair := filled(split(part))
			if len(pair) != 2 {
				return whole
			}
			cells = append(append(cells, pair...), "")
		}
		return cells
	})}
}

func atMatches(mark *regexp.Regexp) func(string) []string {
	return func(text string) []string { return mark.Split(text, MostColumns) }
}

// fewFields does not take a sentence for a row of a table.
func fewFields(text string) []string {
	const most = 5
	if fields := strings.Fields(text); len(fields) <= most && !strings.ContainsRune(".!?。", lastRune(text)) {
		return fields
	}
	return nil
}

func twoFields(text string) []string {
	if fields := fewFields(text); len(fields) == 2 {
		return fields
	}
	return nil
}

// byLine splits each line by itself, after taking off the list's numbers or bullets. A heading,
// and a line that does not split, stay whole.
func byLine(split func(string) []string) func([]line) []row {
	return func(lines []line) []row {
		texts := sampleTexts(lines)
		unnumber, headingsAreWords := numbering(texts, true), share(texts, isHeading) > 0.5
		return rowsOf(lines, func(rest []line) row {
			text := strings.TrimSpace(rest[0].text)
			if len(text) > longestEntry {
				text = strings.ToValidUTF8(text[:longestEntry], "")
			}
			if inside, quoted := strings.CutPrefix(text, `"`); quoted && strings.Index(inside, `"`) == len(inside)-1 {
				text = strings.TrimSuffix(inside, `"`) // a sheet of one column, saved as CSV
			}
			if headingsAreWords || !isHeading(text) {
				if cells := split(unnumber(text)); len(filled(cells)) > 1 {
					return row{cells: cells}
				}
			}
			return row{cells: []string{text}}
		})
	}
}

// sample is enough of a long file to judge it by: its start and its middle.
func sample[T any](all []T) []T {
	const run = 120
	if len(all) <= 2*run {
		return all
	}
	return slices.Concat(all[:run], all[len(all)/2:][:run])
}

func sampleTexts(lines []line) (texts []string) {
	for _, l := range sample(lines) {
		texts = append(texts, l.text)
	}
	return filled(texts)
}

// splitLines chooses the layout for the whole file. If the columns were chosen by hand, they stay
// where the separators put them.
func splitLines(lines []line, d declared, byHand bool) table {
	chosen := layout{split: delimited(d.separator)}
	if d.separator == "" {
		chosen = bestLayout(lines, slices.Concat([]layout{tabs, bestSeparator(lines)}, typedLayouts))
	}
	t := table{chosen, chosen.split(lines)}
	if t.typed {
		return t
	}
	if inner, found := t.entriesInCells(); found {
		return inner
	}
	if t.joiner == "" && !byHand {
		t.dropAligningTabs()
	}
	return t
}

// bestLayout is the first that fits nearly as many lines as any does.
func bestLayout(lines []line, layouts []layout) layout {
	const nearly = 0.6
	lines = sample(lines)
	fits := make([]float64, len(layouts))
	for i, l := range layouts {
		fits[i] = l.fit(lines)
		if i == 0 && fits[0] >= nearly*float64(len(lines)) {
			return l
		}
	}
	best := slices.Max(fits)
	return layouts[slices.IndexFunc(fits, func(fit float64) bool { return fit >= nearly*best })]
}

func bestSeparator(lines []line) (best layout) {
	bestFit := -1.0
	for _, l := range separators {
		if fit := l.fit(sample(lines)); fit > bestFit {
			best, bestFit = l, fit
		}
	}
	return best
}

// fit counts the lines that a layout makes pairs of. Uneven rows count for a little less, and so
// does a separator with a space after it, as in prose.
func (l layout) fit(lines []line) (fit float64) {
	rows := slices.DeleteFunc(l.split(lines), func(r row) bool {
		words := filled(r.cells)
		return len(words) < 2 || l.typed && (partOfSpeechLength(words[0]) == len(words[0]) || leavesBracketOpen(words[0])) || (l.joiner != "" || l.steady) && splitsAMeaning(words)
	})
	usual, evenness := usualLength(rows)
	if l.steady && evenness < 0.9 {
		return 0
	}
	for _, r := range rows {
		worth := float64(r.span)
		if len(r.cells) != usual {
			worth -= 0.05
		}
		if strings.HasPrefix(r.cells[1], " ") {
			worth -= 0.1
		}
		fit += worth
	}
	return fit
}

// usualLength gives the commonest number of cells, and the share of the rows that have it.
func usualLength(rows []row) (usual int, evenness float64) {
	counts := map[int]int{}
	for _, r := range rows {
		length := len(r.cells)
		counts[length]++
		if counts[length] > counts[usual] {
			usual = length
		}
	}
	return usual, float64(counts[usual]) / float64(max(len(rows), 1))
}

var markBetweenWords = regexp.MustCompile(`\pL\pL(?:\s+[-–—=]\s+|\s*[：—\t]\s*|:\s+|\s{2,})\pL\pL`)

// splitsAMeaning reports whether a row's first cell already has a word and the start of its
// meaning, so that the separator only parts senses.
func splitsAMeaning(words []string) bool {
	first := words[0]
	if len(words) < 2 || len(first) > longestEntry || strings.ContainsRune(".!?。！？", lastRune(first)) && !strings.Contains(first, "]") {
		return false
	}
	if leavesBracketOpen(first) && utf8.RuneCountInString(first) > 2 || markBetweenWords.MatchString(first) {
		return true
	}
	_, rest, marked := cutEntry(first, firstScript(first))
	meaning := withoutGrammar(rest)
	_, aside := unbracketed(meaning)
	own := mainScript(meaning)
	if own == noScript || aside || isTonedPinyin(meaning) {
		return false
	}
	return marked || own == mainScript(withoutGrammar(words[1]))
}

// entriesInCells splits again where each cell is a whole entry, as in a numbered list, or a
// sheet of one column.
func (t table) entriesInCells() (table, bool) {
	var cells, numbers []string
	pairs, rows := 0, sample(t.rows)
	for _, r := range rows {
		words := filled(r.cells)
		if len(words) > 1 && isRowNumber(words[0]) {
			numbers, words = append(numbers, words[0]), words[1:]
		}
		cells = append(cells, slices.DeleteFunc(words, isHeading)...)
		if len(words) > 1 {
			pairs++
		}
	}
	alone := 5*pairs <= len(rows) && (pairs == 0 || len(numbers) > pairs)
	// Bare numbers beside text that does not split are words themselves, as in 1,one.
	mayBeWords := len(numbers) > 0 && share(numbers, isDigits) > 0.5
	whole := share(cells, isEntry) >= 0.7
	if alone && mayBeWords && !whole && share(cells, markBetweenWords.MatchString) < 0.7 || !alone && (!whole || t.joiner != "") {
		return t, false
	}
	lines := make([]line, 0, len(t.rows))
	for _, r := range t.rows {
		if r.afterGap {
			lines = append(lines, line{})
		}
		words := filled(r.cells)
		if len(words) > 1 {
			words = slices.DeleteFunc(words, isRowNumber)
		}
		lines = append(lines, line{r.line, strings.Join(words, "  ")})
	}
	inner := entries
	if alone {
		inner = bestLayout(lines, slices.Concat([]layout{bestSeparator(lines)}, typedLayouts))
	}
	return table{inner, inner.split(lines)}, true
}

// dropAligningTabs takes out the extra tabs with which two columns were lined up by eye.
func (t table) dropAligningTabs() {
	places, twos, more := map[[2]int]bool{}, 0, 0
	for _, r := range t.rows {
		if words := filled(r.cells); len(words) == 2 {
			first := slices.IndexFunc(r.cells, isFilled)
			places[[2]int{first, slices.IndexFunc(r.cells[first+1:], isFilled)}] = true
			twos++
		} else if len(words) > 2 {
			more++
		}
	}
	if len(places) > 1 && twos >= 10*more {
		for i := range t.rows {
			t.rows[i].cells = filled(t.rows[i].cells)
		}
	}
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

// stacked reads lists that have the word on one line and its meaning on the next. The two differ
// in script, or else an empty line follows each pair.
func stacked(lines []line) []row {
	texts := slices.DeleteFunc(sampleTexts(lines), isHeading)
	unnumber := numbering(texts, false)
	isMeaning := func(word, text string) bool {
		return startsWithGrammar(text) || mainScript(text) != noScript && firstScript(text) != firstScript(word)
	}
	afterGap := true
	return rowsOf(lines, func(rest []line) row {
		text := func(i int) string {
			if i >= len(rest) || isRule(rest[i].text) {
				return ""
			}
			return strings.TrimSpace(rest[i].text)
		}
		word, span, opensBlock := unnumber(text(0)), 1, afterGap
		afterGap = word == ""
		if word == "" || isHeading(word) || isEntry(word) || startsWithGrammar(word) {
			return row{cells: []string{word}}
		}
		var meaning []string
		for text(span) != "" && !isHeading(text(span)) && isMeaning(word, text(span)) {
			meaning = append(meaning, text(span))
			span++
		}
		if span == 1 && opensBlock && text(1) != "" && text(2) == "" && len(texts) > 2 {
			meaning, span = []string{text(1)}, 2
		}
		return row{cells: []string{word, strings.Join(meaning, " ")}, span: span}
	})
}
