package solve

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

var deals = flag.Int("deals", 2000, "how many deals TestDealsReplayToAWin makes")

func wordCouples(recipe *Recipe) *Recipe {
	recipe.Rules.Partners = enginetest.Consecutive
	for i := range engine.Picture(recipe.Rules.Pictures + 3) {
		recipe.Couples = append(recipe.Couples, [2]engine.Picture{2*i + 1, 2*i + 2})
	}
	return recipe
}

// anyRecipe is any level without a script whose layout can be cleared. That is shown by
// taking out of a random shape the tiles that a blank game leaves, until it leaves none. Some
// pairs of that game then get fixed pictures.
func anyRecipe(n int) *Recipe {
	r := engine.Random(n)
	recipe := &Recipe{
		Rules:   &engine.Rules{Links: enginetest.AnyLinks(&r), Gravity: enginetest.Gravity(n)},
		Reserve: enginetest.OneOf(&r, 0, 0, 1+r.Below(30)),
	}
	var pairs [][2]engine.Point
	for cleared := false; !cleared || recipe.Layout.Count() == 0; {
		recipe.Layout = enginetest.Layout(&r, 2+r.Below(17), 2+r.Below(9), enginetest.Mixture{
			Walls: enginetest.OneOf(&r, 0, 0, 10), Gaps: enginetest.OneOf(&r, 0, 0, 20), Empty: enginetest.OneOf(&r, 0, 0, 20),
		})
		for range 8 {
			pairs, cleared = trim(&r, recipe)
			if cleared {
				break
			}
		}
	}
	if r.Below(4) == 0 {
		for _, pair := range pairs[:r.Below(len(pairs)/3+1)] {
			picture := engine.Picture(1 + r.Below(6))
			recipe.Layout.Put(pair[0], engine.Tile{Picture: picture})
			recipe.Layout.Put(pair[1], engine.Tile{Picture: picture})
		}
	}
	recipe.Rules.Pictures = max(recipe.Dealt()/enginetest.OneOf(&r, 2, 4, 4, 5, 12), 1)
	switch total := recipe.Layout.Count()/2 + recipe.Reserve; r.Below(12) {
	case 0:
		recipe.Rules.Goal.Pairs = 1 + r.Below(total)
	case 1:
		recipe.Rules.Goal.Score = 1 + r.Below(engine.BestScore(total))
	case 2:
		if recipe.Layout.Count() < 8 {
			break // so few tiles may slide to where no line joins any two
		}
		recipe.Rules.Endless, recipe.Rules.Goal.Pairs, recipe.Reserve = true, 1+r.Below(2*total), 0
	case 3, 4:
		if recipe.Dealt() == 2*total {
			return wordCouples(recipe)
		}
	}
	return recipe
}

// trim plays a layout with all its tiles alike. It takes those that are left out of the
// layout, and gives the first cells of the pairs that went, in random order.
func trim(r *engine.Random, recipe *Recipe) (pairs [][2]engine.Point, cleared bool) {
	state := enginetest.Start(recipe.Rules, enginetest.Shuffled(r, recipe.Layout, 1, recipe.Reserve))
	places, moves := state.Places(), []engine.Pair(nil)
	for {
		moves, _ = state.LegalPairs(moves[:0], 8)
		if len(moves) == 0 {
			break
		}
		move := enginetest.OneOf(r, moves...)
		pair := [2]engine.Point{places[state.Board().At(move.A).ID-1].Point, places[state.Board().At(move.B).ID-1].Point}
		if !slices.Contains(pair[:], engine.Point{}) {
			pairs = append(pairs, pair)
		}
		_ = state.Apply(engine.Move{Pair: move}, nil) // it is legal
	}
	for p, tile := range state.Board().Tiles() {
		if first := places[tile.ID-1].Point; recipe.Reserve == 0 {
			p = first
		}
		recipe.Layout.Put(p, engine.Tile{})
	}
	if recipe.Layout.Count()%2 == 1 {
		for p := range recipe.Layout.Tiles() {
			recipe.Layout.Put(p, engine.Tile{})
			break
		}
	}
	engine.Mix(r, pairs)
	return pairs, state.Board().Count() == 0
}

// checkDeal says what is wrong with a deal of a recipe that can be won.
func checkDeal(recipe *Recipe, deal Deal) error {
	if deal.Verdict != Solved {
		return errors.New(deal.Verdict.String())
	}
	counts := map[engine.Picture]int{}
	for _, tile := range deal.Opening.Reserve {
		counts[tile.Picture]++
	}
	for p := range recipe.Layout.Points() {
		if want, got := recipe.Layout.At(p).Picture, deal.Opening.Board.At(p).Picture; want == engine.Undealt && got != 0 {
			counts[got]++
		} else if got != want {
			return fmt.Errorf("%v holds %d, want %d", p, got, want)
		}
	}
	if each := slices.Collect(maps.Values(counts)); len(deal.Opening.Reserve) != 2*recipe.Reserve || len(each) > 0 && slices.Max(each) > slices.Min(each)+2 {
		return fmt.Errorf("the pictures are %v, with %d in reserve", counts, len(deal.Opening.Reserve))
	}
	state, err := engine.Start(recipe.Rules, deal.Opening, nil)
	if err != nil {
		return err
	}
	return enginetest.Replay(state, deal.Line)
}

func TestDealsReplayToAWin(t *testing.T) {
	for n := range *deals {
		recipe := anyRecipe(n)
		deal, err := recipe.Deal(t.Context(), uint64(n))
		err = errors.Join(err, checkDeal(recipe, deal))
		if err != nil {
			t.Errorf("recipe %d: %v: %+v, reserve %d, %v", n, err, *recipe.Rules, recipe.Reserve, recipe.Layout.Rows())
		}
		if obstacle, found, _ := recipe.Obstacle(); found {
			t.Errorf("recipe %d can be won in spite of %+v", n, obstacle)
		}
	}
}

func TestSpreadKeepsCountsEvenWhenTilesDivideOddly(t *testing.T) {
	recipe := fullRecipe(16, 10, 32, engine.NoGravity)
	deal, _ := recipe.Deal(t.Context(), 1)
	if err := checkDeal(recipe, deal); err != nil {
		t.Error(err)
	}
}

func TestDealsUnderScripts(t *testing.T) {
	sumTo := func(total engine.Picture) *enginetest.Script {
		return &enginetest.Script{Matches: func(a, b engine.Placed) bool { return a.Picture+b.Picture == total }}
	}
	for name, c := range map[string]struct {
		pictures int
		script   *enginetest.Script
	}{
		"sums, with an odd number of each": {16, sumTo(17)},
		"sums, with a remainder":           {9, sumTo(10)},
		"equals, spread":                   {16, &enginetest.Script{Matches: func(a, b engine.Placed) bool { return a.Picture == b.Picture }}},
		"a picture that is locked at first": {8, &enginetest.Script{Pickable: func(s *engine.State, tile engine.Placed) bool {
			return tile.Picture != 1 || s.Pairs() >= 8
		}}},
		"turning gravity": {12, &enginetest.Script{Hook: func(turn *engine.Turn, _ string) error {
			turn.SetGravity(enginetest.Gravity(turn.Pairs()))
			return nil
		}}},
	} {
		recipe := fullRecipe(8, 6, c.pictures, engine.NoGravity)
		recipe.Rules.Script = c.script
		for seed := range uint64(10) {
			deal, _ := recipe.Deal(t.Context(), seed)
			if err := enginetest.Replay(enginetest.Start(recipe.Rules, deal.Opening), deal.Line); err != nil {
				t.Errorf("%s, seed %d: %v, %v", name, seed, deal.Verdict, err)
			}
		}
	}
}

// One seed gives one deal on every platform. A change to the dealer may change these sums.
func TestGoldenDeals(t *testing.T) {
	refilled := fullRecipe(10, 8, 25, engine.Inward)
	refilled.Reserve = 10
	var got []uint32
	for seed, recipe := range []*Recipe{
		fullRecipe(16, 10, 40, engine.NoGravity), fullRecipe(18, 8, 36, engine.Down), refilled,
		wordCouples(fullRecipe(6, 6, 9, engine.Left)), fullRecipe(60, 60, 2, engine.NoGravity), anyRecipe(7),
	} {
		deal, _ := recipe.Deal(t.Context(), uint64(seed)<<40+1)
		got = append(got, crc32.ChecksumIEEE(fmt.Append(nil, deal.Opening.Board.Rows(), deal.Opening.Reserve, deal.Opening.Seed, deal.Line)))
	}
	if want := []uint32{0x3cea53f6, 0x7a4575f2, 0x9adf3a51, 0x6f6ee075, 0x2a895b8d, 0xa3046afe}; !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}
