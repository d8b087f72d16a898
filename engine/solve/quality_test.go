package solve

import (
	"fmt"
	"math"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

// matchesAt counts the matching tiles at a distance from each other.
func matchesAt(state *engine.State, distance int) (count float64) {
	board := state.Board()
	for p, tile := range board.Tiles() {
		for dy := 0; dy <= distance; dy++ {
			for dx := dy - distance; dx <= distance-dy; dx++ {
				q := engine.Point{X: p.X + dx, Y: p.Y + dy}
				if p.Distance(q) != distance || dy == 0 && dx < 0 || !board.Has(q) {
					continue
				}
				if matching, _ := state.Matches(engine.Placed{Tile: tile}, engine.Placed{Tile: board.At(q)}); matching {
					count++
				}
			}
		}
	}
	return count
}

func TestDealsAreNotDull(t *testing.T) {
	vary := func(recipe *Recipe, links engine.Links, reserve int) *Recipe {
		recipe.Rules.Links, recipe.Reserve = links, reserve
		return recipe
	}
	r, inside := engine.Random(1), engine.Links{Turns: 2}
	ragged := fullRecipe(14, 10, 30, engine.Left)
	ragged.Layout = enginetest.Layout(&r, 14, 10, enginetest.Mixture{Walls: 4, Gaps: 20})
	recipes := map[string]*Recipe{
		"8 pictures": fullRecipe(16, 10, 8, engine.NoGravity), "single pairs": fullRecipe(10, 8, 40, engine.NoGravity),
		"single pairs, down": fullRecipe(10, 8, 40, engine.Down), "small": fullRecipe(6, 4, 6, engine.NoGravity),
		"words": wordCouples(fullRecipe(6, 6, 18, engine.NoGravity)), "ragged": ragged,
		"inside":                vary(fullRecipe(10, 8, 20, engine.NoGravity), inside, 0),
		"inside, single pairs":  vary(fullRecipe(10, 8, 40, engine.NoGravity), inside, 0),
		"inside, refills":       vary(fullRecipe(10, 8, 30, engine.NoGravity), inside, 20),
		"inside, refills, down": vary(fullRecipe(10, 8, 30, engine.Down), inside, 20),
		"single pairs, refills": vary(fullRecipe(8, 6, 64, engine.Down), enginetest.Classic, 40),
		"one turn":              vary(fullRecipe(10, 8, 10, engine.Down), engine.Links{Turns: 1}, 0),
		"no turns":              vary(fullRecipe(10, 8, 10, engine.NoGravity), engine.Links{}, 0),
		"free":                  vary(fullRecipe(10, 8, 40, engine.NoGravity), engine.Links{Turns: engine.Free}, 0),
	}
	for n := range 13 {
		recipes[fmt.Sprint("40 pictures, ", enginetest.Gravity(n))] = fullRecipe(16, 10, 40, enginetest.Gravity(n))
	}
	for name, recipe := range recipes {
		const samples, shuffles = 60, 10
		r := engine.Random(1) // its own, since a map's order is not seeded
		var dealt, plain [2]float64
		for seed := range uint64(samples) {
			deal, _ := recipe.Deal(t.Context(), seed)
			state := enginetest.Start(recipe.Rules, deal.Opening)
			dealt[0], dealt[1] = dealt[0]+matchesAt(state, 1)/samples, dealt[1]+matchesAt(state, 2)/samples
			for range shuffles {
				order := indexes(len(state.Places()))
				engine.Mix(&r, order)
				places, mixed := state.Places(), engine.Opening{Board: state.Board().Clone()}
				for i, place := range places[:mixed.Board.Count()] {
					mixed.Board.Put(place.Point, places[order[i]].Tile)
				}
				for i := range plain {
					plain[i] += matchesAt(enginetest.Start(recipe.Rules, mixed), i+1) / samples / shuffles
				}
			}
		}
		if dealt[0] > 1.2*plain[0] || dealt[1] > 1.4*plain[1] {
			t.Errorf("%s: %.2f equal tiles one and two steps apart, against %.2f in a plain shuffle", name, dealt, plain)
		}
	}
}

// A picture's number must say nothing of where it lies, or of when the line takes it.
func TestPicturesKeepNoTraceOfTheWalk(t *testing.T) {
	const pictures, samples = 40, 1000
	recipe := fullRecipe(16, 10, pictures, engine.NoGravity)
	var early, atTheEdge, repeats float64
	for seed := range uint64(samples) {
		deal, _ := recipe.Deal(t.Context(), seed)
		board := deal.Opening.Board
		for i, pair := range deal.Line[:10] {
			early += float64(board.At(pair.A).Picture) / 10 / samples
			atTheEdge += float64(board.At(engine.Point{X: i + 1, Y: 1}).Picture) / 10 / samples
			if board.At(pair.A).Picture == board.At(deal.Line[i+1].A).Picture {
				repeats += 1.0 / 10 / samples
			}
		}
	}
	if mean := (pictures + 1) / 2.0; math.Abs(early-mean) > 0.5 || math.Abs(atTheEdge-mean) > 0.5 || repeats > 2.0/79 {
		t.Errorf("mean picture %.1f early and %.1f at the edge; %.3f of moves repeat a picture", early, atTheEdge, repeats)
	}
}

func TestRatingsRiseWithThePictures(t *testing.T) {
	var easier Rating
	for i, pictures := range []int{8, 10, 20, 40} {
		recipe, calls := fullRecipe(16, 10, pictures, engine.NoGravity), 0
		recipe.Rules.TimeLimit = 300_000
		rating, err := recipe.Rate(t.Context(), 60, func(int) { calls++ })
		t.Logf("%d pictures: %+v", pictures, rating)
		if err != nil || calls != 60 || rating.SecondsAllowed != 3.75 || rating.Difficulty <= easier.Difficulty || rating.Difficulty >= 100 ||
			pictures == 40 && rating.DeadEnds <= easier.DeadEnds || i > 0 && rating.Moves >= easier.Moves {
			t.Errorf("%d pictures: %+v (%v), after %+v", pictures, rating, err, easier)
		}
		easier = rating
	}
}

func TestTheLargestBoardsFinish(t *testing.T) {
	for _, pictures := range []int{1, 2, 1800} {
		for _, turns := range []int{engine.Free, 0, 2} {
			recipe := fullRecipe(60, 60, pictures, enginetest.Gravity(turns*turns))
			recipe.Rules.Links.Turns = turns
			deal, _ := recipe.Deal(t.Context(), 1)
			if err := checkDeal(recipe, deal); err != nil {
				t.Errorf("%d pictures, %d turns: %v", pictures, turns, err)
			}
		}
	}
	unplanned := fullRecipe(60, 60, 1800, engine.NoGravity)
	unplanned.Layout = plainShuffle(unplanned, 1).Board()
	if deal, _ := unplanned.Deal(t.Context(), 1); deal.Verdict != Impossible {
		t.Errorf("1800 single pairs at random: %v", deal.Verdict)
	}
	r, walled := engine.Random(1), fullRecipe(60, 60, 2, engine.NoGravity)
	walled.Layout = enginetest.Layout(&r, 60, 60, enginetest.Mixture{Walls: 15})
	if deal, _ := walled.Deal(t.Context(), 1); deal.Verdict != Impossible {
		t.Errorf("walls at random: %v", deal.Verdict)
	}
	endless := fullRecipe(60, 60, 20, engine.Down)
	endless.Rules.Endless, endless.Rules.Goal.Pairs = true, 3000
	if deal, _ := endless.Deal(t.Context(), 1); checkDeal(endless, deal) != nil {
		t.Errorf("a goal deeper than the search's stack: %v", deal.Verdict)
	}
}
