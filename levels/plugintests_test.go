package levels

import (
	"strings"
	"testing"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

func failuresOf(t *testing.T, tests files.Path) diag.List {
	t.Helper()
	results, problems := RunTests(t.Context(), tests, nil)
	for _, result := range results {
		if result.Failure != nil {
			problems.Add(*result.Failure)
		}
	}
	return problems
}

func TestEveryBundledPluginPassesItsOwnTests(t *testing.T) {
	for _, plugin := range pluginFiles([]files.Path{BundledPlugins()}) {
		if isRequired(plugin) {
			continue
		}
		if failures := failuresOf(t, TestFileOf(plugin)); len(failures) > 0 {
			t.Error(failures)
		}
	}
}

func TestTheStarterPassesItsTests(t *testing.T) {
	if failures := failuresOf(t, folderOf("p.lua", string(StarterPlugin("p")), "p.test.lua", string(StarterTestsIn(i18n.English))).Join("p.test.lua")); len(failures) > 0 {
		t.Error(failures)
	}
}

func TestAFailingTestSaysWhereAndWhy(t *testing.T) {
	const plugin = "local count = 0\nreturn { options = { n = 1 }, on_match = function(game, move)\ncount = count + 1\nif move.a.picture == 3 then error('three') end end }"
	const begin = `local game = t:start { layout = { "1 1 2 2 3 3" } }; `
	for body, want := range map[string]string{
		begin + `t:equal(game.score, 5)`:                     "got 0, but the test expects 5",
		begin + `t:equal(game.score)`:                        "equal needs two values",
		begin + `t:equal(t:marks(1, 1), { ice = true })`:     "got {}, but the test expects {ice = true}",
		begin + `t:equal({ 1, { 2 } }, { 1, { 3 } })`:        "got {1, {2}}, but the test expects {1, {3}}",
		begin + `t:match(2, 1, 3, 1)`:                        `the move is refused: its tiles do not match; the board is { "1 1 2 2 3 3" }`,
		begin + `t:match(5, 1, 6, 1)`:                        `p.lua:4: plugin "p", in on_match: three`,
		begin + `t:match(1, 1, 2, 1); t:board "??2233"`:      `row 1 is "_ _ 2 2 3 3", not "??2233"`,
		begin + `t:board { "112233", "_" }`:                  "the board's height is 1, not 2",
		begin + `t:marks(9, 9)`:                              "there is no tile at [9, 9]",
		begin + `t:variable("cuont")`:                        `no variable named "cuont"; did you mean "count"?`,
		begin + `game:add_score(5)`:                          "it calls add_score",
		begin + `while true do end`:                          "steps in one go",
		`t:match(1, 1, 2, 1)`:                                "the test has no game yet",
		`t:start { layout = { "1 2" } }`:                     "picture 1 occurs 1 time",
		`t:start { layuot = { "1 1" } }`:                     `did you mean "layout"?`,
		`t:start { layout = "1 1", options = { m = 2 } }`:    `has no option "m"`,
		`t:start { layout = "1 1", rules = { "nothing" } }`:  `there is no plugin named "nothing"`,
		`t:start "1 1"`:                                      "start cannot take",
		`pcall(function() t:equal(1, 2) end)`:                "got 1",
		begin + `t:match(1, 1, 2, 1); t:equal(t.outcom, "")`: `did you mean "outcome"?`,
	} {
		tests := folderOf("p.lua", plugin, "p.test.lua", "return { first = function(t)\n"+body+"\nend }").Join("p.test.lua")
		if got := failuresOf(t, tests).String(); !strings.HasPrefix(got, "p.test.lua:2: test “first”: ") || !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s", body, got)
		}
	}
	for file, want := range map[string]string{"return {}": "returns no tests", "return { a = 1 }": "must be a function", "return (": "p.test.lua:1: "} {
		folder := folderOf("p.lua", plugin, "p.test.lua", file)
		if got := failuresOf(t, folder.Join("p.test.lua")).String(); !strings.Contains(got, want) || IsLevelFile(folder.Join("p.test.lua")) {
			t.Errorf("%s\ngives %s", file, got)
		}
	}
}
