//go:build !js

package fonts

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWrap(t *testing.T) {
	useNoFonts(t)
	// In this style a Latin letter is 6 pixels wide, and a Chinese character 10.
	style := Style{Size: 10, Mono: true}
	for _, c := range []struct {
		text  string
		width float64
		want  string
	}{
		{"", 50, ""},
		{"one two  three", 45, "one two|three"},
		{"one\r\n\n  two\n", 100, "one||  two|"},
		{"a abcdefghij", 25, "a|abcd|efgh|ij"},
		{"well-known -5", 40, "well-|known|-5"},
		{"a 1\u00a0km", 31, "a|1\u00a0km"},
		{"一二三四五", 30, "一二三|四五"},
		{"一二三。四五", 30, "一二|三。四|五"},
		{"一二三四五六七八九。", 80, "一二三四五|六七八九。"},
		{"一二（三）四", 30, "一二|（三）|四"},
		{"一二Lua三", 30, "一二|Lua三"},
		{"一。”二", 5, "一。”|二"},
		{"ab", 0, "a|b"},
		{"..........", 25, "....|....|.."},
		{"👩\u200d🚀🇨🇳🇬🇧", 1, "👩\u200d🚀|🇨🇳|🇬🇧"},
	} {
		if got := strings.Join(Wrap(c.text, style, c.width), "|"); got != c.want {
			t.Errorf("%q in %v: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrapKeepsAllTextWithinTheWidth(t *testing.T) {
	useNoFonts(t)
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	pieces := rapid.SampledFrom([]string{" ", "\n", "a", "Wide", "连", "看。", "（连", "é", "x-", "שלום"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 80).Draw(t, "text"), "")
		style, width := Style{Size: 10}, rapid.Float64Range(35, 400).Draw(t, "width")
		lines := Wrap(text, style, width)
		for _, line := range lines {
			if Width(line, style) > width || strings.HasPrefix(line, "。") {
				t.Fatalf("the line %q is too wide or starts badly", line)
			}
		}
		if squeeze := strings.NewReplacer(" ", "", "\n", "").Replace; squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("got %q", lines)
		}
	})
}
