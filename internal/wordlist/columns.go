package wordlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// kind is what a column holds. The kinds go from the likeliest to be a side of a pair to the least.
type kind int

const (
	words kind = iota
	pictures
	readings
	numbers
	examples
	tags
	phonetics
	partsOfSpeech
	sections
	identifiers
	counters
	sounds
	nothing
)

// mostJudged is how many columns the reader chooses among by itself.
const mostJudged = 200

type column struct {
	index  int
	name   string
	role   role
	kind   kind
	script script
	// cells are those of a sample of the rows, without markup.
	cells []string
}

// part is one list in a table, which may have several side by side.
type part struct {
	// The part has the columns from first up to end.
	first, end int
	sides      [2]column
	// section and sound are the columns that give those, or -1.
	section, sound int
}

var (
	tagLike        = regexp.MustCompile(`\w_\w|::|^#\pL|^(?i:hsk|jlpt|cet|level|n|[abc])[- ]?\d$`)
	identifierLike = regexp.MustCompile(`^https?://|^[!-~]*(?:\d[!-~]*[A-Za-z]|[A-Za-z][!-~]*\d|[a-z][A-Z][!-~]*[A-Z]|[a-zA-Z][#$%^*|~{}<>@][!-~])[!-~]*$`)
)

func (r *reader) describeColumns() []column {
	rows := sample(r.table.rows[r.start:])
	rows = slices.DeleteFunc(slices.Clone(rows), func(candidate row) bool { return r.repeatsHeader(candidate) })
	width := 0
	for _, row := range rows {
		width = max(width, len(row.cells))
	}
	columns := make([]column, max(min(width, mostJudged), r.options.Columns[0], r.options.Columns[1]))
	for i := range columns {
		c := column{index: i, name: Tidy(row{cells: r.names}.cell(i))}
		for _, cell := range cellsOf(rows, i) {
			if text, sound := r.declared.plainCell(cell); text != "" || sound != "" {
				c.cells = append(c.cells, cmp.Or(text, sound))
			}
		}
		c.role = roleOf(c.name)
		c.script = usualScript(c.cells, func(cell string) script { return mainScript(withoutGrammar(cell)) })
		columns[i] = c
	}
	for i := range columns {
		declared, isDeclared := r.declared.kinds[i]
		columns[i].kind = declared
		if !isDeclared {
			columns[i].kind = columns[i].judge(columns)
		}
	}
	for i, c := range columns {
		if c.kind == words && c.role == unnamed && quotesAnother(c, columns[:i], rows) {
			columns[i].kind = examples
		}
	}
	return columns
}

func (c column) judge(all []column) kind {
	most := func(passes func(string) bool) bool { return share(c.cells, passes) >= 0.7 }
	isSection := func(cell string) bool {
		_, found := sectionOf(cell)
		return found
	}
	switch {
	case len(c.cells) == 0:
		return nothing
	case most(IsSoundFile):
		return sounds
	case c.role == wordRole || c.role == meaningRole || c.role == languageRole:
		return words
	case c.role == sectionRole || most(isSection):
		return sections
	case most(isRowNumber) && (c.role == asideRole || counts(c.cells) || !most(isDigits)):
		return counters
	case c.role == asideRole:
		return tags
	case most(IsPicture):
		return pictures
	case most(isNumber):
		return numbers
	case most(isPhonetics):
		return phonetics
	case share(c.cells, isPartOfSpeech) >= 0.9:
		return partsOfSpeech
	case c.role == readingRole || c.isReading(all):
		return readings
	case most(tagLike.MatchString) || c.repeats():
		return tags
	case most(identifierLike.MatchString):
		return identifiers
	}
	return words
}

func isPhonetics(cell string) bool {
	return startsWithGrammar(cell) && withoutGrammar(cell) == "" && !isPartOfSpeech(cell) || !hasCJK(cell) && strings.ContainsAny(cell, "ˈˌːəɪʊʌɔʃʒŋɜɒæ") && !strings.Contains(cell, "] ")
}

// isReading reports whether a column only says how another, in Chinese or Japanese, is pronounced.
func (c column) isReading(all []column) bool {
	other := func(passes func(string) bool, least float64) bool {
		return slices.ContainsFunc(all, func(o column) bool { return o.index != c.index && o.script == cjk && share(o.cells, passes) > least })
	}
	hasHan := func(cell string) bool { return strings.ContainsFunc(cell, isHan) }
	switch {
	case c.script == cjk:
		return share(c.cells, isKana) >= 0.9 && other(hasHan, 0)
	case c.script != latin || !other(hasCJK, 0):
		return false
	case share(c.cells, hasTone) >= 0.5:
		return share(c.cells, isPinyin) >= 0.7
	}
	return share(c.cells, isPinyin) >= 0.9 || share(c.cells, isRomaji) >= 0.9 && other(isKana, 0.5)
}

// repeats reports whether a column has only a few values, over and over.
func (c column) repeats() bool {
	different := len(slices.Compact(slices.Sorted(slices.Values(c.cells))))
	return 2*different <= len(c.cells)
}

// quotesAnother reports whether a column has sentences that use an earlier column's words.
func quotesAnother(c column, earlier []column, rows []row) bool {
	return slices.ContainsFunc(earlier[:min(len(earlier), 8)], func(source column) bool {
		quotes := 0
		for _, r := range rows {
			word, text := strings.ToLower(r.cell(source.index)), strings.ToLower(r.cell(c.index))
			if word != "" && len(text) > len(word)+4 && strings.Contains(text, word) {
				quotes++
			}
		}
		return source.kind == words && 2*quotes > len(c.cells)
	})
}
