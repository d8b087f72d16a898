package solve

import (
	"context"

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
	a, opening, err := r.prepare(seed)
	if err != nil {
		return Deal{}, err
	}
	if r.Dealt() == 0 {
		deal := Deal{Opening: opening(indexes(len(a.items)))}
		state, err := engine.Start(r.Rules, deal.Opening, nil)
		if err == nil {
			deal.Result, err = Solve(ctx, state, Options{Steps: effort(state)})
		}
		return deal, err
	}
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
	if r.Rules.Goal == (engine.Goal{}) && !r.Rules.Endless && a.start.Traits().Match {
		tiles := a.start.Places()
		if _, singles, err := pairOff(a.start, tiles, indexes(len(tiles))); len(singles) > 0 || err != nil {
			if err != nil {
				return Obstacle{}, false, err
			}
			single := tiles[singles[0]]
			if r.Layout.At(single.Point).Picture == engine.Undealt {
				single.Point = engine.Point{}
			}
			return Obstacle{Unpaired, single}, true, nil
		}
	}
	if r.Rules.Script != nil {
		return Obstacle{}, false, nil
	}
	obstacle, found := findObstacle(a.blanked())
	return obstacle, found, nil
}

// prepare fills the layout in any order, and gives the arranger for it and the way from an
// order to an opening.
func (r *Recipe) prepare(seed uint64) (*arranger, func(order []int) engine.Opening, error) {
	random := engine.Random(seed)
	random = engine.Random(random.Next()) // or else near seeds would share their numbers
	gameSeed := random.Next()
	a := &arranger{random: &random}
	var dealtSlots []int
	for p, tile := range r.Layout.Tiles() {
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
	opening := func(order []int) engine.Opening {
		made := engine.Opening{Board: r.Layout.Clone(), Seed: gameSeed}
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
		a.start, err = engine.Start(&lenient, opening(indexes(len(a.items))), nil)
		return err
	}
	err := fill(r.bag(len(dealtSlots), r.Couples, a.random))
	if err == nil && a.start.Traits().Match && r.Couples == nil && len(dealtSlots)%max(r.Rules.Pictures, 1) != 0 {
		var couples [][2]engine.Picture
		if couples, err = scriptedCouples(a.start); err == nil {
			err = fill(r.bag(len(dealtSlots), couples, a.random))
		}
	}
	return a, opening, err
}

// bag lists the pictures to deal: equal numbers of each, with any remainder two by two.
func (r *Recipe) bag(size int, couples [][2]engine.Picture, random *engine.Random) []engine.Picture {
	kinds := max(r.Rules.Pictures, 1)
	bag := make([]engine.Picture, 0, size+1)
	if couples == nil && size%kinds == 0 {
		for i := range size {
			bag = append(bag, engine.Picture(1+i%kinds))
		}
		return bag
	}
	chosen := indexes(max(kinds, len(couples)))
	engine.Mix(random, chosen)
	for i := 0; len(bag) < size; i++ {
		kind := chosen[i%kinds]
		if couples == nil {
			bag = append(bag, engine.Picture(kind+1), engine.Picture(kind+1))
		} else {
			bag = append(bag, couples[kind][:]...)
		}
	}
	return bag[:size]
}

// scriptedCouples gives each picture one that a script's match accepts with it, or else itself.
func scriptedCouples(state *engine.State) ([][2]engine.Picture, error) {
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
