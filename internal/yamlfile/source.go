package yamlfile

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// source finds where values lie in a file's text. The library gives only where each starts.
// Its answers stay within the text even where they are wrong, which Patch then finds out.
type source struct {
	text       string
	lineStarts []int
	// last spares the values of one long line from each counting its characters anew.
	last struct{ line, column, offset int }
}

func newSource(lines []string) *source {
	s := &source{text: strings.Join(lines, "\n")}
	offset := 0
	for _, line := range lines {
		s.lineStarts = append(s.lineStarts, offset)
		offset += len(line) + 1
	}
	return s
}

func (s *source) start(n *yaml.Node) int {
	if n.Line < 1 || n.Line > len(s.lineStarts) {
		return len(s.text)
	}
	at := &s.last
	if at.line != n.Line || at.column > n.Column {
		at.line, at.column, at.offset = n.Line, 1, s.lineStarts[n.Line-1]
	}
	for ; at.column < n.Column; at.column++ {
		_, size := utf8.DecodeRuneInString(s.text[at.offset:])
		at.offset += size
	}
	return at.offset
}

// body is start, past any anchor and tag.
func (s *source) body(n *yaml.Node) int {
	at := s.start(n)
	for !isBlank(n) && !isBlockCollection(n) && s.has(at, "&!") {
		at = s.skip(s.until(at, " \t\n"), " \t\n")
	}
	return at
}

func (s *source) end(n *yaml.Node) int {
	at := s.body(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return min(at+1+len(n.Value), len(s.text))
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return s.endOfQuote(at)
	case n.Kind == yaml.ScalarNode:
		if isBlockScalar(n) {
			at = s.lineEnd(at)
		}
		// Only white space differs between such a value and its text.
		for word := range strings.FieldsFuncSeq(n.Value, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' }) {
			at = min(s.skip(at, " \t\n")+len(word), len(s.text))
		}
		return at
	}
	end := min(at+1, len(s.text))
	if len(n.Content) > 0 {
		end = s.end(n.Content[len(n.Content)-1])
	}
	if isBlockCollection(n) || !s.has(at, "[{") {
		return end
	}
	for end = s.until(end, "]}#"); s.has(end, "#"); {
		end = s.until(s.lineEnd(end), "]}#")
	}
	return min(end+1, len(s.text))
}

func (s *source) endOfQuote(open int) int {
	for at := open + 1; at < len(s.text); at++ {
		switch mark := s.text[open]; {
		case mark == '"' && s.text[at] == '\\', mark == '\'' && strings.HasPrefix(s.text[at:], "''"):
			at++
		case s.text[at] == mark:
			return at + 1
		}
	}
	return len(s.text)
}

// comments lists the comments between two offsets, which take in the whole of the values.
func (s *source) comments(from, to int, values ...*yaml.Node) []string {
	var found []string
	scanTo := func(limit int) {
		for from < limit {
			if s.text[from] == '#' {
				found = append(found, s.text[from:s.lineEnd(from)])
				from = s.lineEnd(from)
			}
			from++
		}
	}
	var visit func(nodes []*yaml.Node)
	visit = func(nodes []*yaml.Node) {
		for _, n := range nodes {
			visit(n.Content)
			if n.Kind != yaml.ScalarNode {
				continue
			}
			scanTo(s.body(n))
			if isBlockScalar(n) {
				scanTo(s.lineEnd(s.body(n)))
			}
			from = max(from, s.end(n))
		}
	}
	visit(values)
	scanTo(to)
	return found
}

func (s *source) has(at int, characters string) bool {
	return at < len(s.text) && strings.IndexByte(characters, s.text[at]) >= 0
}

func (s *source) skip(at int, characters string) int {
	for s.has(at, characters) {
		at++
	}
	return at
}

func (s *source) until(at int, characters string) int {
	for at < len(s.text) && !s.has(at, characters) {
		at++
	}
	return at
}

func (s *source) lineStart(at int) int { return strings.LastIndexByte(s.text[:at], '\n') + 1 }

func (s *source) lineEnd(at int) int { return s.until(at, "\n") }

func (s *source) indentOf(at int) string {
	start := s.lineStart(at)
	return s.text[start:s.skip(start, " ")]
}

func isBlank(n *yaml.Node) bool { return n.Tag == "!!null" && n.Value == "" }

func isBlockScalar(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isBlockCollection(n *yaml.Node) bool {
	return (n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode) && n.Style&yaml.FlowStyle == 0
}
