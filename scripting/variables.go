package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/scripting/internal/sandbox"
)

// Variable is something that a plugin remembers, with its value as one short line of Lua.
type Variable struct{ Plugin, Name, Value string }

// Variables lists what a game's plugins hold in game.vars, in globals and in the locals
// outside their hooks. Functions are left out.
func Variables(state *engine.State) []Variable {
	const mostEach = 40
	s, scripted := state.Script().(*Script)
	if !scripted {
		return nil
	}
	var all []Variable
	for _, p := range s.plugins {
		var rows []Variable
		s.visitVariables(p, func(name string, value lua.LValue) {
			if len(rows) < mostEach {
				rows = append(rows, Variable{p.ID, name[:min(len(name), shownLength)], describe(value, shownLength)})
			}
		})
		slices.SortStableFunc(rows, func(a, b Variable) int { return cmp.Compare(a.Name, b.Name) })
		all = append(all, rows...)
	}
	return all
}

func (s *Script) visitVariables(p *loaded, visit func(name string, value lua.LValue)) {
	var functions []*lua.LFunction
	seenFunctions, seenLocals := map[*lua.LFunction]bool{}, map[*lua.Upvalue]bool{}
	offer := func(name string, value lua.LValue) {
		if function, isFunction := value.(*lua.LFunction); !isFunction && name != "" {
			visit(name, value)
		} else if isFunction && !function.IsG && !seenFunctions[function] {
			seenFunctions[function], functions = true, append(functions, function)
		}
	}
	for key, value := range sandbox.Pairs(s.world.Table(p.vars)) {
		offer("vars."+sandbox.Text(key), value)
	}
	for h, root := range p.functions {
		if p.hooks[h] {
			offer("", s.world.Get(root))
		}
	}
	for _, action := range s.actions {
		for part, root := range action.functions {
			if action.plugin == p && action.has[part] {
				offer("", s.world.Get(root))
			}
		}
	}
	if len(functions) > 0 {
		for key, value := range sandbox.Pairs(functions[0].Env) {
			offer(sandbox.Text(key), value)
		}
	}
	for i := 0; i < len(functions); i++ {
		for slot, local := range functions[i].Upvalues {
			if !seenLocals[local] {
				seenLocals[local] = true
				offer(functions[i].Proto.DbgUpvalues[slot], local.Value())
			}
		}
	}
}
