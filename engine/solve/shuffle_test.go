package solve

import (
	"maps"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

// anyOrderWins tries every different order of the tiles in each group of places.
func anyOrderWins(places []engine.Placed, group func(slot int) int, wins func(order []int) bool) bool {
	order := indexes(len(places))
	var fill func(slot int) bool
	fill = func(slot int) bool {
		if slot == len(order) {
			return wins(order)
		}
		tried := map[engine.Picture]bool{}
		for other := slot; other < len(order); other++ {
			if picture := places[order[other]].Picture; group(other) == group(slot) && !tried[picture] {
				tried[picture] = true
				order[slot], order[other] = order[other], order[slot]
				won := fill(slot + 1)
				order[slot], order[other] = order[other], order[slot]
				if won {
					return true
				}
			}
		}
		return false
	}
	return fill(0)
}

func TestShufflesWinWheneverTheCellsAllow(t *testing.T) {
	verdicts := map[Verdict]int{}
	for n := range 13 * 80 {
		state := smallGame(n, 4, 2+n%5/4)
		if state.Outcome().Status != engine.Playing || state.Board().Count() > 8 {
			continue
		}
		apply := func(order []int) *engine.State {
			after := state.Clone()
			if err := after.Apply(engine.Move{Kind: engine.Shuffle, Order: order}, nil); err != nil {
				t.Fatalf("game %d, order %v: %v", n, order, err)
			}
			return after
		}
		shuffled, _ := Shuffle(t.Context(), state, uint64(n))
		verdicts[shuffled.Verdict]++
		if shuffled.Order != nil {
			after := apply(shuffled.Order)
			if after.Board().Occupied() != state.Board().Occupied() || len(enginetest.Moves(after)) == 0 {
				t.Fatalf("game %d: holes moved, or no move is left\n%s", n, enginetest.Describe(after))
			}
			if shuffled.Verdict == Solved {
				if err := enginetest.Replay(after, shuffled.Line); err != nil {
					t.Fatalf("game %d: %v", n, err)
				}
				continue
			}
		}
		inReserve := func(slot int) int { return min(slot/state.Board().Count(), 1) }
		if len(state.Places()) <= 8 && anyOrderWins(state.Places(), inReserve, func(order []int) bool {
			after := apply(order)
			return enginetest.Winnable(after) || shuffled.Order == nil && len(enginetest.Moves(after)) > 0
		}) {
			t.Errorf("game %d: %+v, but a better order exists\n%s", n, shuffled, enginetest.Describe(state))
		}
	}
	if verdicts[Solved] < 300 || verdicts[Impossible] < 50 {
		t.Errorf("a lopsided sample: %v", verdicts)
	}
}

func TestShufflesInTheMiddleOfAGameWin(t *testing.T) {
	for n := range 13 * 30 {
		recipe, r := anyRecipe(n), engine.Random(n)
		deal, _ := recipe.Deal(t.Context(), 1)
		state := enginetest.Start(recipe.Rules, deal.Opening)
		for _, pair := range deal.Line[:r.Below(len(deal.Line))] {
			_ = state.Apply(engine.Move{Pair: pair}, nil) // TestDealsReplayToAWin covers it
		}
		shuffled, _ := Shuffle(t.Context(), state, uint64(n))
		if err := state.Apply(engine.Move{Kind: engine.Shuffle, Order: shuffled.Order}, nil); err != nil || enginetest.Replay(state, shuffled.Line) != nil {
			t.Errorf("recipe %d: %v, %v\n%s", n, shuffled.Verdict, err, enginetest.Describe(state))
		}
	}
}

func TestTheDealerGivesUpOnlyWhereNoDealWins(t *testing.T) {
	verdicts := map[Verdict]int{}
	for n := range 13 * 120 {
		game, r := smallGame(n, 4, 2), engine.Random(n)
		rules := *game.Rules()
		rules.Partners, rules.Pictures = nil, 1+r.Below(3)
		recipe := &Recipe{Rules: &rules, Layout: game.Board().Clone(), Reserve: min(len(game.Reserve()), 1)}
		cells := game.Places()[:game.Board().Count()]
		engine.Mix(&r, cells)
		for i, cell := range cells {
			cell.Picture = engine.Undealt
			if i < 2*(n%3) {
				cell.Picture = engine.Picture(1 + i/2)
			}
			recipe.Layout.Put(cell.Point, engine.Tile{Picture: cell.Picture})
		}
		deal, _ := recipe.Deal(t.Context(), 1)
		verdicts[deal.Verdict]++
		if obstacle, found, _ := recipe.Obstacle(); deal.Verdict == Solved {
			if err := checkDeal(recipe, deal); err != nil || found {
				t.Fatalf("game %d: %v, %+v", n, err, obstacle)
			}
			continue
		}
		dealt := enginetest.Start(&rules, deal.Opening)
		places := dealt.Places()
		fixed := func(slot int) int {
			return (slot + 1) * int(min(recipe.Layout.At(places[slot].Point).Picture%engine.Undealt, 1))
		}
		if anyOrderWins(places, fixed, func(order []int) bool {
			opening := engine.Opening{Board: recipe.Layout.Clone()}
			for slot, item := range order {
				if slot < len(cells) {
					opening.Board.Put(places[slot].Point, places[item].Tile)
				} else {
					opening.Reserve = append(opening.Reserve, places[item].Tile)
				}
			}
			return enginetest.Winnable(enginetest.Start(&rules, opening))
		}) {
			t.Errorf("game %d is %v, but another order wins\n%s\n%v", n, deal.Verdict, enginetest.Describe(dealt), recipe.Layout.Rows())
		}
	}
	if verdicts[Solved] < 300 || verdicts[Impossible] < 100 {
		t.Errorf("a lopsided sample: %v", verdicts)
	}
}

func TestObstaclesPointAtTheCell(t *testing.T) {
	sumToTen := &enginetest.Script{Matches: func(a, b engine.Placed) bool { return a.Picture+b.Picture == 10 }}
	for _, c := range []struct {
		rows  []string
		rules engine.Rules
		kind  ObstacleKind
		cell  engine.Point
	}{
		{[]string{"??#?", "?#?#", "??#?"}, engine.Rules{Links: enginetest.Classic, Gravity: engine.Down}, WalledIn, engine.Point{X: 3, Y: 2}},
		{[]string{"??_", "__?", "?__"}, engine.Rules{}, Unreachable, engine.Point{X: 3, Y: 2}},
		{[]string{"1937", "2855", "4__4"}, engine.Rules{Links: enginetest.Classic, Script: sumToTen}, Unpaired, engine.Point{X: 1, Y: 3}},
	} {
		recipe := Recipe{Rules: &c.rules, Layout: enginetest.Board(c.rows...)}
		if got, found, _ := recipe.Obstacle(); !found || got.Kind != c.kind || got.Point != c.cell {
			t.Errorf("%v: %+v, want kind %d at %v", c.rows, got, c.kind, c.cell)
		}
	}
}

func TestAShuffleLeavesMarkedCellsMarked(t *testing.T) {
	recipe := fullRecipe(6, 4, 6, engine.NoGravity)
	recipe.Rules.Script = &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		for x := 1; x <= 6 && name == "setup"; x++ {
			turn.SetMark(engine.Point{X: x, Y: 2}, engine.Mark{Name: "ice"})
		}
		return nil
	}}
	state := plainShuffle(recipe, 1)
	shuffled, _ := Shuffle(t.Context(), state, 1)
	if err := state.Apply(engine.Move{Kind: engine.Shuffle, Order: shuffled.Order}, nil); err != nil {
		t.Fatal(err)
	}
	rows := map[int]bool{}
	for p, tile := range state.Board().Tiles() {
		if state.Marks(tile.ID) != nil {
			rows[p.Y] = true
		}
	}
	if got := slices.Sorted(maps.Keys(rows)); !slices.Equal(got, []int{2}) {
		t.Errorf("ice lies in rows %v", got)
	}
}
