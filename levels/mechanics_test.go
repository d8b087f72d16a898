package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
)

// mechanics are the showcase levels whose plugins use more than pairs.
var mechanics = []string{"warehouse", "toolbox", "cargo", "layer-cake", "wormhole", "trio", "rainbow", "nest", "reef", "journey"}

func showcaseLevel(t testing.TB, name string) *Level {
	t.Helper()
	level, problems := Load(files.Top(Bundled, "").Join("showcase/"+name+".yaml"), nil)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return level
}

// playProof deals a seed and plays its line by the real rules. It gives all that happened.
func playProof(t *testing.T, level *Level, seed uint64) engine.Events {
	t.Helper()
	deal, err := level.Recipe.Deal(t.Context(), seed)
	if err != nil || deal.Verdict != solve.Solved {
		t.Fatalf("seed %d is %s: %v", seed, deal.Verdict, err)
	}
	var events engine.Events
	state, err := engine.Start(level.Recipe.Rules, deal.Opening, &events)
	for _, move := range deal.Plan() {
		if err == nil {
			err = state.Apply(move, &events)
		}
	}
	if err != nil || state.Outcome().Status != engine.Won {
		t.Fatalf("the line of seed %d ends %s: %v", seed, state.Outcome().Status, err)
	}
	return events
}

func TestEachMechanicProvesAHundredSeeds(t *testing.T) {
	// Most proofs of these levels must use what the level is about.
	uses := map[string]func(engine.Event) bool{
		"warehouse": func(e engine.Event) bool { return e.Name == "push" },
		"trio":      func(e engine.Event) bool { return e.Name == "triple" },
		"wormhole":  func(e engine.Event) bool { return slices.Contains(e.Path, engine.Jump) },
		"journey":   func(e engine.Event) bool { return e.Kind == engine.Shuffled },
		"reef":      func(e engine.Event) bool { return e.Kind == engine.Shook },
	}
	for _, name := range mechanics {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level, used := showcaseLevel(t, name), 0
			for seed := range uint64(100) {
				events := playProof(t, level, 1+seed)
				if uses[name] == nil || slices.ContainsFunc(events, uses[name]) {
					used++
				}
				if name == "toolbox" && slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.Acted }) {
					t.Fatalf("the proof of seed %d spends an aid", 1+seed)
				}
			}
			if used < 90 {
				t.Errorf("only %d proofs use the level's rule", used)
			}
		})
	}
}

// Play at random, with actions, undos and time, must meet no script error and never be left with no move.
func TestPluginsWorkTogether(t *testing.T) {
	letters := map[string]string{"crates": "XY", "portals": "PP", "wildcard": "WW", "rescue": "RR", "stacks": "SD"}
	newer := []string{"push", "items", "crates", "stacks", "portals", "triples", "wildcard", "rescue", "boss", "stages"}
	for i, first := range newer {
		for _, second := range slices.Concat(newer[i+1:], []string{"ice", "conveyor", "sum"}) {
			if slices.Contains([]string{"push+triples", "triples+wildcard", "triples+sum"}, first+"+"+second) {
				continue // see TestSetsAreRefusedWithRulesThatNeedPairs
			}
			t.Run(first+"+"+second, func(t *testing.T) {
				t.Parallel()
				// 24 dealt tiles, and 6 beneath them with stacks, divide into pairs and into threes.
				special := func(plugin string) string {
					if plugin == "stacks" {
						return "??"
					}
					return (letters[plugin] + "__")[:2]
				}
				rows := []string{special(first) + "__" + special(second), "??????", "??????", "??????", "??????"}
				if strings.Contains(rows[0], "?") {
					rows[4] = "??__??"
				}
				options := map[string]string{"boss": "{boss: {health: 8}}", "stacks": "{stacks: {pairs: 3}}", "stages": "{stages: {count: 2}}", "sum": "{sum: {total: 5}}"}
				level := mustLoadFirst(t, "f.yaml", fmt.Sprintf("layout: ['%s']\npictures: 4\nspread: true\ntime: 10:00\nrules: [%s, %s]",
					strings.Join(rows, "', '"), cmp.Or(options[first], first), cmp.Or(options[second], second)))
				playProof(t, level, 1)
				playAtRandom(t, level)
			})
		}
	}
}

func playAtRandom(t *testing.T, level *Level) {
	t.Helper()
	game, _ := dealSession(t, level)
	random := engine.Random(1)
	for turn := 0; turn < 100 && game.State().Outcome().Status == engine.Playing; turn++ {
		game.Advance(1500 * time.Millisecond)
		if stuck, _ := game.State().Stuck(); stuck && game.State().Timers() == 0 && !game.Hint() {
			t.Fatalf("there is no move in %s", spellBoard(game.State()))
		}
		if random.Below(10) == 0 {
			game.Undo()
		} else {
			makeAMove(t, game)
		}
		if game.Fault() != nil {
			t.Fatal(game.Fault())
		}
	}
	restored, _, err := session.Restore(level.Recipe.Rules, game.Record(), level.Aids)
	if err != nil {
		t.Fatal(err)
	}
	defer restored.Close()
	if got, want := spellState(restored.State()), spellState(game.State()); got != want {
		t.Errorf("restored %s\nplayed   %s", got, want)
	}
}

func TestSingleTilesNeedNoPartner(t *testing.T) {
	const legend = "legend: {S: {single: true}, T: {single: true, picture: 1}}\n"
	g := startScripted(t, "f.yaml", legend+"layout: 1 1 T S S")
	g.want(g.try(2, 1, 3, 1), engine.Locked)
	g.want(g.try(4, 1, 5, 1), engine.Locked)
	g.play(1, 1, 2, 1)
	g.want(g.Outcome().Cause, engine.Cleared)

	level := mustLoadFirst(t, "f.yaml", legend+"layout: ['??S??', '?T???', '??S??']\npictures: 3\ngravity: down")
	wantProven(t, level, 20)
	g.want(level.Pictures(), 3)
	if _, problems := loadFirst("f.yaml", "legend: {S: {single: maybe}}\nlayout: 1 1 S"); !problems.HasErrors() {
		t.Error("single took a word")
	}
}

func TestAGoalOfTimeIsWonByLasting(t *testing.T) {
	const board = "layout: 1 1 2 2\ngoal: {time: 60}\n"
	g := startScripted(t, "f.yaml", board+"time: 60")
	g.wait(59_999)
	g.want(g.Outcome().Status, engine.Playing)
	g.wait(70_000)
	g.want(fmt.Sprint(g.Outcome().Status, g.Time()), "won 60000")
	wantProven(t, mustLoadFirst(t, "f.yaml", board), 1)
	g.want(mustLoadFirst(t, "f.yaml", "size: 8x6\npictures: 4\ngoal: {time: 60}").Stars(g.State), 1)
	if _, problems := loadFirst("f.yaml", board+"time: 59"); !strings.Contains(problems.String(), "the time is up after 59") {
		t.Errorf("a goal past the limit gives %q", problems)
	}
	if mustLoadFirst(t, "f.yaml", board).Fingerprint() == mustLoadFirst(t, "f.yaml", strings.Replace(board, "60", "61", 1)).Fingerprint() {
		t.Error("the time is not in the fingerprint")
	}
}

func withScript(t *testing.T, keys, script string) *scriptedGame {
	t.Helper()
	return startScripted(t, "f.yaml", keys+"\nscript: s.lua", "s.lua", script)
}

func TestOutcomeIsAskedAsTimePassesOnlyIfItReadsTheClock(t *testing.T) {
	g := withScript(t, "layout: 1 1", `return { outcome = function(game) if game.time >= 10 then return "lost" end end }`)
	g.wait(60_000)
	g.want(fmt.Sprint(g.Outcome().Status, g.Time()), "lost 10000")
	_, wakes := withScript(t, "layout: 1 1", `return { outcome = function(game) if game.pairs > 5 then return "lost" end end }`).NextTimer()
	g.want(wakes, false)
}

func TestCountdownsAreLabelledOrHidden(t *testing.T) {
	g := withScript(t, "layout: 1 1", `return { on_timer = function() end,
  setup = function(game) game:every(2, "a", "Tide") game:every(3, "b", false) game:after(9, "c") end }`)
	g.wait(4000)
	g.want(g.Countdowns(), "[{map[:Tide] 6000 2000} {map[] 9000 9000}]")
}

func TestALinkHookRulesOnLinesBothWays(t *testing.T) {
	g := withScript(t, "layout: ['1 2 2', '3 1 3']", `return { link = function(game, a, b)
  if a.picture == 1 then return { a, b } elseif a.picture == 2 then return false end end }`)
	g.want(g.try(2, 1, 3, 1), engine.Blocked)
	pairs, _ := g.LegalPairs(nil, 9)
	g.want(pairs, "[{{1 1} {2 2}} {{1 2} {3 2}}]")
	g.play(2, 2, 1, 1)
	g.want(g.events[0].Path, "[{2 2} {1 1}]")
}

func TestTheSolverSearchesNeededActionsAndNeverRulesOutAids(t *testing.T) {
	// Only a swap can part these pairs, and swaps can go round in circles.
	const swap = `return { actions = { { name = "swap", needed = %t, targets = { "tile", "tile" },
  run = function(game, picks) game:swap(picks[1].x, picks[1].y, picks[2].x, picks[2].y) end } } }`
	for needed, want := range map[bool]solve.Verdict{true: solve.Solved, false: solve.Unknown} {
		g := withScript(t, "layout: ['1 2', '2 1']\noutside: false", fmt.Sprintf(swap, needed))
		result, err := solve.Solve(t.Context(), g.State, solve.Options{})
		stuck, _ := g.Stuck()
		g.want(fmt.Sprint(result.Verdict, stuck, err), fmt.Sprint(want, !needed, nil))
	}
	g := withScript(t, "layout: ['1 # 1']\noutside: false", fmt.Sprintf(swap, true))
	if result, _ := solve.Solve(t.Context(), g.State, solve.Options{}); result.Verdict == solve.Solved {
		t.Errorf("a wall is passed by %v", result.Plan())
	}
}

func TestChangedGroundIsUndoneAndBlocksLines(t *testing.T) {
	g := withScript(t, "layout: 1 2 2 1\noutside: false", `return { on_match = function(game) game:set_cell(2, 1, "wall") game:mark_cell(3, 1, "ice") end }`)
	before := g.Clone()
	g.play(2, 1, 3, 1)
	g.shows("1 # _ 1")
	g.want(g.try(1, 1, 4, 1), engine.Blocked)
	g.want(fmt.Sprint(spellBoard(before), len(before.CellMarks()), len(g.CellMarks())), "1 2 2 10 1")
}

func TestGrantedAidsAreUndoneWithTheirMove(t *testing.T) {
	game, deal := dealSession(t, mustLoadFirst(t, "f.yaml", "size: 4x2\npictures: 1\nscript: s.lua", "s.lua", `return { on_match = function(game) game:grant("hints", 2) end }`))
	game.Pick(deal.Line[0].A)
	game.Pick(deal.Line[0].B)
	granted := game.Left().Hints
	game.Undo()
	if granted != 2 || game.Left().Hints != 0 {
		t.Errorf("%d hints were granted, and %d are left after the undo", granted, game.Left().Hints)
	}
}

func TestAScriptThatAlwaysAsksForAShuffleEndsTheGame(t *testing.T) {
	game, _ := dealSession(t, mustLoadFirst(t, "f.yaml", "layout: ['1 # 1']\noutside: false\nscript: s.lua", "s.lua", `return { on_stuck = function(game) game:shuffle() end }`))
	if outcome := game.State().Outcome(); outcome.Cause != engine.NoMoves {
		t.Errorf("the game is %+v", outcome)
	}
}

func TestAGameWithNoLastBoardIsProvenAStretchAtATime(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", "size: 4x2\npictures: 2\nscript: s.lua", "s.lua",
		`return { refill = function(game) if game.remaining == 0 then game:deal { "????", "????" } end end }`)
	game, _ := dealSession(t, level)
	for game.State().Boards() < 12 {
		makeAMove(t, game)
		if step, _ := game.LastStep(); step.Move.Kind == engine.Shuffle && game.Verdict() != solve.Solved {
			t.Fatalf("board %d is %s", game.State().Boards(), game.Verdict())
		}
	}
}

func TestAPluginOfAPI1KeepsItsOwnHelpers(t *testing.T) {
	g := withScript(t, "layout: 1 1 2 2", `local M = { api = 1, art = 5 }
function M.link(n) return n + M.art end
function M.on_match(game) game:add_score(M.link(1)) end
return M`)
	g.play(1, 1, 2, 1)
	g.want(fmt.Sprint(g.Score(), g.Traits().Link), "16 false")
}

func TestMistakesWithActionsLinesAndBoardsSayWhatIsWrong(t *testing.T) {
	const run = `run = function() end`
	for script, want := range map[string]string{
		`actions = { zap = {} }`:                                                                             "actions must be a list of tables",
		`actions = { { name = "a" } }`:                                                                       "run must be a function",
		`actions = { { name = "a", target = { "tile" }, ` + run + ` } }`:                                     `did you mean "targets"?`,
		`actions = { { name = "a", targets = { "drag" }, ` + run + ` } }`:                                    "a drag needs a target before it",
		`actions = { { name = "a", targets = "tile", ` + run + ` } }`:                                        "a list of up to 4",
		`actions = { { name = "a", direct = true, ` + run + ` } }`:                                           "a direct action takes a tile",
		`actions = { { name = "a", key = "F1", ` + run + ` } }`:                                              "one letter or digit",
		`actions = { { name = "hints", ` + run + ` } }`:                                                      `cannot be named "hints"`,
		`actions = { { name = "a", ` + run + ` }, { name = "a", ` + run + ` } }`:                             `already has an action named "a"`,
		`actions = { { name = "a", run = function(game) game.oops() end } }`:                                 `in a.run: game has no "oops"`,
		`actions = { { name = "a", run = function(g) return { g:tile(1, 1) } end } }`:                        "a list of two or more tiles",
		`actions = { { name = "a", run = function(g) g:tile(1, 1):remove() end } }`:                          "without a partner",
		`actions = { { name = "a", targets = { "cell" }, choices = function() return 3 end, ` + run + ` } }`: "in a.choices: it cannot return 3",
		`level = function(l) l.layout = ("??????\n"):rep(6) l.pictures = 2 end, actions = { { name = "a", targets = { "cell", "cell", "cell", "cell" }, ` + run + `, choices = function(_, picks) return #picks == 3 and {} or nil end } }`: "picks that lead nowhere",
		`actions = { { name = "a", targets = { "tile" }, marks = { "star" }, ` + run + ` } }`:         "a name for each pick but the last",
		`actions = { { name = "a", targets = { "tile", "tile" }, marks = { "Star" }, ` + run + ` } }`: `did you mean "star"?`,
		`setup = function(game) game:mark_cell(1, 1, "Bomb") end`:                                     `did you mean "bomb"?`,
		`setup = function(game) game:first_tile({ 1, 1 }, 0, 0) end`:                                  "a step of -1, 0 or 1",
		`can_pick = function(game) game:tiles(function(tile) tile:remove() end) end`:                  "may only answer a question",
		`shape = function() return { "1 1 2" } end`:                                                   "in shape: this leaves a tile of picture 2 without a partner",
		`setup = function(game) game:tile(1, 1).single = true end`:                                    "tile.single cannot be set",
		`sets = 3`:                                                 "only an action can match 3 tiles",
		`art = { a = "gone.png" }`:                                 "gone.png: there is no such file",
		`art = { a = "../a.png" }`:                                 "is not a file beside the plugin",
		`link = function() return 1 end`:                           "in link: it cannot return 1",
		`link = function(g, a) return { a, { 99, 1 } } end`:        "cells on or around the board",
		`link = function(game) return #game:moves() > 0 end`:       "moves is called by a function that its own answer depends on",
		`link = function(game) game:shuffle() end`:                 "may only answer a question",
		`shape = function() return { "???" } end`:                  "in shape: 3 dealt tiles do not divide into sets of 2",
		`setup = function(game) game:deal { "??????" } end`:        "the layout is 6x1, but the level is only 4x1",
		`setup = function(game) game:deal { "?Z" } end`:            `cannot be "Z"`,
		`setup = function(game) game:grant("hint") end`:            `did you mean "hints"?`,
		`setup = function(game) game:sound("boom") end`:            `sound cannot take "boom"`,
		`setup = function(game) game:burst(1, 1) end`:              "a tile, or a cell such as",
		`setup = function(game) game:bury(game:tile(1, 1), 1) end`: "without a partner",
		`can_pick = function() for i = 1, 9000 do end end, setup = function(game) for i = 1, 9999 do game:moves() end end`: "took more than",
	} {
		level, problems := loadFirst("f.yaml", "layout: 1 1 2 2\nscript: s.lua", "s.lua", "return { api = 2,\n"+script+" }")
		if level != nil {
			_, problems = level.Check(t.Context(), 1)
		}
		if got := problems.String(); !strings.HasPrefix(got, "s.lua:2: ") || !strings.Contains(got, want) {
			t.Errorf("%s\ngot  %s\nwant s.lua:2: …%s…", script, got, want)
		}
	}
}

func TestTheSolutionOfEachMechanicCanBeWatched(t *testing.T) {
	for _, name := range mechanics {
		game, _ := dealSession(t, showcaseLevel(t, name))
		game.Watch()
		for game.Watching() && game.State().Outcome().Status == engine.Playing {
			game.WatchNext()
		}
		if outcome := game.State().Outcome(); outcome.Status != engine.Won {
			t.Errorf("%s ends %+v after %d moves", name, outcome, game.Moves())
		}
	}
}

func TestAnItemInHandPutsOffALossForWantOfMoves(t *testing.T) {
	const board = "rules: [items]\nlegend: {A: {picture: 9, item: wand}}\noutside: false\nlayout: ['A 9 1 # 1']\n"
	for _, stuck := range []string{"lose", "shuffle"} {
		game, _ := dealSession(t, mustLoadFirst(t, "f.yaml", board+"stuck: "+stuck))
		makeAMove(t, game)
		makeAMove(t, game)
		if outcome := game.State().Outcome(); outcome.Status != engine.Won {
			t.Errorf("with stuck: %s, the game is %+v", stuck, outcome)
		}
	}
}

func TestSetsAreRefusedWithRulesThatNeedPairs(t *testing.T) {
	const board = "size: 6x6\npictures: 6\n"
	for text, want := range map[string]string{
		board + "rules: [triples, push]":            `f.yaml:3: the plugin "triples" matches 3 tiles at a time, but "push" matches 2`,
		board + "rules: [wildcard, triples]":        `f.yaml:3: the plugin "wildcard" matches 2 tiles at a time, but "triples" matches 3`,
		board + "rules: [triples, sum]":             "f.yaml:3: tiles go in sets of 3 of one picture, but a plugin does not let picture 1 match itself",
		"pairs: [[a, b], [c, d]]\nrules: [triples]": "f.yaml:2: a word list has pairs",
	} {
		if level, problems := loadFirst("f.yaml", text); level != nil || !strings.HasPrefix(problems.String(), want) {
			t.Errorf("%s\ngot  %s\nwant %s", text, problems, want)
		}
	}
	wantProven(t, mustLoadFirst(t, "f.yaml", board+"rules: [triples, {groups: {groups: [[1, 2]]}}]"), 3)
	wantProven(t, mustLoadFirst(t, "f.yaml", board+"rules: [triples]\nscript: s.lua", "s.lua", inLine), 3)
}

func TestRefillsReplaceAWholeSet(t *testing.T) {
	g := startScripted(t, "f.yaml", "layout: ['1 1 1', '2 2 2']\npictures: 2\nrefill: endless\ngravity: down\nrules: [triples]")
	err := g.Apply(engine.Move{Kind: engine.Act, Action: engine.Action{Name: "triple", Cells: []engine.Point{{X: 1, Y: 2}, {X: 2, Y: 2}, {X: 3, Y: 2}}}}, nil)
	g.want(fmt.Sprint(g.Board().Count(), err), "6 <nil>")
}

const inLine = `return { match = function(a, b) return a.picture == b.picture and (a.x == b.x or a.y == b.y) end }`

// A walk that ignored places would leave each deal to a search, which fails on a board of this size.
func TestAMatchThatReadsPlacesIsDealtWithoutASearch(t *testing.T) {
	level := mustLoadFirst(t, "f.yaml", "size: 10x8\npictures: 20\nturns: free\nscript: s.lua", "s.lua", inLine)
	for seed := range uint64(10) {
		playProof(t, level, 1+seed)
	}
}

func TestTilesAreFoundByATestOrByLooking(t *testing.T) {
	g := withScript(t, "layout: ['1 _ . 2 # 2', '3 1 _ _ _ 3']", `return { setup = function(game)
  local from = game:tile(1, 1)
  print(unpack(game:tiles(function(tile) return tile.picture == 2 and tile:remove() end)))
  print(game:first_tile(from, 1, 1), game:first_tile({ 2, 2 }, 1, 0), game:first_tile({ 6, 1 }, -1, 0), game:first_tile(from, 0, -1))
end }`)
	g.want(strings.Join(g.printed, "\n"), "picture 2 at [4, 1]\tpicture 2 at [6, 1]\npicture 1 at [2, 2]\tpicture 3 at [6, 2]\tnil\tnil")
}
