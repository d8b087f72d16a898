package scripting

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// tokens are a file's code without its comments and layout.
type tokens []ast.Token

// scan reads as far as the text is Lua.
func scan(source string) tokens {
	source = strings.TrimPrefix(source, "\uFEFF")
	if strings.HasPrefix(source, "#!") {
		source = "--" + source
	}
	var code tokens
	scanner, lexer := parse.NewScanner(strings.NewReader(source), ""), &parse.Lexer{}
	for {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF {
			return code
		}
		code = append(code, token)
	}
}

func (t tokens) is(i int, types ...int) bool {
	return i >= 0 && i < len(t) && slices.Contains(types, t[i].Type)
}

func (t tokens) isMember(i int) bool { return t.is(i, parse.TIdent) && t.is(i-1, '.', ':') }

func (t tokens) isAssigned(i int) bool { return t.is(i, parse.TIdent) && t.is(i+1, '=') }

// lineOf gives the first line that assigns to a name, or 1.
func (t tokens) lineOf(name string) int {
	for i, token := range t {
		if token.Str == name && t.isAssigned(i) {
			return token.Pos.Line
		}
	}
	return 1
}

// lineOfText gives the first line on which a text is assigned to a name, or to any for "". It is 0 if there is none.
func (t tokens) lineOfText(name, text string) int {
	for i, token := range t {
		if token.Type == parse.TString && token.Str == text && (name == "" || t.isAssigned(i-2) && t[i-2].Str == name) {
			return token.Pos.Line
		}
	}
	return 0
}

// reads reports whether the code fetches a field of this name from anything.
func (t tokens) reads(name string) bool {
	for i, token := range t {
		if token.Str == name && t.isMember(i) && !t.isAssigned(i) && !t.is(i-3, parse.TFunction) {
			return true
		}
	}
	return false
}

// unusedFunction gives the line of a function whose name the code has nowhere else, or 0.
func (t tokens) unusedFunction(name string) int {
	named := func(token ast.Token) bool { return token.Str == name }
	i := slices.IndexFunc(t, named)
	defines := t.is(i-1, parse.TFunction) || t.isMember(i) && t.is(i-3, parse.TFunction) || t.isAssigned(i) && t.is(i+2, parse.TFunction)
	if !defines || slices.ContainsFunc(t[i+1:], named) {
		return 0
	}
	return t[i].Pos.Line
}

// parameters gives those of the function that a line defines under a name. For
// `function M:name(…)` it also gives the table's name.
func (t tokens) parameters(line int, name string) (names []string, table string) {
	for i, token := range t {
		if token.Pos.Line != line || token.Str != name {
			continue
		}
		open := i + 1
		switch {
		case t.isAssigned(i) && t.is(i+2, parse.TFunction):
			open = i + 3
		case !t.is(i-1, parse.TFunction) && !t.is(i-3, parse.TFunction) || !t.is(open, '('):
			continue
		case t.is(i-1, ':'):
			table = t[i-2].Str
		}
		for j := open + 1; t.is(j, parse.TIdent) && t.is(j-1, '(', ','); j += 2 {
			names = append(names, t[j].Str)
		}
		break
	}
	return names, table
}

func (t tokens) quotes(texts ...string) bool {
	return slices.ContainsFunc(t, func(token ast.Token) bool {
		return token.Type == parse.TString && slices.Contains(texts, token.Str)
	})
}

// LooksLikeLevel reports whether a file has a `level` hook and sets a board. It does not
// run the file, so it also answers for one with mistakes in it.
//
// Deprecated: It misses some levels. levels.IsLevelFile runs the file, and does not.
func LooksLikeLevel(source string) bool {
	code := scan(source)
	hasHook, setsBoard := false, false
	for i, token := range code {
		isValue := code.isAssigned(i) && code.is(i+2, parse.TFunction, '{') ||
			code.isAssigned(i) && code.is(i+2, parse.TIdent) && code.is(i-1, '{', ',') && code.is(i+3, ',', '}')
		switch token.Str {
		case "level":
			hasHook = hasHook || isValue || code.isMember(i) && code.is(i-3, parse.TFunction)
		case "size", "width", "layout", "pictures", "pairs":
			setsBoard = setsBoard || code.isAssigned(i)
		}
	}
	return hasHook && setsBoard
}
