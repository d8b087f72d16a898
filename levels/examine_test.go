package levels

import (
	"strings"
	"testing"

	"lianliankan/engine/solve"
)

func TestOnlyALevelThatNoPlayCanWinIsAnError(t *testing.T) {
	const board = "size: 4x4\npictures: 4\n"
	for keys, want := range map[string]string{
		"rules: [{collect: {count: 6}}]":                      "f.yaml:3: this level cannot be won: …after 8 moves, with “The tiles ran out first.”…",
		"rules: [{moves: {limit: 2}}, {ice: {count: 2}}]":     "f.yaml:3: this level cannot be won: …after 2 moves, with “The move limit is used up.”…",
		"rules: [{moves: {limit: 2}}]\ngoal: {score: 100}":    "f.yaml:3: this level cannot be won: …after 2 moves…",
		"rules: [{moves: {limit: 2}}]\ngoal: {pairs: 2}":      "",
		"rules: [{moves: {limit: 2}}, {collect: {count: 4}}]": "",
		"rules: [{bombs: {count: 1, fuse: 3}}]":               "",
	} {
		wantComplaint(t, complaint(t, "f.yaml", board+keys), want)
	}
	// A loss that another choice would have put off proves nothing, though nearly every game meets it.
	const fussy = `local wrong = false
		return { on_match = function(game, move) wrong = wrong or move.a.picture ~= 1 or game.pairs > 1 end,
		outcome = function() if wrong then return "lost", "Wrong." end end }`
	wantComplaint(t, complaint(t, "f.yaml", board+"script: s.lua", "s.lua", fussy), "f.yaml:3: warning: not proven…“Wrong.”")
}

func TestWhatIsWrittenToNoEffectGetsAWarning(t *testing.T) {
	const six = "pictures: 3\nspread: true\nlayout: |\n  ??????\n  "
	for keys, want := range map[string]string{
		six + "L????L\nrules: [locks]":                                          `f.yaml:5: warning: the tile L at [6, 2] loses its "lock"…keys…`,
		six + "LK??KL\nrules: [locks]":                                          "",
		six + "XK??KX\nrules: [locks]\nlegend: {X: {lock: 3}}":                  `f.yaml:5: warning: the tile X at [6, 2] loses its "lock"…`,
		six + "I????C\nrules:\n  - ice:\n      count: 8":                        `f.yaml:8: warning: the option "count" of "ice" does nothing…`,
		six + "B?????\nrules: [{bombs: {fuse: 20}}]":                            `f.yaml:6: warning: the option "fuse" of "bombs" does nothing…`,
		six + "I????C\nrules: [ice]":                                            "",
		six + "T?????\nrules: [time-bonus, {ice: {count: 2}}]":                  "",
		six + "T?????\nrules: [{time-bonus: {seconds: 1}}]":                     "",
		six + "B?????\nrules: [{bombs: {fuse: 20}}]\nlegend: {B: {bomb: true}}": "",
	} {
		wantComplaint(t, complaint(t, "f.yaml", keys), want)
	}
	for mark, want := range map[string]string{
		`"Ice"`:       `s.lua:2: warning: no art has the name of the mark "Ice"; did you mean "ice"?`,
		`"Bomb", 3`:   `s.lua:2: warning: …did you mean "bomb"?`,
		`"dragon"`:    "s.lua:2: warning: no art has the name of the mark \"dragon\"; give the plugin a picture…",
		`"dragon", 3`: "",
		`"star"`:      "",
	} {
		script := "return { on_match = function(game) for _, tile in ipairs(game:tiles()) do\ntile:mark(" + mark + ") end end }"
		wantComplaint(t, complaint(t, "f.yaml", "size: 4x2\npictures: 2\nscript: s.lua", "s.lua", script), want)
	}
}

func TestAMarkMayBeTheThemes(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", "size: 4x2\npictures: 2\ntheme: own\nscript: s.lua", "s.lua", `return { on_enter = function(game, tile) tile:mark("dragon") end }`)
	for _, has := range []bool{true, false} {
		report := level.Examine(t.Context(), CheckOptions{Deals: 1, ThemeHas: func(string) bool { return has }})
		if (len(report.Problems) == 0) != has {
			t.Errorf("with the theme's art %t: %v", has, report.Problems)
		}
	}
}

func TestCommonSlipsAreToldTheRightForm(t *testing.T) {
	for script, want := range map[string]string{
		"return { match = function(game, a, b) return a.picture == b.picture end }":                                      "s.lua:1: …match is given (a, b, opt…), not (game, a, b); write match = function(a, b, opt…)",
		"return { can_pick = function(tile) return tile.x > 0 end }":                                                     "s.lua:1: …write can_pick = function(game, tile, opt)",
		"return { api = 2, link = function(a, b) return a.x == b.x end }":                                                "s.lua:1: …write link = function(game, a, b, opt)",
		"return { on_match = function(game, a, b) game:add_score(a.x) end }":                                             "s.lua:1: …write on_match = function(game, move, opt)",
		"return { match = function(b, a) return a.picture == b.picture end }":                                            "",
		"return { actions = { { name = 'zap', targets = { 'tile' },\nrun = function(game, tile) tile:remove() end } } }": "s.lua:2: …in zap.run…write run = function(game, picks, opt)",
		"local M = {}\nfunction M:level(l) l.time = 5 end\nreturn M":                                                     "s.lua:2: …colon…write function M.level(level, opt)\n…write function M.level(level, opt)",
		"local M = {}\nfunction M:on_match(move) self:add_score(1) end\nreturn M":                                        "",
		"return { on_match = function(_, m, o) end, outcome = function(g) end }":                                         "",
		"return { setup = function(game)\ngame:tile(0, 0):mark('star') end }":                                            "s.lua:2: …columns and rows start at 1…",
		"return { setup = function(game)\nlocal t = game:tile(0, 1)\nt.n = 1 end }":                                      "s.lua:3: …columns and rows start at 1…",
		"return { setup = function(game) if game:tile(0, 0) then error() end end }":                                      "",
		"return { wins = false, outcome = function() return 'won' end }":                                                 `s.lua:1: …cannot return "won"; write wins = true`,
		"return { wins = true }": "s.lua:1: the plugin declares that it wins, but has no outcome hook…",
	} {
		wantComplaint(t, complaint(t, "f.yaml", "size: 4x2\npictures: 2\nscript: s.lua", "s.lua", script), want)
	}
}

func TestABadLegendValueIsToldItsOwnLine(t *testing.T) {
	const level = "rules: [bombs, ice, locks]\nlayout: AAXX\nlegend:\n  A: 1\n  X:\n    picture: 2\n    "
	for value, want := range map[string]string{
		"bomb: three": "f.yaml:7: bomb cannot be \"three\"; write a number with no quotes, as in `bomb: 15`",
		"ice: '2'":    `f.yaml:7: ice cannot be "2"…`,
		"ice: [1]":    "f.yaml:7: ice cannot be a list…",
		"key: [1]":    "f.yaml:7: key cannot be a list…",
		"key: red":    "",
	} {
		wantComplaint(t, complaint(t, "f.yaml", level+value), want)
	}
}

func TestWinningIsDeclared(t *testing.T) {
	for script, wins := range map[string]bool{
		`return { wins = true, outcome = function(game) if game.pairs > 0 then return "w" .. "on" end end }`: true,
		`return { wins = false, outcome = function(game) print("won") end }`:                                 false,
		`return { outcome = function(game) if game.pairs > 0 then return "won" end end }`:                    true,
		`local M = { wins = false }; function M.outcome() if M.wins then return "won" end end; return M`:     true,
	} {
		if mustLoadFirst(t, "f.yaml", "size: 4x2\npictures: 2\nscript: s.lua", "s.lua", script).Recipe.Rules.Script.Traits().Outcome != wins {
			t.Errorf("%s should win: %t", script, wins)
		}
	}
}

func TestAReportCountsItsDeals(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", "size: 4x4\npictures: 4")
	if report := level.Examine(&endsAfter{Context: t.Context(), left: 200}, CheckOptions{Deals: 1000}); report.Verdict != solve.Solved ||
		report.Proven == 0 || report.Proven >= report.Wanted || len(report.Problems) > 0 {
		t.Errorf("%+v", report)
	}
}

func TestALuaFileIsALevelByWhatItDoes(t *testing.T) {
	sum, _ := BundledPlugins().Join("sum.lua").ReadText()
	for source, isLevel := range map[string]bool{
		`return { level = function(l) l.size, l.pictures, l.time = "4x4", 2, 9 end }`:           true,
		`return { level = function(l) for k, v in pairs { pictures = 8 } do l[k] = v end end }`: true,
		`local M = {}; M["level"] = function() return { ["pictures"] = 8 } end; return M`:       true,
		`return { level = function(l) l.pictures = l.pictures or 8 end }`:                       true,
		`return { level = function(l) l.sise = "4x4" end }`:                                     true,
		`return { leevl = function(l) l.size = "4x4" end }`:                                     true,
		`return { level = function(l) while true do end end }`:                                  true,
		`return { level = function(l) local size = l.size; l.time = #size end }`:                false,
		`return { level = function(l) l.time = 10 * #l.layout end }`:                            false,
		`return { levels = { size = 1 }, label = "x" }`:                                         false,
		sum: false,
	} {
		if IsLevelFile(folderOf("a.lua", source).Join("a.lua")) != isLevel {
			t.Errorf("%s should be a level: %t", source, isLevel)
		}
	}
}

func TestALossOnAClearedBoardIsNotBlamedOnTheClock(t *testing.T) {
	_, problems := mustLoadFirst(t, "f.yaml", "layout: 1 1 2 2\nrules: [boss]").Check(t.Context(), 1)
	if got := problems.String(); !strings.Contains(got, "can meet its rules' options") {
		t.Errorf("got %s", got)
	}
}

func TestAnActionWhoseKeyIsTakenGetsAnother(t *testing.T) {
	level, problems := loadFirst("f.yaml", "layout: 1 1\nscript: s.lua", "s.lua",
		"return { actions = { { name = 'a', key = 'q', run = function() end },\n{ name = 'b', key = 'Q', run = function() end } } }")
	wantComplaint(t, problems.String(), `s.lua:2: warning: the key "q" already belongs to the action "a"…`)
	if key := level.script.Abilities()[1].Key; key != "1" {
		t.Errorf("the second action has the key %q", key)
	}
}
