package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// matcher matches Lua's patterns by backtracking, and charges for every try.
type matcher struct {
	*machine
	subject, pattern string
	captures         []capture
	depth            int
}

// capture is a part of the subject. Its end may instead be one of the two marks below.
type capture struct{ start, end int }

const (
	stillOpen    = -1
	positionOnly = -2

	noMatch         = -1
	maxCaptures     = 32
	maxPatternDepth = 200
)

func (p *matcher) malformed(cause i18n.Message) {
	p.fail(cause, i18n.M("check the pattern; put %% before punctuation that stands for itself"))
}

// search finds the first match at or after from.
func (p *matcher) search(from int, anchored bool) (start, end int) {
	p.charge(4)
	for start = from; start <= len(p.subject); start++ {
		p.captures = p.captures[:0]
		end = p.match(start, 0)
		if end != noMatch || anchored {
			return start, end
		}
	}
	return start, noMatch
}

// match gives the end of a match of the pattern from next on, with the subject from at on.
func (p *matcher) match(at, next int) int {
	p.depth++
	if p.depth > maxPatternDepth {
		p.malformed(i18n.M("pattern too complex"))
	}
	end := p.matchItems(at, next)
	p.depth--
	return end
}

func (p *matcher) matchItems(at, next int) int {
	for at != noMatch && next < len(p.pattern) {
		p.charge(1)
		switch rest := p.pattern[next:]; {
		case strings.HasPrefix(rest, "()"):
			return p.open(capture{at, positionOnly}, next+2)
		case rest[0] == '(':
			return p.open(capture{at, stillOpen}, next+1)
		case rest[0] == ')':
			return p.close(at, next+1)
		case rest == "$":
			if at < len(p.subject) {
				return noMatch
			}
			return at
		case strings.HasPrefix(rest, "%b"):
			at, next = p.balanced(at, rest[2:]), next+4
		case strings.HasPrefix(rest, "%f"):
			if !strings.HasPrefix(rest[2:], "[") {
				p.malformed(i18n.M("missing '[' after '%%f' in pattern"))
			}
			set := p.class(rest[2:])
			if p.inClass(p.byteAt(at-1), set) || !p.inClass(p.byteAt(at), set) {
				return noMatch
			}
			next += 2 + len(set)
		case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
			at, next = p.repeated(at, int(rest[1])-'1'), next+2
		default:
			class := p.class(rest)
			next += len(class)
			if next < len(p.pattern) && strings.IndexByte("?*+-", p.pattern[next]) >= 0 {
				return p.quantified(at, class, p.pattern[next], next+1)
			}
			if !p.accepts(at, class) {
				return noMatch
			}
			at++
		}
	}
	return at
}

func (p *matcher) quantified(at int, class string, quantifier byte, next int) int {
	if quantifier == '-' {
		for ; ; at++ {
			if end := p.match(at, next); end != noMatch || !p.accepts(at, class) {
				return end
			}
		}
	}
	reach := at
	for (quantifier != '?' || reach == at) && p.accepts(reach, class) {
		reach++
	}
	if quantifier == '+' {
		at++
	}
	for ; reach >= at; reach-- {
		if end := p.match(reach, next); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (p *matcher) open(begun capture, next int) int {
	if len(p.captures) == maxCaptures {
		p.malformed(i18n.M("too many captures"))
	}
	p.captures = append(p.captures, begun)
	end := p.match(begun.start, next)
	if end == noMatch {
		p.captures = p.captures[:len(p.captures)-1]
	}
	return end
}

func (p *matcher) close(at, next int) int {
	last := len(p.captures) - 1
	for last >= 0 && p.captures[last].end != stillOpen {
		last--
	}
	if last < 0 {
		p.malformed(i18n.M("invalid pattern capture"))
	}
	p.captures[last].end = at
	end := p.match(at, next)
	if end == noMatch {
		p.captures[last].end = stillOpen
	}
	return end
}

func (p *matcher) balanced(at int, pair string) int {
	if len(pair) < 2 {
		p.malformed(i18n.M("unbalanced pattern"))
	}
	if at == len(p.subject) || p.subject[at] != pair[0] {
		return noMatch
	}
	for depth := 1; at+1 < len(p.subject); {
		p.charge(1)
		at++
		switch p.subject[at] {
		case pair[1]:
			depth--
			if depth == 0 {
				return at + 1
			}
		case pair[0]:
			depth++
		}
	}
	return noMatch
}

// repeated matches the text of an earlier capture.
func (p *matcher) repeated(at, index int) int {
	if index < 0 || index >= len(p.captures) || p.captures[index].end == stillOpen {
		p.malformed(i18n.M("invalid capture index"))
	}
	earlier := p.captures[index]
	if earlier.end == positionOnly {
		return noMatch
	}
	p.charge((earlier.end - earlier.start) / bytesPerStep)
	if !strings.HasPrefix(p.subject[at:], p.subject[earlier.start:earlier.end]) {
		return noMatch
	}
	return at + earlier.end - earlier.start
}

// class is the first item of a pattern: a byte, an escape or a set.
func (p *matcher) class(pattern string) string {
	switch pattern[0] {
	case '%':
		if len(pattern) == 1 {
			p.malformed(i18n.M("malformed pattern (ends with '%%')"))
		}
		return pattern[:2]
	case '[':
		first := 1
		if strings.HasPrefix(pattern, "[^") {
			first = 2
		}
		for i := first; i < len(pattern); i++ {
			if pattern[i] == '%' {
				i++
			} else if pattern[i] == ']' && i > first {
				p.charge(i / 8)
				return pattern[:i+1]
			}
		}
		p.charge(len(pattern) / 8)
		p.malformed(i18n.M("malformed pattern (missing ']')"))
	}
	return pattern[:1]
}

func (p *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(p.subject) {
		return 0
	}
	return p.subject[at]
}

func (p *matcher) accepts(at int, class string) bool {
	return at < len(p.subject) && p.inClass(p.subject[at], class)
}

func (p *matcher) inClass(c byte, class string) bool {
	p.charge(1 + len(class)/4)
	switch {
	case len(class) == 1:
		return class == "." || class[0] == c
	case class[0] == '%':
		return inEscape(c, class[1])
	}
	set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
	for set != "" {
		found, size := set[0] == c, 1
		if set[0] == '%' && len(set) > 1 {
			found, size = inEscape(c, set[1]), 2
		} else if len(set) > 2 && set[1] == '-' {
			found, size = set[0] <= c && c <= set[2], 3
		}
		if found {
			return !negated
		}
		set = set[size:]
	}
	return negated
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

func inEscape(c, escape byte) bool {
	var found bool
	switch escape | 0x20 {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = c-'a' < 26
	case 'p':
		found = c > ' ' && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		found = strings.IndexByte(spaces, c) >= 0
	case 'u':
		found = c-'A' < 26
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || (c|0x20)-'a' < 6
	case 'z':
		found = c == 0
	default:
		return c == escape
	}
	return found == (escape >= 'a')
}

// value is a capture of the match from start to end. With none, the first is the whole match.
func (p *matcher) value(index, start, end int) lua.LValue {
	if index >= len(p.captures) {
		if index > 0 {
			p.malformed(i18n.M("invalid capture index"))
		}
		return p.substring(p.subject[start:end])
	}
	part := p.captures[index]
	switch part.end {
	case stillOpen:
		p.malformed(i18n.M("unfinished capture"))
	case positionOnly:
		return number(float64(part.start + 1))
	}
	return p.substring(p.subject[part.start:part.end])
}

func (p *matcher) values(start, end int) []lua.LValue {
	values := make([]lua.LValue, max(len(p.captures), 1))
	for i := range values {
		values[i] = p.value(i, start, end)
	}
	return values
}
