package solve

import (
	"context"
	"fmt"
	"slices"

	"lianliankan/engine"
)

// Shuffled is a shuffle's outcome, with what is known about the position after it.
type Shuffled struct {
	// Order goes in an engine.Move. It is nil if no order was found that leaves a move,
	// unless the shuffle is due.
	Order []int
	Result
}

// Shuffle rearranges a position's tiles so that it can be won to the end, or failing that,
// played on. One that is due follows from the deal, and not from seed, so that all who play a
// deal get the same boards. The error comes from a script.
func Shuffle(ctx context.Context, state *engine.State, seed uint64) (Shuffled, error) {
	ctx, cancel := backstop(ctx, state.Rules(), longestShuffle)
	defer cancel()
	return shuffle(ctx, state, seed, lookaheadFrom(state))
}

func shuffle(ctx context.Context, state *engine.State, seed uint64, ahead lookahead) (Shuffled, error) {
	if state.ShuffleDue() {
		seed = state.Seed() + uint64(state.Boards())<<32
	}
	if state.Outcome().Status != engine.Playing {
		return Shuffled{}, nil
	}
	random := engine.Random(seed)
	a := &arranger{start: state, items: state.Places(), random: &random, slots: map[engine.TileID]int{}, ahead: ahead, asked: state.ShuffleDue()}
	// Tiles that a script treats alike change places, so ice stays where the ice was.
	classes := map[string]int{"": 0, "reserve": 1}
	for slot, item := range a.items {
		look := ""
		if item.Point == (engine.Point{}) {
			look = "reserve"
		} else if marks := tellingMarks(state, item.ID); state.Script() != nil && (item.Letter != 0 || len(marks) > 0) || state.Rules().IsSingle(item.Tile) {
			look = fmt.Sprint(item.Letter, marks)
		}
		if _, known := classes[look]; !known {
			classes[look] = len(classes)
		}
		a.class, a.slots[item.ID] = append(a.class, classes[look]), slot
	}
	a.build = func(order []int) (*engine.State, error) {
		shuffled := state.Clone()
		return shuffled, shuffled.Apply(engine.Move{Kind: engine.Shuffle, Order: order}, nil)
	}
	best, err := a.arrange(ctx)
	if err == nil && best.result.Verdict != Solved && len(classes) > 2 {
		// Let special tiles move too. The walk is then only a guess, but the proof is not.
		for slot, class := range a.class {
			if class > 1 {
				a.class[slot] = 0
			}
		}
		var freer arrangement
		freer, err = a.arrange(ctx)
		if freer.result.Verdict == Solved || freer.playable > best.playable {
			best = freer
		}
	}
	if best.result.Verdict != Solved && best.playable <= 0 && !a.asked {
		best.order = nil
	}
	return Shuffled{Order: best.order, Result: best.result}, err
}

// tellingMarks are a tile's marks but for one that stands in for its picture.
func tellingMarks(state *engine.State, id engine.TileID) []engine.Mark {
	return slices.DeleteFunc(slices.Clone(state.Marks(id)), func(mark engine.Mark) bool { return mark.Name == engine.NumberMark })
}
