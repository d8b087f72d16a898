package levels

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/yamlfile"
)

// tableOptions say how to read a word list from a spreadsheet's file.
type tableOptions struct {
	header, headerGiven bool
	columns             []int // counted from 0
}

type tableRow struct {
	line  int
	cells []string
	// tabbed rows may have been lined up by eye, with any number of tabs.
	tabbed bool
}

func (r *reader) readHeader(n *yamlfile.Node) bool {
	r.table.header, r.table.headerGiven = r.Bool(n)
	r.warnUnlessTable(n)
	return r.table.headerGiven
}

func (r *reader) warnUnlessTable(n *yamlfile.Node) {
	if pairs := r.fields["pairs"]; (pairs == nil || pairs.Kind == yamlfile.List) && !r.inDoubt("pairs") {
		r.Problems.Warn(r.File, n.Line, i18n.M("%s does nothing unless pairs names a file", n.Key), i18n.M("remove it"))
	}
}

func (r *reader) readColumns(n *yamlfile.Node) bool {
	if len(n.Items) != 2 {
		r.Error(n, i18n.M("columns needs a list of two column numbers"), i18n.M("write %s", "[1, 2]"))
		return false
	}
	first, firstOK := r.Int(n.Items[0], 1, mostColumns)
	second, secondOK := r.Int(n.Items[1], 1, mostColumns)
	if !firstOK || !secondOK {
		return false
	}
	if first == second {
		r.Error(n, i18n.M("columns names column %d twice", first), i18n.M("write %s", "[1, 2]"))
		return false
	}
	r.table.columns = []int{first - 1, second - 1}
	r.warnUnlessTable(n)
	return true
}

var workbookEndings = []string{".xlsx", ".xls", ".ods", ".numbers", ".et"}

// IsWordList reports whether a file's name shows it to be a table for `pairs`.
func IsWordList(path files.Path) bool { return path.Ext() == ".csv" || path.Ext() == ".tsv" }

// readTable reads the CSV or TSV file that a value names.
func (r *reader) readTable(n *yamlfile.Node) []wordPair {
	path := r.level.Path.Dir().Join(n.Text)
	if slices.Contains(workbookEndings, path.Ext()) {
		r.Error(n, i18n.M("the game cannot read a spreadsheet's own file"), i18n.M("save it as CSV, and name that file here"))
		return nil
	}
	if !IsWordList(path) && path.Ext() != ".txt" {
		r.Expected(n, i18n.M("a list such as [[cat, 猫], [dog, 狗]], or the name of a CSV file"))
		return nil
	}
	text, err := r.readFile(n.Text, path)
	if err != nil {
		r.fileError(n, err)
		return nil
	}
	file := path.String()
	rows, err := splitTable(text)
	if malformed, found := errors.AsType[*csv.ParseError](err); found {
		r.Problems.Error(file, malformed.StartLine, i18n.M("a quote on this row is not closed properly"), i18n.M(`close it, and write a quote inside a word as ""`))
		return nil
	}
	return r.pairsIn(file, r.skipHeader(file, rows))
}

func (r *reader) pairsIn(file string, rows []tableRow) (pairs []wordPair) {
	const mostRowsBlamed = 5
	var first []int
	short := 0
	for _, row := range rows {
		columns := r.wordColumns(row)
		switch {
		case len(columns) > 2:
			r.Problems.Error(file, row.line, i18n.M("this row has %d cells, and a pair needs two", len(columns)), i18n.M("choose two in the level, as in `columns: [1, 2]`"))
			return nil
		case len(columns) < 2 && len(rows) > 1 && first == nil && !slices.ContainsFunc(rows, func(row tableRow) bool { return len(r.wordColumns(row)) > 1 }):
			r.Problems.Error(file, row.line, i18n.M("no row of the list has two words"), i18n.M("put each word and its partner in two columns, and check `columns` if the level has it"))
			return nil
		case len(columns) < 2:
			r.Problems.Error(file, row.line, i18n.M("a pair needs two words"), i18n.M("put a word and its partner in two columns, or remove the row"))
			if short++; short == mostRowsBlamed {
				return nil
			}
		case first != nil && !row.tabbed && !slices.Equal(columns, first):
			r.Problems.Error(file, row.line, i18n.M("this row's words are in columns %d and %d, unlike those above", columns[0]+1, columns[1]+1), i18n.M("choose two in the level, as in `columns: [1, 2]`"))
			return nil
		default:
			first = columns
			pairs = append(pairs, wordPair{file, row.line, [2]string{row.cells[columns[0]], row.cells[columns[1]]}})
		}
	}
	return pairs
}

// fileError blames the line that names a file, unless the problem has a line in that file.
func (r *reader) fileError(n *yamlfile.Node, err error) {
	problem := diag.From(n.Text, err)
	if problem.Line > 0 {
		r.Problems.Add(problem)
	} else {
		r.Error(n, i18n.M("%s: %s", diag.Quote(n.Text), problem.Cause), problem.Fix)
	}
}

// wordColumns lists the chosen columns, or else all, in which a row has a word.
func (r *reader) wordColumns(row tableRow) (columns []int) {
	hasWord := func(column int) bool { return column < len(row.cells) && strings.TrimSpace(row.cells[column]) != "" }
	if r.table.columns != nil {
		return slices.DeleteFunc(slices.Clone(r.table.columns), func(column int) bool { return !hasWord(column) })
	}
	for column := range row.cells {
		if hasWord(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

func filled(cells []string) []string {
	var words []string
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			words = append(words, cell)
		}
	}
	return words
}

// codeFence is what a list copied from a web page or a chat may come between.
var codeFence = regexp.MustCompile("(?m)^```\\w* *$")

// splitTable splits with the separator that gives the most rows of two words or more. It
// leaves out empty rows.
func splitTable(text string) (best []tableRow, failure error) {
	text = codeFence.ReplaceAllString(text, "")
	separators := []rune{'\t', ';', ',', '，', '|', '；'}
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.ToLower(first), "sep=") && len(first) > len("sep=") {
		separators, text = []rune(first)[4:5], "\n"+rest
	}
	bestScore := -1
	for _, separator := range separators {
		rows, err := splitWith(text, separator)
		score := 0
		for _, row := range rows {
			if len(filled(row.cells)) > 1 {
				score++
			}
		}
		if score > bestScore || score == bestScore && failure != nil && err == nil && score > 0 {
			best, bestScore, failure = rows, score, err
		}
	}
	return best, failure
}

func splitWith(text string, separator rune) ([]tableRow, error) {
	var rows []tableRow
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord, table.TrimLeadingSpace = separator, -1, separator != '\t'
	lines := strings.Split(text, "\n")
	for {
		cells, err := table.Read()
		var line int
		switch malformed, found := errors.AsType[*csv.ParseError](err); {
		case found && errors.Is(err, csv.ErrBareQuote):
			// A quote in the middle of a word, as in 12", is only a character.
			cells, line = strings.Split(lines[malformed.Line-1], string(separator)), malformed.Line
		case errors.Is(err, io.EOF):
			return rows, nil
		case err != nil:
			return rows, err
		default:
			line, _ = table.FieldPos(0)
		}
		if len(filled(cells)) > 0 {
			rows = append(rows, tableRow{line, cells, separator == '\t'})
		}
	}
}
