package solve

import "lianliankan/engine"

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
	if p, found := oddRegion(board, rules.Links); found {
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
