package sandbox

import (
	"strconv"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"
)

// stateful keeps state in every way that Lua can, and describes all of it after each change.
const stateful = `
local t, objects, count = {}, { {}, {}, function() end }, 0
local alias, words = t, ("a b c d e f"):gmatch("%a")
local function pair() local n = 0 return function() n = n + 1 end, function() return n end end
local bump, read = pair()
t.self, total = t, 0
local function key(n) return ({ n, "k" .. n, n + 0.5, objects[n % 3 + 1], n + 9000 })[count % 5 + 1] end
local actions = {
  function(n) t[key(n)] = n end,
  function(n) alias[key(n)] = nil end,
  function(n) for k in pairs(t) do t[k] = nil end end,
  function(n) table.insert(t, n) end,
  function(n) table.remove(t) end,
  function(n) bump() total = total + n end,
  function(n) t.word = words() end,
  function(n) setmetatable(t, { __index = function() return n + read() end }) end,
  function(n) t[n] = { back = t } end,
  function(n) pcall(function() local own = n; read = function() own = own + 1 return own end error() end) end,
}
return function(action, n)
  count = count + 1
  actions[action](n)
  local parts = { #t, read(), total, tostring(t.missing), tostring(alias == t) }
  for k, v in pairs(t) do parts[#parts + 1] = tostring(k) .. "=" .. tostring(v) end
  return table.concat(parts, " ")
end`

func TestACloneBehavesAsItsOriginal(t *testing.T) {
	start := NewWorld()
	root := load(t, start, nil, stateful)
	rapid.Check(t, func(rt *rapid.T) {
		plain, cloned := start.Clone(), start.Clone()
		for range rapid.IntRange(1, 60).Draw(rt, "moves") {
			args := []lua.LValue{lua.LNumber(rapid.IntRange(1, 10).Draw(rt, "action")), lua.LNumber(rapid.IntRange(1, 6).Draw(rt, "n"))}
			parent, before := cloned, cloned.Hash()
			cloned = parent.Clone()
			want, err := plain.Call(nil, plain.Get(root), args...)
			got, _ := cloned.Call(nil, cloned.Get(root), args...)
			if err != nil || got != want || cloned.Hash() != plain.Hash() {
				rt.Fatalf("the clone gave %v, the original %v, %v", got, want, err)
			}
			if parent.Hash() != before || cloned.Hash() == before {
				rt.Fatal("the change must show in the clone's hash, and in that alone")
			}
		}
	})
}

func TestManyGoroutinesShareAWorld(t *testing.T) {
	w := NewWorld()
	root := load(t, w, nil, stateful)
	query := load(t, w, nil, "local t = { 1, 2, k = 3 } return function() local n = #t for _, v in pairs(t) do n = n + v end return n .. tostring(t) end")
	var answers [4]string
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() {
			for round := range 100 {
				clone := w.Clone()
				answers[i] += invoke(t, clone, nil, root, lua.LNumber(round%10+1), lua.LNumber(2)) +
					invoke(t, w, &Env{Pure: true}, query) + strconv.FormatUint(w.Hash(), 16)
			}
		})
	}
	group.Wait()
	for _, answer := range answers {
		if answer != answers[0] {
			t.Fatal("the goroutines disagree")
		}
	}
}

func TestHashTellsStatesApart(t *testing.T) {
	groups := [][]string{
		{"return {}", "local t = { a = 1, 2 } t.a, t[1] = nil return t"},
		{"return { 1, 2 }", "local t = {} t[2] = 2 t[1] = 1 return t"},
		{"return { 2, 1 }"}, {"return { '1', 2 }"}, {"return { 1, nil, 2 }"}, {"return { true }"}, {"return { false }"},
		{"return { a = 1, b = 2 }", "local t = { b = 0, a = 1 } t.b = nil t.b = 2 return t"},
		{"return { b = 2, a = 1 }"},
		{"return { {}, {} }"}, {"local t = {} return { t, t }"}, {"return setmetatable({}, {})"},
		{"return print"}, {"return next"},
		{"local s = ('x'):rep(99) return { s, s }", "return { ('x'):rep(99), ('x'):rep(99) }"},
	}
	seen := map[uint64]int{}
	for number, group := range groups {
		for i, source := range group {
			w := NewWorld()
			load(t, w, nil, source)
			if earlier, found := seen[w.Hash()]; found != (i > 0) || found && earlier != number {
				t.Errorf("%s: hash seen before is %v", source, found)
			}
			seen[w.Hash()] = number
		}
	}
}

func TestHostValuesInAWorld(t *testing.T) {
	w := NewWorld()
	frozen := NewTable(nil)
	frozen.RawSetString("inner", NewTable(nil))
	vars := w.Keep(NewTable(nil))
	w.Table(vars).RawSetString("api", Freeze(frozen))
	w.Table(vars).RawSetString("tile", &lua.LUserData{Value: 1, Metatable: frozen})
	root := load(t, w, nil, "return function(vars) vars.n = 1\nvars.api.inner.x = 1 end")
	clone := w.Clone()
	clone.Table(vars).RawSetString("tile", &lua.LUserData{Value: 1, Metatable: frozen})
	if clone.Table(vars).RawGetString("api") != frozen || clone.Hash() != w.Hash() {
		t.Error("frozen tables are shared, and equal handles hash alike")
	}
	_, err := clone.Call(nil, clone.Get(root), clone.Get(vars))
	wantProblem(t, err, 2, "read-only")
	if w.Table(vars).RawGetString("n") != lua.LNil || clone.Table(vars).RawGetString("n") != lua.LNumber(1) {
		t.Error("the write belongs to the clone")
	}
}

const purePreamble = `local n, old, words = 0, { 2, 1 }, ("a b"):gmatch("%a") local function bump() n = n + 1 end return function(arg, make)` + "\n"

func TestPureCallsCannotChangeState(t *testing.T) {
	for _, body := range []string{
		"n = 1", "seen = 1", "old.x = 1", "old[1] = nil", "arg.x = 1", "local a; a, n = 1, 2", "function old.f() end", "function named() end",
		"table.insert(old, 1)", "table.remove(old)", "table.sort(old)", "rawset(old, 1, 1)", "setmetatable(old, {})", "words()", "math.random()",
		"setmetatable({}, { __newindex = old }).x = 1", "pcall(function() n = 1 end)", "pcall(table.insert, old, 1)", "({ old })[1].x = 1",
		"string.gsub('a', 'a', function() n = 1 end)", "math.extra = 1",
	} {
		t.Run(body, func(t *testing.T) {
			w := NewWorld()
			root := load(t, w, nil, purePreamble+body+" end")
			before := w.Hash()
			_, err := w.Call(&Env{Pure: true, Random: func() float64 { return 0 }}, w.Get(root), NewTable(nil))
			wantProblem(t, err, 2, "may only answer a question")
			if w.Hash() != before {
				t.Error("the state changed")
			}
		})
	}
}

func TestPureCallsMayChangeWhatTheyMade(t *testing.T) {
	maker := Func(func(l *lua.LState) int {
		made := NewTable(l)
		Set(l, made, lua.LString("x"), lua.LNumber(1))
		l.Push(made)
		return 1
	})
	for _, body := range []string{
		"local t = { 3 } t.x = 1 table.insert(t, 2) table.sort(t) setmetatable(t, old) return t[1]",
		"local c = 1 local function up() c = c + 1 end up() return c",
		"local function counter() local c = 0 return function() c = c + 1 return c end end local f = counter() f() return f()",
		"local f for i = 1, 1 do f = function() i = i + 1 return i end end return f()",
		"local f pcall(function() local c = 1 f = function() c = c + 1 return c end error() end) return f()",
		"local c = 0 for _ in ('a b'):gmatch('%a') do c = c + 1 end return c",
		"local t = make() t.x = t.x + 1 return t.x",
		"print(old) return tostring(old) == tostring(old) and #old",
	} {
		w := NewWorld()
		root := load(t, w, nil, purePreamble+body+" end")
		before := w.Hash()
		if got := invoke(t, w, &Env{Pure: true}, root, lua.LNil, maker); got != "2" || w.Hash() != before {
			t.Errorf("%s: gave %s, or changed the state", body, got)
		}
	}
}

func threePlugins(b *testing.B) (*World, []Root) {
	w := NewWorld()
	w.Keep(NewTable(nil))
	return w, []Root{
		load(b, w, nil, "return { api = 1, options = { total = 10 }, match = function(a, b, opt) return a.picture + b.picture == opt.total end }"),
		load(b, w, nil, "local moves = 0 return { api = 1, options = { limit = 50 }, on_match = function() moves = moves + 1 end, outcome = function() return moves > 50 end }"),
		load(b, w, nil, "local sides, turn = { 'down', 'left', 'up', 'right' }, 0 return { api = 1, settle = function() turn = turn % #sides + 1 return sides[turn] end }"),
	}
}

func BenchmarkClone(b *testing.B) {
	w, _ := threePlugins(b)
	b.ReportAllocs()
	for b.Loop() {
		w.Clone()
	}
}

func BenchmarkHash(b *testing.B) {
	w, _ := threePlugins(b)
	b.ReportAllocs()
	for b.Loop() {
		w.Hash()
	}
}

func BenchmarkPureCall(b *testing.B) {
	w, plugins := threePlugins(b)
	tile, env := NewTable(nil), &Env{Pure: true}
	tile.RawSetString("picture", lua.LNumber(5))
	match, options := w.Table(plugins[0]).RawGetString("match"), w.Table(plugins[0]).RawGetString("options")
	b.ReportAllocs()
	for b.Loop() {
		if result, err := w.Call(env, match, tile, tile, options); err != nil || result.Values[0] != lua.LTrue {
			b.Fatal(result, err)
		}
	}
}

func BenchmarkCall(b *testing.B) {
	w, plugins := threePlugins(b)
	settle := w.Table(plugins[2]).RawGetString("settle")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := w.Call(nil, settle); err != nil {
			b.Fatal(err)
		}
	}
}
