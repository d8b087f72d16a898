package sandbox

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

func (r *rewriter) exprs(list []ast.Expr) []ast.Expr {
	if len(list) > maxLocals {
		panic(r.crowded(list[0].Line()))
	}
	for i := range list {
		list[i] = r.expr(list[i])
	}
	return list
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	at := site{line: expr.Line()}
	r.descend(at.line, levelWeight)
	defer func() { r.depth -= levelWeight }()
	operand := func(number int, e *ast.Expr) {
		at.operands[number] = r.describe(*e)
		*e = r.expr(*e)
	}
	switch e := expr.(type) {
	case *ast.NumberExpr:
		return r.number(e, at)
	case *ast.StringExpr:
		r.countConstant(at.line, lua.LString(e.Value))
	case *ast.Comma3Expr:
		if !r.function.varargs {
			r.refuse(at.line, i18n.M("this function does not take `...`"), i18n.M("add `...` to its parameters"))
		}
	case *ast.IdentExpr:
		if r.find(e.Value) == nil {
			r.countConstant(at.line, lua.LString(e.Value))
			r.reads = append(r.reads, globalRead{e.Value, at.line, r.locals})
		}
	case *ast.AttrGetExpr:
		operand(0, &e.Object)
		e.Key = r.expr(e.Key)
	case *ast.TableExpr:
		r.constructor(e, at)
	case *ast.FuncCallExpr:
		if e.Func != nil {
			operand(1, &e.Func)
		} else {
			operand(0, &e.Receiver)
			at.operands[1] = "method " + e.Method
			r.countConstant(at.line, lua.LString(e.Method))
		}
		r.exprs(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.condition(e.Lhs), r.condition(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.StringConcatOpExpr:
		at.operands[0] = r.describeChain(e)
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.ArithmeticOpExpr:
		operand(0, &e.Lhs)
		operand(1, &e.Rhs)
		if e.Operator == "%" || e.Operator == "^" {
			e.Lhs = r.hide(e.Lhs) // or the compiler would fold it by its own rules
		}
	case *ast.UnaryMinusOpExpr:
		operand(0, &e.Expr)
	case *ast.UnaryLenOpExpr:
		operand(0, &e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.condition(e.Expr)
	case *ast.FunctionExpr:
		r.functionBody(e, at)
	}
	return place(r, expr, at)
}

func (r *rewriter) condition(expr ast.Expr) ast.Expr { return r.hide(r.expr(expr)) }

// hide disguises a constant as a global, which patch turns back. The compiler's short
// cuts for constants make jumps that it then misreads.
func (r *rewriter) hide(expr ast.Expr) ast.Expr {
	var value lua.LValue
	switch e := expr.(type) {
	case *ast.NilExpr:
		value = lua.LNil
	case *ast.TrueExpr:
		value = lua.LTrue
	case *ast.FalseExpr:
		value = lua.LFalse
	case *ast.StringExpr:
		value = lua.LString(e.Value)
	case *ast.NumberExpr:
		number, _ := parseNumber(e.Value)
		value = lua.LNumber(number)
	default:
		return expr
	}
	return r.disguise(r.siteAt(expr.Line()), value)
}

func (r *rewriter) disguise(at site, value lua.LValue) ast.Expr {
	name := value.Type().String() + " " + value.String()
	r.hidden[name] = value
	return r.name(at, name)
}

// number respells a literal: the compiler reads 0010 as octal, and 1e999 as not a number.
func (r *rewriter) number(e *ast.NumberExpr, at site) ast.Expr {
	number, ok := parseNumber(e.Value)
	if !ok {
		r.refuse(at.line, i18n.M("%s is not a number", diag.Quote(e.Value)), i18n.M("write it like 12, 0.5, 1e3 or 0xff"))
	}
	r.countConstant(at.line, lua.LNumber(number))
	if math.IsInf(number, 0) {
		return r.disguise(at, lua.LNumber(number))
	}
	e.Value = strconv.FormatFloat(number, 'e', -1, 64)
	return place(r, e, at)
}

func (r *rewriter) countConstant(line int, value lua.LValue) {
	r.function.constants[value] = true
	if len(r.function.constants) > maxConstants {
		r.refuse(line, i18n.M("this function has more than %d different numbers, strings and names", maxConstants), splitIt())
	}
}

func (r *rewriter) constructor(e *ast.TableExpr, at site) {
	if len(e.Fields) > maxListItems {
		r.refuse(at.line, i18n.M("this table lists more than %d items", maxListItems), splitIt())
	}
	for _, field := range e.Fields {
		if field.Key != nil {
			field.Key = r.expr(field.Key)
			// Or {1, x = f()} would take f's result for an item too.
			switch value := field.Value.(type) {
			case *ast.FuncCallExpr:
				value.AdjustRet = true
			case *ast.Comma3Expr:
				value.AdjustRet = true
			}
		}
		field.Value = r.expr(field.Value)
	}
}

func (r *rewriter) functionBody(e *ast.FunctionExpr, at site) {
	r.functions++
	if r.functions > maxFunctions {
		r.refuse(at.line, i18n.M("the script has more than %d functions", maxFunctions), splitIt())
	}
	outer, visible := r.function, r.locals
	r.function = &functionScope{varargs: e.ParList.HasVargs, constants: map[lua.LValue]bool{}}
	r.declare(at.line, e.ParList.Names...)
	r.statements(e.Stmts)
	r.function, r.locals = outer, visible
}

// describe names an operand as Lua's error messages do, or gives "".
func (r *rewriter) describe(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		switch found := r.find(e.Value); {
		case found == nil:
			return "global " + e.Value
		case found.owner == r.function:
			return "local " + e.Value
		}
		return "upvalue " + e.Value
	case *ast.AttrGetExpr:
		if key, isString := e.Key.(*ast.StringExpr); isString {
			return "field " + clip(key.Value, 40)
		}
		return "field ?"
	}
	return ""
}

// describeChain names each operand of a .. b .. c, which is one instruction.
func (r *rewriter) describeChain(e *ast.StringConcatOpExpr) string {
	const mostNamed = 16
	names := r.describe(e.Lhs)
	for range mostNamed {
		next, continues := e.Rhs.(*ast.StringConcatOpExpr)
		if !continues {
			return names + chainSeparator + r.describe(e.Rhs)
		}
		e = next
		names += chainSeparator + r.describe(e.Lhs)
	}
	return names
}

const chainSeparator = "\x00"
