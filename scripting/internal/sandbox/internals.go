package sandbox

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// These types lie over gopher-lua's own, field for field. Its public API can neither
// copy a table exactly nor unwind an error correctly. TestInternalsMatchGopherLua fails
// if another version moves a field.

type table struct {
	Metatable lua.LValue
	array     []lua.LValue
	dict      map[lua.LValue]lua.LValue
	strdict   map[string]lua.LValue
	keys      []lua.LValue // of both maps in order of insertion, deleted ones too
	k2i       map[lua.LValue]int
}

type upvalue struct {
	next   *upvalue
	reg    *registry
	index  int
	value  lua.LValue
	closed bool
}

type registry struct {
	array []lua.LValue
	top   int
}

type frame struct {
	Idx        int
	Fn         *lua.LFunction
	Parent     *frame
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   int
}

type frameStack struct {
	_  []frame
	sp int
}

type state struct {
	G       *lua.Global
	Parent  *lua.LState
	Env     *lua.LTable
	Panic   func(*lua.LState)
	Dead    bool
	Options lua.Options
	stop    int32
	reg     *registry
	stack   struct { // an interface
		methods unsafe.Pointer
		*frameStack
	}
	alloc        unsafe.Pointer
	currentFrame *frame
	wrapped      bool
	uvcache      *upvalue // the open upvalues, lowest register first
	hasErrorFunc bool
}

func inside(t *lua.LTable) *table       { return (*table)(unsafe.Pointer(t)) }
func insideState(l *lua.LState) *state  { return (*state)(unsafe.Pointer(l)) }
func (u *upvalue) public() *lua.Upvalue { return (*lua.Upvalue)(unsafe.Pointer(u)) }
func address[T any](pointer *T) uint64  { return uint64(uintptr(unsafe.Pointer(pointer))) }

// stringPlace tells whether two strings are the same piece of memory.
type stringPlace struct {
	start *byte
	size  int
}

func placeOf(s lua.LString) stringPlace { return stringPlace{unsafe.StringData(string(s)), len(s)} }

// instruction is one word of gopher-lua's bytecode.
type instruction uint32

const constantBit = 1 << 8 // in operand B or C: a constant, not a register

func (i instruction) op() int { return int(i >> 26) }
func (i instruction) a() int  { return int(i>>18) & 0xff }
func (i instruction) b() int  { return int(i) & 0x1ff }
func (i instruction) c() int  { return int(i>>9) & 0x1ff }
func (i instruction) bx() int { return int(i) & 0x3ffff }

func encode(op, a, bx int) instruction { return instruction(op)<<26 | instruction(a<<18|bx) }

// instruction is the one being run. patch.go keeps the unblanked code in the second half.
func (f *frame) instruction() instruction {
	code := f.Fn.Proto.Code
	return instruction(code[len(code)/2+f.Pc-1])
}
