package solve

import (
	"sort"

	"lianliankan/engine"
)

// ObstacleKind is a reason why a board can never be cleared.
type ObstacleKind uint8

// The kinds of obstacle.
const (
	WalledIn    ObstacleKind = iota + 1 // walls shut an odd number of tiles in together
	Unreachable                         // no line can ever join the tile to a partner
	Unpaired                            // the tile is left over however the tiles are paired off
)

// Obstacle is a tile that can never go. Its Point is zero if it has no fixed cell.
type Obstacle struct {
	Kind ObstacleKind
	engine.Placed
}

// findObstacle looks for a proof that needs no search, in a game without a script.
func findObstacle(state *engine.State) (Obstacle, bool) {
	board, rules := state.Board(), *state.Rules()
	if rules.Goal != (engine.Goal{}) || rules.Endless || rules.Links.Turns == engine.Free {
		return Obstacle{}, false
	}
	at := func(p engine.Point) engine.Placed { return engine.Placed{Tile: board.At(p), Point: p} }
	if p, found := oddRegion(board, rules.Links); found && !refillsMayStray(state) {
		return Obstacle{WalledIn, at(p)}, true
	}
	if state.Gravity() != engine.NoGravity {
		return Obstacle{}, false
	}
	if len(state.Reserve()) > 0 {
		rules.Partners = func(_, _ engine.Picture) bool { return true } // any tile may enter any cell
	}
	p, found := new(stillRules).stranded(board, &rules)
	return Obstacle{Unreachable, at(p)}, found
}

// refillsMayStray reports whether refills could enter far from the pair that left: in
// cells that other tiles, which hung over empty floor, have slid out of.
func refillsMayStray(state *engine.State) bool {
	if len(state.Reserve()) == 0 || state.Gravity() == engine.NoGravity {
		return false
	}
	for p := range state.Board().Points() {
		if state.Board().IsVacant(p) {
			return true
		}
	}
	return false
}

// pairsToWin is the number of matches that reach the goal, with no time passing and no script.
func pairsToWin(state *engine.State) int {
	goal := state.Rules().Goal
	combo, until := state.Combo()
	if state.Time() > until {
		combo = 0
	}
	if goal.Score == 0 {
		return goal.Pairs - state.Pairs()
	}
	missing := goal.Score - state.Score() + engine.BestScore(combo)
	pairs := sort.Search(goal.Score/engine.PairScore+1, func(n int) bool { return engine.BestScore(combo+n) >= missing })
	if goal.Pairs > 0 {
		pairs = min(pairs, goal.Pairs-state.Pairs())
	}
	return pairs
}

// oddRegion finds a tile in the smallest walled-off region that holds an odd number of them.
// Neither lines nor sliding tiles cross a wall, and refills enter where their pair left.
func oddRegion(board *engine.Board, links engine.Links) (tile engine.Point, found bool) {
	width, height := board.Size()
	passable := func(p engine.Point) bool {
		inRing := p.X >= 0 && p.Y >= 0 && p.X <= width+1 && p.Y <= height+1
		return board.Terrain(p) != engine.Wall && (board.Contains(p) || links.Outside && inRing)
	}
	var seen engine.Cells
	fewest := board.Count() + 1
	for first := range board.Tiles() {
		if seen.Has(first) {
			continue
		}
		seen.Add(first)
		tiles := 0
		for queue := []engine.Point{first}; len(queue) > 0; queue = queue[1:] {
			if board.Has(queue[0]) {
				tiles++
			}
			for _, p := range queue[0].Neighbours() {
				if passable(p) && !seen.Has(p) {
					seen.Add(p)
					queue = append(queue, p)
				}
			}
		}
		if tiles%2 == 1 && tiles < fewest {
			tile, fewest, found = first, tiles, true
		}
	}
	return tile, found
}
