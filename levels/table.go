package levels

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// tableOptions say how to read a word list from a spreadsheet's file.
type tableOptions struct {
	header, headerGiven bool
	columns             []int // counted from 0
}

type tableRow struct {
	line  int
	cells []string
}

// headings are the words that make a first row plainly a header, when all its cells are among them.
var headings = strings.Fields(`word words meaning meanings term definition question answer front back left right
	first second source target translation problem sum result english chinese pinyin french german spanish japanese en zh
	单词 词语 词汇 生词 释义 意思 含义 词义 翻译 英文 英语 中文 汉语 汉字 拼音 问题 题目 答案 算式 得数 结果 正面 背面`)

func (r *reader) readHeader(n *yamlfile.Node) bool {
	r.table.header, r.table.headerGiven = r.Bool(n)
	return r.table.headerGiven
}

func (r *reader) readColumns(n *yamlfile.Node) bool {
	const mostColumns = 1000
	if len(n.Items) != 2 {
		r.Error(n, i18n.M("columns needs a list of two column numbers"), i18n.M("write %s", "[1, 2]"))
		return false
	}
	first, firstOK := r.Int(n.Items[0], 1, mostColumns)
	second, secondOK := r.Int(n.Items[1], 1, mostColumns)
	if firstOK && secondOK {
		r.table.columns = []int{first - 1, second - 1}
	}
	return firstOK && secondOK
}

// readTable reads the CSV or TSV file that a value names.
func (r *reader) readTable(n *yamlfile.Node) []wordPair {
	path := r.level.Path.Dir().Join(n.Text)
	if !slices.Contains([]string{".csv", ".tsv", ".txt"}, path.Ext()) {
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
	for len(rows) > 1 && len(filled(rows[0].cells)) == 1 && r.isHeader(rows[1:]) {
		r.Problems.Warn(file, rows[0].line, i18n.M("this row has one word, so it is taken as a title and skipped"), i18n.M("remove it"))
		rows = rows[1:]
	}
	if r.isHeader(rows) {
		rows = rows[1:]
	}
	var pairs []wordPair
	for _, row := range rows {
		switch words := r.wordsIn(row); {
		case len(words) < 2:
			r.Problems.Error(file, row.line, i18n.M("a pair needs two words"), i18n.M("put a word and its partner in two columns, or remove the row"))
		case len(words) > 2:
			r.Problems.Error(file, row.line, i18n.M("this row has %d cells, and a pair needs two", len(words)), i18n.M("choose two in the level, as in `columns: [1, 2]`"))
			return nil
		default:
			pairs = append(pairs, wordPair{file, row.line, [2]string(words)})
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

func (r *reader) wordsIn(row tableRow) []string {
	if r.table.columns == nil {
		return filled(row.cells)
	}
	var cells []string
	for _, column := range r.table.columns {
		if column < len(row.cells) {
			cells = append(cells, row.cells[column])
		}
	}
	return filled(cells)
}

// isHeader reports whether the rows begin with a header, perhaps under titles.
func (r *reader) isHeader(rows []tableRow) bool {
	const mostTitles = 4
	first := slices.IndexFunc(rows[:min(len(rows), mostTitles)], func(row tableRow) bool { return len(filled(row.cells)) > 1 })
	if first < 0 || r.table.headerGiven {
		return first >= 0 && r.table.header
	}
	words := r.wordsIn(rows[first])
	if slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(headings, strings.ToLower(word)) }) {
		return false
	}
	// Some pairs of headings could as well be a lesson's first pair: "word, 单词".
	return len(words) < 2 || isLatin(words[0]) == isLatin(words[1]) || slices.ContainsFunc(words, isLanguageName)
}

func isLatin(word string) bool { return word[0] < 0x80 }

func isLanguageName(word string) bool {
	return slices.Contains([]string{"english", "chinese", "en", "zh", "英文", "中文"}, strings.ToLower(word))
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

// splitTable splits with the separator that gives the most rows of two words or more. It
// leaves out empty rows.
func splitTable(text string) (best []tableRow, failure error) {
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
		if malformed, found := errors.AsType[*csv.ParseError](err); found && errors.Is(err, csv.ErrBareQuote) {
			// A quote in the middle of a word, as in 12", is only a character.
			cells, line = strings.Split(lines[malformed.Line-1], string(separator)), malformed.Line
		} else if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		} else {
			line, _ = table.FieldPos(0)
		}
		if len(filled(cells)) > 0 {
			rows = append(rows, tableRow{line, cells})
		}
	}
}
