package yamlfile

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPatchChangesOnlyWhatDiffers(t *testing.T) {
	for _, c := range []struct{ before, values, after string }{
		{"a:   1   # x\n\nb: 'it''s #' # y", "{a: 2, b: z}", "a:   2   # x\n\nb: z # y"},
		{"a: # x\nb: 猫 猫\n  猫\nc: 1\n", "{a: 1, b: 2, c: 1}", "a: 1 # x\nb: 2\nc: 1\n"},
		{"a: 1 # x\nb: 2\nc: 3", "{b: 2, d: [4]}", "# x\nb: 2\nd: [4]"},
		{"a: 1\n", "{}", ""},
		{"# only a note", "{a: 1}", "# only a note\na: 1"},
		{"a: # x\n  # y\n  b: 1 # z\nc: 2", "{a: 3, c: 2}", "a: 3 # x\n# y\n# z\nc: 2"},
		{"a:\n- 1 # x\n- 2 # y\n- 3\n", "{a: [1, 3]}", "a:\n- 1 # x\n# y\n- 3\n"},
		{"a:\n  - b: 1\n  - 2\n", "{a: [{b: 1, c: 2}, 2, 3]}", "a:\n  - b: 1\n    c: 2\n  - 2\n  - 3\n"},
		{"a: [ 1, # x\n  2,\n  3 ]", "{a: [2, 3]}", "a: [ # x\n  2,\n  3 ]"},
		{"a: {猫: 1,  b: 2,}", "{a: {猫: 1, c: 3}}", "a: {猫: 1, c: 3,}"},
		{"a: &n 1\nb: *n\n", "{a: 1, b: 2}", "a: &n 1\nb: 2\n"},
		{"a: &n {x: 1}\n<<: *n\n", "{a: {x: 1}, x: 2}", "a: &n {x: 1}\n<<: *n\nx: 2\n"},
		{"a：1\nb：2\n", "{a: 1, b: 3}", "a：1\nb: 3\n"},
		{"---\n  a: 1\n...\n", "{a: 1, b: 2}", "---\n  a: 1\n  b: 2\n...\n"},
	} {
		if got, err := Patch("f", c.before, Parse("", c.values).Root); got != c.after || err != nil {
			t.Errorf("%q: got %q, %v; want %q", c.before, got, err, c.after)
		}
	}
}

func TestPatchRefusesWhatItCannotDoCleanly(t *testing.T) {
	for before, want := range map[string]string{"a: &n 1\nb: *n": "would also alter", "a: [": "not valid YAML", "- a": "would also alter"} {
		if _, err := Patch("f", before, Parse("", "{a: 2, b: 1}").Root); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", before, err)
		}
	}
}

func TestAnyTextIsReadBack(t *testing.T) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")
	awkward := rapid.StringOf(rapid.RuneFrom([]rune("a1 :#-,[]{}'\"\\\n\t&*!|>%@`~?，：\u0085\u00a0\u2028\ufeff🐱")))
	texts := rapid.OneOf(awkward, rapid.String(), rapid.SampledFrom([]string{"null", "No", "010", "1e3", "5:00"}))
	rapid.Check(t, func(t *rapid.T) {
		const before = "a: 1\nb: [2]\nc:\n- 3\n"
		text := texts.Draw(t, "text")
		value := NewText(text)
		after, err := Patch("f", before, Parse("", before).Root.With("a", value).With("b", NewList(value)).With("c", NewList(value)))
		if doc := Parse("f", after); err != nil || doc.Root.Get("a").Text != text || doc.Root.Get("b").Items[0].Text != text || strings.Count(after, "\n") != 4 {
			t.Fatalf("got %q, %v", after, err)
		}
	})
}
