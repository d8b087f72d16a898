package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// World is the state of some scripts: everything that its roots reach.
type World struct {
	roots []lua.LValue
	// labels are the numbers that tostring has shown in place of addresses.
	labels    map[lua.LValue]int
	lastLabel int
	// size is from the last survey, and growth is about how much may have been added since.
	size, growth int
}

// Root names a value in a World, and the copy of that value in each clone.
type Root int

// Env is what the host lends to a call. The call only reads it. A nil Env is an empty one.
type Env struct {
	// Host is for Go functions to fetch.
	Host any
	// Pure refuses every change that would outlive the call.
	Pure bool
	// Budget is the most steps that the call may take, or 0 for DefaultBudget.
	Budget int
	// Random gives a number in [0, 1) for each math.random, which is refused without it.
	Random func() float64
	// Print takes each line that the script prints.
	Print func(file string, line int, text string)
	// Require gives the module that a file asks for. An error with no file is put on the asking line.
	Require func(from, name string) (*Chunk, error)
}

// Result is what a call returned.
type Result struct {
	// Values are the first results, with lua.LNil for those that are missing.
	Values [3]lua.LValue
	// Steps is how much of the budget was used.
	Steps int
}

// NewWorld makes a World with nothing in it.
func NewWorld() *World { return &World{} }

// Weight is about how many bytes the World holds, as of when it was last weighed.
func (w *World) Weight() int { return w.size }

// Keep adds a root.
func (w *World) Keep(value lua.LValue) Root {
	w.roots = append(w.roots, value)
	return Root(len(w.roots) - 1)
}

// Get gives a root's value in this World.
func (w *World) Get(root Root) lua.LValue { return w.roots[root] }

// Table is Get for a table. It gives nil for anything else.
func (w *World) Table(root Root) *lua.LTable {
	t, _ := w.roots[root].(*lua.LTable)
	return t
}

// Set replaces a root's value.
func (w *World) Set(root Root, value lua.LValue) { w.roots[root] = value }

// Load runs a file with globals of its own, and keeps the first value that it returns.
func (w *World) Load(env *Env, chunk *Chunk) (Root, error) {
	result, err := w.Call(env, chunk.instance())
	if err != nil {
		return 0, err
	}
	return w.Keep(result.Values[0]), nil
}

// Call runs a function of this World.
func (w *World) Call(env *Env, fn lua.LValue, args ...lua.LValue) (Result, error) {
	m := acquire(w, env)
	defer m.release()
	m.l.Push(fn)
	for _, arg := range args {
		m.l.Push(arg)
	}
	var result Result
	failed := m.protect(len(args), len(result.Values))
	result.Steps = m.steps
	if failed != nil {
		result.Values = [...]lua.LValue{lua.LNil, lua.LNil, lua.LNil}
		return result, failed.problem
	}
	copy(result.Values[:], m.vm.reg.array)
	if !m.env.Pure && w.overgrown(m.allocated, append([]lua.LValue{fn}, result.Values[:]...)) {
		file, line := Defined(fn)
		if m.grewIn != nil {
			file, line = m.grewIn.SourceName, lineBefore(m.grewIn, m.grewAt)
		}
		return result, diag.New(file, line, i18n.M("the scripts keep more than %d MB of data", maxWorldBytes>>20), growthFix())
	}
	return result, nil
}

// overgrown weighs the World when it may be over its limit, and now and then besides,
// for what the host has put in it.
func (w *World) overgrown(allocated int, held []lua.LValue) bool {
	const hostAllowance, leastInterval = 16 << 10, 1 << 20
	w.growth += allocated + hostAllowance
	if w.size+w.growth <= maxWorldBytes && w.growth <= w.size+leastInterval {
		return false
	}
	found := w.survey(held)
	w.size, w.growth = found.bytes, 0
	for labelled := range w.labels {
		if !found.reached(labelled) {
			delete(w.labels, labelled)
		}
	}
	return w.size > maxWorldBytes
}

// label numbers an object for tostring. A pure call's new numbers end with it.
func (m *machine) label(object lua.LValue) int {
	w := m.world
	if known := max(w.labels[object], m.pureLabels[object]); known != 0 {
		return known
	}
	m.allocate(entryBytes)
	if m.env.Pure {
		if m.pureLabels == nil {
			m.pureLabels = map[lua.LValue]int{}
		}
		m.pureLabels[object] = w.lastLabel + len(m.pureLabels) + 1
		return m.pureLabels[object]
	}
	if w.labels == nil {
		w.labels = map[lua.LValue]int{}
	}
	w.lastLabel++
	w.labels[object] = w.lastLabel
	return w.lastLabel
}
