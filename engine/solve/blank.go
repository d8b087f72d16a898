package solve

import "lianliankan/engine"

// blanked gives the start with Undealt in place of every picture that could end up in
// another slot, under rules by which such a tile matches anything. What cannot be won
// so cannot be won by any arrangement. It is for games without a script.
func (a *arranger) blanked() *engine.State {
	shown, varied := map[int]engine.Picture{}, map[int]bool{}
	for i, item := range a.items {
		if picture, seen := shown[a.class[i]]; seen && picture != item.Picture {
			varied[a.class[i]] = true
		}
		shown[a.class[i]] = item.Picture
	}
	opening := engine.Opening{Board: a.start.Board().Clone()}
	for i, item := range a.items {
		if varied[a.class[i]] {
			item.Picture = engine.Undealt
		}
		if item.Point == (engine.Point{}) {
			opening.Reserve = append(opening.Reserve, item.Tile)
		} else {
			opening.Board.Put(item.Point, item.Tile)
		}
	}
	real := a.start.Rules()
	rules := *real
	rules.StuckLoses, rules.TimeLimit = false, 0
	// The new state starts from no pairs and no score, so it needs only what is still missing.
	if real.Goal != (engine.Goal{}) {
		rules.Goal = engine.Goal{Pairs: pairsToWin(a.start)}
	}
	if len(varied) < len(shown) || real.Partners != nil {
		rules.Partners = func(p, q engine.Picture) bool {
			return p == engine.Undealt || q == engine.Undealt || real.Partners == nil && p == q || real.Partners != nil && real.Partners(p, q)
		}
	}
	state, _ := engine.Start(&rules, opening, nil) // only a script can fail
	return state
}

// searchBlank searches for a walk, where walk itself only tries its luck.
func (a *arranger) searchBlank(steps *budget) ([]walkStep, Verdict) {
	state := a.blanked()
	if _, found := findObstacle(state); found {
		return nil, Impossible
	}
	result, _ := solveWithin(steps, state, nil)
	walked := make([]walkStep, len(result.Line))
	for i, pair := range result.Line {
		board := state.Board()
		walked[i] = walkStep{pair, couple{int(board.At(pair.A).ID) - 1, int(board.At(pair.B).ID) - 1}}
		_ = state.Rehearse(pair)
	}
	return walked, result.Verdict
}
