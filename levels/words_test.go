package levels

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lianliankan/engine/solve"
	"lianliankan/internal/files"
	"lianliankan/internal/wordlist"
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

func TestWordListChoicesAndMistakes(t *testing.T) {
	for _, c := range []struct{ saved, keys, want string }{
		{"\xef\xbb\xbfcat,猫\r\ndog,狗\r\n", "", "cat=猫 dog=狗"},
		{"cat,\xc3\xa8\r\ndog,\xb9\xb7\r\n", "", "cat=猫 dog=狗"},
		{"\xff\xfec\x00a\x00t\x00\t\x00\x2b\x73\n\x00d\x00o\x00g\x00\t\x00\xd7\x72", "", "cat=猫 dog=狗"},
		{"序号,单词,释义,备注\n1,cat,猫,pet\n2,dog,狗,", "", "cat=猫 dog=狗"},
		{"Tier,Name\na,b", "header: true", "a=b"},
		{"word,meaning\na,b", "header: false", "word=meaning a=b"},
		{"1,a,b\n2,c,d", "columns: [3, 2]", "b=a d=c"},
		{"word,单词", "", "word=单词 w.csv:1: warning: \"word\" and \"单词\" may be a header, but are taken as a pair; add `header: true` or `header: false` to the level"},
		{"a,b\ncat\n", "", `a=b w.csv:2: warning: 1 row gives no pair and is skipped: line 2 "cat"; give each row a word and its partner, or remove it`},
		{"cat.png,cat", "", `cat.png=cat w.csv:1: warning: the picture "cat.png" is not beside the list, so its name is shown; check the name and the folder`},
		{"a,b,c", "columns: [1, 1]", "f.yaml:2: columns names column 1 twice; write [1, 2]"},
		{"a,b,c", "colums: [1, 2]", `f.yaml:2: unknown key "colums"; did you mean "columns"?`},
		{"", "", "w.csv:1: the list is empty; put each word and its partner on one line, with a tab or a comma between them"},
		{"a,b", "voice: French", `f.yaml:2: voice cannot be "French"; write a language such as fr or en-GB, one for each side as in [en, zh], or none`},
		{"a,b", "pictures: 2", "f.yaml:2: pictures is 2, but the list and the board allow only 1 different pairs; remove it"},
		{"a,b", "refill: endless", "f.yaml:2: a word list cannot have endless refills; give refill a number of pairs"},
		{"a,b", "layout: '11'", "f.yaml:2: the cell at [1, 1] has a fixed picture, but this level's tiles are words; use ? there"},
	} {
		if got := loadWords(c.saved, c.keys); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.saved, got, c.want)
		}
	}
}

func TestPairsInTheLevelHaveSectionsSoundsAndPictures(t *testing.T) {
	level := mustParse(t, "voice: [fr, zh]\npairs:\n  - section: Unit 1\n  - [chat, 猫, chat.mp3]\n  - [pomme, 'theme:7']")
	want := []wordlist.Pair{
		{Line: 4, Words: [2]string{"chat", "猫"}, Section: "Unit 1", Sound: "chat.mp3"}, {Line: 5, Words: [2]string{"pomme", "theme:7"}, Section: "Unit 1"},
	}
	if !slices.Equal(level.Lesson.Pairs, want) || level.Pictures() != 7 || level.Lesson.Language(0) != "fr" || level.Lesson.Language(1) != "zh" {
		t.Errorf("%+v, %d pictures", level.Lesson, level.Pictures())
	}
}

func TestARoundOfALongBareListLoadsFromItsSourceAlone(t *testing.T) {
	var list strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&list, "word%d,词%d\n", i, i)
	}
	list.WriteString("word19999,词19998\n")
	level, problems := Load(files.Top(fstest.MapFS{"w.csv": {Data: []byte(list.String())}}, "").Join("w.csv"), nil)
	if level == nil || len(level.Lesson.Pairs) != 20_001 || !level.Lesson.FreeBoard || !level.Lesson.OnlyRounds {
		t.Fatal(problems)
	}
	round, _ := level.Round(level.Lesson.Pairs[19_995:20_000], 3)
	again, problems := round.Source.Load()
	if again == nil || again.Source.Files["w.csv"] != "" || again.Fingerprint() != level.Fingerprint() || again.Name.String() != "w" {
		t.Fatal(problems)
	}
	width, height := again.Recipe.Layout.Size()
	verdict, _ := again.Check(t.Context(), 3)
	if matches := again.Recipe.Rules.Partners; width != 3 || height != 4 || verdict != solve.Solved || again.Words[8] != "word19999" || !matches(9, 8) || matches(7, 10) {
		t.Errorf("%dx%d, %v, %v", width, height, verdict, again.Words)
	}
	round.Source.Files[wordlist.RoundFile] = `{"pairs": [{"words": ["a", "b"]}], "columns": -1}`
	if damaged, _ := round.Source.Load(); damaged != nil {
		t.Error("a damaged round loads")
	}
}

func TestALevelThatNotepadSavedAsTextIsNoList(t *testing.T) {
	folder := files.Top(fstest.MapFS{"a.yaml.txt": {Data: []byte("size: 4x4\npictures: 4")}, "b.txt": {Data: []byte("size: 大小\ncat: 猫\ndog: 狗")}}, "")
	level, _ := Load(folder.Join("a.yaml.txt"), nil)
	list, _ := Load(folder.Join("b.txt"), nil)
	if level.Lesson != nil || len(list.Words) != 6 {
		t.Errorf("%v, %v", level.Words, list.Words)
	}
}

func TestARoundKeepsABoardThatTheLevelFixes(t *testing.T) {
	level := mustParse(t, "size: 2x2\npairs: [[a, b], [c, d], [e, f]]")
	round, problems := level.Round(level.Lesson.Pairs[1:], 4)
	if width, _ := round.Recipe.Layout.Size(); level.Lesson.FreeBoard || level.Lesson.PerRound != 2 || width != 2 || round.Words[0] != "c" {
		t.Errorf("%+v %s", round.Lesson, problems)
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
