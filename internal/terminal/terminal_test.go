package terminal

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

var shown = map[string]string{
	"plain\t连连看 👩\u200d👧 \"a\\b\" \ufffd": "plain\t连连看 👩\u200d👧 \"a\\b\" \ufffd",
	"\x1b]0;title\a":             `\x1b]0;title\a`,
	"one\ntwo\rthree\n":          `one\ntwo\rthree\n`,
	"\x00\x7f\u009b2J":           `\x00\x7f\u009b2J`,
	"a\u202egpj.exe\u2066\u2028": `a\u202egpj.exe\u2066\u2028`,
}

func TestLinesSpellWhatWouldAct(t *testing.T) {
	for text, want := range shown {
		var out strings.Builder
		fmt.Fprintln(Lines(&out), text)
		if out.String() != want+"\n" {
			t.Errorf("%q is written as %q", text, out.String())
		}
	}
	var out strings.Builder
	fmt.Fprint(Lines(&out), "\x9b2J")
	if out.String() != `\x9b2J` {
		t.Errorf("a lone byte is written as %q", out.String())
	}
}

func TestJSONStaysExact(t *testing.T) {
	for text := range shown {
		var out strings.Builder
		if err := json.NewEncoder(JSONLines(&out)).Encode(text); err != nil {
			t.Fatal(err)
		}
		var back string
		if err := json.Unmarshal([]byte(out.String()), &back); err != nil || back != text || strings.ContainsAny(out.String(), "\x1b\x7f\u009b\u202e\u2066") {
			t.Errorf("%q is written as %q, and read as %q: %v", text, out.String(), back, err)
		}
	}
}
