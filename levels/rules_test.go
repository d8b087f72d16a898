package levels

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/scripting"
)

const scriptedBoard = "size: 6x4\npictures: 4\nscript: s.lua\n"

// complaint is what loading and then checking a level say.
func complaint(t *testing.T, namesAndTexts ...string) string {
	level, problems := loadFirst(namesAndTexts...)
	if level != nil {
		level.SetConsole(nil)
		_, problems = level.Check(t.Context(), 1)
	}
	return problems.String()
}

func wantComplaint(t *testing.T, got, wanted string) {
	t.Helper()
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(wanted), "…", ".*") + "$"
	if !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("got  %s\nwant %s", got, wanted)
	}
}

func TestMistakesInRulesNameTheYAMLLine(t *testing.T) {
	for rules, wanted := range map[string]string{
		"rules: [combo, {sum: {total: 5}}]":     "",
		"rules: ice":                            "",
		"rules: {ice: {count: 2}, combo: }":     "",
		"rules:\n- combo\n- bomb":               `f.yaml:5: there is no plugin named "bomb"; did you mean "bombs"?`,
		"rules:\n- sum:\n    totl: 5":           `f.yaml:5: plugin "sum" has no option "totl"; did you mean "total"?`,
		"rules:\n- sum:\n    total: ten":        `f.yaml:5: total cannot be "ten"; write a whole number from 2 to 1000`,
		"rules:\n- sum:\n  total: 5":            `f.yaml:5: "total" is not inside "sum"; indent…`,
		"rules: [{sum: 5}]":                     `f.yaml:3: sum cannot be "5"; write keys and values, such as {total: …}`,
		"rules: [{rotate: {order: [dwon]}}]":    `f.yaml:3: order cannot be "dwon"; did you mean "down"?`,
		"rules: [{conveyor: {rows: [1.5]}}]":    `f.yaml:3: rows cannot be "1.5"; write a whole number from 1 to 60`,
		"rules: [{groups: {groups: [1, 2]}}]":   "f.yaml:3: groups cannot be \"1\"; write a list…\n…",
		"rules: [{sum: {total: 10}}]":           `f.yaml:2: the tiles cannot all be paired off…`,
		"rules: [bombs]\nlegend: {B: {bom: 3}}": `f.yaml:4: no plugin reads the property "bom"; did you mean "bomb"?`,
		"rules: [ice]\nlegend: {B: {x: 3}}":     `f.yaml:4: every tile already has "x"; choose another name`,
		"script: missing.lua":                   `f.yaml:3: "missing.lua": there is no such file…`,
		"script: f.yaml":                        `f.yaml:3: script cannot be "f.yaml"; write the name of a Lua file…`,
	} {
		wantComplaint(t, complaint(t, "f.yaml", "size: 6x4\npictures: 4\n"+rules), wanted)
	}
}

func TestMistakesInScriptsNameTheLineAndThePlugin(t *testing.T) {
	for _, test := range [][3]string{
		{"on_macth", "", `s.lua:1: there is no hook named "on_macth"; did you mean "on_match"?`},
		{"setup", "a:add_scor(1)", `s.lua:2: plugin "s", in setup: game has no "add_scor"; did you mean "add_score"?`},
		{"setup", "a.add_score(1)", `s.lua:2: …add_score is called with a dot; write game:add_score(…)`},
		{"setup", "a:remove(a:tile(1, 1))", `s.lua:2: …write tile:remove(…)`},
		{"setup", "a.score = 5", `s.lua:2: …game.score cannot be set; write game:add_score(points)`},
		{"setup", "a:tile(1, 1).x = 2", `s.lua:2: …tile.x cannot be set; write tile:move(x, y)`},
		{"setup", "table.unpack({})", "s.lua:2: …write `unpack(…"},
		{"setup", "local half = 7 // 2", "s.lua:2: …`math.floor(a / b)` divides to a whole number"},
		{"setup", "a.mine = 5", `s.lua:2: …keep your own values in game.vars`},
		{"setup", "a:add_score(0/0)", `s.lua:2: …add_score cannot take nan…`},
		{"setup", "a:tile(1.5, 1)", `s.lua:2: …tile cannot take 1.5; give it a whole number`},
		{"setup", "a:slide('dwon')", `s.lua:2: …did you mean "down"?`},
		{"setup", "a:say{ fr = 'oui' }", `s.lua:2: …say cannot take {fr = "oui"}…`},
		{"setup", "a:after(1)", `s.lua:2: …no on_timer hook…`},
		{"setup", "print(b.total)", `s.lua:2: …there is no option named "total"…`},
		{"setup", "for i = 1, 9 do a:gauge('n' .. i, i) end", `s.lua:2: …more than 8 gauges…`},
		{"setup", "for i = 1, 9 do a:tile(1, 1):mark(i) end", `s.lua:2: …more than 8 marks…`},
		{"setup", "while true do a:say('x') end", `s.lua:2: plugin "s", in setup: the script took more than…`},
		{"setup", "a:tile(1, 1).pictrue = 1", `s.lua:2: …did you mean "picture"?`},
		{"setup", "a:tile(1, 1).picture = 5", "s.lua:2: …picture 5 is past the level's last, which is 4; use a lower one, or add `highest_picture = 5`…"},
		{"on_enter", "local p = b.picture; b:remove(); a:spawn(b.x, b.y, p)", `s.lua:2: plugin "s", in on_enter: the script took more than…`},
		{"match", "return a.pictuer == 1", `s.lua:2: …tile has no "pictuer"; did you mean "picture"?`},
		{"match", "return 1", `s.lua:1: …it cannot return 1; return true, false or nil`},
		{"match", "return a.picture <= b.picture", `s.lua:1: plugin "s", in match: picture … but not the other way round…`},
		{"match", "calls = 1", `s.lua:2: …may only answer a question…`},
		{"can_pick", "b.seen = true", `s.lua:2: …may only answer a question…`},
		{"can_pick", "a.vars.n = 1", `s.lua:2: …may only answer a question…`},
		{"outcome", "a:add_score(1)", `s.lua:2: …may only answer a question, but it calls add_score…`},
		{"outcome", "return 'draw'", `s.lua:1: …it cannot return "draw"…`},
		{"on_match", "print(b.turn)", `s.lua:2: …move has no "turn"; did you mean "turns"?`},
		{"on_match", "if a.count == 0 then error('late') end", `s.lua:2: plugin "s", in on_match: late…`},
		{"on_match", "if a.time > 3 then error('slow') end", `s.lua:2: …slow…`},
		{"on_match", "a:spawn(b.a.x, b.a.y, 1)", `s.lua:2: …leaves a tile of picture 1 without a partner…`},
		{"on_match", "if a.pairs == 3 then a:tiles()[1]:remove() end", `s.lua:2: …without a partner…`},
		{"on_match", "assert(b.a.picture == b.b.picture)", ""},
		{"on_match", "for _, t in ipairs(a:tiles()) do if t.picture == b.a.picture then t:remove() end end", ""},
		{"level", "a.picturs = 3", `s.lua:2: …level has no "picturs"; did you mean "pictures"?`},
		{"level", "a.pictures = 5", `s.lua:2: 24 dealt tiles do not divide by 5 pictures…`},
		{"level", "a.gravity = 'dwon'", `s.lua:2: gravity cannot be "dwon"; did you mean "down"?`},
		{"level", "a.goal = { scor = 5 }", `s.lua:2: unknown key "scor"…`},
		{"level", "a.layout = '1 2 2 _'", `s.lua:2: picture 1 occurs 1 time…`},
		{"level", "a.layout = { '1#1' }; a.outside = false", `s.lua:2: this level cannot be won…`},
		{"level", "a.width = 61", `s.lua:2: a board cannot be 61x4…`},
		{"level", "a.legend = {}; a.legend.A = a.legend", `s.lua:2: legend is too large, or contains itself…`},
		{"level", "a.time = print", `s.lua:2: time cannot hold a function value…`},
	} {
		script := fmt.Sprintf("return { %s = function(a, b)\n%s\nend }", test[0], test[1])
		wantComplaint(t, complaint(t, "f.yaml", scriptedBoard, "s.lua", script), test[2])
	}
	for script, wanted := range map[string]string{
		"local x = 1\n":                         "s.lua:1: the file does not return a table…",
		"return { api = 3, novel = 1 }":         "s.lua:1: api 3 needs a newer version…",
		"return {\noption = {} }":               `s.lua:2: unknown key "option"; did you mean "options"?`,
		"return { tiles = { { letter = 5 } } }": "s.lua:1: a special tile needs…",
		"return { rules = { 'icee' } }":         `s.lua:1: there is no plugin named "icee"; did you mean "ice"?`,
		"return { setup = true }":               "s.lua:1: setup must be a function…",
		"local M = { n = 1 }\nfunction M.f() end\nfunction M.setup() M.f(M.n) end\nreturn M":        "",
		"return { setup = function(g) g:after(600) end,\non_timer = function() error('late') end }": "s.lua:2: …in on_timer: late…",
		"return { level = function(l) L = l end,\nsetup = function() print(L.time) end }":           "s.lua:2: …only in the level hook…",
	} {
		wantComplaint(t, complaint(t, "f.yaml", scriptedBoard, "s.lua", script), wanted)
	}
}

func TestSumChoosesItsOwnPictures(t *testing.T) {
	wantProven(t, mustLoadFirst(t, "f.yaml", "rules: [combo, {sum: {total: 10}}]"), 2)
}

func TestLoneTilesAreFineWhereTheBoardNeedNotBeCleared(t *testing.T) {
	const spawner = "return { highest_picture = 9, on_match = function(g, m) g:spawn(m.a.x, m.a.y, 9) end, %s }"
	for keys, hook := range map[string]string{"goal: {pairs: 3}": "", "": "outcome = function(g) return g.pairs == 3 and 'won' end"} {
		level := mustLoadFirst(t, "f.yaml", scriptedBoard+keys, "s.lua", fmt.Sprintf(spawner, hook))
		wantProven(t, level, 1)
		if level.Pictures() != 9 {
			t.Errorf("the level asks for %d pictures", level.Pictures())
		}
	}
}

func TestHooksCombine(t *testing.T) {
	const tracer = `local M = { options = { tag = "", pick = true, ends = "" } }
for _, hook in ipairs { "setup", "on_match", "settle", "refill", "on_timer", "on_stuck" } do
  M[hook] = function(game)
    print(game.options.tag .. "." .. hook)
    if hook == "setup" and game.options.tag == "a" then game:after(1) end
  end
end
function M.match(a, b, opt) if a.picture + b.picture == 3 then return opt.tag == "b" end end
function M.can_pick(game, tile, opt) return tile.x < 5 or opt.pick end
function M.outcome(game, opt) if game.pairs == 2 then return opt.ends, opt.tag end end
return M`
	g := startScripted(t, "f.yaml", "layout: '123344'\nrules: [{p: {tag: a, pick: false, ends: lost}}, {p: {tag: b, ends: won}}]", "p.lua", tracer)
	g.wait(1000)
	g.want(g.try(5, 1, 6, 1), engine.Locked)
	g.play(1, 1, 2, 1)
	g.want(g.printed, "[a.setup b.setup a.on_timer a.on_match b.on_match a.settle b.settle a.refill b.refill]")
	g.play(3, 1, 4, 1)
	g.want(g.Outcome(), engine.Outcome{Status: engine.Lost, Cause: engine.Scripted, Reason: engine.Text{"": "a"}})

	g = startScripted(t, "f.yaml", "layout: '3434'\noutside: false\nrules: [{p: {tag: a}}, {p: {tag: b}}]", "p.lua", tracer)
	g.want(g.printed, "[a.setup b.setup b.on_stuck]")
}

func TestTheGameAPIAnswers(t *testing.T) {
	g := startScripted(t, "f.yaml", "legend: {A: {picture: 2, tags: [x, 7], hp: 1}}\nlayout: ['1A1#', '2_33']\ntime: 60\nscript: s.lua", "s.lua", `
local kept
count = 0
return { on_match = function(game, move)
  kept, count, game.vars.list = game:tile(2, 1), count + 1, { 1, to = "x" }
  print(game.width, game.height, game.count, game.reserve, game.score, game.pairs, game.combo, game.time, game.time_left)
  print(move.a, move.b.on_board, move.turns, move.length, #move.path, move.path[2].y, #move:neighbours(), move.a:mark("x"))
  print(kept.letter, kept.tags[2] + 1, kept.hp, kept.other, kept == move:neighbours()[1], game:cell(4, 1), game:cell(0, 0), #game:empty_cells())
  kept.hp = nil
  game:slide("down")
  print(kept, kept.hp, kept:move(4, 1), kept:move(1, 1), game:spawn(1, 1, 1), game:swap(1, 1, 4, 1), game:random(3, 3))
  game:say { en = "Hello", zh = "你好" }
end }`)
	g.wait(1500)
	g.play(1, 1, 3, 1)
	g.want(strings.ReplaceAll(strings.Join(g.printed, "\n"), "\t", " "), `4 2 4 0 10 1 1 1.5 58.5
picture 1 at [1, 1] false 2 4 4 0 3 false
A 8 1 nil true wall gap 3
picture 2 at [1, 1] nil false true nil false 3`)
	g.want(g.events[len(g.events)-1].Text["zh"], "你好")
	g.want(scripting.Variables(g.State), `[{s count 1} {s kept tile #2} {s vars.list {1, to = "x"}}]`)
	g.want(scripting.HookTimes(g.State)[0].Hook, "on_match")
}

func TestOnlyShownMovesPrint(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", scriptedBoard, "s.lua", "print('loaded')\nreturn { on_match = function() print('matched') end,\nmatch = function() print('asked') end }")
	lines := map[string]int{}
	level.SetConsole(func(file string, line int, text string) { lines[fmt.Sprint(file, ":", line, " ", text)]++ })
	if _, err := level.Recipe.Rate(t.Context(), 1, nil); err != nil || len(lines) > 0 {
		t.Errorf("the solver printed %v: %v", lines, err)
	}
	wantProven(t, level, 2)
	if got := fmt.Sprint(level.Printed(), lines); got != "[{s.lua 1 loaded}] map[s.lua:2 matched:12 s.lua:3 asked:12]" {
		t.Error(got)
	}
}

func TestTheLevelHookSeesKeysInOneForm(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", "size: 6 × 4\ntime: 1m\ngravity: Down\nrules: [p]\nscript: s.lua",
		"p.lua", "return { level = function(l) l.width, l.time, l.gravity = l.width + l.turns, l.time + 5, nil end }",
		"s.lua", "return { level = function(l) return { pictures = l.width * l.height / 4, name = l.size } end }")
	rules := level.Recipe.Rules
	if got := fmt.Sprint(level.Name, rules.TimeLimit, rules.Gravity, rules.Pictures); got != "8x4 65000 none 8" {
		t.Error(got)
	}
}

func TestPluginsAreFoundNearestFirst(t *testing.T) {
	plugin := func(place string) string { return "return { name = '" + place + "' }" }
	top := folderOf("a/f.yaml", "size: 4x4\npictures: 2\nrules: [ice, sum, moves, combo]", "a/ice.lua", plugin("beside"),
		"b/ice.lua", plugin("pack"), "b/sum.lua", plugin("pack"), "c/sum.lua", plugin("user"), "c/moves.lua", plugin("user"), "c/bad.lua", "(")
	folders := []files.Path{top.Join("b"), top.Join("c")}
	level, problems := Load(top.Join("a/f.yaml"), folders)
	if level == nil {
		t.Fatal(problems)
	}
	names := map[string]string{}
	for _, listed := range Plugins(folders) {
		names[listed.ID] = listed.Name.String()
	}
	for id, place := range map[string]string{"ice": "beside", "sum": "pack", "moves": "user", "combo": "Combo bonus"} {
		if !strings.Contains(level.Source.Files["rules:"+id], place) || id != "ice" && names[id] != place || names["bad"] != "" {
			t.Errorf("%s is not from %s: %v", id, place, names)
		}
	}
}

func TestLuaLevelsAreToldFromPlugins(t *testing.T) {
	const level = "return { level = function(l) l.pictures = 8 end }"
	folder := folderOf("a.lua", level, "broken.lua", "local M = {}\nfunction M.level(l) l.size = (", "used.lua", level, "f.yaml", "script: used.lua",
		"plugins/a.lua", level, "timer.lua", "return { level = function(l) l.time = 5 end }", "local.lua", "local level, size = 1, 2\nreturn {}")
	for name, isLevel := range map[string]bool{"a.lua": true, "broken.lua": true, "used.lua": false, "plugins/a.lua": false, "timer.lua": false, "local.lua": false} {
		if path := folder.Join(name); IsLevelFile(path) != isLevel || IsPluginFile(path) == isLevel {
			t.Errorf("%s: IsLevelFile is %t", name, !isLevel)
		}
	}
	wantComplaint(t, CheckPlugin(folder.Join("broken.lua")).String(), "broken.lua:2: …")
	wantComplaint(t, complaint(t, "p.lua", "return {}"), "p.lua:1: this file has no level hook…")
}

func TestFingerprintFollowsCodeButNotItsLayout(t *testing.T) {
	const level, script = scriptedBoard + "legend: {A: {hp: 1}}\nrules: [{ice: {count: 2}}]", "return { name = 'One', setup = function(g) g:add_score(1) end }"
	fingerprint := func(old, replacement string) string {
		return mustLoadFirst(t, "f.yaml", strings.Replace(level, old, replacement, 1), "s.lua", strings.Replace(script, old, replacement, 1)).Fingerprint()
	}
	for change, same := range map[[2]string]bool{
		{"g) g", "g) -- a comment\n  g"}: true, {"end }", "end,\n}"}: true, {"'One'", `"Two"`}: true, {"count: 2", "count: 2.0"}: true,
		{"(1)", "(2)"}: false, {"(1)", "(-1)"}: false, {"count: 2", "count: 3"}: false, {"hp: 1", "hp: 2"}: false,
	} {
		if (fingerprint(change[0], change[1]) == fingerprint("", "")) != same {
			t.Errorf("%q: the fingerprint should stay the same: %t", change, same)
		}
	}
}

func TestStartersWorkWithAnyName(t *testing.T) {
	for _, name := range []string{"mine", "连连看", `a "b": \n %s #`, "two\nlines"} {
		starter := strings.Replace(string(StarterLevel(name)), "# rules: [", "rules: [p, ", 1)
		level := mustLoadFirst(t, "f.yaml", starter, "p.lua", string(StarterPlugin(name)))
		plugin, _ := scripting.Open("p.lua", string(StarterPlugin(name)), nil)
		wantProven(t, level, 1)
		if level.Name.String() != name || plugin.Name.String() != name {
			t.Errorf("%q became %q and %q", name, level.Name, plugin.Name)
		}
	}
}

func TestScriptingManualExamplesPlay(t *testing.T) {
	var manual []byte
	for _, page := range []string{"scripting", "scripting-recipes", "scripting-reference"} {
		text, err := os.ReadFile("../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	var namesAndTexts []string
	for _, example := range regexp.MustCompile("(?s)```\\w+ (\\S+)\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		namesAndTexts = append(namesAndTexts, example[1:]...)
	}
	played := 0
	for _, path := range slices.DeleteFunc(folderOf(namesAndTexts...).List(), IsPluginFile) {
		level, problems := Load(path, nil)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		level.SetConsole(nil)
		wantProven(t, level, 3)
		for name := range level.Source.Files {
			if slices.Contains(namesAndTexts, name) || slices.Contains(namesAndTexts, strings.TrimPrefix(name, "rules:")+".lua") {
				played++
			}
		}
	}
	if fences := strings.Count(string(manual), "```") / 2; played != fences {
		t.Errorf("%d of %d examples were played", played, fences)
	}
	for _, plugin := range Plugins(nil) {
		row := regexp.MustCompile("(?m)^\\| `" + plugin.ID + "` .*").FindString(string(manual))
		for _, option := range plugin.Options {
			if !strings.Contains(row, "`"+option.Name+": "+option.Default.Text) {
				t.Errorf("the manual lacks %s's %s, or its default", plugin.ID, option.Name)
			}
		}
	}
}

func TestDefinitionsHaveTheLevelKeys(t *testing.T) {
	_, class, _ := strings.Cut(scripting.Definitions, "---@class Level\n")
	class, _, _ = strings.Cut(class, "\n\n")
	var defined []string
	for _, field := range regexp.MustCompile(`@field (\w+)`).FindAllStringSubmatch(class, -1) {
		defined = append(defined, field[1])
	}
	slices.Sort(defined)
	if !slices.Equal(defined, slices.Sorted(slices.Values(scriptKeys()))) {
		t.Errorf("defined %v\nreal    %v", defined, scriptKeys())
	}
}
