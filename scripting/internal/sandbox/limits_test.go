package sandbox

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

type runaway struct{ name, source, words string }

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

const big = "local s = ('x'):rep(1e6) "

var runaways = []runaway{
	{"loop", "while true do end", "steps"},
	{"pcall", "while true do pcall(function() while true do end end) end", "steps"},
	{"xpcall", "local function spin() while true do end end xpcall(spin, spin)", "steps"},
	{"caught errors", "while true do pcall(error) pcall(function() return #nil < 1 end) pcall(function() return {} < 1 end) end", "steps"},
	{"tail calls", "local function f() return f() end f()", "steps"},
	{"recursion", "local function f() return 1 + f() end f()", "stack overflow"},
	{"caught recursion", "local function f() pcall(f) pcall(f) end f()", "steps"},
	{"caught overflow", "local function f() return 1 + f() end while true do pcall(f) end", "steps"},
	{"index recursion", "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return t.x", "stack overflow"},
	{"gsub recursion", "local function f() string.gsub('a', 'a', f) end f()", "stack overflow"},
	{"nested buffers", big + "local function f() string.gsub(s .. 'y', 'y', f) end f()", "steps"},
	{"varargs", "local function f(...) return 1 + f(1, ...) end f()", "stack overflow"},
	{"doubling", "local s = 'x' while true do s = s .. s end", "string would be"},
	{"rep", "return string.rep('x', 1e10)", "string would be"},
	{"gsub growth", big + "return s:gsub('x', s)", "string would be"},
	{"concat", big + "return table.concat { s, s }", "string would be"},
	{"format", big + "return ('%s%s'):format(s, s)", "string would be"},
	{"width", "return ('%999999999d'):format(1)", "too long"},
	{"digits", "while true do local s = ('%.99f'):format(1e308) end", "steps"},
	{"strings", big + "local t = {} for i = 1, 1e9 do t[i] = s .. i end", "memory"},
	{"list", "local t = {} for i = 1, 1e9 do t[i] = i end", "memory"},
	{"tables", "local t while true do t = { next = t } end", "memory"},
	{"sparse", "local t while true do t = { t } t[8000] = 1 end", "memory"},
	{"closures", "local f while true do local g = f f = function() return g end end", "memory"},
	{"labels", "while true do tostring({}) end", "steps"},
	{"backtracking", "return ('a'):rep(40):find(('a*'):rep(20) .. 'b')", "steps"},
	{"deep pattern", "return ('a'):rep(5000):find(('a?'):rep(5000))", "too complex"},
	{"search", big + "local part = s:sub(5e5) .. 'y' while true do s:find(part, 1, true) end", "steps"},
	{"sort", "local t = {} for i = 1, 5000 do t[i] = -i end while true do table.sort(t) end", "steps"},
	{"insert", "local t = {} while true do table.insert(t, 1, 1) end", "steps"},
	{"insert far", "table.insert({}, -1e9, 1)", "steps"},
	{"unpack", "return unpack({}, 1, 1e9)", "too many results"},
	{"compare", big + "local z = s:sub(1) while s <= z do end", "steps"},
	{"long keys", big + "local t = { [s] = 1 } for i = 1, 20 do t['k' .. i] = 1 end while t[s] do end", "steps"},
	{"tonumber", "local s = ('1'):rep(1e6) while true do tonumber(s) end", "steps"},
	{"tiny numbers", "while true do tonumber('4.9406564584124654e-324') end", "steps"},
	{"fmod", "while true do math.fmod(1e308, 3) end", "steps"},
	{"next", "local t = { [8000] = 1 } while next(t) do end", "steps"},
	{"length", "local t = {} for i = 1, 5e4 do t[i] = 1 end for i = 0, 30 do t[8191 * 2 ^ i + 2 ^ i] = 1 end while #t do end", "steps"},
	{"print", big + "while true do print(s, 1.5) end", "steps"},
	{"parentheses", "return " + strings.Repeat("-(", 30000) + "1" + strings.Repeat(")", 30000), "nested"},
	{"braces", "return " + strings.Repeat("{", 60000) + strings.Repeat("}", 60000), "nested"},
	{"blocks", strings.Repeat("do ", 15000) + strings.Repeat("end ", 15000), "nested"},
	{"chain", "local a return a" + strings.Repeat("+a", 30000), "nested"},
	{"constants", "return {" + numbered("%d,", 20000) + "}", "different numbers"},
	{"items", "return {" + strings.Repeat("1,", 60000) + "}", "items"},
	{"functions", "return {" + strings.Repeat("function()end,", 9000) + "}", "functions"},
	{"locals", numbered("local a%d ", 9000), "local variables"},
	{"arguments", "print(" + strings.Repeat("1,", 60000) + "1)", "values at once"},
	{"slow compile", "local a = {" + numbered("%d,", 1990) + "}" + strings.Repeat(" a={"+strings.Repeat("1989,", 6000)+"}", 4) + " error('ran')", "ran"},
}

func TestRunawaysAreStopped(t *testing.T) {
	for _, c := range runaways {
		t.Run(c.name, func(t *testing.T) { wantProblem(t, run("\n"+c.source), 2, c.words) })
	}
	wantProblem(t, run(strings.Repeat(" ", maxSource+1)), 0, "larger than")
}

func BenchmarkRunaway(b *testing.B) {
	for _, c := range runaways {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if run(c.source) == nil {
					b.Fatal("it ran to its end")
				}
			}
		})
	}
}

func TestLargeButFairScriptsRun(t *testing.T) {
	for _, source := range []string{
		"local t = {} t[6e7] = 1 t[2 ^ 53] = 1 assert(#t == 0)",
		"local a = 0 if a == 1 then " + numbered("elseif a == %d then ", 500) + "end",
		"local s = '' for i = 1, 5000 do s = s .. 'x' end",
		"local t = {} for i = 1, 1e5 do t['k' .. i] = 1 t['k' .. i] = nil end return t",
	} {
		if err := run(source); err != nil {
			t.Error(err)
		}
	}
}

func TestTheBudgetIsExact(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, "return function() for i = 1, 300 do print(('ab'):rep(i):find('b+$')) end end")
	first, err := w.Call(nil, w.Get(root))
	if err != nil {
		t.Fatal(err)
	}
	if again, err := w.Call(&Env{Budget: first.Steps, Print: func(string, int, string) {}}, w.Get(root)); err != nil || again.Steps != first.Steps {
		t.Errorf("%d steps, then %d: %v", first.Steps, again.Steps, err)
	}
	_, err = w.Call(&Env{Budget: first.Steps - 1}, w.Get(root))
	wantProblem(t, err, 1, "steps")
}

func TestGrowthAcrossCallsEndsAtTheSameCall(t *testing.T) {
	callsUntilFull := func(cloning bool) int {
		w := NewWorld()
		root := load(t, w, nil, "local kept = {}\nreturn function()\n  kept[#kept + 1] = ('x'):rep(1e5)\nend")
		for calls := range 1000 {
			if cloning {
				w = w.Clone()
			}
			if _, err := w.Call(nil, w.Get(root)); err != nil {
				wantProblem(t, err, 3, "keep more than 8 MB")
				return calls
			}
		}
		return -1
	}
	if plain, cloned := callsUntilFull(false), callsUntilFull(true); plain != maxWorldBytes/100_000 || cloned != plain {
		t.Errorf("full after %d calls, or %d with clones", plain, cloned)
	}
}

func TestGarbageDoesNotAddUp(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, "return function() kept = ('x'):rep(1e6) tostring({ kept }) end")
	for range 100 {
		invoke(t, w, nil, root)
	}
}

func TestNothingIsKeptUncounted(t *testing.T) {
	for name, body := range map[string]string{
		"beside an upvalue": "local small, large = 1, ('x'):rep(1e6) keep(function() return small end) local f = function() return large end",
		"emptied table":     "local t = {} for i = 1, 2e4 do t[-i] = 1 end for i = 1, 2e4 do t[-i] = nil end t.x = 1 keep(t)",
		"emptied list":      "for n = 1, 8 do local t = { 1 } t[8000] = 1 t[8000] = nil keep(t) end",
		"substring":         "keep(('x'):rep(1e6):sub(1, 20))",
		"deleted key":       "local t, k = {}, { ('x'):rep(1e6) } t[k] = 1 t[k] = nil keep(t)",
	} {
		heap := func() int {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int(stats.HeapAlloc)
		}
		w := NewWorld()
		root := load(t, w, nil, "local kept = {} local function keep(v) kept[#kept + 1] = v end return function() "+body+" end")
		before := heap()
		for range 8 {
			invoke(t, w, nil, root)
		}
		if held, counted := heap()-before, w.survey(nil).bytes; held > counted+4<<20 {
			t.Errorf("%s: %d bytes are held, %d counted", name, held, counted)
		}
	}
}

func TestUncountedHostMemoryIsCaught(t *testing.T) {
	w := NewWorld()
	text := Func(func(l *lua.LState) int {
		Charge(l, 1000)
		l.Push(lua.LString(strings.Repeat("x", 100_000)))
		return 1
	})
	// As much garbage from the host, or from anything else in the process, is no fault.
	invoke(t, w, nil, load(t, w, nil, "return function(f) for i = 1, 2000 do f() end end"), text)
	root := load(t, w, nil, "return function(f) local t = {} for i = 1, 2000 do t[i] = f() end end")
	_, err := w.Call(nil, w.Get(root), text)
	wantProblem(t, err, 1, "memory")
}

func TestOnlySteadySlownessTripsTheClock(t *testing.T) {
	const quick = 5 * time.Microsecond
	for name, c := range map[string]struct {
		slices []time.Duration
		trips  bool
	}{
		"suspended": {[]time.Duration{quick, quick, quick, time.Hour}, false},
		"busy":      {[]time.Duration{quick, 100 * time.Millisecond}, false},
		"slow":      {[]time.Duration{10 * time.Millisecond}, true},
	} {
		var b backstop
		now, tripped := time.Unix(1, 0), false
		for i := range 100 {
			now = now.Add(c.slices[i%len(c.slices)])
			tripped = tripped || b.tooSlow(now, i*sliceSteps)
		}
		if tripped != c.trips {
			t.Errorf("%s: tripped is %v", name, tripped)
		}
	}
}

func TestASlowHostFunctionInALoopIsCaught(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, "return function(f) while true do f() end end")
	_, err := w.Call(nil, w.Get(root), Func(func(*lua.LState) int { time.Sleep(100 * time.Microsecond); return 0 }))
	wantProblem(t, err, 1, "too long")
}
