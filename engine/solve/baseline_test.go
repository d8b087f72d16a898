package solve

import (
	"fmt"
	"math"
	"testing"
	"time"

	"lianliankan/engine"
)

// plainBoard is the baseline: a grid with a ring around it, scanned cell by cell.
type plainBoard [][]int

func newPlainBoard(board *engine.Board) plainBoard {
	width, _ := board.Size()
	grid := plainBoard{make([]int, width+2)}
	for _, row := range board.Rows() {
		grid = append(grid, append(append([]int{0}, row...), 0))
	}
	return append(grid, make([]int, width+2))
}

// linked tries each row and each column as the middle of a line.
func (g plainBoard) linked(a, b engine.Point) bool {
	free := func(from, to engine.Point) bool {
		for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
			for x := min(from.X, to.X); x <= max(from.X, to.X); x++ {
				if p := (engine.Point{X: x, Y: y}); g[y][x] != 0 && p != a && p != b {
					return false
				}
			}
		}
		return true
	}
	via := func(c, d engine.Point) bool { return free(a, c) && free(d, b) && free(c, d) }
	for y := range g {
		if via(engine.Point{X: a.X, Y: y}, engine.Point{X: b.X, Y: y}) {
			return true
		}
	}
	for x := range g[0] {
		if via(engine.Point{X: x, Y: a.Y}, engine.Point{X: x, Y: b.Y}) {
			return true
		}
	}
	return false
}

func (g plainBoard) moves(limit int) (pairs []engine.Pair) {
	seen := map[int][]engine.Point{}
	for y, row := range g {
		for x, picture := range row {
			if picture == 0 {
				continue
			}
			p := engine.Point{X: x, Y: y}
			for _, q := range seen[picture] {
				if g.linked(q, p) {
					if pairs = append(pairs, engine.Pair{A: q, B: p}); len(pairs) == limit {
						return pairs
					}
				}
			}
			seen[picture] = append(seen[picture], p)
		}
	}
	return pairs
}

// clears takes the first pair that it finds, for as long as there is one.
func (g plainBoard) clears(tiles int) bool {
	for first := g.moves(1); first != nil; first = g.moves(1) {
		g[first[0].A.Y][first[0].A.X], g[first[0].B.Y][first[0].B.X] = 0, 0
		tiles -= 2
	}
	return tiles == 0
}

// BenchmarkBaselineDeal shuffles, plays greedily, and retries until a board clears. It takes
// turns with the dealer, so that a machine whose speed wanders still gives a steady ratio.
func BenchmarkBaselineDeal(b *testing.B) {
	for _, size := range benchmarkBoards[:2] {
		b.Run(fmt.Sprintf("%dx%d", size.width, size.height), func(b *testing.B) {
			recipe, seed := fullRecipe(size.width, size.height, size.pictures, engine.NoGravity), uint64(0)
			const turn = 100 // deals
			var baseline, dealer time.Duration
			for b.Loop() {
				began := time.Now()
				for cleared := 0; cleared < turn; seed++ {
					if newPlainBoard(plainShuffle(recipe, seed).Board()).clears(recipe.Layout.Count()) {
						cleared++
					}
				}
				baseline, began = baseline+time.Since(began), time.Now()
				for i := range uint64(turn) {
					if deal, _ := recipe.Deal(b.Context(), seed+i); deal.Verdict != Solved {
						b.Fatalf("seed %d: %v", seed+i, deal.Verdict)
					}
				}
				dealer += time.Since(began)
			}
			b.ReportMetric(baseline.Seconds()*1000/float64(turn*b.N), "baseline-ms")
			b.ReportMetric(dealer.Seconds()*1000/float64(turn*b.N), "dealer-ms")
			b.ReportMetric(float64(baseline)/float64(dealer), "times-faster")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func BenchmarkLinks(b *testing.B) {
	recipe := fullRecipe(16, 10, 40, engine.NoGravity)
	state := plainShuffle(recipe, 1)
	plain, pairs := newPlainBoard(state.Board()), make([]engine.Pair, 0, 100)
	pairs, _ = state.LegalPairs(pairs, math.MaxInt)
	if len(pairs) != len(plain.moves(0)) {
		b.Fatal("the baseline finds other moves")
	}
	from, to := engine.Point{X: 2, Y: 10}, engine.Point{X: 14, Y: 10}
	for _, c := range []struct {
		name string
		run  func()
	}{
		{"one", func() { state.Board().Linked(from, to, recipe.Rules.Links) }},
		{"one-baseline", func() { plain.linked(from, to) }},
		{"all", func() { pairs, _ = state.LegalPairs(pairs[:0], math.MaxInt) }},
		{"all-baseline", func() { plain.moves(0) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				c.run()
			}
		})
	}
}
