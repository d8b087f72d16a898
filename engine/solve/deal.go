package solve

import (
	"context"
	"slices"

	"lianliankan/engine"
)

// Recipe is what the dealer needs to know of a level.
type Recipe struct {
	Rules *engine.Rules
	// Layout's Undealt tiles, and the reserve, get pictures from 1 to Rules.Pictures.
	Layout *engine.Board
	// Reserve is the number of pairs kept for refills.
	Reserve int
	// Couples, if any, are dealt in place of pairs of equal pictures: Rules.Pictures of
	// them, chosen by the seed.
	Couples [][2]engine.Picture
}

// Deal is an opening, with the proof that it can be won. Its verdict is Impossible only
// if no other order of the dealt tiles could be.
type Deal struct {
	Opening engine.Opening
	Result
}

// Deal deals a seed. A layout with nothing to deal is taken as it is. The error comes from a script.
func (r *Recipe) Deal(ctx context.Context, seed uint64) (Deal, error) {
	ctx, cancel := backstop(ctx, r.Rules, longestDeal)
	defer cancel()
	a, opening, err := r.prepare(seed)
	if err != nil {
		return Deal{}, err
	}
	if !slices.Contains(a.class, 0) {
		deal := Deal{Opening: opening(a.unchanged())}
		state, err := engine.Start(r.Rules, deal.Opening, nil)
		if err == nil {
			deal.Result, err = Solve(ctx, state, Options{Steps: effort(state)})
		}
		return deal, err
	}
	a.ahead = lookaheadFrom(a.start)
	best, err := a.arrange(ctx)
	return Deal{Opening: opening(best.order), Result: best.result}, err
}

// Dealt is the number of tiles that get their picture from the dealer, the reserve included.
func (r *Recipe) Dealt() int {
	dealt := 2 * r.Reserve
	for _, tile := range r.Layout.Tiles() {
		if tile.Picture == engine.Undealt {
			dealt++
		}
	}
	return dealt
}

// Obstacle finds, without a search, a tile that keeps every deal from being cleared.
// The error comes from a script.
func (r *Recipe) Obstacle() (Obstacle, bool, error) {
	a, _, err := r.prepare(1)
	if err != nil {
		return Obstacle{}, false, err
	}
	if r.Rules.Goal == (engine.Goal{}) && !r.Rules.Endless && !a.start.MatchesEquals() && goesInPairs(a.start) {
		single, found, err := unpaired(a.start)
		if err != nil {
			return Obstacle{}, false, err
		}
		if found && a.start.Traits().Match {
			found, err = ignoresPlaces(a.start, single)
			if err != nil {
				return Obstacle{}, false, err
			}
		}
		if found {
			if r.Layout.At(single.Point).Picture == engine.Undealt {
				single.Point = engine.Point{}
			}
			return Obstacle{Unpaired, single}, true, nil
		}
	}
	if !isPlain(r.Rules) {
		return Obstacle{}, false, nil
	}
	obstacle, found := findObstacle(a.blanked())
	return obstacle, found, nil
}

// goesInPairs reports whether each tile that needs a partner must find it among the others.
func goesInPairs(state *engine.State) bool {
	traits := state.Traits()
	return !traits.Needed && !traits.Shape && (!traits.Match || state.Rules().Singles == "")
}

// prepare fills the layout in any order, and gives the arranger for it and the way from an
// order to an opening, which lasts until the next is asked for.
func (r *Recipe) prepare(seed uint64) (*arranger, func(order []int) engine.Opening, error) {
	gameSeed, random := engine.Seeds(seed)
	layout, err := engine.Layout(r.Rules, r.Layout, gameSeed)
	if err != nil {
		return nil, nil, err
	}
	count := layout.Count() + 2*r.Reserve
	a := &arranger{random: &random, items: make([]engine.Placed, 0, count), class: make([]int, 0, count)}
	dealtSlots := make([]int, 0, count)
	for p, tile := range layout.Tiles() {
		class := int(tile.Picture)<<8 | int(tile.Letter)
		if tile.Picture == engine.Undealt {
			class, dealtSlots = 0, append(dealtSlots, len(a.items))
		}
		a.items, a.class = append(a.items, engine.Placed{Tile: tile, Point: p}), append(a.class, class)
	}
	for range 2 * r.Reserve {
		dealtSlots = append(dealtSlots, len(a.items))
		a.items, a.class = append(a.items, engine.Placed{}), append(a.class, 0)
	}
	for i := range a.items {
		a.items[i].ID = engine.TileID(i + 1)
	}
	// Starting a game copies its opening, so one serves for every attempt.
	made := engine.Opening{Board: layout.Clone(), Seed: gameSeed}
	opening := func(order []int) engine.Opening {
		made.Reserve = made.Reserve[:0]
		for slot, item := range order {
			tile := engine.Tile{Picture: a.items[item].Picture, Letter: a.items[slot].Letter}
			if p := a.items[slot].Point; p != (engine.Point{}) {
				made.Board.Put(p, tile)
			} else {
				made.Reserve = append(made.Reserve, tile)
			}
		}
		return made
	}
	a.build = func(order []int) (*engine.State, error) { return engine.Start(r.Rules, opening(order), nil) }

	lenient := *r.Rules
	lenient.StuckLoses = false // the pictures are not in their places yet
	fill := func(bag []engine.Picture) (err error) {
		engine.Mix(a.random, bag)
		for i, slot := range dealtSlots {
			a.items[slot].Picture = bag[i]
		}
		a.start, err = engine.Start(&lenient, opening(a.unchanged()), nil)
		return err
	}
	size, kinds := len(dealtSlots), max(r.Rules.Pictures, 1)
	err = fill(r.bag(size, r.Couples, a.random))
	if err != nil || a.start.MatchesEquals() || len(r.Couples) > 0 || size%(2*kinds) == 0 || r.Rules.Set > 2 {
		return a, opening, err
	}
	// Under another way of matching, pairs of equal pictures may be of no use.
	if size%kinds == 0 {
		level := make([]engine.Picture, size)
		for i := range level {
			level[i] = engine.Picture(1 + i%kinds)
		}
		err = fill(level)
		if err != nil {
			return a, opening, err
		}
		if _, single, err := unpaired(a.start); !single || err != nil {
			return a, opening, err
		}
	}
	couples, err := matchingCouples(a.start)
	if err == nil {
		err = fill(r.bag(size, couples, a.random))
	}
	return a, opening, err
}

// Fill gives the layout with pictures in any order, which the rules of a game can pair off. It
// serves a board that is dealt in the middle of that game, and proven by a shuffle.
func (r *Recipe) Fill(state *engine.State, random *engine.Random) (board *engine.Board, err error) {
	couples := r.Couples
	if len(couples) == 0 && !state.MatchesEquals() && r.Rules.Set <= 2 {
		couples, err = matchingCouples(state)
		if err != nil {
			return nil, err
		}
	}
	bag := r.bag(r.Dealt(), couples, random)
	engine.Mix(random, bag)
	board = r.Layout.Clone()
	for p, tile := range r.Layout.Tiles() {
		if tile.Picture == engine.Undealt {
			tile.Picture, bag = bag[0], bag[1:]
			board.Put(p, tile)
		}
	}
	return board, nil
}

// bag lists the pictures to deal, set by set, in numbers as near to equal as that allows.
func (r *Recipe) bag(size int, couples [][2]engine.Picture, random *engine.Random) []engine.Picture {
	kinds := max(r.Rules.Pictures, 1)
	if len(couples) > 0 {
		kinds = min(kinds, len(couples))
	}
	bag := make([]engine.Picture, 0, size+1)
	chosen := indexes(max(kinds, len(couples)))
	engine.Mix(random, chosen)
	for i := 0; len(bag) < size; i++ {
		kind := chosen[i%kinds]
		if len(couples) == 0 {
			for range r.Rules.SetSize() {
				bag = append(bag, engine.Picture(kind+1))
			}
		} else {
			bag = append(bag, couples[kind][:]...)
		}
	}
	return bag[:size]
}

// matchingCouples gives each picture one that the rules accept with it, or else itself.
func matchingCouples(state *engine.State) ([][2]engine.Picture, error) {
	count := state.Rules().Pictures
	couples := make([][2]engine.Picture, count)
	for i := range couples {
		a := engine.Placed{Tile: engine.Tile{Picture: engine.Picture(i + 1)}}
		couples[i] = [2]engine.Picture{a.Picture, a.Picture}
		for offset := range count {
			b := engine.Placed{Tile: engine.Tile{Picture: engine.Picture(1 + (i+offset)%count)}}
			matching, err := state.Matches(a, b)
			if err != nil {
				return nil, err
			}
			if matching {
				couples[i][1] = b.Picture
				break
			}
		}
	}
	return couples, nil
}
