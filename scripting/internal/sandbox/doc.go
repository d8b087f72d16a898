// Package sandbox runs a stranger's Lua 5.1 safely and repeatably, and keeps its state
// as a value that can be copied and hashed. It knows nothing of the game. docs/lua.md
// describes it for script authors.
//
//	chunk, err := sandbox.Compile("ice.lua", source) // immutable: share it freely
//	world := sandbox.NewWorld()
//	env := &sandbox.Env{Host: state, Random: state.Float, Print: show}
//	plugin, err := world.Load(env, chunk)            // a Root: what the file returned
//	vars := world.Keep(sandbox.NewTable(nil))        // a Root of the host's own
//
//	next := world.Clone()
//	hook := next.Table(plugin).RawGetString("on_match")
//	result, err := next.Call(env, hook, game, next.Get(vars))
//
// Every error is a diag.Problem. For a script inside another file, put a newline before
// its source for each line above it.
//
// # State
//
// A World is all that its roots reach. A Root means the same thing in every clone, but
// a table or Lua function belongs to one World: fetch it again from the clone. A call
// that fails may have changed its World, so roll back to a clone taken before it.
//
// Clone, Hash and pure calls only read a World, and may run on many goroutines at once.
// Load, Keep, Set and other calls need it to themselves.
//
// With Env.Pure, a script may change only what it made during that call. Any other
// write, and math.random, ends the call with a problem that pcall cannot catch.
//
// Three kinds of value are shared between clones, and so must never change: tables
// given to Freeze, functions made by Func, and userdata. Userdata suits a handle, such
// as a tile's number with a frozen metatable, that Go functions look up in Host. Its
// Value must be comparable, and Hash tells two apart by Value and metatable alone.
//
// # Go functions
//
// Wrap them with Func. Inside one, use Host for the call's host value, Where for the
// script's file and line, Raise to stop with a problem, and Charge for work that takes
// more than a microsecond. One that changes the host's state must call RefuseIfPure.
// Make tables with NewTable and fill them with Set or gopher-lua's RawSet methods, in a
// fixed order: pairs follows it. To read a script's table use RawGet, Len and Pairs,
// and for text use Text: gopher-lua's ForEach has a random order, its Len, Next and
// RawGetInt go wrong on long or sparse tables, and its String is not Lua's. Call,
// L.Check… and L.RaiseError work. L.PCall and coroutines must not be used.
//
// # How it works
//
// rewrite.go steers the syntax tree around gopher-lua's compiler faults. patch.go then
// blanks the instructions that its VM gets wrong or cannot bound. The VM asks its
// context before each instruction, and there step.go counts it and carries out the
// blanked ones. internals.go is the one view of gopher-lua's private fields.
package sandbox
