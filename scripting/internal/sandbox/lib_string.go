package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

func stringFunctions() map[string]builtin {
	return map[string]builtin{
		"byte": (*machine).bytes, "char": (*machine).char, "rep": (*machine).rep, "format": (*machine).format,
		"gmatch": (*machine).gmatch, "gfind": (*machine).gmatch, "gsub": (*machine).gsub,
		"find":  func(m *machine) int { return m.find(true) },
		"match": func(m *machine) int { return m.find(false) },
		"len":   func(m *machine) int { return m.returnNumber(float64(len(m.stringArg(1)))) },
		"lower": func(m *machine) int { return m.changeCase('A') },
		"upper": func(m *machine) int { return m.changeCase('a') },
		"sub": func(m *machine) int {
			return m.results(m.substring(between(m.stringArg(1), m.intArg(2), m.optionalInt(3, -1))))
		},
		"reverse": func(m *machine) int {
			text := []byte(m.stringArg(1))
			m.charge(len(text) / 16)
			slices.Reverse(text)
			return m.returnString(string(text))
		},
	}
}

// substring copies part of a string, which would otherwise keep the whole alive uncounted.
func (m *machine) substring(part string) lua.LValue {
	m.allocateString(len(part))
	return lua.LString(strings.Clone(part))
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(text string, position int) int {
	if position < 0 {
		return max(len(text)+position+1, 0)
	}
	return position
}

func between(text string, first, last int) string {
	first, last = max(fromStart(text, first), 1), min(fromStart(text, last), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (m *machine) bytes() int {
	first := m.optionalInt(2, 1)
	part := between(m.stringArg(1), first, m.optionalInt(3, first))
	m.chargeResults(len(part))
	for i := range len(part) {
		m.l.Push(number(float64(part[i])))
	}
	return len(part)
}

func (m *machine) char() int {
	text := make([]byte, m.l.GetTop())
	m.charge(len(text))
	for i := range text {
		code := m.intArg(i + 1)
		if code < 0 || code > 255 {
			m.badArgument(i+1, i18n.M("invalid value"))
		}
		text[i] = byte(code)
	}
	return m.returnString(string(text))
}

func (m *machine) rep() int {
	text, count := m.stringArg(1), max(m.intArg(2), 0)
	m.allocateString(int(min(int64(len(text))*int64(count), maxString+1)))
	return m.results(lua.LString(strings.Repeat(text, count)))
}

// changeCase flips the 26 letters that begin at first. Other bytes, and so UTF-8, stay.
func (m *machine) changeCase(first byte) int {
	text := []byte(m.stringArg(1))
	m.charge(len(text) / 16)
	for i, c := range text {
		if c-first < 26 {
			text[i] ^= 'a' - 'A'
		}
	}
	return m.returnString(string(text))
}

// find is string.find, or without positions string.match.
func (m *machine) find(positions bool) int {
	text, pattern := m.stringArg(1), m.stringArg(2)
	start := min(max(fromStart(text, m.optionalInt(3, 1))-1, 0), len(text))
	m.charge(len(pattern) / 8)
	if positions && (lua.LVAsBool(m.l.Get(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-")) {
		offset := strings.Index(text[start:], pattern)
		if offset < 0 {
			m.charge((len(text) - start) / 8)
			return m.results(lua.LNil)
		}
		m.charge(offset / 8)
		return m.results(number(float64(start+offset+1)), number(float64(start+offset+len(pattern))))
	}
	pattern, anchored := strings.CutPrefix(pattern, "^")
	p := matcher{machine: m, subject: text, pattern: pattern}
	start, end := p.search(start, anchored)
	switch {
	case end == noMatch:
		return m.results(lua.LNil)
	case !positions:
		return m.results(p.values(start, end)...)
	case len(p.captures) == 0:
		return m.results(number(float64(start+1)), number(float64(end)))
	}
	return m.results(number(float64(start+1)), number(float64(end))) + m.results(p.values(start, end)...)
}

// gmatch keeps its place in upvalues, where Clone and Hash can see it.
func (m *machine) gmatch() int {
	m.allocate(functionBytes + 3*upvalueBytes)
	iterator := Func(gmatchStep)
	iterator.Upvalues = []*lua.Upvalue{
		closedUpvalue(lua.LString(m.stringArg(1))), closedUpvalue(lua.LString(m.stringArg(2))), closedUpvalue(number(0)),
	}
	if m.env.Pure {
		m.freshLocals[iterator.Upvalues[2]] = true
	}
	return m.results(iterator)
}

func gmatchStep(l *lua.LState) int {
	m := machineOf(l)
	kept := m.vm.currentFrame.Fn.Upvalues
	if !m.maySet(kept[2]) {
		m.refuseWrite(i18n.M("an iterator that it did not make"))
	}
	p := matcher{machine: m, subject: kept[0].Value().String(), pattern: kept[1].Value().String()}
	start, end := p.search(int(kept[2].Value().(lua.LNumber)), false)
	if end == noMatch {
		return 0
	}
	kept[2].SetValue(number(float64(max(end, start+1))))
	return m.results(p.values(start, end)...)
}

func (m *machine) gsub() int {
	text := m.stringArg(1)
	pattern, anchored := strings.CutPrefix(m.stringArg(2), "^")
	replacement, most := m.l.Get(3), m.optionalInt(4, len(text)+1)
	if kind := replacement.Type(); kind != lua.LTTable && kind != lua.LTFunction && !lua.LVCanConvToString(replacement) {
		m.badArgument(3, i18n.M("string/function/table expected"))
	}
	p := matcher{machine: m, subject: text, pattern: pattern}
	var result strings.Builder
	count, copied := 0, 0
	for from := 0; count < most && (count == 0 || !anchored); count++ {
		start, end := p.search(from, anchored)
		if end == noMatch {
			break
		}
		m.write(&result, text[copied:start])
		p.replace(&result, replacement, start, end)
		copied, from = end, max(end, start+1)
	}
	m.write(&result, text[copied:])
	return m.returnString(result.String()) + m.returnNumber(float64(count))
}

func (p *matcher) replace(result *strings.Builder, replacement lua.LValue, start, end int) {
	var value lua.LValue
	switch replacement.Type() {
	case lua.LTFunction:
		value = p.call1(replacement, p.values(start, end)...)
	case lua.LTTable:
		value = p.index(replacement, p.value(0, start, end))
	default:
		p.expand(result, p.text(replacement), start, end)
		return
	}
	switch {
	case lua.LVIsFalse(value):
		p.write(result, p.subject[start:end])
	case lua.LVCanConvToString(value):
		p.write(result, p.text(value))
	default:
		p.fail(i18n.M("invalid replacement value (a %s)", value.Type().String()), typeFix(value))
	}
}

func (p *matcher) expand(result *strings.Builder, template string, start, end int) {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		p.write(result, plain)
		switch {
		case !escaped:
			return
		case rest == "":
			p.write(result, "\x00") // Lua 5.1 reads the end of its C string
			return
		case rest[0] == '0':
			p.write(result, p.subject[start:end])
		case isDigit(rest[0]):
			p.write(result, p.text(p.value(int(rest[0]-'1'), start, end)))
		default:
			p.write(result, rest[:1])
		}
		template = rest[1:]
	}
}
