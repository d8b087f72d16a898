package sandbox

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// failure is a Lua error on its way up, as a panic.
type failure struct {
	value   lua.LValue   // what pcall gives
	problem diag.Problem // what the host gets
}

// fail raises an error that pcall can catch. Its cause has Lua 5.1's wording, since
// scripts can read it.
func (m *machine) fail(cause, fix i18n.Message) {
	file, line := m.where()
	text := cause.String()
	if f := m.vm.currentFrame; f != nil && (!f.Fn.IsG || f.Parent != nil && !f.Parent.Fn.IsG) {
		text = fmt.Sprintf("%s:%d: %s", file, line, text)
	}
	m.allocateString(len(text))
	panic(&failure{lua.LString(text), diag.New(file, line, cause, fix)})
}

// abort ends the whole call.
func (m *machine) abort(cause, fix i18n.Message) {
	file, line := m.where()
	m.fatal = &failure{lua.LNil, diag.New(file, line, cause, fix)}
	panic(m.fatal)
}

func (m *machine) refuseWrite(what i18n.Message) {
	m.abort(i18n.M("this function may only answer a question, but it changes %s", what), pureFix())
}

func pureFix() i18n.Message {
	return i18n.M("it is called any number of times, so use only its own locals here, and make changes in another hook")
}

func internalProblem(file string, line int, thrown any) diag.Problem {
	return diag.New(file, line, i18n.M("the game failed while running this script: %s", fmt.Sprint(thrown)),
		i18n.M("please report this, with the script"))
}

// scriptFrame is the innermost frame that runs Lua, or nil.
func (m *machine) scriptFrame() *frame {
	f := m.vm.currentFrame
	for f != nil && f.Fn.IsG {
		f = f.Parent
	}
	return f
}

func (m *machine) where() (file string, line int) {
	f := m.scriptFrame()
	if f == nil {
		return "", 0
	}
	return f.Fn.Proto.SourceName, lineBefore(f.Fn.Proto, f.Pc)
}

func lineBefore(proto *lua.FunctionProto, pc int) int {
	if pc == 0 {
		return proto.LineDefined
	}
	return proto.DbgSourcePositions[pc-1]
}

// operandName is what the rewriter noted of the running instruction, or "".
func (m *machine) operandName(operand int) string {
	if f := m.vm.currentFrame; f != nil && !f.Fn.IsG {
		m.charge(len(f.Fn.Proto.DbgLocals) / 8)
		for _, note := range f.Fn.Proto.DbgLocals {
			if note.StartPc == f.Pc-1 && note.EndPc == operand {
				return note.Name
			}
		}
	}
	return ""
}

func variable(described string) i18n.Message {
	switch kind, name, _ := strings.Cut(clip(described, 80), " "); kind {
	case "global":
		return i18n.M("global '%s'", name)
	case "local":
		return i18n.M("local '%s'", name)
	case "upvalue":
		return i18n.M("upvalue '%s'", name)
	case "method":
		return i18n.M("method '%s'", name)
	default:
		return i18n.M("field '%s'", name)
	}
}

func culprit(described string, value lua.LValue) i18n.Message {
	if described == "" {
		return i18n.M("a %s value", value.Type().String())
	}
	return i18n.M("%s (a %s value)", variable(described), value.Type().String())
}

func typeFix(value lua.LValue) i18n.Message {
	if value == lua.LNil {
		return i18n.M("check its spelling, and that it has a value by this line")
	}
	return i18n.M("check what kind of value it holds by this line")
}

var placePrefix = regexp.MustCompile(`^(.*?:\d+:)? `)

// explainVMError takes over an error that gopher-lua raised, for itself or for a host function.
func (m *machine) explainVMError() {
	reg, f := m.vm.reg, m.vm.currentFrame
	reg.top--
	text := placePrefix.ReplaceAllString(Text(reg.array[reg.top]), "")
	inScript := f != nil && !f.Fn.IsG && f.Pc > 0
	switch {
	case text == "stack overflow" || text == "registry overflow":
		m.overflow()
	case text == "attempt to call a non-function object" && inScript:
		inst := f.instruction()
		if op := inst.op(); op == lua.OP_CALL || op == lua.OP_TAILCALL || op == lua.OP_TFORLOOP {
			called, fix := m.operand(f, inst.a()), i18n.M("loop over a table with pairs(t) or ipairs(t)")
			if m.operandName(1) == "field unpack" && called == lua.LNil {
				fix = i18n.M("write `%s`", "unpack(…)") // table.unpack came with Lua 5.2
			} else if op != lua.OP_TFORLOOP {
				fix = typeFix(called)
			}
			m.fail(i18n.M("attempt to call %s", culprit(m.operandName(1), called)), fix)
		}
	case strings.HasPrefix(text, "attempt to compare "):
		left, right, _ := strings.Cut(strings.TrimPrefix(text, "attempt to compare "), " with ")
		fix := i18n.M("compare two numbers or two strings")
		if left == right {
			m.fail(i18n.M("attempt to compare two %s values", left), fix)
		}
		m.fail(i18n.M("attempt to compare %s with %s", left, right), fix)
	}
	m.fail(i18n.Raw(clip(text, maxPrintBytes)), argumentFix())
}

func (m *machine) overflow() {
	m.fail(i18n.M("stack overflow"), i18n.M("look for a function that calls itself without end"))
}

func argumentFix() i18n.Message { return i18n.M("check the values that this line passes") }

// clip makes a script's text fit to show.
func clip(text string, longest int) string {
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}
