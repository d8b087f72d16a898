package sandbox

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// library is all that a script starts with. It is frozen, and shared by every World.
// None of gopher-lua's own library is used: it neither counts its work nor gives Lua's results.
var library struct {
	globals         map[string]lua.LValue
	names           map[*lua.LFunction]string
	stringMetatable *lua.LTable
	ipairsStep      *lua.LFunction
}

// builtin is a library function. It returns how many results it pushed.
type builtin func(*machine) int

func init() {
	library.names = map[*lua.LFunction]string{}
	library.globals = members(baseFunctions())
	library.ipairsStep = wrap("ipairs", (*machine).ipairsStep)
	numbers := members(mathFunctions())
	numbers["pi"], numbers["huge"] = lua.LNumber(math.Pi), lua.LNumber(math.Inf(1))
	library.globals["_VERSION"] = lua.LString("Lua 5.1")
	library.globals["math"] = frozenTable(numbers)
	library.globals["table"] = frozenTable(members(tableFunctions()))
	library.globals["string"] = frozenTable(members(stringFunctions()))
	library.stringMetatable = frozenTable(map[string]lua.LValue{"__index": library.globals["string"]})
}

func wrap(name string, run builtin) *lua.LFunction {
	fn := Func(func(l *lua.LState) int { return run(machineOf(l)) })
	library.names[fn] = name
	return fn
}

func members(functions map[string]builtin) map[string]lua.LValue {
	values := map[string]lua.LValue{}
	for name, run := range functions {
		values[name] = wrap(name, run)
	}
	return values
}

func frozenTable(values map[string]lua.LValue) *lua.LTable {
	t := NewTable(nil)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		t.RawSetString(name, values[name])
	}
	return Freeze(t)
}

func (m *machine) badArgument(position int, why i18n.Message) {
	name := library.names[m.vm.currentFrame.Fn]
	m.fail(i18n.M("bad argument #%d to '%s' (%s)", position, name, why), argumentFix())
}

func (m *machine) wrongType(position int, wanted string) {
	got := "no value"
	if position <= m.l.GetTop() {
		got = m.l.Get(position).Type().String()
	}
	m.badArgument(position, i18n.M("%s expected, got %s", wanted, got))
}

func (m *machine) anyArg(position int) lua.LValue {
	if position > m.l.GetTop() {
		m.badArgument(position, i18n.M("value expected"))
	}
	return m.l.Get(position)
}

func (m *machine) tableArg() *lua.LTable {
	t, isTable := m.l.Get(1).(*lua.LTable)
	if !isTable {
		m.wrongType(1, "table")
	}
	return t
}

func (m *machine) writableArg() *lua.LTable {
	t := m.tableArg()
	m.checkWritable(t)
	return t
}

func (m *machine) functionArg(position int) lua.LValue {
	if m.l.Get(position).Type() != lua.LTFunction {
		m.wrongType(position, "function")
	}
	return m.l.Get(position)
}

func (m *machine) numberArg(position int) float64 {
	value, ok := m.toNumber(m.l.Get(position))
	if !ok {
		m.wrongType(position, "number")
	}
	return value
}

func (m *machine) intArg(position int) int { return toInteger(m.numberArg(position)) }

func (m *machine) optionalInt(position, otherwise int) int {
	if m.l.Get(position) == lua.LNil {
		return otherwise
	}
	return m.intArg(position)
}

func (m *machine) stringArg(position int) string {
	value := m.l.Get(position)
	if !lua.LVCanConvToString(value) {
		m.wrongType(position, "string")
	}
	return m.text(value)
}

func (m *machine) returnNumber(value float64) int { return m.results(number(value)) }

// returnString returns a string that was just built.
func (m *machine) returnString(text string) int {
	m.allocateString(len(text))
	return m.results(lua.LString(text))
}
