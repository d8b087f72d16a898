package engine_test

import (
	"math"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

type line struct{ length, turns int }

// plainLines is a breadth-first search over every cell, heading and number of turns. It
// gives the best line to each cell that has one.
func plainLines(board *engine.Board, from engine.Point, links engine.Links) map[engine.Point]line {
	type node struct {
		p              engine.Point
		heading, turns int
	}
	width, height := board.Size()
	best, lengths := map[engine.Point]line{}, map[node]int{}
	for queue := []node{{from, -1, 0}}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for heading, p := range here.p.Neighbours() {
			next := node{p, heading, here.turns}
			if here.heading >= 0 && heading != here.heading {
				next.turns++
			}
			inRing := p.X >= 0 && p.Y >= 0 && p.X <= width+1 && p.Y <= height+1
			if allowed := board.Contains(p) || inRing && links.Outside; !allowed || next.turns > links.Turns || lengths[next] > 0 || p == from {
				continue
			}
			lengths[next] = lengths[here] + 1
			if old, known := best[p]; !known || old.length == lengths[next] && next.turns < old.turns {
				best[p] = line{lengths[next], next.turns}
			}
			if !board.Has(p) && board.Terrain(p) != engine.Wall {
				queue = append(queue, next)
			}
		}
	}
	return best
}

// anyBoard is mostly small; one in 25 has a side or two of the greatest length.
func anyBoard(r *engine.Random, n int) *engine.Board {
	width, height := 1+r.Below(9), 1+r.Below(9)
	if n%25 == 0 {
		size := enginetest.OneOf(r, [2]int{60, 60}, [2]int{60, height}, [2]int{width, 60})
		width, height = size[0], size[1]
	}
	return enginetest.Layout(r, width, height, enginetest.Mixture{
		Walls: enginetest.OneOf(r, 0, 10, 25), Gaps: enginetest.OneOf(r, 0, 15), Empty: enginetest.OneOf(r, 0, 30, 60, 90),
	})
}

func TestLinksAgreeWithBreadthFirstSearch(t *testing.T) {
	for n := range 1500 {
		r := engine.Random(n)
		board, links := anyBoard(&r, n), engine.Links{Turns: r.Below(engine.MaxTurns + 1), Outside: r.Below(2) == 0}
		occupied := board.Occupied()
		tiles := slices.Collect(occupied.Points())
		if len(tiles) == 0 {
			continue
		}
		for _, from := range []engine.Point{tiles[len(tiles)-1], enginetest.OneOf(&r, tiles...)} {
			want := plainLines(board, from, links)
			var reached, wantReached engine.Cells
			for to := range board.Points() {
				best, linked := want[to]
				if to == from || board.Terrain(to) == engine.Wall {
					continue
				}
				if board.Linked(from, to, links) != linked {
					t.Fatalf("Linked(%v, %v, %+v) is not %v on %v", from, to, links, linked, board.Rows())
				}
				if linked && board.Has(to) {
					wantReached.Add(to)
				}
				if board.Has(to) && r.Below(len(tiles)) < 20 || linked && board.Has(to) && r.Below(8) == 0 {
					if path := board.Path(from, to, links); measure(board, path, engine.Pair{A: from, B: to}, links) != best {
						t.Fatalf("Path(%v, %v, %+v) = %v, want %+v on %v", from, to, links, path, best, board.Rows())
					}
				}
			}
			board.Reach(from, links, &reached)
			if reached != wantReached {
				t.Fatalf("Reach(%v, %+v) = %v on %v", from, links, slices.Collect(reached.Points()), board.Rows())
			}
		}
	}
}

// measure walks a path cell by cell. No path has no length, and one that breaks a rule has -1.
func measure(board *engine.Board, path []engine.Point, ends engine.Pair, links engine.Links) line {
	if path == nil {
		return line{}
	}
	broken, walked, p := line{length: -1}, line{turns: len(path) - 2}, ends.A
	for _, corner := range path[1:] {
		if corner.X != p.X && corner.Y != p.Y {
			return broken
		}
		for p != corner {
			p.X, p.Y = p.X+max(-1, min(1, corner.X-p.X)), p.Y+max(-1, min(1, corner.Y-p.Y))
			if p != ends.B && board.Has(p) || board.Terrain(p) == engine.Wall || !links.Outside && !board.Contains(p) {
				return broken
			}
			walked.length++
		}
	}
	if path[0] != ends.A || p != ends.B {
		return broken
	}
	return walked
}

func TestLegalPairsAgreeWithBreadthFirstSearch(t *testing.T) {
	for n := range 500 {
		r := engine.Random(n)
		layout, rules := anyBoard(&r, n), &engine.Rules{Links: enginetest.AnyLinks(&r)}
		pictures := 1 + r.Below(8)
		if layout.Count() > 100 {
			pictures = 300 // so that different pictures share a bucket
		}
		matches := func(a, b engine.Picture) bool { return a == b }
		if n%3 == 1 {
			rules.Partners, matches = enginetest.Consecutive, enginetest.Consecutive
		}
		state := enginetest.Start(rules, enginetest.Shuffled(&r, layout, pictures, 0))
		board, got := state.Board(), map[engine.Pair]int{}
		listed := enginetest.Moves(state)
		for _, pair := range listed {
			got[pair]++
			got[engine.Pair{A: pair.B, B: pair.A}]++
		}
		for from, tile := range board.Tiles() {
			if r.Below(board.Count()) >= 30 {
				continue
			}
			lines := plainLines(board, from, rules.Links)
			for to, other := range board.Tiles() {
				pair, want := engine.Pair{A: from, B: to}, 0
				if from != to && matches(tile.Picture, other.Picture) && (lines[to].length > 0 || rules.Links.Turns == engine.Free) {
					want = 1
				}
				if got[pair] != want || (state.Check(pair) == nil) != (want == 1) {
					t.Fatalf("%v is listed %d times, want %d; Check says %v\n%s", pair, got[pair], want, state.Check(pair), enginetest.Describe(state))
				}
			}
		}
		limit := r.Below(4)
		if first, _ := state.LegalPairs(nil, limit); !slices.Equal(first, listed[:min(limit, len(listed))]) {
			t.Fatalf("with a limit of %d: %v, of %v", limit, first, listed)
		}
	}
}

func TestLinksAndMovesAllocateNothing(t *testing.T) {
	r := engine.Random(1)
	for _, size := range [][2]int{{16, 10}, {60, 60}} {
		for turns := engine.Free; turns <= engine.MaxTurns; turns++ {
			for _, partners := range []func(a, b engine.Picture) bool{nil, enginetest.Consecutive} {
				if size[0] == 60 && turns == engine.Free && partners != nil {
					continue // six million questions a run
				}
				rules := &engine.Rules{Links: engine.Links{Turns: turns, Outside: true}, Gravity: engine.Inward, Partners: partners}
				layout := enginetest.Layout(&r, size[0], size[1], enginetest.Mixture{Empty: 20})
				state := enginetest.Start(rules, enginetest.Shuffled(&r, layout, 40, 4))
				pairs, next := enginetest.Moves(state), state.Clone()
				var reached engine.Cells
				allocations := testing.AllocsPerRun(2, func() {
					state.Board().Linked(engine.Point{X: 1, Y: 1}, engine.Point{X: 9, Y: 7}, rules.Links)
					state.Board().Reach(pairs[0].A, rules.Links, &reached)
					pairs, _ = state.LegalPairs(pairs[:0], math.MaxInt)
					next.CopyFrom(state)
					if err := next.Apply(engine.Move{Pair: pairs[0]}, nil); err != nil {
						t.Fatal(err)
					}
				})
				if allocations != 0 {
					t.Errorf("%v, %d turns, partners %v: %v allocations", size, turns, partners != nil, allocations)
				}
			}
		}
	}
}
