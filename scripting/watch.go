package scripting

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/terminal"
	"lianliankan/scripting/internal/sandbox"
)

// Console takes each line that a script prints.
type Console func(file string, line int, text string)

// StandardError is the Console that writes `file:line: text` to standard error.
func StandardError(file string, line int, text string) {
	for part := range strings.SplitSeq(text, "\n") {
		fmt.Fprintf(terminal.Lines(os.Stderr), "%s:%d: %s\n", file, line, part)
	}
}

// HookTime is the latest call of a hook in a move that was shown.
type HookTime struct {
	Plugin, Hook string
	Time         time.Duration
	// Steps is how much of its budget the call used.
	Steps int
}

// watch is what an author sees of a program at work. It has no say in the game.
type watch struct {
	mutex   sync.Mutex
	console Console
	times   map[int]HookTime
}

// SetConsole sends what the script prints, in all its games, to console. Nil drops it.
func (s *Script) SetConsole(console Console) {
	s.watch.mutex.Lock()
	defer s.watch.mutex.Unlock()
	s.watch.console = console
}

func (w *watch) print(file string, line int, text string) {
	w.mutex.Lock()
	console := w.console
	w.mutex.Unlock()
	if console != nil {
		console(file, line, text)
	}
}

func (w *watch) note(f function, took time.Duration, steps int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.times == nil {
		w.times = map[int]HookTime{}
	}
	w.times[f.plugin.index*(int(hookCount)+mostActions*partCount)+f.order] = HookTime{f.plugin.ID, f.name, took, steps}
}

// HookTimes gives the latest call of each hook of a game's plugins, in a fixed order.
func HookTimes(state *engine.State) []HookTime {
	s, scripted := state.Script().(*Script)
	if !scripted {
		return nil
	}
	s.watch.mutex.Lock()
	defer s.watch.mutex.Unlock()
	var times []HookTime
	for _, key := range slices.Sorted(maps.Keys(s.watch.times)) {
		times = append(times, s.watch.times[key])
	}
	return times
}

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
