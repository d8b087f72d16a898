package sandbox

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
	"golang.org/x/text/width"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// syntaxProblem explains a parser's error, which says only where it gave up.
func syntaxProblem(file, source string, err error) diag.Problem {
	failed, found := errors.AsType[*parse.Error](err)
	if !found {
		return internalProblem(file, 0, err)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n").Replace(source), "\n")
	tokens, stop := scan(source, failed.Pos)
	line := failed.Pos.Line
	if line == parse.EOF {
		line = max(stop.Line, 1)
		if len(tokens) > 0 && stop.Line == parse.EOF {
			line = tokens[len(tokens)-1].Pos.Line
		}
	}
	problem := func(cause, fix i18n.Message) diag.Problem { return diag.New(file, line, cause, fix) }
	switch {
	case failed.Message == "unterminated string":
		line = stop.Line
		return problem(i18n.M("this string is not closed"), i18n.M("end it on the same line with the quote that began it"))
	case strings.Contains(failed.Message, "multiline"):
		line = max(stop.Line, 1)
		return problem(i18n.M("this long string or comment is not closed"), i18n.M("end it with `]]`"))
	case strings.HasPrefix(failed.Message, "ambiguous"):
		return problem(i18n.M("a line that starts with `(` could be a call of the line above"), i18n.M("put `;` before it"))
	case strings.HasPrefix(failed.Message, "Invalid") && failed.Pos.Line > 0:
		text := lines[min(line, len(lines))-1]
		return problem(strayCharacter(text[min(max(failed.Pos.Column-1, 0), len(text)):]))
	}
	open := unclosed(tokens, lines)
	if failed.Pos.Line == parse.EOF && open == nil {
		return problem(i18n.M("the script ends in the middle of a statement"), i18n.M("finish the statement"))
	}
	near := failed.Token
	if open != nil && (failed.Pos.Line == parse.EOF || closers[open.Str] == "end" && endsBlockEarly(tokens, lines, open)) {
		line = open.Pos.Line
		return problem(i18n.M("this `%s` is never closed", open.Str), i18n.M("add the missing `%s`", closers[open.Str]))
	}
	return problem(i18n.M("Lua does not expect %s here", diag.Quote(near)), syntaxFix(tokens, open))
}

// scan gives the tokens up to and including the one at which the parser stopped, and
// where the last attempt to read one began.
func scan(source string, until ast.Position) (tokens []ast.Token, stop ast.Position) {
	scanner := parse.NewScanner(strings.NewReader(source), "")
	for {
		token, err := scanner.Scan(&parse.Lexer{})
		if err != nil || token.Type == parse.EOF {
			return tokens, token.Pos
		}
		if token.Type == parse.TString {
			token.Str = `"`
		}
		tokens = append(tokens, token)
		if until.Line != parse.EOF && scanner.Pos.Line == until.Line && scanner.Pos.Column >= until.Column {
			return tokens, token.Pos
		}
	}
}

func strayCharacter(rest string) (cause, fix i18n.Message) {
	character, _ := utf8.DecodeRuneInString(rest)
	plain := map[rune]string{'“': `"`, '”': `"`, '‘': "'", '’': "'", '。': ".", '、': ",", '【': "[", '】': "]", '—': "-", '\u00a0': " "}[character]
	if narrow := width.LookupRune(character).Narrow(); narrow != 0 && narrow < utf8.RuneSelf {
		plain = string(narrow)
	}
	if plain != "" {
		return i18n.M("%s is a full-width or typographic character", diag.Quote(string(character))),
			i18n.M("switch the keyboard to English and type `%s`", plain)
	}
	for _, habit := range [][2]string{{"!=", "~="}, {"&&", "and"}, {"||", "or"}, {"!", "not"}} {
		if strings.HasPrefix(rest, habit[0]) {
			return i18n.M("Lua has no `%s`", habit[0]), i18n.M("write `%s`", habit[1])
		}
	}
	return i18n.M("Lua does not expect %s here", diag.Quote(string(character))),
		i18n.M("names use English letters, digits and _; put other text in quotes or after `--`")
}

var closers = map[string]string{"function": "end", "if": "end", "do": "end", "repeat": "until", "(": ")", "{": "}", "[": "]"}

func indentOf(token ast.Token, lines []string) int {
	text := lines[min(token.Pos.Line, len(lines))-1]
	return len(text) - len(strings.TrimLeft(text, " \t"))
}

// unclosed finds the block or bracket that is still open. An `end` that is less indented
// than the block it closes was meant for an outer one, which points to the true culprit.
func unclosed(tokens []ast.Token, lines []string) *ast.Token {
	var open []*ast.Token
	var suspect *ast.Token
	for i, token := range tokens {
		if closers[token.Str] != "" {
			open = append(open, &tokens[i])
		} else if last := len(open) - 1; last >= 0 && closers[open[last].Str] == token.Str {
			if suspect == nil && token.Str == "end" && indentOf(token, lines) < indentOf(*open[last], lines) {
				suspect = open[last]
			}
			open = open[:last]
		}
	}
	switch {
	case len(open) == 0:
		return nil
	case suspect != nil && closers[open[len(open)-1].Str] == "end":
		return suspect
	}
	return open[len(open)-1]
}

// endsBlockEarly reports whether the parser stopped at something that belongs outside the open block.
func endsBlockEarly(tokens []ast.Token, lines []string, open *ast.Token) bool {
	last := tokens[len(tokens)-1]
	switch last.Str {
	case "}", ")", ",":
		return len(tokens) > 1 && tokens[len(tokens)-2].Str == "end" ||
			last.Pos.Line > open.Pos.Line && indentOf(last, lines) <= indentOf(*open, lines)
	}
	return false
}

func syntaxFix(tokens []ast.Token, open *ast.Token) i18n.Message {
	var last, before ast.Token
	var header string // an if, while or for that still awaits its then or do
	for i, token := range tokens {
		before, last = last, token
		switch token.Str {
		case "if", "elseif", "while", "for", "then", "do", "function":
			if i < len(tokens)-1 {
				header = token.Str
			}
		}
	}
	wanted := map[string]string{"if": "then", "elseif": "then", "while": "do", "for": "do"}[header]
	switch {
	case last.Str == "=" && wanted != "" && header != "for":
		return i18n.M("compare with `==`")
	case len(last.Str) == 1 && strings.ContainsAny(last.Str, "+-*/%") && before.Type == parse.TIdent:
		return i18n.M("Lua has no `+=` or `++`; write `x = x + 1`")
	case last.Str == "/" && before.Str == "/":
		return i18n.M("a comment starts with `--`, and `math.floor(a / b)` divides to a whole number")
	case last.Str == "/" || last.Str == "#":
		return i18n.M("a comment starts with `--`")
	case wanted != "":
		return i18n.M("add the missing `%s`", wanted)
	case last.Str == "end" && open == nil:
		return i18n.M("remove it")
	case before.Str == "continue" || before.Str == "goto":
		return i18n.M("use `if`, `break` or `return`")
	case open != nil && len(open.Str) == 1:
		return i18n.M("look for a missing `,` before it, or a missing `%s` for line %d", closers[open.Str], open.Pos.Line)
	}
	return i18n.M("look for a slip just before it")
}
