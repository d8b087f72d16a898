package levels

import (
	"io/fs"
	"slices"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

func wantProven(t *testing.T, level *Level, deals int) {
	t.Helper()
	if verdict, problems := level.Check(t.Context(), deals); verdict != solve.Solved || len(problems) > 0 {
		t.Errorf("%s is %s: %s", level.Path, verdict, problems)
	}
}

func TestShowcaseIsListedTranslatedAndProven(t *testing.T) {
	text, _ := files.Top(Bundled, "").Join("showcase/pack.yaml").ReadText()
	pack := yamlfile.Parse("pack.yaml", text)
	order, all := pack.Fields(pack.Root, "title", "intro", "levels")["levels"].Items, showcaseLevels(t)
	if len(order) != len(all) {
		t.Errorf("the pack lists %d of %d levels", len(order), len(all))
	}
	for _, level := range all {
		if !slices.ContainsFunc(order, func(n *yamlfile.Node) bool { return n.Text == level.Path.Stem() }) {
			t.Errorf("the pack does not list %s", level.Path)
		}
		if level.Name.In(i18n.English) == level.Name.In(i18n.Chinese) || level.Intro.In(i18n.English) == level.Intro.In(i18n.Chinese) {
			t.Errorf("%s lacks a language", level.Path)
		}
		wantProven(t, level, 10)
	}
}

func TestHourglassPoursAndLeavesNoGrainHanging(t *testing.T) {
	level, _ := Load(files.Top(Bundled, "").Join("showcase/hourglass.lua"), nil)
	deal, _ := level.Recipe.Deal(t.Context(), 1)
	state, _ := engine.Start(level.Recipe.Rules, deal.Opening, nil)
	for _, pair := range deal.Line {
		if err := state.Apply(engine.Move{Pair: pair}, nil); err != nil {
			t.Fatal(err)
		}
		for p := range state.Board().Tiles() {
			for x := p.X - 1; x <= p.X+1; x++ {
				if state.Board().IsVacant(engine.Point{X: x, Y: p.Y + 1}) {
					t.Fatalf("%v hangs in %s", p, spellBoard(state))
				}
			}
		}
	}
	if poured := state.Pairs() - level.pairs(); poured != 12 || state.Outcome().Status != engine.Won {
		t.Errorf("%d pairs were poured, and the game is %s", poured, state.Outcome().Status)
	}
}

// forgetful keeps state in every place where an author might.
const forgetful = `local count, last, seen = 0, nil, {}
total = 0
local function counter() local n = 0 return function() n = n + 1 return n end end
local tick = counter()
return {
  setup = function(game) game:every(2) end,
  on_timer = function(game) total = total + math.random(9) end,
  on_match = function(game, move)
    count, seen[move.a] = count + 1, tick()
    game.vars.sum = (game.vars.sum or 0) + (last and last.picture * last.x or 0)
    last = move.b
    for _, tile in ipairs(move:neighbours()) do
      tile.hits = (tile.hits or 0) + 1
      tile:mark("hits", tile.hits)
    end
    game:add_score(count + total + game.vars.sum + tick())
  end,
}`

func dealSession(t testing.TB, level *Level) (*session.Session, solve.Deal) {
	t.Helper()
	deal, err := level.Recipe.Deal(t.Context(), 7)
	if err != nil {
		t.Fatal(err)
	}
	game, err := session.New(level.Recipe.Rules, deal, session.Aids{Shuffles: session.Unlimited, Undos: session.Unlimited})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(game.Close)
	return game, deal
}

// makeAMove picks as a player does, and makes an action if it can.
func makeAMove(t *testing.T, game *session.Session) {
	t.Helper()
	state, before := game.State(), game.Moves()
	if pairs, _ := state.LegalPairs(nil, 1); len(pairs) > 0 {
		defer func() {
			if game.Moves() == before {
				game.Pick(pairs[0].A)
				game.Pick(pairs[0].B)
			}
		}()
	}
	for _, ability := range state.Abilities() {
		ways, _ := state.Completions(nil, engine.Action{Name: ability.Name}, 1)
		if len(ways) == 0 {
			continue
		}
		if !ability.Direct {
			game.Begin(ability.Name)
		}
		for i, p := range ways[0].Cells {
			if ability.Targets[i] == engine.DragTarget {
				game.DragTo(p)
			} else if game.Moves() == before {
				game.Pick(p)
			}
		}
		if game.Moves() != before+1 {
			t.Fatalf("%v was not made: %v", ways[0], game.Fault())
		}
		return
	}
}

func TestScriptedUndoRedoAndRecordsAreExact(t *testing.T) {
	own := mustLoadFirst(t, "f.yaml", "size: 8x6\npictures: 6\ngravity: down\nscript: s.lua", "s.lua", forgetful)
	for _, level := range append(showcaseLevels(t), own) {
		t.Run(level.Path.Stem(), func(t *testing.T) {
			game, _ := dealSession(t, level)
			var before []string
			for step := 0; step < 14 && game.State().Outcome().Status == engine.Playing; step++ {
				game.Advance(1300 * time.Millisecond)
				before = append(before, spellState(game.State()))
				if step != 2 {
					makeAMove(t, game)
				} else if !game.Shuffle() || game.Verdict() != solve.Solved {
					t.Errorf("the shuffle is %s", game.Verdict())
				}
			}
			final := spellState(game.State())
			sealed, problems := level.Source.Load()
			if sealed == nil || sealed.Fingerprint() != level.Fingerprint() {
				t.Fatalf("the source gives another level: %s", problems)
			}
			restored, _, err := session.Restore(sealed.Recipe.Rules, game.Record(), level.Aids)
			if err != nil {
				t.Fatal(err)
			}
			defer restored.Close()
			if got := spellState(restored.State()); got != final {
				t.Errorf("restored %s\nplayed   %s", got, final)
			}
			for _, wanted := range slices.Backward(before) {
				game.Undo()
				if spellState(game.State()) != wanted {
					t.Fatalf("undo gave %s\nnot       %s", spellState(game.State()), wanted)
				}
			}
			for game.CanRedo() {
				game.Redo()
			}
			if got := spellState(game.State()); got != final || game.Fault() != nil {
				t.Errorf("redo gave %s\nnot       %s: %v", got, final, game.Fault())
			}
		})
	}
}

const threePlugins = "size: 16x10\npictures: 20\ntime: 5:00\nrules: [time-bonus, ice, combo]"

// BenchmarkScriptedMove is a move as a session makes it: on a copy, with events.
func BenchmarkScriptedMove(b *testing.B) {
	game, deal := dealSession(b, mustLoadFirst(b, "f.yaml", threePlugins))
	state, step := game.State(), 0
	for b.Loop() {
		var events engine.Events
		state = state.Clone()
		if err := state.Apply(engine.Move{Pair: deal.Line[step]}, &events); err != nil {
			b.Fatal(err)
		}
		step++
		if step == len(deal.Line) {
			state, step = game.State(), 0
		}
	}
}

func BenchmarkScriptedDeal(b *testing.B) {
	var scripted []*Level
	_ = fs.WalkDir(Bundled, ".", func(name string, _ fs.DirEntry, _ error) error {
		if path := files.Top(Bundled, "levels").Join(name); IsLevelFile(path) && !IsPluginFile(path) {
			if level, _ := Load(path, nil); level != nil && level.Recipe.Rules.Script != nil {
				scripted = append(scripted, level)
			}
		}
		return nil
	})
	for _, level := range scripted {
		b.Run(level.Path.Stem(), func(b *testing.B) {
			var slowest time.Duration
			for seed := uint64(1); b.Loop(); seed++ {
				began := time.Now()
				if deal, err := level.Recipe.Deal(b.Context(), seed); deal.Verdict != solve.Solved {
					b.Fatalf("seed %d is %s: %v", seed, deal.Verdict, err)
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkScriptedUndo takes back move 80, which replays the most moves that an undo ever does.
func BenchmarkScriptedUndo(b *testing.B) {
	game, deal := dealSession(b, mustLoadFirst(b, "f.yaml", "refill: 20\n"+threePlugins))
	for _, pair := range deal.Line[:80] {
		game.Pick(pair.A)
		game.Pick(pair.B)
	}
	for b.Loop() {
		if !game.Undo() || game.State().Pairs() != 79 {
			b.Fatal("move 80 was not undone")
		}
		b.StopTimer()
		game.Redo()
		b.StartTimer()
	}
}
