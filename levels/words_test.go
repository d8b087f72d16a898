package levels

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/engine/solve"
	"lianliankan/internal/base/files"
)

// loadWords gives the pairs that a list holds, and then its problems.
func loadWords(saved, keys string) string {
	folder := files.Top(fstest.MapFS{"w.csv": {Data: []byte(saved)}}, "")
	level, problems := Parse(folder.Join("f.yaml"), "pairs: w.csv\n"+keys, nil)
	var pairs []string
	if level != nil {
		for _, couple := range level.Recipe.Couples {
			pairs = append(pairs, level.Words[couple[0]-1]+"="+level.Words[couple[1]-1])
		}
	}
	return strings.TrimSpace(strings.Join(pairs, " ") + " " + problems.String())
}

func TestWordListsAsSpreadsheetsSaveThem(t *testing.T) {
	for name, saved := range map[string]string{
		"mark and CRLF":      "\xef\xbb\xbfcat,猫\r\ndog,狗\r\n",
		"GBK":                "cat,\xc3\xa8\r\ndog,\xb9\xb7\r\n",
		"UTF-16 with tabs":   "\xff\xfec\x00a\x00t\x00\t\x00\x2b\x73\n\x00d\x00o\x00g\x00\t\x00\xd7\x72",
		"semicolons":         "cat;猫\ndog;狗",
		"a separator line":   "sep=|\ncat|猫\ndog|狗",
		"full-width commas":  "cat，猫\ndog，狗",
		"tabs by eye":        "cat\t\t猫\ndog\t狗",
		"empty rows":         ",,,\n,cat , 猫,\n\n,,,\n,\"dog\",\"狗\",\n",
		"a header":           "Word,Meaning\ncat,猫\ndog,狗",
		"languages":          "English,中文\ncat,猫\ndog,狗",
		"numbers and notes":  "序号,单词,释义,备注\n1,cat,猫,pet\n2,dog,狗,",
		"a repeat":           "cat,猫\ndog,狗\n猫,cat",
		"copied from a page": "```csv\ncat,猫\ndog,狗\n```\n",
	} {
		if got := loadWords(saved, ""); got != "cat=猫 dog=狗" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWordListChoicesAndMistakes(t *testing.T) {
	for _, c := range []struct{ saved, keys, want string }{
		{"\"a, b\",c\n12\",foot", "", `a, b=c 12"=foot`},
		{"1,5;3/2\n0,5;1/2", "", "1,5=3/2 0,5=1/2"},
		{"Tier,Name\na,b", "header: true", "a=b"},
		{"word,meaning\na,b", "header: false", "word=meaning a=b"},
		{"1,a,b\n2,c,d", "columns: [3, 2]", "b=a d=c"},
		{"Unit 1\nword,meaning\na,b", "", "a=b w.csv:1: warning: this row has one word, so it is taken as a title and skipped; remove it"},
		{"left,right\nup,down", "", "left=right up=down w.csv:1: warning: \"left\" and \"right\" may be a header, but are taken as a pair; add `header: true` or `header: false` to the level"},
		{"word,单词", "", "word=单词 w.csv:1: warning: \"word\" and \"单词\" may be a header, but are taken as a pair; add `header: true` or `header: false` to the level"},
		{"a,b\nc\n", "", "w.csv:2: a pair needs two words; put a word and its partner in two columns, or remove the row"},
		{"a\nb\nc\n", "", "w.csv:1: no row of the list has two words; put each word and its partner in two columns, and check `columns` if the level has it"},
		{"a,b,c\nd,e,f", "", "w.csv:1: this row has 3 cells, and a pair needs two; choose two in the level, as in `columns: [1, 2]`"},
		{"a,b,\nc,,note", "", "w.csv:2: this row's words are in columns 1 and 3, unlike those above; choose two in the level, as in `columns: [1, 2]`"},
		{"a,b\n\"c,d\ne,f", "", `w.csv:2: a quote on this row is not closed properly; close it, and write a quote inside a word as ""`},
		{"a,b,c", "columns: [1, 1]", "f.yaml:2: columns names column 1 twice; write [1, 2]"},
		{"a,b,c", "colums: [1, 2]", `f.yaml:2: unknown key "colums"; did you mean "columns"?`},
		{"", "", "f.yaml:1: the word list has 0 pairs; give it from 1 to 4999"},
		{"a,b", "pictures: 2", "f.yaml:2: pictures is 2, but the list and the board allow only 1 different pairs; remove it"},
		{"a,b", "refill: endless", "f.yaml:2: a word list cannot have endless refills; give refill a number of pairs"},
		{"a,b", "layout: '11'", "f.yaml:2: the cell at [1, 1] has a fixed picture, but this level's tiles are words; use ? there"},
		{"a," + strings.Repeat("b", 61), "", `w.csv:1: "` + strings.Repeat("b", 40) + `…" does not fit a tile; use from 1 to 60 characters`},
	} {
		if got := loadWords(c.saved, c.keys); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.saved, got, c.want)
		}
	}
}

func TestAWordWithTwoPartnersMatchesBoth(t *testing.T) {
	matches := mustParse(t, "pairs: [[7×8, 56], [8×7, 56], [010, ten]]").Recipe.Rules.Partners
	if !matches(1, 2) || !matches(2, 3) || matches(1, 3) || matches(2, 2) || !matches(5, 4) {
		t.Error("the partners are wrong")
	}
}

func TestTheBoardFitsAnyList(t *testing.T) {
	list := ""
	for count := 1; count <= 24; count++ {
		list += fmt.Sprintf("[a%d, b%[1]d],", count)
		level := mustParse(t, "pairs: ["+list+"]")
		if verdict, problems := level.Check(t.Context(), 1); verdict != solve.Solved || level.Recipe.Layout.Count() != 2*min(count, usualWordPairs) {
			t.Errorf("%d pairs: %d tiles, %v", count, level.Recipe.Layout.Count(), problems)
		}
	}
}
