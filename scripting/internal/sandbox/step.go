package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// carriedOut reports whether Done does an instruction's work in the VM's place.
func carriedOut(op int) bool {
	switch op {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_SETTABLE, lua.OP_SETTABLEKS,
		lua.OP_SETGLOBAL, lua.OP_NEWTABLE, lua.OP_SETLIST, lua.OP_LEN, lua.OP_CONCAT,
		lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW, lua.OP_UNM:
		return true
	}
	return false
}

// Done is called by the VM before each instruction. It never signals: a failure panics.
func (m *machine) Done() <-chan struct{} {
	m.charge(1)
	f := m.vm.currentFrame
	inst := f.instruction()
	a := f.LocalBase + inst.a()
	switch op := inst.op(); op {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		m.store(a, m.index(m.operand(f, inst.b()), m.operand(f, inst.c())))
	case lua.OP_SELF:
		object := m.operand(f, inst.b())
		m.store(a, m.index(object, m.operand(f, inst.c())))
		m.store(a+1, object)
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		m.assign(m.vm.reg.array[a], m.operand(f, inst.b()), m.operand(f, inst.c()))
	case lua.OP_SETGLOBAL:
		name := f.Fn.Proto.Constants[inst.bx()]
		if m.env.Pure {
			m.refuseWrite(variable("global " + name.String()))
		}
		m.set(f.Fn.Env, name, m.vm.reg.array[a])
	case lua.OP_NEWTABLE:
		m.store(a, m.newTable())
	case lua.OP_SETLIST:
		m.setList(inst, a)
	case lua.OP_LEN:
		m.store(a, m.lengthOf(m.operand(f, inst.b())))
	case lua.OP_CONCAT:
		m.store(a, m.concat(f.LocalBase+inst.b(), f.LocalBase+inst.c()))
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW:
		m.store(a, m.arithmetic(op, m.operand(f, inst.b()), m.operand(f, inst.c())))
	case lua.OP_UNM:
		m.store(a, m.arithmetic(op, m.operand(f, inst.b()), m.operand(f, inst.b())))

	// The VM does the rest itself.
	case lua.OP_GETGLOBAL:
		m.chargeText(f.Fn.Proto.Constants[inst.bx()])
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		m.chargeText(m.operand(f, inst.b()))
	case lua.OP_SETUPVAL:
		if !m.maySet(f.Fn.Upvalues[inst.b()]) {
			m.refuseWrite(variable("local " + f.Fn.Proto.DbgUpvalues[inst.b()]))
		}
	case lua.OP_CLOSURE:
		captures := int(f.Fn.Proto.FunctionPrototypes[inst.bx()].NumUpvalues)
		m.allocate(functionBytes + captures*upvalueBytes)
		m.charge(captures * m.openUpvalues() / 4)
	case lua.OP_CLOSE:
		m.closeUpvalues(a)
	case lua.OP_RETURN, lua.OP_TAILCALL:
		m.closeUpvalues(f.LocalBase)
		m.charge(1 + max(m.vm.reg.top-a, 0)/8)
	case lua.OP_CALL, lua.OP_TFORLOOP:
		m.charge(2)
	case lua.OP_VARARG:
		m.charge(f.NArgs / 4)
	case lua.OP_MOVEN:
		m.charge(inst.c() / 4)
	case lua.OP_LOADNIL:
		m.charge((inst.b() - inst.a()) / 8)
	case lua.OP_FORPREP:
		m.prepareLoop(m.vm.reg.array[a : a+3])
	}
	return nil
}

func (m *machine) operand(f *frame, number int) lua.LValue {
	if number&constantBit != 0 {
		return f.Fn.Proto.Constants[number&^constantBit]
	}
	return m.vm.reg.array[f.LocalBase+number]
}

func (m *machine) store(register int, value lua.LValue) {
	reg := m.vm.reg
	reg.array[register] = value
	reg.top = max(reg.top, register+1)
}

func (m *machine) maySet(local *lua.Upvalue) bool {
	return !m.env.Pure || !local.IsClosed() || m.freshLocals[local]
}

func (m *machine) setList(inst instruction, a int) {
	reg := m.vm.reg
	count := inst.b()
	if count == 0 {
		count = reg.top - a - 1
	}
	list := reg.array[a].(*lua.LTable)
	for i := 1; i <= count; i++ {
		m.set(list, number(float64((inst.c()-1)*lua.FieldsPerFlush+i)), reg.array[a+i])
	}
}

func (m *machine) prepareLoop(bounds []lua.LValue) {
	for i, bound := range bounds {
		if _, isNumber := bound.(lua.LNumber); isNumber {
			continue
		}
		value, ok := m.toNumber(bound)
		if !ok {
			m.fail([]i18n.Message{
				i18n.M("'for' initial value must be a number"),
				i18n.M("'for' limit must be a number"),
				i18n.M("'for' step must be a number"),
			}[i], typeFix(bound))
		}
		bounds[i] = number(value)
	}
}
