package scripting

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Label is what a form shows for the name of an option, or for one of its choices. That is
// the word itself, unless the plugin's `labels` have it.
func (p *Plugin) Label(word string) i18n.Message {
	if label, found := p.labels[word]; found {
		return label
	}
	return i18n.Raw(word)
}

func (d *declarer) readLabels() {
	p, labels := d.plugin, d.node("labels")
	if labels == nil || labels.Kind == yamlfile.List && len(labels.Items) == 0 {
		return
	}
	words := p.optionNames()
	for _, option := range p.Options {
		words = append(words, option.Choices...)
	}
	p.labels = map[string]i18n.Message{}
	fields := d.Fields(labels, words...)
	for _, word := range words {
		if label := fields[word]; label != nil {
			p.labels[word] = i18n.Variants(d.Translations(label))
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
