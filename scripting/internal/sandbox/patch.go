package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// patch readies compiled code for step. Code becomes two copies: the first, which the VM
// runs, has a blank for each instruction that step carries out from the second. Sites
// turn back into lines, and DbgLocals is reused for the names of operands.
func (r *rewriter) patch(proto *lua.FunctionProto) {
	proto.LineDefined = r.siteAt(proto.LineDefined).line
	proto.LastLineDefined = proto.LineDefined
	if len(proto.DbgUpvalues) > maxUpvalues {
		panic(r.crowded(proto.LineDefined))
	}
	proto.IsVarArg &^= lua.VarArgNeedsArg // Lua 5.0's `arg` table
	proto.NumUsedRegisters++              // a tail call drops the last register
	proto.DbgLocals = nil
	size := len(proto.Code)
	code := slices.Concat(proto.Code, proto.Code)
	lines := make([]int, size)
	constants := map[lua.LValue]int{}
	var lastBatch [256]int // of the list being built in each register
	captures := 0          // words after OP_CLOSURE that are not instructions
	for pc, word := range proto.Code {
		at, inst := r.siteAt(proto.DbgSourcePositions[pc]), instruction(word)
		lines[pc] = at.line
		if captures > 0 {
			captures--
			continue
		}
		for operand, name := range at.operands {
			if name != "" {
				proto.DbgLocals = append(proto.DbgLocals, &lua.DbgLocalInfo{Name: name, StartPc: pc, EndPc: operand})
			}
		}
		switch inst.op() {
		case lua.OP_CLOSURE:
			captures = int(proto.FunctionPrototypes[inst.bx()].NumUpvalues)
		case lua.OP_LOADNIL:
			if at.closes {
				inst = encode(lua.OP_CLOSE, inst.a(), 0)
			}
		case lua.OP_GETGLOBAL:
			if value := r.fixedGlobal(proto.Constants[inst.bx()].String()); value != nil {
				if _, known := constants[value]; !known {
					constants[value] = len(proto.Constants)
					proto.Constants = append(proto.Constants, value)
				}
				inst = encode(lua.OP_LOADK, inst.a(), constants[value])
			}
		case lua.OP_NEWTABLE:
			lastBatch[inst.a()] = 0
		case lua.OP_SETLIST:
			// After a full batch of 50 items, the compiler numbers the next batch the same.
			repeated := inst.c() == lastBatch[inst.a()]
			lastBatch[inst.a()] = inst.c()
			if repeated && inst.b() == 0 {
				inst += 1 << 9
			} else if repeated {
				inst = encode(lua.OP_NOP, 0, 0)
			}
		}
		code[pc], code[size+pc] = uint32(inst), uint32(inst)
		if carriedOut(inst.op()) {
			code[pc] = uint32(encode(lua.OP_NOP, 0, 0))
		}
	}
	proto.Code, proto.DbgSourcePositions, proto.DbgCalls = code, lines, slices.Clone(proto.DbgCalls)
	for _, inner := range proto.FunctionPrototypes {
		r.patch(inner)
	}
}

// fixedGlobal is the value of a global that the file cannot change, or nil.
func (r *rewriter) fixedGlobal(name string) lua.LValue {
	if value, isHidden := r.hidden[name]; isHidden {
		return value
	}
	if r.assigned[name] {
		return nil
	}
	return library.globals[name]
}
