package sandbox

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// Func makes a Go function that scripts in any World can call.
func Func(fn lua.LGFunction) *lua.LFunction { return &lua.LFunction{IsG: true, GFunction: fn} }

// Host is the running call's Env.Host.
func Host(l *lua.LState) any { return machineOf(l).env.Host }

// Where is the file and line of the script that called the running Go function.
func Where(l *lua.LState) (file string, line int) { return machineOf(l).where() }

// Defined is where a script's function begins, or "" and 0 for any other value.
func Defined(value lua.LValue) (file string, line int) {
	if fn, isFunction := value.(*lua.LFunction); isFunction && !fn.IsG {
		return fn.Proto.SourceName, fn.Proto.LineDefined
	}
	return "", 0
}

// Raise ends the call with a problem at the script's line. pcall cannot catch it.
func Raise(l *lua.LState, cause, fix i18n.Message) { machineOf(l).abort(cause, fix) }

// Charge takes steps from the call's budget. A step is worth about 20 ns.
func Charge(l *lua.LState, steps int) { machineOf(l).charge(steps) }

// Call has a Go function call one of the script's, and gives its first result.
func Call(l *lua.LState, fn *lua.LFunction, args ...lua.LValue) lua.LValue {
	return machineOf(l).call1(fn, args...)
}

// RefuseIfPure ends a pure call, because it called the named function.
func RefuseIfPure(l *lua.LState, function string) {
	if m := machineOf(l); m.env.Pure {
		m.abort(i18n.M("this function may only answer a question, but it calls %s", function), pureFix())
	}
}

// NewTable makes an empty table. Inside a Go function pass its state, so that the table
// is counted and a pure call may change it. Elsewhere pass nil.
func NewTable(l *lua.LState) *lua.LTable {
	t := &lua.LTable{Metatable: lua.LNil}
	if l != nil {
		t = machineOf(l).newTable()
	}
	inside(t).strdict = map[string]lua.LValue{} // gopher-lua would make room for 32
	return t
}

// Set is rawset for a Go function: it counts the memory, and refuses what a script would be refused.
func Set(l *lua.LState, t *lua.LTable, key, value lua.LValue) {
	m := machineOf(l)
	m.checkWritable(t)
	m.set(t, key, value)
}

// Pairs gives a table's entries in the order of a script's pairs.
func Pairs(t *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		key, value, at, _ := entryFrom(t, 0)
		for key != lua.LNil && yield(key, value) {
			key, value, at, _ = entryFrom(t, at+1)
		}
	}
}

// Text is a value as Lua prints it, but only the name of its type for an object.
func Text(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		return formatNumber(float64(v))
	case lua.LString, lua.LBool:
		return v.String()
	}
	return value.Type().String()
}

// Freeze makes a table read-only for good, with its metatable and the tables in it, so
// that Worlds and goroutines share it. It panics if it meets a script's function.
func Freeze(public *lua.LTable) *lua.LTable {
	t := inside(public)
	if t.frozen() {
		return public
	}
	reindex(t, append([]lua.LValue{frozenMark}, t.keys...))
	freezeValue(t.Metatable)
	for key, value := range Pairs(public) {
		freezeValue(key)
		freezeValue(value)
	}
	return public
}

func freezeValue(value lua.LValue) {
	if t, isTable := value.(*lua.LTable); isTable {
		Freeze(t)
	} else if owned(value) {
		panic("sandbox: a function with state cannot be frozen")
	}
}
