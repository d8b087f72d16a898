package solve

import (
	"slices"

	"lianliankan/engine"
)

// stillRules is the pruning that is sound where tiles never move or enter. There a match
// only opens lines, so a pair that can go now can go at any later time too.
type stillRules struct {
	// banned pairs lost when played at some position on the way here. A win that played
	// one later could have played it then, so they are in no win from here.
	banned  []engine.Pair
	touched engine.Cells // at least the cells of the banned pairs
	scratch engine.Board
	keys    []uint32
	tiles   []engine.Placed
	left    []waiting
	work    int // of the last call of stranded
}

// waiting is a tile, with all those that might be its partner.
type waiting struct {
	engine.Placed
	group []engine.Placed
}

// The work of stranded is counted in tests of a line with up to two turns.
const (
	workPerStep = 128
	mostWork    = 1 << 22
)

// safePair finds a move that cannot spoil a win: one of a picture whose tiles can all go now.
func (s *search) safePair(f *frame) (engine.Pair, bool) {
	if s.copies == nil {
		return engine.Pair{}, false
	}
	board := f.state.Board()
	for i, pair := range f.pairs {
		picture := board.At(pair.A).Picture
		switch {
		case s.copies[picture] == 2, f.state.Rules().Links.Turns == engine.Free:
			return pair, true
		case s.copies[picture] == 4:
			for _, other := range f.pairs[i+1:] {
				if board.At(other.A).Picture == picture && other.A != pair.A && other.A != pair.B && other.B != pair.A && other.B != pair.B {
					return pair, true
				}
			}
		}
	}
	return engine.Pair{}, false
}

func (r *stillRules) isBanned(pair engine.Pair) bool {
	return r != nil && r.touched.Has(pair.A) && r.touched.Has(pair.B) && slices.ContainsFunc(r.banned, pair.Is)
}

// liftBans keeps only the first count bans.
func (r *stillRules) liftBans(count int) {
	r.banned = r.banned[:count]
	if count == 0 {
		r.touched = engine.Cells{}
	}
}

// banAndTest bans a pair that has lost, and reports whether that leaves the position hopeless.
func (s *search) banAndTest(state *engine.State, pair engine.Pair) bool {
	s.still.ban(pair)
	if state.Rules().Goal != (engine.Goal{}) {
		return false
	}
	// Of four equal tiles, a win that played the other two together would play this pair too.
	if picture := state.Board().At(pair.A).Picture; s.copies != nil && s.copies[picture] == 4 {
		var other engine.Pair
		for p, tile := range state.Board().Tiles() {
			if tile.Picture == picture && p != pair.A && p != pair.B {
				other = engine.Pair{A: other.B, B: p}
			}
		}
		s.still.ban(other)
	}
	_, found := s.still.stranded(state.Board(), state.Rules())
	s.budget.spend(s.still.work / workPerStep)
	return found
}

func (r *stillRules) ban(pair engine.Pair) {
	r.banned = append(r.banned, pair)
	r.touched.Add(pair.A)
	r.touched.Add(pair.B)
}

// stranded finds a tile that could not go even under an easier rule, by which a tile
// leaves alone as soon as a line joins it to any cell where a partner lay. It gives
// up, and finds none, after mostWork.
func (r *stillRules) stranded(start *engine.Board, rules *engine.Rules) (engine.Point, bool) {
	// Sorting plain numbers is several times faster than sorting the tiles.
	r.keys = r.keys[:0]
	for p, tile := range start.Tiles() {
		r.keys = append(r.keys, uint32(tile.Picture)<<16|uint32(p.Y)<<8|uint32(p.X))
	}
	slices.Sort(r.keys)
	tiles := r.tiles[:0]
	for _, key := range r.keys {
		p := engine.Point{X: int(key & 0xff), Y: int(key >> 8 & 0xff)}
		tiles = append(tiles, engine.Placed{Tile: start.At(p), Point: p})
	}
	r.tiles = tiles
	r.left = slices.Grow(r.left[:0], len(tiles))
	left := r.left
	for first := 0; first < len(tiles); first = len(left) {
		end := first
		for end < len(tiles) && (rules.Partners != nil || tiles[end].Picture == tiles[first].Picture) {
			end++
		}
		for _, tile := range tiles[first:end] {
			left = append(left, waiting{tile, tiles[first:end]})
		}
	}
	board := &r.scratch
	board.CopyFrom(start)
	r.work = len(tiles)
	lineWork := 1
	if _, height := start.Size(); rules.Links.Turns > 2 {
		lineWork = 8 + 2*height
	}
	var exposed engine.Cells
	goesWith := func(tile, other engine.Placed) bool {
		matching := tile.Picture == other.Picture
		r.work++
		if rules.Partners != nil {
			matching = rules.Partners(tile.Picture, other.Picture)
		}
		if !matching || other.Point == tile.Point {
			return false
		}
		r.work += lineWork
		return board.Linked(tile.Point, other.Point, rules.Links) && !r.isBanned(engine.Pair{A: tile.Point, B: other.Point})
	}
	leaves := func(tile waiting) bool {
		found := false
		for _, p := range tile.Neighbours() {
			other := engine.Placed{Tile: start.At(p), Point: p}
			found = found || (other.Picture == tile.Picture || other.Picture != 0 && rules.Partners != nil) && goesWith(tile.Placed, other)
		}
		if !found && exposed.Has(tile.Point) && r.work < mostWork {
			found = slices.ContainsFunc(tile.group, func(other engine.Placed) bool { return goesWith(tile.Placed, other) })
		}
		if found {
			board.Put(tile.Point, engine.Tile{})
		}
		return found
	}
	for before := 0; before != len(left); {
		before, exposed = len(left), board.Exposed(rules.Links)
		left = slices.DeleteFunc(left, leaves)
		if r.work >= mostWork {
			return engine.Point{}, false
		}
	}
	for p := range board.Tiles() {
		return p, true
	}
	return engine.Point{}, false
}
