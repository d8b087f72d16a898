package scripting

import (
	"strings"
	"testing"

	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

const labelledOptions = `options = { fuse = 3, side = "left" }, limits = { side = { "left", "right" } }`

func TestLabelsNameOptionsAndChoices(t *testing.T) {
	p, problems := Open("p.lua", `return { `+labelledOptions+`, labels = { fuse = { en = "Fuse", zh = "引线" }, left = "Port" } }`, nil)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for word, want := range map[string]string{"fuse": "引线", "left": "Port", "side": "side"} {
		if got := p.Label(word).In(i18n.Chinese); got != want {
			t.Errorf("%s is labelled %q, want %q", word, got, want)
		}
	}
	_, problems = Open("p.lua", `return { `+labelledOptions+`, labels = { fuze = "Fuse" } }`, nil)
	if !problems.HasErrors() || !strings.Contains(problems[0].Fix.In(i18n.English), "fuse") {
		t.Errorf("a mistyped option gives %v", problems)
	}
}

func TestLabelsAreOutsideTheFingerprint(t *testing.T) {
	fingerprint := func(source string) string {
		p, problems := Open("p.lua", strings.ReplaceAll(source, "OPTIONS", labelledOptions), nil)
		if p == nil {
			t.Fatal(problems)
		}
		var text strings.Builder
		New(&yamlfile.Doc{}, []Use{{Plugin: p}}, nil).Fingerprint(&text)
		return text.String()
	}
	const reader = `local M = { OPTIONS } function M.setup(game) game:add_score(#M.labels.fuse) end `
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{`return { OPTIONS }`, `return { OPTIONS, labels = { fuse = { en = "A", zh = "甲" } } }`, true},
		{`return { OPTIONS }`, `return { labels = { ["fuse"] = "A" }, OPTIONS }`, true},
		{`local M = { OPTIONS } return M`, `local M = { OPTIONS } M.labels = { fuse = "A" } return M`, true},
		{reader + `M.labels = { fuse = "A" } return M`, reader + `M.labels = { fuse = "AB" } return M`, false},
		{`return { labels = { fuse = "A" }, OPTIONS, highest_picture = 3 }`, `return { labels = { fuse = "A" }, OPTIONS, highest_picture = 4 }`, false},
	} {
		if same := fingerprint(c.a) == fingerprint(c.b); same != c.same {
			t.Errorf("the same fingerprint is %t for\n%s\n%s", same, c.a, c.b)
		}
	}
}
