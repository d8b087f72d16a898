package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

func (m *machine) metamethod(value lua.LValue, event string) lua.LValue {
	var metatable lua.LValue
	switch v := value.(type) {
	case *lua.LTable:
		metatable = v.Metatable
	case *lua.LUserData:
		metatable = v.Metatable
	case lua.LString:
		metatable = library.stringMetatable
	}
	if t, found := metatable.(*lua.LTable); found {
		return t.RawGetString(event)
	}
	return lua.LNil
}

func (m *machine) eitherMetamethod(a, b lua.LValue, event string) lua.LValue {
	if handler := m.metamethod(a, event); handler != lua.LNil {
		return handler
	}
	return m.metamethod(b, event)
}

// index is object[key].
func (m *machine) index(object, key lua.LValue) lua.LValue {
	for depth := range maxMetaChain {
		t, isTable := object.(*lua.LTable)
		if isTable {
			m.chargeText(key)
			if value := t.RawGet(key); value != lua.LNil {
				return value
			}
		}
		handler := m.metamethod(object, "__index")
		if handler == lua.LNil {
			if !isTable {
				m.failToIndex(object, depth)
			}
			return lua.LNil
		}
		if handler.Type() == lua.LTFunction {
			return m.call1(handler, object, key)
		}
		if object.Type() == lua.LTString {
			handler = m.stringLibrary()
		}
		m.charge(2)
		object = handler
	}
	m.fail(i18n.M("loop in gettable"), metatableLoopFix())
	return nil
}

// stringLibrary is where the running file's strings find their methods: its own copy of
// the library if it has one, but not some other table that it happens to call `string`.
func (m *machine) stringLibrary() lua.LValue {
	if f := m.scriptFrame(); f != nil {
		if own, found := f.Fn.Env.RawGetString("string").(*lua.LTable); found && own.RawGetString("gsub") != lua.LNil {
			return own
		}
	}
	return library.globals["string"]
}

// assign is object[key] = value.
func (m *machine) assign(object, key, value lua.LValue) {
	for depth := range maxMetaChain {
		t, isTable := object.(*lua.LTable)
		handler := m.metamethod(object, "__newindex")
		if isTable && (handler == lua.LNil || t.RawGet(key) != lua.LNil) {
			m.checkWritable(t)
			m.set(t, key, value)
			return
		}
		if handler == lua.LNil {
			m.failToIndex(object, depth)
		}
		m.chargeText(key)
		if handler.Type() == lua.LTFunction {
			m.call1(handler, object, key, value)
			return
		}
		m.charge(2)
		object = handler
	}
	m.fail(i18n.M("loop in settable"), metatableLoopFix())
}

func metatableLoopFix() i18n.Message { return i18n.M("look for a metatable that leads back to itself") }

func (m *machine) failToIndex(object lua.LValue, depth int) {
	name := ""
	if depth == 0 {
		name = m.operandName(0)
	}
	m.fail(i18n.M("attempt to index %s", culprit(name, object)), typeFix(object))
}

func (m *machine) lengthOf(value lua.LValue) lua.LValue {
	switch v := value.(type) {
	case lua.LString:
		return number(float64(len(v)))
	case *lua.LTable:
		return number(float64(m.length(v)))
	}
	handler := m.metamethod(value, "__len")
	if handler == lua.LNil {
		m.fail(i18n.M("attempt to get length of %s", culprit(m.operandName(0), value)), typeFix(value))
	}
	return m.call1(handler, value)
}

var arithmeticEvents = map[int]string{
	lua.OP_ADD: "__add", lua.OP_SUB: "__sub", lua.OP_MUL: "__mul", lua.OP_DIV: "__div",
	lua.OP_MOD: "__mod", lua.OP_POW: "__pow", lua.OP_UNM: "__unm",
}

func (m *machine) arithmetic(op int, left, right lua.LValue) lua.LValue {
	a, leftOK := m.toNumber(left)
	b, rightOK := m.toNumber(right)
	if !leftOK || !rightOK {
		if handler := m.eitherMetamethod(left, right, arithmeticEvents[op]); handler != lua.LNil {
			return m.call1(handler, left, right)
		}
		wrong, position := left, 0
		if leftOK {
			wrong, position = right, 1
		}
		m.fail(i18n.M("attempt to perform arithmetic on %s", culprit(m.operandName(position), wrong)), typeFix(wrong))
	}
	switch op {
	case lua.OP_ADD:
		return number(a + b)
	case lua.OP_SUB:
		return number(a - b)
	case lua.OP_MUL:
		return number(a * b)
	case lua.OP_DIV:
		return number(a / b)
	case lua.OP_MOD:
		// The conversion forbids a fused multiply-add, which only some processors have.
		return number(a - float64(math.Floor(a/b)*b))
	case lua.OP_POW:
		m.charge(4)
		return number(power(a, b))
	}
	return number(-a)
}

// concat joins a run of registers from the right, as Lua does.
func (m *machine) concat(first, last int) lua.LValue {
	result := m.vm.reg.array[last]
	for at := last - 1; at >= first; {
		left := m.vm.reg.array[at]
		if lua.LVCanConvToString(left) && lua.LVCanConvToString(result) {
			from := at
			for from > first && lua.LVCanConvToString(m.vm.reg.array[from-1]) {
				from--
			}
			result = m.join(m.vm.reg.array[from:at+1], result)
			at = from - 1
			continue
		}
		handler := m.eitherMetamethod(left, result, "__concat")
		if handler == lua.LNil {
			if lua.LVCanConvToString(left) {
				left, at = result, at+1
			}
			names := append(strings.Split(m.operandName(0), chainSeparator), "")
			m.fail(i18n.M("attempt to concatenate %s", culprit(names[min(at-first, len(names)-1)], left)), typeFix(left))
		}
		result = m.call1(handler, left, result)
		at--
	}
	return result
}

func (m *machine) join(values []lua.LValue, last lua.LValue) lua.LValue {
	parts := make([]string, 0, 8)
	for _, value := range values {
		parts = append(parts, m.text(value))
	}
	parts = append(parts, m.text(last))
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	m.allocateString(size)
	return lua.LString(strings.Join(parts, ""))
}
