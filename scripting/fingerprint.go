package scripting

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/internal/i18n"
)

// Fingerprint writes all that decides how the script plays: its code without comments,
// layout, titles and labels, its options and the legend's properties.
func (s *Script) Fingerprint(w io.Writer) {
	for _, p := range s.plugins {
		titles := []string{p.Name.In(i18n.English), p.Name.In(i18n.Chinese), p.About.In(i18n.English), p.About.In(i18n.Chinese)}
		code := slices.Concat(p.codeWithoutLabels(), slices.Concat(p.modules.code...))
		for i, token := range code {
			isTitle := token.Type == parse.TString && code.isAssigned(i-2) && slices.Contains(titles, token.Str) &&
				slices.Contains([]string{"name", "about", "en", "zh"}, code[i-2].Str)
			if !isTitle && token.Type != ';' && (token.Type != ',' || !code.is(i+1, '}')) {
				fmt.Fprintf(w, "%t %q\n", token.Type == parse.TString, token.Str)
			}
		}
		fmt.Fprintln(w, describe(p.options, whole))
	}
	for _, letter := range slices.Sorted(maps.Keys(s.legend)) {
		for _, name := range slices.Sorted(maps.Keys(s.legend[letter])) {
			fmt.Fprintf(w, "%c %q %s\n", letter, name, describe(s.legend[letter][name], whole))
		}
	}
}

// codeWithoutLabels leaves out `labels = {…}`, where that is plain text that no code refers to.
func (p *Plugin) codeWithoutLabels() tokens {
	code := p.code
	named := func(token ast.Token) bool { return token.Str == "labels" }
	start := slices.IndexFunc(code, named)
	if p.labels == nil || !code.isAssigned(start) || !code.is(start+2, '{') || slices.ContainsFunc(code[start+1:], named) {
		return code
	}
	end := start + 3
	for depth := 1; depth > 0; end++ {
		switch {
		case code.is(end, '{'):
			depth++
		case code.is(end, '}'):
			depth--
		case !code.isAssigned(end) && !code.is(end, parse.TString, '=', ',', ';', '[', ']'):
			return code
		}
	}
	if code.isMember(start) { // M.labels = {…}
		start -= 2
	} else if code.is(end, ',') {
		end++
	}
	return slices.Concat(code[:start], code[end:])
}
