package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

func baseFunctions() map[string]builtin {
	return map[string]builtin{
		"assert": (*machine).assert, "error": (*machine).error, "pcall": (*machine).pcall, "xpcall": (*machine).xpcall,
		"getmetatable": (*machine).getmetatable, "setmetatable": (*machine).setmetatable,
		"print": (*machine).print, "select": (*machine).selectArgs, "tonumber": (*machine).tonumber,
		"unpack": (*machine).unpack, "require": (*machine).require,
		"ipairs": func(m *machine) int { return m.results(library.ipairsStep, m.tableArg(), number(0)) },
		"pairs":  func(m *machine) int { return m.results(library.globals["next"], m.tableArg(), lua.LNil) },
		"next": func(m *machine) int {
			if key, value := m.next(m.tableArg(), m.l.Get(2)); key != lua.LNil {
				return m.results(key, value)
			}
			return m.results(lua.LNil)
		},
		"rawequal": func(m *machine) int {
			m.chargeText(m.anyArg(1))
			return m.results(lua.LBool(m.anyArg(1) == m.anyArg(2)))
		},
		"rawget": func(m *machine) int {
			m.chargeText(m.l.Get(2))
			return m.results(m.tableArg().RawGet(m.anyArg(2)))
		},
		"rawset": func(m *machine) int {
			m.set(m.writableArg(), m.anyArg(2), m.anyArg(3))
			return m.results(m.l.Get(1))
		},
		"tostring": func(m *machine) int { return m.results(m.tostring(m.anyArg(1))) },
		"type":     func(m *machine) int { return m.results(lua.LString(m.anyArg(1).Type().String())) },
	}
}

func (m *machine) ipairsStep() int {
	index := m.intArg(2) + 1
	if value := item(m.tableArg(), index); value != lua.LNil {
		return m.results(number(float64(index)), value)
	}
	return 0
}

func raisedFix() i18n.Message {
	return i18n.M("the script raised this error itself; see the check on that line")
}

func (m *machine) assert() int {
	if lua.LVAsBool(m.anyArg(1)) {
		return m.l.GetTop()
	}
	cause := i18n.M("assertion failed!")
	if m.l.Get(2) != lua.LNil {
		cause = i18n.Raw(clip(m.stringArg(2), maxPrintBytes))
	}
	m.fail(cause, raisedFix())
	return 0
}

func (m *machine) error() int {
	value, level := m.l.Get(1), m.optionalInt(2, 1)
	file, line := m.where()
	cause := i18n.M("the script stopped with an error that is a %s", value.Type().String())
	if lua.LVCanConvToString(value) {
		text := m.text(value)
		cause = i18n.Raw(clip(text, maxPrintBytes))
		if level > 0 {
			if f := m.frameAt(level); f != nil {
				file, line = f.Fn.Proto.SourceName, lineBefore(f.Fn.Proto, f.Pc)
				text = fmt.Sprintf("%s:%d: %s", file, line, text)
			}
			m.allocateString(len(text))
			value = lua.LString(text)
		}
	}
	panic(&failure{value, diag.New(file, line, cause, raisedFix())})
}

// frameAt is the Lua frame so many levels up. A tail call is a level that has no frame.
func (m *machine) frameAt(level int) *frame {
	f := m.vm.currentFrame
	for ; f != nil && level > 0; f = f.Parent {
		m.charge(1)
		level -= 1 + f.TailCall
	}
	if f == nil || level < 0 || f.Fn.IsG {
		return nil
	}
	return f
}

// try is protect for a script.
func (m *machine) try(args, results int) *failure {
	if m.pcalls >= maxPcallDepth {
		m.overflow()
	}
	if fn := m.l.Get(-args - 1); fn.Type() != lua.LTFunction && m.metamethod(fn, "__call") == lua.LNil {
		m.l.Pop(args + 1)
		return &failure{value: lua.LString(i18n.M("attempt to call %s", culprit("", fn)).String())}
	}
	m.charge(4 + args/4)
	m.pcalls++
	failed := m.protect(args, results)
	m.pcalls--
	if m.fatal != nil {
		panic(m.fatal)
	}
	return failed
}

func (m *machine) pcall() int {
	m.anyArg(1)
	if failed := m.try(m.l.GetTop()-1, lua.MultRet); failed != nil {
		return m.results(lua.LFalse, failed.value)
	}
	m.l.Insert(lua.LTrue, 1)
	return m.l.GetTop()
}

func (m *machine) xpcall() int {
	handler := m.anyArg(2)
	m.l.SetTop(1)
	failed := m.try(0, lua.MultRet)
	if failed == nil {
		m.l.Insert(lua.LTrue, 1)
		return m.l.GetTop()
	}
	m.results(lua.LFalse, handler, failed.value)
	if m.try(1, 1) != nil {
		m.l.Push(lua.LString("error in error handling"))
	}
	return 2
}

func (m *machine) getmetatable() int { return m.results(m.l.GetMetatable(m.anyArg(1))) }

func (m *machine) setmetatable() int {
	t, metatable := m.tableArg(), m.l.Get(2)
	if m.l.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		m.badArgument(2, i18n.M("nil or table expected"))
	}
	if m.metamethod(t, "__metatable") != lua.LNil {
		m.fail(i18n.M("cannot change a protected metatable"), i18n.M("keep your own values in a table of your own"))
	}
	m.checkWritable(t)
	t.Metatable = metatable
	return m.results(t)
}

func (m *machine) tostring(value lua.LValue) lua.LValue {
	if handler := m.metamethod(value, "__tostring"); handler != lua.LNil {
		return m.call1(handler, value)
	}
	text := m.text(value)
	switch value.(type) {
	case lua.LString:
		return value
	case *lua.LTable, *lua.LFunction, *lua.LUserData:
		m.charge(16)
		text = fmt.Sprintf("%s: 0x%08x", text, m.label(value))
	}
	m.allocateString(len(text))
	return lua.LString(text)
}

// print costs the same whether or not anyone listens, so that a solver's steps match the game's.
func (m *machine) print() int {
	var text strings.Builder
	for i := 1; i <= m.l.GetTop(); i++ {
		part := m.text(m.tostring(m.l.Get(i)))
		m.charge(4 + min(len(part), maxPrintBytes)/bytesPerStep)
		if text.Len() <= maxPrintBytes {
			if i > 1 {
				text.WriteByte('\t')
			}
			text.WriteString(part[:min(len(part), maxPrintBytes+1)])
		}
	}
	m.prints++
	if m.env.Print != nil && m.prints <= maxPrints+1 {
		shown := clip(text.String(), maxPrintBytes)
		if m.prints > maxPrints {
			shown = "…"
		}
		file, line := m.where()
		m.env.Print(file, line, shown)
	}
	return 0
}

func (m *machine) selectArgs() int {
	count := m.l.GetTop() - 1
	if text, isText := m.l.Get(1).(lua.LString); isText && strings.HasPrefix(string(text), "#") {
		return m.returnNumber(float64(count))
	}
	from := m.intArg(1)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		m.badArgument(1, i18n.M("index out of range"))
	}
	return max(count-from+1, 0)
}

func (m *machine) tonumber() int {
	base := m.optionalInt(2, 10)
	if base == 10 {
		if value, ok := m.toNumber(m.anyArg(1)); ok {
			return m.returnNumber(value)
		}
		return m.results(lua.LNil)
	}
	text := m.stringArg(1)
	if base < 2 || base > 36 {
		m.badArgument(2, i18n.M("base out of range"))
	}
	m.charge(8 + len(text))
	text = strings.ToLower(strings.Trim(text, spaces))
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	if value, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), base, 64); err == nil {
		return m.returnNumber(float64(value))
	}
	return m.results(lua.LNil)
}

func (m *machine) unpack() int {
	t := m.tableArg()
	// Reaching the last item keeps the nils of unpack({...}), as Lua 5.1 mostly does.
	size := m.length(t)
	if last := len(inside(t).used()); last <= lua.FieldsPerFlush {
		size = max(size, last)
	}
	first, last := m.optionalInt(2, 1), m.optionalInt(3, size)
	m.chargeResults(last - first + 1)
	for i := first; i <= last; i++ {
		m.l.Push(item(t, i))
	}
	return max(last-first+1, 0)
}

func (m *machine) chargeResults(count int) {
	if count > maxResults {
		m.fail(i18n.M("too many results to unpack"), i18n.M("take at most %d values at once", maxResults))
	}
	m.charge(max(count, 0))
}
