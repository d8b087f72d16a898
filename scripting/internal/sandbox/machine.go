package sandbox

import (
	"cmp"
	"context"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// machine is an LState with the accounts of the call that it is running. It is that
// state's context, which is how it gets a turn before each instruction.
type machine struct {
	context.Context
	l  *lua.LState
	vm *state
	call
	fresh       map[*lua.LTable]bool  // made during this pure call
	freshLocals map[*lua.Upvalue]bool // likewise
}

// call is what a machine forgets between calls.
type call struct {
	env        Env
	world      *World
	steps      int
	checkpoint int // the step at which to look at the budget and the backstops again
	allocated  int
	grewIn     *lua.FunctionProto // where memory was last allocated
	grewAt     int
	prints     int
	pcalls     int
	fatal      *failure
	pureLabels map[lua.LValue]int
	required   map[*Chunk]lua.LValue // nil while a module loads
	backstop   backstop
}

const initialStack = 2048

var machines = sync.Pool{New: func() any {
	l := lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: maxCallDepth,
		RegistrySize: initialStack, RegistryGrowStep: maxStackValues / 8, RegistryMaxSize: maxStackValues,
	})
	m := &machine{
		Context: context.Background(), l: l, vm: insideState(l),
		fresh: map[*lua.LTable]bool{}, freshLocals: map[*lua.Upvalue]bool{},
	}
	l.SetContext(m)
	l.SetMetatable(lua.LString(""), library.stringMetatable)
	l.G.MainThread, l.G.CurrentThread = l, l
	l.Panic = func(*lua.LState) { m.explainVMError() }
	m.vm.hasErrorFunc = true // or an error would close the upvalues of every caller
	return m
}}

func machineOf(l *lua.LState) *machine { return l.Context().(*machine) }

func acquire(world *World, env *Env) *machine {
	m := machines.Get().(*machine)
	m.world = world
	if env != nil {
		m.env = *env
	}
	m.env.Budget = cmp.Or(m.env.Budget, DefaultBudget)
	m.checkpoint = min(sliceSteps, m.env.Budget)
	return m
}

func (m *machine) release() {
	if len(m.vm.reg.array) > initialStack {
		return // let a machine that has grown be collected
	}
	const smallSet = 64
	if len(m.fresh)+len(m.freshLocals) > smallSet {
		m.fresh, m.freshLocals = map[*lua.LTable]bool{}, map[*lua.Upvalue]bool{}
	}
	m.l.SetTop(0)
	m.call = call{}
	clear(m.fresh)
	clear(m.freshLocals)
	machines.Put(m)
}

// charge takes steps from the budget.
func (m *machine) charge(steps int) {
	m.steps += steps
	if m.steps > m.checkpoint {
		m.check()
	}
}

// chargeText charges for hashing or comparing a value, if it is a string.
func (m *machine) chargeText(value lua.LValue) {
	if text, isText := value.(lua.LString); isText {
		m.charge(len(text) / 16)
	}
}

func (m *machine) check() {
	if m.steps > m.env.Budget {
		m.abort(i18n.M("the script took more than %d steps in one go", m.env.Budget),
			i18n.M("look for a loop that never ends, or do less at a time"))
	}
	m.checkpoint = min(m.steps+sliceSteps, m.env.Budget)
	m.checkBackstops()
}

// allocate accounts for memory before it is taken.
func (m *machine) allocate(bytes int) {
	if f := m.scriptFrame(); f != nil {
		m.grewIn, m.grewAt = f.Fn.Proto, f.Pc
	}
	m.allocated += bytes
	if m.allocated > maxCallBytes {
		m.outOfMemory()
	}
	m.charge(bytes / bytesPerStep)
}

func (m *machine) outOfMemory() {
	m.abort(i18n.M("the script used more than %d MB of memory in one go", maxCallBytes>>20), growthFix())
}

func growthFix() i18n.Message { return i18n.M("look for a table or string that grows without end") }

func (m *machine) checkStringSize(size int) {
	if size > maxString {
		m.abort(i18n.M("a string would be longer than %d MB", maxString>>20), growthFix())
	}
}

func (m *machine) allocateString(size int) {
	m.checkStringSize(size)
	m.allocate(stringBytes + size)
}

// protect runs the function under its arguments on the stack. On failure it unwinds to
// where that function was, which gopher-lua's PCall does without regard for upvalues.
func (m *machine) protect(args, results int) (failed *failure) {
	caller, depth, base := m.vm.currentFrame, m.vm.stack.sp, m.vm.reg.top-args-1
	defer func() {
		if m.fatal != nil && caller != nil {
			return // only the host's own call may stop it
		}
		thrown := recover()
		if thrown == nil {
			return
		}
		var ours bool
		failed, ours = thrown.(*failure)
		if !ours {
			file, line := m.where()
			m.fatal = &failure{value: lua.LNil, problem: internalProblem(file, line, thrown)}
			failed = m.fatal
		}
		const unwindSteps = 200
		m.steps += unwindSteps + 8*(m.vm.stack.sp-depth)
		m.closeUpvalues(base)
		m.vm.currentFrame, m.vm.stack.sp = caller, depth
		clear(m.vm.reg.array[base:max(base, m.vm.reg.top)])
		m.vm.reg.top = base
	}()
	m.l.Call(args, results)
	return nil
}

// closeUpvalues closes those from a register up, ahead of the VM, whose closed upvalues
// would keep each other and the whole machine alive.
func (m *machine) closeUpvalues(from int) {
	m.steps += m.openUpvalues() / 4
	link := &m.vm.uvcache
	for *link != nil && (*link).index < from {
		link = &(*link).next
	}
	for *link != nil {
		open := *link
		*link = open.next
		*open = upvalue{value: open.public().Value(), closed: true}
		if m.env.Pure {
			m.freshLocals[open.public()] = true
		}
	}
}

func (m *machine) openUpvalues() int {
	count := 0
	for open := m.vm.uvcache; open != nil; open = open.next {
		count++
	}
	return count
}

// call1 calls a script's function for one result.
func (m *machine) call1(fn lua.LValue, args ...lua.LValue) lua.LValue {
	m.charge(4)
	m.l.Push(fn)
	for _, arg := range args {
		m.l.Push(arg)
	}
	m.l.Call(len(args), 1)
	result := m.l.Get(-1)
	m.l.Pop(1)
	return result
}

// results returns values from a library function.
func (m *machine) results(values ...lua.LValue) int {
	for _, value := range values {
		m.l.Push(value)
	}
	return len(values)
}
