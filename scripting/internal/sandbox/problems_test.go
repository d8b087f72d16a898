package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

func load(t testing.TB, w *World, env *Env, source string) Root {
	t.Helper()
	chunk, err := Compile("p.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	root, err := w.Load(env, chunk)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// invoke calls a root, and gives its first result as text.
func invoke(t testing.TB, w *World, env *Env, root Root, args ...lua.LValue) string {
	t.Helper()
	result, err := w.Call(env, w.Get(root), args...)
	if err != nil {
		t.Error(err)
	}
	return Text(result.Values[0])
}

func run(source string) error {
	chunk, err := Compile("p.lua", source)
	if err == nil {
		_, err = NewWorld().Load(nil, chunk)
	}
	return err
}

func wantProblem(t *testing.T, err error, line int, words string) {
	t.Helper()
	problem, found := errors.AsType[diag.Problem](err)
	if !found || problem.File != "p.lua" || problem.Line != line || problem.Fix.IsZero() || !strings.Contains(problem.Error(), words) {
		t.Errorf("got %v\nwant p.lua:%d with %q and a fix", err, line, words)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int
		words  string
	}{
		{"local a\nif a != 1 then end", 2, "write `~=`"},
		{"local a\nif a && a then end", 2, "write `and`"},
		{"print('连'，2)", 1, "type `,`"},
		{"\nprint（1)", 2, "type `(`"},
		{"local s = “a”", 1, "type `\"`"},
		{"local\u3000a", 1, "full-width"},
		{"local 分数 = 1", 1, "English letters"},
		{"local function f()\n  if f then\n    f()\nend\nreturn f", 2, "this `if` is never closed; add the missing `end`"},
		{"for i = 1, 2 do\n  print(i)\n", 1, "missing `end`"},
		{"return {\n  a = function()\n    if true then\n      print(1)\n  end,\n}", 3, "missing `end`"},
		{"return {\n  a = function()\n    print(1)\n}", 2, "missing `end`"},
		{"return {\n  a = 1,\n", 1, "missing `}`"},
		{"return {\n  a = 1\n  b = 2\n}", 3, "missing `,`"},
		{"local a\nif a = 1 then end", 2, "`==`"},
		{"local a\nif a\n print(a) end", 3, "missing `then`"},
		{"local a\na += 1", 2, "x = x + 1"},
		{"// note", 1, "`--`"},
		{"do end\nend", 2, "remove it"},
		{"\nlocal s = 'abc\nprint(s)", 2, "string is not closed"},
		{"\nlocal s = 'abc", 2, "string is not closed"},
		{"\n--[[ abc\n\n", 2, "`]]`"},
		{"\nlocal a =", 2, "ends in the middle"},
		{"\nlocal a = 1e+", 2, "not a number"},
		{"\nbreak", 2, "not inside a loop"},
		{"\ngoto x", 2, "no `goto`"},
		{"return function()\nreturn ... end", 2, "does not take `...`"},
		{"return function()\n  pirnt(1)\nend", 2, `did you mean "print"?`},
		{"local score = 0\nreturn function() return scroe end", 2, `did you mean "score"?`},
		{"total = 0\nreturn totl", 2, `did you mean "total"?`},
		{"return True", 1, `did you mean "true"?`},
		{"local t = {}\nreturn t.a.b", 2, "attempt to index field 'a' (a nil value)"},
		{"local function f()\n  error('50%d')\nend\nf()", 2, "50%d"},
		{"\nerror({})", 2, "is a table"},
		{"\nreturn math.floor(nil)", 2, "bad argument #1 to 'floor'"},
		{"\nreturn math.random()", 2, "cannot be used here"},
		{"local s = string\ns.rep = nil", 2, "read-only"},
		{"\ngetmetatable('').__index.rep = nil", 2, "read-only"},
		{"\nrawset(math, 'pi', 3)", 2, "read-only"},
		{"\nsetmetatable(table, {})", 2, "read-only"},
	} {
		t.Run(c.source, func(t *testing.T) { wantProblem(t, run(c.source), c.line, c.words) })
	}
}

func TestEveryCutOfAScriptCompilesOrIsExplained(t *testing.T) {
	source := read(t, "closures.lua")[:900] + "'\\1连' --[=[ x ]=] [[\r]]"
	for i := range len(source) {
		for _, text := range []string{source[:i], source[:i] + source[i+1:]} {
			if _, err := Compile("p.lua", text); err != nil {
				if p := diag.From("", err); p.Line < 1 || p.Fix.IsZero() || strings.Contains(p.Error(), "report") {
					t.Fatalf("%q: %v", text, err)
				}
			}
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	wantProblem(t, run("\uFEFF#!/usr/bin/lua\r\nlocal a\r\nreturn a.b\r\n"), 3, "local 'a'")
	if err := run(""); err != nil {
		t.Error(err)
	}
}

func TestTheOutsideIsOutOfReach(t *testing.T) {
	for _, name := range strings.Fields("os io dofile load loadstring loadfile debug coroutine package module getfenv setfenv collectgarbage newproxy _G") {
		wantProblem(t, run("return "+name), 1, "not available")
		// Assigning a name gets past the compiler's check, but not to the library.
		wantProblem(t, run(fmt.Sprintf("%s = %[1]s return %[1]s.x", name)), 1, "a nil value")
	}
	wantProblem(t, run("return ('').dump(print)"), 1, "a nil value")
}

func TestFilesDoNotShareGlobalsOrLibraries(t *testing.T) {
	w := NewWorld()
	first := load(t, w, nil, "n = 1; math.pi = 3; function string.shout() end; print = nil; return function() return n .. math.pi end")
	second := load(t, w, nil, "n = 2; return function() return n .. math.floor(math.pi * 10) .. type(('').shout) .. type(print) end")
	if got := invoke(t, w, nil, first) + " " + invoke(t, w, nil, second); got != "13 231nilfunction" {
		t.Error(got)
	}
}

func TestPrintIsPlacedAndBounded(t *testing.T) {
	var lines []string
	env := &Env{Print: func(file string, line int, text string) {
		lines = append(lines, fmt.Sprint(file, ":", line, " ", text))
	}}
	load(t, NewWorld(), env, "\nprint(1 / 4, nil, {}, {})\nfor i = 1, 500 do print(('连'):rep(1000)) end")
	if lines[0] != "p.lua:2 0.25\tnil\ttable: 0x00000001\ttable: 0x00000002" || lines[1] != "p.lua:3 "+strings.Repeat("连", 333)+"…" {
		t.Error(lines[:2])
	}
	if len(lines) != maxPrints+1 {
		t.Errorf("%d lines", len(lines))
	}
}

func TestRandomDrawsFromTheHost(t *testing.T) {
	draws := []float64{0.25, 0.999999, 0}
	env := &Env{Random: func() (drawn float64) { drawn, draws = draws[0], draws[1:]; return drawn }}
	w := NewWorld()
	root := load(t, w, env, "math.randomseed(7) return math.random() .. ' ' .. math.random(6) .. ' ' .. math.random(-2, 2)")
	if got := Text(w.Get(root)); got != "0.25 6 -2" {
		t.Error(got)
	}
}

func TestGoFunctions(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, "return function(f)\n  local ok, why = pcall(function()\n    return f()\n  end)\n  return why\nend")
	where := Func(func(l *lua.LState) int {
		file, line := Where(l)
		l.Push(lua.LString(fmt.Sprint(Host(l), file, line)))
		return 1
	})
	if got := invoke(t, w, &Env{Host: 7}, root, where); got != "7p.lua3" {
		t.Error(got)
	}
	if got := invoke(t, w, nil, root, Func(func(l *lua.LState) int { return l.CheckInt(1) })); !strings.HasPrefix(got, "p.lua:3: bad argument #1") {
		t.Error(got)
	}
	for words, fn := range map[string]lua.LGFunction{
		"cause; fix":          func(l *lua.LState) int { Raise(l, i18n.Raw("cause"), i18n.Raw("fix")); return 0 },
		"it calls game:spawn": func(l *lua.LState) int { RefuseIfPure(l, "game:spawn"); return 0 },
		"steps":               func(l *lua.LState) int { Charge(l, DefaultBudget); return 0 },
		"script: broken":      func(*lua.LState) int { panic("broken") },
	} {
		_, err := w.Call(&Env{Pure: true}, w.Get(root), Func(fn))
		wantProblem(t, err, 3, words)
	}
}

func TestPairsFollowsInsertion(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, "local t = { z = 1, a = 1, [0.5] = 1, 'x', m = 1 } t.z = nil t.z = 1 return t")
	var keys []string
	for key := range Pairs(w.Table(root)) {
		keys = append(keys, Text(key))
	}
	if !slices.Equal(keys, []string{"1", "a", "0.5", "m", "z"}) {
		t.Error(keys)
	}
}
