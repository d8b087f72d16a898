package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// require runs a module once for each file that the host loads. pcall cannot catch a module
// that is missing: what a level is made of must not depend on what lies around it.
func (m *machine) require() int {
	name := m.stringArg(1)
	if m.env.Require == nil {
		m.abort(i18n.M("require works only while the file loads"), i18n.M("move it to the top of the file, and keep its result in a local"))
	}
	const searchSteps = 2000
	m.charge(searchSteps)
	from, line := m.where()
	chunk, err := m.env.Require(from, name)
	if err != nil {
		problem := diag.From("", err)
		if problem.File == "" {
			problem.File, problem.Line = from, line
		}
		m.fatal = &failure{lua.LNil, problem}
		panic(m.fatal)
	}
	value, begun := m.required[chunk]
	if begun && value == nil {
		m.abort(i18n.M("the module %s is required before it has finished loading", diag.Quote(name)), i18n.M("move what both files need into a third"))
	}
	if !begun {
		if m.required == nil {
			m.required = map[*Chunk]lua.LValue{}
		}
		m.required[chunk] = nil
		value = m.call1(chunk.instance(), lua.LString(name))
		if value == lua.LNil {
			value = lua.LTrue
		}
		m.required[chunk] = value
	}
	return m.results(value)
}
