package solve

import (
	"context"
	"math/bits"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

func fullRecipe(width, height, pictures int, gravity engine.Gravity) *Recipe {
	return &Recipe{Layout: enginetest.Full(width, height), Rules: &engine.Rules{Links: enginetest.Classic, Gravity: gravity, Pictures: pictures}}
}

// plainShuffle deals with no thought of winning.
func plainShuffle(recipe *Recipe, seed uint64) *engine.State {
	random := engine.Random(seed)
	return enginetest.Start(recipe.Rules, enginetest.Shuffled(&random, recipe.Layout, recipe.Rules.Pictures, recipe.Reserve))
}

// smallGame is a plain shuffle under any rules but endless refills. Half have no gravity,
// since that is where the search prunes most.
func smallGame(n, widest, highest int) *engine.State {
	r := engine.Random(n)
	rules := &engine.Rules{Links: enginetest.AnyLinks(&r), StuckLoses: r.Below(8) == 0}
	if n%2 == 1 {
		rules.Gravity = enginetest.Gravity(n / 2)
	}
	if r.Below(4) == 0 {
		rules.Partners = enginetest.Consecutive
	}
	layout := enginetest.Layout(&r, widest-r.Below(2), highest-r.Below(2), enginetest.Mixture{
		Walls: enginetest.OneOf(&r, 0, 0, 20), Gaps: enginetest.OneOf(&r, 0, 0, 15), Empty: enginetest.OneOf(&r, 0, 0, 20),
	})
	reserve := enginetest.OneOf(&r, 0, 0, 1, 2)
	pairs := layout.Count()/2 + reserve
	if r.Below(4) == 0 {
		some := max(pairs+1-r.Below(4), 1)
		rules.Goal = enginetest.OneOf(&r, engine.Goal{Pairs: some}, engine.Goal{Score: engine.BestScore(some) - r.Below(10)}, engine.Goal{Pairs: some, Score: 500})
	}
	opening := enginetest.Shuffled(&r, layout, max(pairs/(1+r.Below(3)), 1), reserve)
	if rules.Partners != nil {
		seen := map[engine.Picture]engine.Picture{}
		couple := func(tile engine.Tile) engine.Tile {
			seen[tile.Picture]++
			return engine.Tile{Picture: 2*tile.Picture - seen[tile.Picture]%2}
		}
		for p, tile := range opening.Board.Tiles() {
			opening.Board.Put(p, couple(tile))
		}
		for i, tile := range opening.Reserve {
			opening.Reserve[i] = couple(tile)
		}
	}
	state := enginetest.Start(rules, opening)
	if moves := enginetest.Moves(state); len(moves) > 0 && r.Below(3) == 0 {
		_ = state.Apply(engine.Move{Pair: enginetest.OneOf(&r, moves...)}, nil) // refused only if the game is over
	}
	return state
}

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	verdicts := map[Verdict]int{}
	for n := range 13 * 180 {
		state := smallGame(n, 5, 3)
		want := Impossible
		if enginetest.Winnable(state) {
			want = Solved
		}
		result, err := Solve(t.Context(), state, Options{})
		if err == nil && result.Verdict == Solved {
			err = enginetest.Replay(state, result.Line)
		}
		if result.Verdict != want || err != nil {
			t.Fatalf("game %d: %v (%v), want %v\n%s", n, result.Verdict, err, want, enginetest.Describe(state))
		}
		if obstacle, found := findObstacle(state); found && want == Solved {
			t.Fatalf("game %d can be won in spite of %+v\n%s", n, obstacle, enginetest.Describe(state))
		}
		verdicts[want]++
	}
	if verdicts[Solved] < 500 || verdicts[Impossible] < 500 {
		t.Errorf("a lopsided sample: %v", verdicts)
	}
}

// Boards this large need restarts, and so try what is kept from one to the next.
func TestPruningChangesNoVerdict(t *testing.T) {
	compared := 0
	for n := range 300 {
		recipe := fullRecipe(8, 4, 10, enginetest.Gravity(n%2*n/2))
		recipe.Rules.Links.Outside = n%3 > 0
		pruned, _ := Solve(t.Context(), plainShuffle(recipe, uint64(n)), Options{})
		if pruned.Verdict != Impossible {
			if err := enginetest.Replay(plainShuffle(recipe, uint64(n)), pruned.Line); err != nil {
				t.Fatalf("seed %d: %v", n, err)
			}
			continue
		}
		compared++
		if enginetest.Winnable(plainShuffle(recipe, uint64(n))) {
			t.Fatalf("seed %d can be won", n)
		}
	}
	if compared < 20 {
		t.Errorf("only %d boards were impossible", compared)
	}
}

func TestSolverSaysUnknownWhenStopped(t *testing.T) {
	state := plainShuffle(fullRecipe(16, 10, 8, engine.Down), 1)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if result, _ := Solve(ended, state, Options{}); result.Verdict != Unknown {
		t.Errorf("cancelled: %v", result.Verdict)
	}
	if result, _ := Solve(t.Context(), state, Options{Steps: 10}); result.Verdict != Unknown {
		t.Errorf("in 10 steps: %v", result.Verdict)
	}
}

func TestTableForgetsButNeverInvents(t *testing.T) {
	var table deadTable
	var r engine.Random
	for range largestTable {
		hash := r.Next()
		if table.has(hash) {
			t.Fatalf("%#x was never added", hash)
		}
		table.add(hash)
		if !table.has(hash) || len(table.slots) > largestTable {
			t.Fatalf("%#x is missing from %d slots", hash, len(table.slots))
		}
	}
}

func TestPairOffAgreesWithBruteForce(t *testing.T) {
	for n := range 3000 {
		r := engine.Random(n)
		count := 2 * (1 + r.Below(6))
		partners, items := make([]uint, count), make([]engine.Placed, count)
		for range count + r.Below(count) {
			if a, b := r.Below(count), r.Below(count); a != b {
				partners[a] |= 1 << b
				partners[b] |= 1 << a
			}
		}
		for i := range items {
			items[i].Picture = engine.Picture(i + 1)
		}
		var possible func(left uint) bool
		possible = func(left uint) bool {
			a := bits.TrailingZeros(left)
			return left == 0 || slices.ContainsFunc(indexes(count), func(b int) bool {
				return left&partners[a]&(1<<b) != 0 && possible(left&^(1<<a|1<<b))
			})
		}
		rules := &engine.Rules{Partners: func(a, b engine.Picture) bool { return partners[a-1]&(1<<(b-1)) != 0 }}
		couples, used, _ := pairOff(enginetest.Start(rules, engine.Opening{Board: enginetest.Board("_")}), items, indexes(count), nil)
		if want := possible(1<<count - 1); (len(used) == 0) != want {
			t.Fatalf("graph %b leaves %v single; can all be paired: %v", partners, used, want)
		}
		for _, c := range couples {
			used = append(used, c[:]...)
			if partners[c[0]]&(1<<c[1]) == 0 {
				t.Fatalf("graph %b has no couple %v", partners, c)
			}
		}
		slices.Sort(used)
		if !slices.Equal(used, indexes(count)) {
			t.Fatalf("graph %b: the items used are %v", partners, used)
		}
	}
}
