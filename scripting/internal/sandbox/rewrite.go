package sandbox

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// rewriter turns a syntax tree into one that means the same and that gopher-lua compiles
// correctly. It gives each node the number of a site in place of its line; the compiler
// copies that onto the node's instructions, where patch finds it.
type rewriter struct {
	file      string
	sites     []site
	assigned  map[string]bool // globals that the file sets, and libraries that it adds to
	reads     []globalRead
	hidden    map[string]lua.LValue // constants disguised as globals
	locals    *local
	function  *functionScope
	functions int
	depth     int
}

type site struct {
	line     int
	operands [2]string // such as "local x", for error messages
	closes   bool      // the instruction stands in for OP_CLOSE
}

type local struct {
	name  string
	owner *functionScope
	outer *local
}

type functionScope struct {
	varargs   bool
	loops     int
	locals    int
	constants map[lua.LValue]bool
}

func newRewriter(file string) *rewriter {
	return &rewriter{
		file: file, sites: []site{{line: 1}}, assigned: map[string]bool{}, hidden: map[string]lua.LValue{},
		function: &functionScope{varargs: true, constants: map[lua.LValue]bool{}},
	}
}

func (r *rewriter) refuse(line int, cause, fix i18n.Message) {
	panic(diag.New(r.file, line, cause, fix))
}

func (r *rewriter) crowded(line int) diag.Problem {
	return diag.New(r.file, line, i18n.M("this function has too many local variables or values at once"),
		i18n.M("keep some in a table, or split the function"))
}

func (r *rewriter) siteAt(number int) site { return r.sites[min(max(number, 0), len(r.sites)-1)] }

// place gives a node a site of its own.
func place[N ast.PositionHolder](r *rewriter, node N, at site) N {
	node.SetLine(len(r.sites))
	node.SetLastLine(len(r.sites))
	r.sites = append(r.sites, at)
	return node
}

// A chain of elseif nests in the tree but not on the page, so it counts for less.
const levelWeight, elseifWeight = 5, 1

func (r *rewriter) descend(line, weight int) {
	r.depth += weight
	if r.depth > maxNesting*levelWeight {
		r.refuse(line, i18n.M("the code is nested or chained more than %d deep", maxNesting), splitIt())
	}
}

func (r *rewriter) declare(line int, names ...string) {
	for _, name := range names {
		r.locals = &local{name, r.function, r.locals}
	}
	r.function.locals += len(names)
	if r.function.locals > maxLocals {
		panic(r.crowded(line))
	}
}

func (r *rewriter) find(name string) *local {
	found := r.locals
	for found != nil && found.name != name {
		found = found.outer
	}
	return found
}

// scope returns the function that forgets the locals declared from here on.
func (r *rewriter) scope() func() {
	visible, count := r.locals, r.function.locals
	return func() { r.locals, r.function.locals = visible, count }
}

func (r *rewriter) block(stmts []ast.Stmt) []ast.Stmt {
	defer r.scope()()
	return r.statements(stmts)
}

func (r *rewriter) statements(stmts []ast.Stmt) []ast.Stmt {
	for i, stmt := range stmts {
		at := site{line: stmt.Line()}
		r.descend(at.line, levelWeight)
		stmts[i] = r.statement(stmt, at)
		place(r, stmt, at)
		r.depth -= levelWeight
	}
	return stmts
}

func (r *rewriter) statement(stmt ast.Stmt, at site) ast.Stmt {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(s, at)
	case *ast.LocalAssignStmt:
		r.localAssignment(s, at)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.condition(s.Condition)
		r.block(s.Then)
		r.depth -= levelWeight - elseifWeight
		r.block(s.Else)
		r.depth += levelWeight - elseifWeight
	case *ast.FuncDefStmt:
		return r.definition(s, at)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
	case *ast.BreakStmt:
		if r.function.loops == 0 {
			r.refuse(at.line, i18n.M("this `break` is not inside a loop"), i18n.M("use `return` to leave a function"))
		}
		// The compiler misreads a jump that a later jump lands on, so no loop may begin with one.
		return r.do(at, r.closeAbove(at), s)
	case *ast.GotoStmt, *ast.LabelStmt:
		r.refuse(at.line, i18n.M("Lua 5.1 has no `goto` or labels"), i18n.M("use `if`, `break` or `return`"))
	default:
		return r.loop(stmt, at)
	}
	return stmt
}

func (r *rewriter) loop(stmt ast.Stmt, at site) ast.Stmt {
	defer r.scope()()
	r.function.loops++
	defer func() { r.function.loops-- }()
	var steps []ast.Stmt
	switch s := stmt.(type) {
	case *ast.WhileStmt:
		s.Condition = r.condition(s.Condition)
		r.statements(s.Stmts)
	case *ast.RepeatStmt:
		r.statements(s.Stmts)
		s.Condition = r.condition(s.Condition)
	case *ast.NumberForStmt:
		s.Init, s.Limit = r.expr(s.Init), r.expr(s.Limit)
		if s.Step != nil {
			s.Step = r.expr(s.Step)
		}
		r.declare(at.line, s.Name)
		r.statements(s.Stmts)
	case *ast.GenericForStmt:
		// The compiler fits the list to the loop's names, where it should to three values.
		names := []string{"(iterator)", "(state)", "(control)"}
		steps = append(steps, r.temporaries(at, names, r.exprs(s.Exprs)))
		s.Exprs = []ast.Expr{r.name(at, names[0]), r.name(at, names[1]), r.name(at, names[2])}
		r.declare(at.line, s.Names...)
		r.statements(s.Stmts)
	}
	// A break leaves the upvalues of inner blocks open.
	return r.do(at, append(steps, stmt, r.closeAbove(at))...)
}

// closeAbove is a statement that closes the upvalues of the locals that are out of scope.
func (r *rewriter) closeAbove(at site) ast.Stmt {
	return r.do(at, r.temporaries(site{line: at.line, closes: true}, []string{"(close)"}, nil))
}

func (r *rewriter) localAssignment(s *ast.LocalAssignStmt, at site) {
	// The parser gives a last line to `local function` alone.
	if s.LastLine() != 0 {
		r.declare(at.line, s.Names...)
		r.exprs(s.Exprs)
		return
	}
	s.Exprs = r.temporaries(at, s.Names, r.exprs(s.Exprs)).Exprs
	r.declare(at.line, s.Names...)
}

func (r *rewriter) temporaries(at site, names []string, values []ast.Expr) *ast.LocalAssignStmt {
	if len(values) == 1 && len(names) == 1 {
		// The compiler takes `local f = function` for `local function f`.
		if _, isFunction := values[0].(*ast.FunctionExpr); isFunction {
			values = append(values, place(r, &ast.NilExpr{}, at))
		}
	}
	return place(r, &ast.LocalAssignStmt{Names: names, Exprs: values}, at)
}

func (r *rewriter) definition(s *ast.FuncDefStmt, at site) ast.Stmt {
	target := s.Name.Func
	if target == nil {
		key := &ast.StringExpr{Value: s.Name.Method}
		key.SetLine(at.line)
		target = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: key}
		target.SetLine(at.line)
		s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
	}
	return r.assignment(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}, at)
}

// assignment works out every value before it stores any. The compiler stores into a local
// as it goes, and may use that local for scratch on the way.
func (r *rewriter) assignment(s *ast.AssignStmt, at site) ast.Stmt {
	direct := len(s.Lhs) == 1 && len(s.Rhs) == 1
	for i, target := range s.Lhs {
		s.Lhs[i] = r.target(target)
		if field, isField := target.(*ast.AttrGetExpr); isField {
			field.Object = r.hide(field.Object)
		} else if _, isSum := s.Rhs[0].(*ast.ArithmeticOpExpr); !isSum {
			direct = false
		}
	}
	r.exprs(s.Rhs)
	if direct {
		return place(r, s, at)
	}
	var steps []ast.Stmt
	names := make([]string, len(s.Lhs))
	for i, target := range s.Lhs {
		names[i] = "(value " + strconv.Itoa(i) + ")"
		if field, isField := target.(*ast.AttrGetExpr); isField {
			parts := []string{names[i] + " table", names[i] + " key"}
			steps = append(steps, r.temporaries(at, parts, []ast.Expr{field.Object, field.Key}))
			field.Object, field.Key = r.name(at, parts[0]), r.name(at, parts[1])
		}
	}
	steps = append(steps, r.temporaries(at, names, s.Rhs))
	for i := len(names) - 1; i >= 0; i-- {
		steps = append(steps, place(r, &ast.AssignStmt{Lhs: s.Lhs[i : i+1], Rhs: []ast.Expr{r.name(at, names[i])}}, at))
	}
	return r.do(at, steps...)
}

func (r *rewriter) target(target ast.Expr) ast.Expr {
	switch e := target.(type) {
	case *ast.IdentExpr:
		if r.find(e.Value) == nil {
			r.assigned[e.Value] = true
		}
	case *ast.AttrGetExpr:
		if name, isName := e.Object.(*ast.IdentExpr); isName && r.find(name.Value) == nil && library.globals[name.Value] != nil {
			r.assigned[name.Value] = true
		}
	}
	return r.expr(target)
}

func (r *rewriter) do(at site, stmts ...ast.Stmt) ast.Stmt {
	return place(r, &ast.DoBlockStmt{Stmts: stmts}, at)
}

func (r *rewriter) name(at site, name string) ast.Expr {
	return place(r, &ast.IdentExpr{Value: name}, at)
}
