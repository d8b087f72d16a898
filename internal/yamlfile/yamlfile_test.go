package yamlfile

import (
	"fmt"
	"strings"
	"testing"
)

func aliasBomb() string {
	var text strings.Builder
	text.WriteString("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n")
	for i := 1; i < 12; i++ {
		fmt.Fprintf(&text, "a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text.String()
}

func TestProblemsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\nb：2":                   `f:2: this "：" is a full-width colon`,
		"a: 1\nb:2":                   "f:2: there is no space after the colon",
		"a = 1":                       `f:1: YAML does not use "="`,
		"a:\n\tb: 1":                  "f:2: this line is indented with a tab",
		"a: 1\nb: 2\na: 3":            `f:3: "a" is already set on line 1`,
		"a: 1\n---\nb: 2":             "f:3: a second document starts here",
		"a: 1\nb: [x，y]":              `f:2: "x，y" is one item`,
		"a: 1\nb: [1, 2\nc: 3\nd: 4":  "f:2: this is not valid YAML",
		"a: 1\nb: 2\nc: x: y\nd: 4":   "f:3: this is not valid YAML",
		"a: 1\nb: *missing":           "f:2: this is not valid YAML",
		"a: [1,\n 2]\nb: 'x\nc: 3":    "f:3: this is not valid YAML",
		"a: !wow":                     `f:1: YAML reads "!wow" as a tag`,
		"a: &a [*a]":                  "f:1: with its aliases expanded",
		aliasBomb():                   "with its aliases expanded",
		strings.Repeat("[", 1_000_00): "f:1: this is not valid YAML",
	} {
		if got := Parse("f", text).Problems; len(got) != 1 || !strings.Contains(got.String(), want) {
			t.Errorf("%.40q: got %v, want %s", text, got, want)
		}
	}
}

func TestHarmlessFormsPass(t *testing.T) {
	for _, text := range []string{
		"---\na: x\n---\n", "a:\u00a0x", "a:\tx\n\t\n", "b: |\n  c：d\n  e:f\na: x", "b: &b {a: x}\n<<: *b",
	} {
		doc := Parse("f", text)
		if got := doc.Fields(doc.Root, "a", "b")["a"]; got == nil || got.Text != "x" || len(doc.Problems) > 0 {
			t.Errorf("%q: got %v, %v", text, got, doc.Problems)
		}
	}
}

func TestParseInt(t *testing.T) {
	for text, want := range map[string]int{"010": 10, "２０": 20, "20.0": 20, "+3": 3} {
		if got, ok := ParseInt(text); got != want || !ok {
			t.Errorf("%q: got %d, %v", text, got, ok)
		}
	}
	for _, text := range []string{"1.9", "1.000", "0x10", "1e2", "1,000", "", "99999999999"} {
		if got, ok := ParseInt(text); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestTextCutByACommentIsPointedOut(t *testing.T) {
	doc := Parse("f", "a: Level #1\nb: Level # a note\nc: #ff0000")
	for _, entry := range doc.Root.Entries {
		doc.Text(entry.Value)
	}
	want := `f:1: warning: "#1" is a comment, not a part of a; put the value in quotes` + "\n" +
		"f:3: c has no value, because # starts a comment unless it is in quotes; write some text"
	if got := doc.Problems.String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
