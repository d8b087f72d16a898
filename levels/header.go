package levels

import (
	"slices"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
)

var (
	// headings are the words that head a word list's columns.
	headings = strings.Fields(`word words meaning meanings term definition question answer source target translation
		problem sum result english chinese pinyin french german spanish japanese en zh
		单词 词语 词汇 生词 释义 意思 含义 词义 翻译 英文 英语 中文 汉语 汉字 拼音 问题 题目 答案 算式 得数 结果 正面 背面`)
	languageNames = strings.Fields("english chinese en zh 英文 中文")
	// opposites head columns too, but are as likely to be a lesson's first pair.
	opposites = strings.Fields("front back left right first second")
)

// skipHeader leaves out a header, and the titles above it. A row that could as well be a
// pair is kept, with a warning.
func (r *reader) skipHeader(file string, rows []tableRow) []tableRow {
	const mostTitles = 4
	first := slices.IndexFunc(rows[:min(len(rows), mostTitles+1)], func(row tableRow) bool { return len(filled(row.cells)) > 1 })
	if first < 0 || r.table.headerGiven && !r.table.header {
		return rows
	}
	row := rows[first]
	columns := r.wordColumns(row)
	word := func(column int) string { return strings.ToLower(strings.TrimSpace(row.cells[column])) }
	among := func(words []string) []int {
		return slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return !slices.Contains(words, word(column)) })
	}
	named := among(headings)
	isPlain := len(named) > 2 || len(named) == 2 && (isLatin(word(named[0])) == isLatin(word(named[1])) || len(among(languageNames)) == 2)
	if !isPlain && !r.table.header {
		if len(columns) == 2 && len(named)+len(among(opposites)) == 2 {
			r.Problems.Warn(file, row.line, i18n.M("%s and %s may be a header, but are taken as a pair", diag.Quote(word(columns[0])), diag.Quote(word(columns[1]))),
				i18n.M("add `header: true` or `header: false` to the level"))
		}
		return rows
	}
	if len(named) == 2 { // the others are such as numbers and notes
		r.table.columns = named
	}
	for _, title := range rows[:first] {
		r.Problems.Warn(file, title.line, i18n.M("this row has one word, so it is taken as a title and skipped"), i18n.M("remove it"))
	}
	return rows[first+1:]
}

func isLatin(word string) bool { return word[0] < 0x80 }
