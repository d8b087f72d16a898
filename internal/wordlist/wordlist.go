// Package wordlist reads vocabulary lists as people really keep them: tables, flashcard exports,
// dictionary lines and workbooks. It chooses one layout for a whole file, and says what it chose.
// docs/words.md describes the layouts.
package wordlist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
)

// Limits on a list.
const (
	Limit       = 8 << 20 // bytes
	MostPairs   = 50_000
	MostColumns = 1000
	LongestWord = 60 // characters
	// mostLines leaves room for lists that give each pair several lines.
	mostLines = 5 * MostPairs
)

// Pair is a word and its partner.
type Pair struct {
	Line    int       `json:"-"`
	Words   [2]string `json:"words"`
	Section string    `json:"section,omitempty"`
	// Sound names a file beside the list in which the word is spoken.
	Sound string `json:"sound,omitempty"`
	// Shortened is set where only the first senses were kept.
	Shortened bool `json:"-"`
}

// Header says whether a table's first row names its columns.
type Header uint8

// The values of Header.
const (
	GuessHeader Header = iota
	HasHeader
	NoHeader
)

// Options overrule the reader's guesses.
type Options struct {
	// Columns count from 1. Zeros leave the choice to the reader.
	Columns [2]int
	Header  Header
	// Sheet is the name or number of a workbook's sheet.
	Sheet string
}

// List is what a file gave.
type List struct {
	Pairs []Pair
	// Skipped are the rows that gave no pair, with what they did have.
	Skipped []Pair
	// Columns has each column's heading, or else its first word. Chosen counts them from 1.
	Columns []string
	Chosen  [2]int
	// HasHeader is set where a row was taken to name them.
	HasHeader bool
	// Notes say what was decided along the way.
	Notes []i18n.Message
}

// Document is a list's file as text. For a workbook, that is one of its sheets.
type Document struct {
	Text   string
	Sheet  string
	Sheets []string
}

var (
	endings = []string{".csv", ".tsv", ".txt", ".xlsx"}
	// foreignEndings are those of other programs' own files.
	foreignEndings = []string{".xls", ".ods", ".numbers", ".et", ".apkg", ".colpkg"}
)

// Endings lists the endings of the files that can be read.
func Endings() []string { return slices.Clone(endings) }

// IsList reports whether a file's name is that of a list, even of a kind that Open refuses.
func IsList(path files.Path) bool {
	return slices.Contains(endings, path.Ext()) || slices.Contains(foreignEndings, path.Ext())
}

// Open reads a list's file. Its error is a diag.Problem.
func Open(path files.Path, sheet string) (Document, error) {
	data, err := path.Read(Limit)
	if err != nil {
		return Document{}, err
	}
	return Decode(path.String(), data, sheet)
}

// Decode is Open for a file's bytes.
func Decode(file string, data []byte, sheet string) (Document, error) {
	const zipMark, oldOfficeMark = "PK\x03\x04", "\xd0\xcf\x11\xe0"
	ending, start := files.Disk(file).Ext(), string(data[:min(len(data), 4)])
	switch {
	case ending == ".apkg" || ending == ".colpkg":
		return Document{}, diag.New(file, 0, i18n.M("the game cannot read Anki's own file"), i18n.M("export the deck from Anki as “Notes in Plain Text”"))
	case slices.Contains(foreignEndings, ending) || start == oldOfficeMark:
		return Document{}, diag.New(file, 0, i18n.M("the game cannot read this kind of spreadsheet"), i18n.M("save it as .xlsx or CSV, with no password"))
	case start == zipMark:
		return readWorkbook(file, data, sheet)
	}
	text, err := textfile.Decode(file, data)
	return Document{Text: text}, err
}

// Read is the package's Read, with a note of the sheet where there was a choice.
func (d Document) Read(file string, options Options) (*List, diag.List) {
	list, problems := Read(file, d.Text, options)
	if len(d.Sheets) > 1 {
		list.Notes = slices.Insert(list.Notes, 0, i18n.M("Read the sheet %s, of: %s.", diag.Quote(d.Sheet), strings.Join(d.Sheets, ", ")))
	}
	return list, problems
}

// Read finds the pairs in a list's text. The list is never nil, and is not for playing if any
// problem is an error.
func Read(file, text string, options Options) (*List, diag.List) {
	r := &reader{file: file, options: options, list: &List{}}
	if strings.Count(text, "\n") > mostLines {
		return r.list, diag.List{TooLong(file)}
	}
	lines, declared := readPreamble(text)
	r.declared = declared
	r.table = splitLines(lines, declared, options.Columns != [2]int{})
	r.findHeader()
	r.list.HasHeader = r.names != nil
	if parts := r.chooseColumns(); parts != nil {
		r.gather(parts)
	}
	r.judge()
	return r.list, r.problems
}

// reader turns one text into a list.
type reader struct {
	file     string
	options  Options
	declared declared
	table    table
	// names are the header's cells. The rows before start are titles and the header.
	names []string
	start int

	list     *List
	problems diag.List
}

func (r *reader) note(message i18n.Message) { r.list.Notes = append(r.list.Notes, message) }

// TooLong is the problem of a list over the limits.
func TooLong(file string) diag.Problem {
	return diag.New(file, 0, i18n.M("the list is longer than the limit of %d pairs", MostPairs), i18n.M("split it into several lists"))
}

// judge lets a few odd rows pass with one warning. Where most rows are odd, the guess is in doubt.
func (r *reader) judge() {
	pairs, skipped := r.list.Pairs, r.list.Skipped
	fix := i18n.M("put each word and its partner on one line, with a tab or a comma between them")
	if r.options.Columns != [2]int{} {
		fix = i18n.M("check the choice of columns")
	}
	switch {
	case r.problems.HasErrors():
	case len(pairs) > MostPairs:
		r.problems.Add(TooLong(r.file))
	case len(r.table.rows) == 0:
		r.problems.Error(r.file, 1, i18n.M("the list is empty"), fix)
	case len(pairs) == 0:
		r.problems.Error(r.file, r.table.rows[0].line, i18n.M("no row of the list has two words"), fix)
	case len(skipped) > len(pairs):
		r.problems.Error(r.file, skipped[0].Line, i18n.M("only %d of the list's %d rows give a pair", len(pairs), len(pairs)+len(skipped)), fix)
	case len(skipped) > 0:
		r.problems.Warn(r.file, skipped[0].Line,
			i18n.N(len(skipped), "%d row gives no pair and is skipped: line %s", "%d rows give no pair and are skipped: lines %s", len(skipped), nameRows(skipped)),
			i18n.M("give each row a word and its partner, or remove it"))
	}
}

func nameRows(rows []Pair) string {
	const mostQuoted, mostNamed = 5, 30
	var names []string
	for i, row := range rows[:min(len(rows), mostNamed)] {
		name := strconv.Itoa(row.Line)
		if i < mostQuoted {
			name = fmt.Sprintf("%d %s", row.Line, diag.Quote(strings.TrimSpace(row.Words[0]+" "+row.Words[1])))
		}
		names = append(names, name)
	}
	if len(rows) > mostNamed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// Seems reports, from its start alone, whether a text is a list and not, say, a note about one.
func Seems(text string) bool {
	const enough, leastPairs = 8 << 10, 2
	if end := strings.LastIndexByte(text[:min(len(text), enough)], '\n'); len(text) > enough {
		text = text[:max(end, 0)]
	}
	list, problems := Read("", text, Options{})
	return !problems.HasErrors() && len(list.Pairs) >= leastPairs && len(list.Pairs) >= 3*len(list.Skipped)
}
