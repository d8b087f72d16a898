package wordlist

import (
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// role is what a column's heading says that it holds.
type role uint8

const (
	unnamed role = iota
	wordRole
	meaningRole
	languageRole
	// sideRole is for headings such as "left" and "right", which may as well be a lesson's first pair.
	sideRole
	readingRole
	sectionRole
	soundRole
	pictureRole
	asideRole
)

var roles = map[role]string{
	wordRole: `word words term terms question source problem sum expression vocabulary vocab headword phrase hanzi kanji character characters
		simplified traditional 单词 词语 词汇 生词 生字 汉字 问题 题目 算式 正面 短语 词组 成语 简体 繁体 單詞 單字 詞語 詞彙 漢字 単語`,
	meaningRole: `meaning meanings definition definitions answer target translation translations result gloss synonym antonym opposite
		释义 意思 含义 词义 翻译 译文 解释 答案 得数 结果 背面 反义词 近义词 同义词 釋義 翻譯 解釋 意味`,
	languageRole: `english chinese french german spanish japanese korean russian italian portuguese mandarin en zh
		英文 英语 中文 汉语 日语 日文 韩语 法语 德语 俄语 西班牙语 英語 日本語`,
	sideRole:    `front back left right first second`,
	readingRole: `pinyin reading kana furigana romaji zhuyin 拼音 注音 读音 假名 読み`,
	sectionRole: `unit lesson section chapter module deck 单元 课次 章节 單元`,
	soundRole:   `sound audio 音频 录音 声音`,
	pictureRole: `picture image photo 图片 图`,
	asideRole: `no number num id guid index rank frequency count level tag tags category type note notes example examples sentence page date pos ipa
		phonetic phonetics pronunciation speech missed 序号 编号 音标 发音 词性 例句 备注 标签 分类 类别 页码 等级 级别 词频 日期 错误次数 序號 音標 詞性 備註`,
}

var roleOfName = func() map[string]role {
	byName := map[string]role{}
	for role, names := range roles {
		for name := range strings.FieldsSeq(names) {
			byName[name] = role
		}
	}
	return byName
}()

// roleOf also knows headings of several words, as in "English word" or 中文意思. The most
// particular of them decides, so "example translation" is no meaning.
func roleOf(heading string) (found role) {
	const longest = 40
	if heading == "#" {
		return asideRole
	}
	if len(heading) > longest {
		return unnamed
	}
	for _, name := range strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return scriptOf(r) == noScript }) {
		for name != "" && name != "of" && name != "part" && name != "in" {
			end := len(name)
			for hasCJK(name) && end > 0 && roleOfName[name[:end]] == unnamed {
				end--
			}
			next := roleOfName[name[:end]]
			if next == unnamed {
				return unnamed
			}
			name = name[end:]
			if found == unnamed || found == languageRole || next > found && next != languageRole {
				found = next
			}
		}
	}
	return found
}

// findHeader finds where the pairs start, below any titles and a header.
func (r *reader) findHeader() {
	const mostTitles = 8
	rows := r.table.rows
	if r.declared.names != "" {
		r.names = r.table.split([]line{{text: r.declared.names + " "}, {text: "."}})[0].cells
		return
	}
	top := rows[:min(len(rows), mostTitles)]
	first := slices.IndexFunc(top, func(candidate row) bool {
		return len(slices.DeleteFunc(filled(candidate.cells), func(cell string) bool { return len(cell) > 2 && isHeading(cell) })) > 1
	})
	if first < 0 {
		return
	}
	r.start = first
	if r.options.Header == NoHeader {
		return
	}
	// A title may have several cells too, so a header further down counts if it is beyond doubt.
	for i := first; i < len(top); i++ {
		unlike := unlikeItsColumns(top[i], rows[i+1:])
		named := len(slices.DeleteFunc(filled(top[i].cells), func(cell string) bool { return roleOf(cell) == unnamed }))
		underTitle := i > first && i <= first+2 && (len(filled(top[first].cells)) < len(filled(top[i].cells)) || unlikeItsColumns(top[first], rows[i+1:]))
		if i == first && readsAsHeader(filled(top[i].cells), unlike) || underTitle && named >= 2 && unlike {
			r.names, r.start = top[i].cells, i+1
			return
		}
	}
	r.judgeFirstRow(rows[first], rows[first+1:])
}

// judgeFirstRow settles a first row that is not plainly a header.
func (r *reader) judgeFirstRow(first row, rest []row) {
	words := filled(first.cells)
	a, b := diag.Quote(words[0]), diag.Quote(words[1])
	fix := i18n.M("add `header: true` or `header: false` to the level")
	switch {
	case r.options.Header == HasHeader:
		r.names, r.start = first.cells, r.start+1
	case r.table.typed && len(rest) > 1 && listTitle.MatchString(strings.Join(words, " ")) && roleOf(words[0]) == unnamed:
		r.start++
	case len(rest) >= 3 && usualScript(words, mainScript) == mainScript(words[0]) && mainScript(words[0]) == mainScript(words[1]) && unlikeItsColumns(first, rest):
		r.names, r.start = first.cells, r.start+1
		r.problems.Warn(r.file, first.line, i18n.M("%s and %s are unlike the rows below, so they are taken as a header", a, b), fix)
	case len(words) == 2 && namesWords(roleOf(words[0])) && namesWords(roleOf(words[1])):
		r.problems.Warn(r.file, first.line, i18n.M("%s and %s may be a header, but are taken as a pair", a, b), fix)
	}
}

func namesWords(r role) bool { return r >= wordRole && r <= readingRole }

// readsAsHeader is false for a row such as word,单词, which may be a pair.
func readsAsHeader(cells []string, unlike bool) bool {
	named := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return roleOf(cell) == unnamed })
	switch {
	case len(named) > 0 && unlike:
		return true
	case len(named) != 2:
		return len(named) > 2
	}
	a, b := roleOf(named[0]), roleOf(named[1])
	if mainScript(named[0]) != mainScript(named[1]) {
		bothLanguages := a == languageRole && b == languageRole && !slices.Contains([]string{"英语", "法语", "德语", "日语", "韩语", "俄语", "西班牙语"}, named[1])
		return bothLanguages || a != b && min(a, b) >= wordRole && max(a, b) <= languageRole
	}
	return a != sideRole && b != sideRole && (namesWords(a) && namesWords(b) || len(cells) > 2 || max(a, b) == pictureRole)
}

// unlikeItsColumns reports whether a row has words where the rows below have only numbers, or
// another script.
func unlikeItsColumns(first row, below []row) bool {
	below = sample(below)
	for column := range min(len(first.cells), mostJudged) {
		own, cells := mainScript(first.cell(column)), cellsOf(below, column)
		alike := func(cell string) bool {
			return strings.ContainsFunc(cell, func(r rune) bool { return scriptOf(r) == own })
		}
		isUnlike := own != noScript && len(cells) > 0 && share(cells, alike) < 0.05
		// "x = 2" may come first among sums, and "OK" among Chinese words, but they are no headings.
		mayHead := displayWidth(first.cell(column)) > 2 && !strings.ContainsAny(first.cell(column), "0123456789=")
		if isUnlike && mayHead || first.cell(column) == "#" && counts(cells) {
			return true
		}
	}
	return false
}

// cellsOf gives the filled cells of a column, in the rows that have more than one.
func cellsOf(rows []row, column int) (cells []string) {
	for _, r := range rows {
		if cell := r.cell(column); cell != "" && !isRule(cell) && len(filled(r.cells)) > 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}
