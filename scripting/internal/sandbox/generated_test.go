package sandbox

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var programs = flag.Int("programs", 20, "how many generated files to compare with lua5.1")

// generator writes random programs that lean on the compiler's use of registers and jumps.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// fill replaces E with an expression, V with a variable and B with a block.
func (g generator) fill(template string, depth int, inLoop bool) string {
	var text strings.Builder
	for _, c := range template {
		switch c {
		case 'E':
			text.WriteString(g.expression(depth - 1))
		case 'V':
			text.WriteString(g.pick("a", "b", "p", "q", "up", "glob", "t.x", "t[1]", "t[n(a)]"))
		case 'B', 'L':
			text.WriteString(g.block(depth-1, inLoop || c == 'L'))
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func (g generator) expression(depth int) string {
	if depth <= 0 || g.IntN(5) == 0 {
		return g.fill(g.pick("V", "V", "V", "V", "nil", "true", "false", "1", "2", "'s'"), 0, false)
	}
	return g.fill(g.pick(
		"E and E", "E or E", "(E and E)", "(E or E)", "(E and E or E)", "not (E)", "((E) == (E))", "((E) ~= (E))", "(n(E) < n(E))",
		"(n(E) >= 2)", "(n(E) + n(E) % 3)", "-n(E)", "(n(E) .. n(E) .. (tonumber(E or 0) or 'x')):len()", "id(E)", "id(E, E)", "(id(E, E))",
		"({ E, k = E })[1]", "({ 1, k = id(E) })[2]", "(function() return E end)()", "select('#', E, id(E, E))", "t:get(E)",
	), depth, false)
}

func (g generator) block(depth int, inLoop bool) string {
	var text strings.Builder
	for range g.IntN(4) {
		forms := []string{
			"V = E", "V = E", "V, V = E, E", "V, V, V = E, E", "V = E, E", "local a = E", "local b, p = E", "local q", "log(E, E)",
			"V, V = ...", "local a, b = (...), ...", "later[#later + 1] = function() b = n(b) + 1 return a, b, q end", "pcall(function() V = E error() end)",
		}
		if depth > 0 {
			forms = append(forms, "if E then B end", "if E then B else B end", "if E then B elseif E then B else B end", "do B end",
				"for a = 1, n(E) % 3 do L end", "for q, b in ipairs { 1, 2 } do L end", "for a in next, { 1 } do L end",
				"while (E) and fuel() do L end", "repeat L until E or not fuel()", "while true do if not fuel() then break end L end",
				"if E then return E, E end", "if E then return id(E) end")
		}
		form := g.pick(forms...)
		if inLoop && g.IntN(6) == 0 {
			form = g.pick("do break end", "if E then break end")
		}
		text.WriteString(g.fill(form, max(depth, 0), inLoop) + ";\n")
	}
	return text.String()
}

const generatedPreamble = `
local up, later, left = 1, {}, 0
glob = 2
local function id(...) return ... end
local function n(v) return type(v) == "number" and v + 1 - 1 or v and 1 or 2 end
local function fuel() left = left - 1 return left > 0 end
local function log(...) local all = {} for i = 1, select("#", ...) do all[i] = tostring((select(i, ...))) end print(table.concat(all, " ")) end
local function run(name, f)
  left, later = 12, {}
  log(name, f(3, false, 5, nil))
  for _, kept in ipairs(later) do log(kept()) end
end
`

func TestGeneratedProgramsMatchLua51(t *testing.T) {
	needRealLua(t)
	folder := t.TempDir()
	for seed := range *programs {
		g := generator{rand.New(rand.NewPCG(uint64(seed), 0))}
		source := generatedPreamble
		for i := range 25 {
			source += fmt.Sprintf("run('case %d', function(p, q, ...) local a, b, t = nil, 4, { get = function(_, v) return v end }\n%s%s"+
				"return a, b, p, q, up, glob, t.x, t[1], t[2] end)\n", i, g.block(3, false), g.block(4, false))
		}
		if err := os.WriteFile(filepath.Join(folder, "generated.lua"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		sameLines(t, output(t, "generated.lua", source), realOutput(t, folder, "generated.lua"))
		if t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, source)
		}
	}
}
