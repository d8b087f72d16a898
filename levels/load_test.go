package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// parseText reads a level whose lines are parted by " / ".
func parseText(text string) (*Level, diag.List) {
	return Parse(files.Disk("f.yaml"), strings.ReplaceAll(text, " / ", "\n"), nil)
}

func mustParse(t *testing.T, text string) *Level {
	t.Helper()
	level, problems := parseText(text)
	if len(problems) > 0 {
		t.Fatalf("%q: %v", text, problems)
	}
	return level
}

// byLine gives problems as "line: message", one a line.
func byLine(problems diag.List) string { return strings.ReplaceAll(problems.String(), "f.yaml:", "") }

func TestSamples(t *testing.T) {
	clean, _ := Load(files.Disk("testdata/clean.yaml"), nil)
	same, _ := filepath.Glob("testdata/same-*")
	wrong, _ := filepath.Glob("testdata/error-line*")
	if len(same) < 4 || len(wrong) < 6 {
		t.Fatalf("samples are missing: %v, %v", same, wrong)
	}
	for _, name := range same {
		if level, problems := Load(files.Disk(name), nil); len(problems) > 0 || level.Fingerprint() != clean.Fingerprint() || level.Name.String() != "第一关" {
			t.Errorf("%s: got %+v, %v", name, level, problems)
		}
	}
	for _, name := range wrong {
		line := regexp.MustCompile(`line(\d+)`).FindStringSubmatch(name)[1]
		if level, problems := Load(files.Disk(name), nil); level != nil || len(problems) != 1 || problems[0].Place() != name+":"+line || problems[0].Fix.IsZero() {
			t.Errorf("%s: got %v", name, problems)
		}
	}
}

func TestDefaults(t *testing.T) {
	level := mustParse(t, "pictures: 8")
	rules := level.Recipe.Rules
	got := fmt.Sprintln(level.Name, rules.Links, rules.Gravity, rules.Goal, rules.TimeLimit, level.Recipe.Reserve, level.Aids)
	if want := fmt.Sprintln("f {2 true} none {0 0 0} 0 0", session.Aids{Hints: 3, Shuffles: 3, Undos: session.Unlimited}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if width, height := level.Recipe.Layout.Size(); width != 16 || height != 10 || level.Recipe.Dealt() != 160 {
		t.Errorf("the board is %dx%d", width, height)
	}
}

func TestTimes(t *testing.T) {
	for text, want := range map[string]engine.Millis{
		"300": 300_000, "5:00": 300_000, "5m": 300_000, "5 Minutes": 300_000, "５：００": 300_000, "1.5m": 90_000,
		"1分30秒": 90_000, "1m 30s": 90_000, "1:02:03": 3_723_000, "90:00": 5_400_000, "010": 10_000, "None": 0,
	} {
		if got := mustParse(t, "pictures: 8 / time: "+text).Recipe.Rules.TimeLimit; got != want {
			t.Errorf("%s: got %d ms, want %d", text, got, want)
		}
	}
	for _, text := range []string{"2.30", "5:7", "5:60", "0", "1 30s", "5m30", "25h", "-18446744000", "500ms", "[5]"} {
		if _, problems := parseText("pictures: 8 / time: " + text); len(problems) != 1 || !strings.HasPrefix(byLine(problems), "2: time cannot be") {
			t.Errorf("%s: got %v", text, problems)
		}
	}
}

func TestLayouts(t *testing.T) {
	for text, want := range map[string]string{
		"layout: | /   #1?_ /   .1?.":                              "[[# 1 ? _] [. 1 ? .]]",
		"layout: | /   12 ? /   ?  12":                             "[[12 ?] [? 12]]",
		"layout: | /   12 /   21":                                  "[[1 2] [2 1]]",
		"layout: | /  /   ？＃？ /  / size: 3x1":                      "[[? # ?]]",
		"layout: ['#??', '...']":                                   "[[# ? ?] [. . .]]",
		"layout: AayA / legend: {A: 5, a: '?', y: {Picture: '?'}}": "[[A a y A]]",
	} {
		if got := fmt.Sprint(LayoutRows(mustParse(t, text+" / pictures: 1").Recipe.Layout)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// mistakes has each text's whole output, so a follow-on message fails it too.
var mistakes = map[string]string{
	"size: 16x10 / pictures: 15":                  "2: 160 dealt tiles do not divide by 15 pictures; use 10 or 16 pictures, or add `spread: true`",
	"size: 16x10 / pictures: 32":                  "2: 160 dealt tiles with 32 pictures give 5 of each, which is not even; use 20 or 40 pictures, or add `spread: true`",
	"size: 2x2 / refill: 3 / pictures: 2":         "3: 10 dealt tiles with 2 pictures give 5 of each, which is not even; use 1 or 5 pictures, or add `spread: true`",
	"size: 2x2 / pictures: 3 / spread: true":      "2: 4 dealt tiles are too few for a pair each of 3 pictures; use `pictures: 2` or fewer, or add tiles",
	"pictures: 1 / size: 3x3":                     "2: the number of dealt tiles is odd (9), so one would be left over; add or remove a tile",
	"":                                            "1: pictures is missing; say how many different pictures to deal, as in `pictures: 20`",
	"name: a / size: 60x60":                       "2: pictures is missing; say how many different pictures to deal, as in `pictures: 40`",
	"layout: | /   11 /   1_":                     "3: picture 1 occurs 3 times, last at [1, 2], which is not even; add or remove one",
	"layout: '#.'":                                "1: the layout has no tiles; put ? in the cells that are to hold one",
	"pictures: 8 / size: 61x2":                    "2: a board cannot be 61x2; use from 1 to 60 columns and rows",
	"size: 16 / pictures: 7":                      `1: size cannot be "16"; write columns x rows, such as 16x10`,
	"size: 4x1 / layout: '11'":                    "1: size is 4x1, but the layout is 2x1; remove size: the layout sets it",
	"format: 2 / lasers: on":                      "1: format 2 needs a newer version of the game; update the game; this one reads format 1",
	"pictures: 8 / Pictures: 9":                   `2: "Pictures" is already set on line 1; keep one of the two`,
	"pictures: 8 / turns: fre":                    `2: turns cannot be "fre"; did you mean "free"?`,
	"pictures: 8 / turns: 5":                      `2: turns cannot be "5"; write a whole number from 0 to 4, or free`,
	"pictures: 8 / outside: maybe":                `2: outside cannot be "maybe"; write true or false`,
	"pictures: 8 / stars: [9, 1]":                 "2: the scores for the stars do not rise; put the lowest first",
	"pictures: 8 / stars: 500":                    "2: stars needs a list of two or three scores; write [500, 1500, 2500]",
	"pictures: 8 / goal: 500":                     `2: goal cannot be "500"; write clear, {score: 500}, {pairs: 20} or {time: 60}`,
	"pictures: 8 / goal: {pairs: 81}":             "2: the goal is 81 pairs, but there are only 80; lower the goal, or add tiles or refills",
	"pictures: 8 / goal: {score: 9000}":           "2: the goal is 9000 points, but 80 pairs score 3900 at most; lower the goal, or add tiles or refills",
	"pictures: 8 / refill: endless / goal: clear": "3: a board with endless refills can never be cleared; use a goal of {score: N} or {pairs: N}, or remove goal to play for a high score",
	"pictures: 8 / header: true":                  "2: warning: header does nothing unless pairs names a file; remove it",
	"```yaml / pictures: 8 / ```":                 "1: this line is a Markdown fence, not YAML; remove it\n3: this line is a Markdown fence, not YAML; remove it",

	"layout: | /   11 /   1 /   11":                  `3: row 2 has 1 cell, but other rows have 2; make all rows the same length, with "." for cells outside the shape`,
	"size: 2x2 / layout: | /   1 /   11":             `3: row 1 has 1 cell, but other rows have 2; make all rows the same length, with "." for cells outside the shape`,
	"layout: | /   1111 /   1  1 /   1111":           `3: this row has spaces between cells, but other rows have none; put spaces between all the cells or none, with "." for cells outside the shape`,
	"layout: | /   1111 /   0110 /   0110":           `3: the cell at [1, 2] and 3 more cannot be "0"; use ? for a dealt tile, a picture's number from 1, # for a wall, _ for an empty cell or . for a gap`,
	"layout: /   11 /   11":                          "2: YAML does not keep the rows of this layout apart; write `layout: |`, then the rows on their own lines, indented alike",
	"layout: /   - '11' /   - ##":                    "3: YAML does not read this row as text; write `layout: |`, then the rows on their own lines, indented alike",
	"layout: |":                                      "1: the layout has no rows; write `layout: |`, then the rows on their own lines, indented alike",
	"layout: Aa / legend: {A: 1}":                    `1: the cell at [2, 1] cannot be "a"; did you mean "A"?`,
	"layout: AA / legend: {AB: 1}":                   `2: "AB" cannot stand in a layout; use one letter, from A to Z or a to z`,
	"layout: AA / legend: {A: {pictur: 1}}":          `2: unknown key "pictur"; did you mean "picture"?`,
	"layout: AA / legend: {A: {picture: 1, ice: 2}}": "2: warning: \"ice\" does nothing in a level with no plugins; list the plugin that reads it under `rules`",

	// A mistyped key hides the checks that need it, and no others.
	"picturs: 8":                                 `1: unknown key "picturs"; did you mean "pictures"?`,
	"pictures: 15 / spreed: true":                `2: unknown key "spreed"; did you mean "spread"?`,
	"sise: 6x6 / pictures: 9":                    `1: unknown key "sise"; did you mean "size"?`,
	"layout: AA / legnd: {A: 1}":                 `2: unknown key "legnd"; did you mean "legend"?`,
	"pictures: 8 / refil: 9 / goal: {pairs: 81}": `2: unknown key "refil"; did you mean "refill"?`,
	"gravety: down / hints: -1 / pictures: 15 / stuck: loose": `1: unknown key "gravety"; did you mean "gravity"?
2: hints cannot be "-1"; write a whole number from 0 to 9999, or unlimited
3: 160 dealt tiles do not divide by 15 pictures; use 10 or 16 pictures, or add ` + "`spread: true`" + `
4: stuck cannot be "loose"; did you mean "lose"?`,
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		if level, problems := parseText(text); byLine(problems) != want || (level != nil) != strings.Contains(want, "warning") {
			t.Errorf("%q:\n got %s\nwant %s", text, byLine(problems), want)
		}
	}
}

func TestFileAndBoardLimits(t *testing.T) {
	row := " /   " + strings.Repeat("?", 60)
	mustParse(t, "pictures: 1 / layout: |"+strings.Repeat(row, 60))
	for text, want := range map[string]string{
		"layout: |" + strings.Repeat(row, 10_000):        "62: the layout is larger than the limit of 60x60 cells; make it smaller",
		"layout: | /   " + strings.Repeat("? ", 400_000): "2: the layout is larger than the limit of 60x60 cells; make it smaller",
		"pairs: []":          "1: the word list has 0 pairs; give it from 1 to 50000",
		"legend: &a {A: *a}": "1: with its aliases expanded, the file passes the limit of 200000 values, 4 MB or 32 levels; remove the aliases that repeat or contain each other",
	} {
		if _, problems := parseText(text); byLine(problems) != want {
			t.Errorf("%.30q: got %.300s", text, byLine(problems))
		}
	}
	name := filepath.Join(t.TempDir(), "big.yaml")
	if err := os.WriteFile(name, make([]byte, 1<<20+1), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, problems := Load(files.Disk(name), nil); !strings.Contains(problems.String(), "larger than the limit of 1024 KB") {
		t.Errorf("got %v", problems)
	}
}

func TestCheckNamesTheObstacle(t *testing.T) {
	for text, want := range map[string]string{
		"size: 4x4 / pictures: 4":                                 "solved ",
		"outside: no / pictures: 1 / layout: | /   ?#?? /   ##?_": "impossible 4: this level cannot be won: walls shut the tile at [1, 1] in with no partner; open a wall, or give each walled-off part an even number of tiles",
		"turns: 0 / layout: | /   1_ /   _1":                      "impossible 3: this level cannot be won: no line can ever join the tile at [1, 1] to a partner; move some tiles or walls, or allow more turns",
		"outside: no / gravity: down / layout: | /   12 /   21":   "impossible 3: this level cannot be won: every order of play ends with tiles that cannot go; move some tiles or walls, or allow more turns",
		"size: 2x2 / pictures: 1 / goal: {score: 30}":             "solved 3: warning: only combos reach 30 points, so a slow player can clear the board and lose; lower the goal, or add tiles or refills",
	} {
		if verdict, problems := mustParse(t, text).Check(t.Context(), 2); verdict.String()+" "+byLine(problems) != want {
			t.Errorf("%q:\n got %s %s\nwant %s", text, verdict, byLine(problems), want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(strings.ReplaceAll(text, " / ", "\n"), "word,meaning\ncat,\"猫\"\n")
	}
	f.Add("pairs: w.csv\ncolumns: [1, 2]\n", "sep=;\ntitle\na;b;c\n12\";d\n")
	f.Add("pairs: w.csv\nsize: 4x2\n", "No.,word,meaning\n1,a,b\n")
	f.Fuzz(func(t *testing.T, text, words string) {
		level, problems := Source{Main: "f.yaml", Files: map[string]string{"f.yaml": text, "w.csv": words}}.Load()
		if (level == nil) != problems.HasErrors() {
			t.Fatalf("got %v with %v", level, problems)
		}
		for _, problem := range problems {
			if problem.Line < 1 || problem.Fix.IsZero() && !strings.Contains(problem.Error(), "no such file") {
				t.Errorf("no line or no fix: %v", problem)
			}
		}
		if level != nil && level.Recipe.Layout.Count()%2 == 1 && level.Recipe.Rules.Script == nil {
			t.Errorf("an odd number of tiles was accepted")
		}
		NewSketch(files.Disk("testdata/f.yaml"), text, func(*yamlfile.Node) []scripting.Use { return nil })
	})
}
