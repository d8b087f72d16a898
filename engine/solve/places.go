package solve

import (
	"slices"

	"lianliankan/engine"
)

// A script's match may read where tiles lie. Nothing declares that, so it is found out by asking.

// tryPlaces asks about two tiles as they lie, and in some of the cells of tiles. It reports
// whether they matched anywhere, and whether the answer varied.
func tryPlaces(state *engine.State, a, b engine.Placed, tiles []engine.Placed, random *engine.Random) (ever, varies bool, err error) {
	const placesTried = 24
	asTheyLie, err := state.Matches(a, b)
	for try := 0; try < placesTried && err == nil && !varies; try++ {
		// Half of the tries are of cells next in order, which mostly lie side by side.
		first := random.Below(len(tiles))
		second := (first + 1 + try%2*random.Below(len(tiles)-1)) % len(tiles)
		a.Point, b.Point = tiles[first].Point, tiles[second].Point
		var moved bool
		moved, err = state.Matches(a, b)
		varies = err == nil && moved != asTheyLie
	}
	return asTheyLie || varies, varies, err
}

// ignoresPlaces reports whether a script gives the same answer about a tile and each other,
// wherever the two are tried. If not, a tile that is left over here may find a partner elsewhere.
func ignoresPlaces(state *engine.State, single engine.Placed) (bool, error) {
	const mostCompared = 200
	tiles, random := state.Places(), engine.Random(0)
	for _, other := range tiles[:min(len(tiles), mostCompared)] {
		if other.ID == single.ID {
			continue
		}
		if _, varies, err := tryPlaces(state, single, other, tiles, &random); varies || err != nil {
			return false, err
		}
	}
	return true, nil
}

// plainTiles lists the first of the board's tiles that have no letter.
func plainTiles(state *engine.State) []engine.Placed {
	const most = 64
	tiles := slices.DeleteFunc(state.Places()[:state.Board().Count()], func(tile engine.Placed) bool { return tile.Letter != 0 })
	return tiles[:min(len(tiles), most)]
}

// firstMatch finds two of the tiles that match as they lie, or gives nil.
func firstMatch(state *engine.State, tiles []engine.Placed) (*[2]engine.Placed, error) {
	for i, a := range tiles {
		for _, b := range tiles[:i] {
			if matching, err := state.Matches(a, b); matching || err != nil {
				return &[2]engine.Placed{a, b}, err
			}
		}
	}
	return nil, nil
}

// placeBoundMatch finds two tiles that match as they lie but not everywhere, or gives nil. The
// dealer then asks about pictures in their cells, and about cells with their pictures.
func placeBoundMatch(state *engine.State) (*[2]engine.Placed, error) {
	if !state.Traits().Match {
		return nil, nil
	}
	tiles, random := plainTiles(state), engine.Random(0)
	found, err := firstMatch(state, tiles)
	if found == nil || err != nil {
		return nil, err
	}
	if _, varies, err := tryPlaces(state, found[0], found[1], tiles, &random); !varies {
		return nil, err
	}
	return found, nil
}

// suitsPlaces reports whether two tiles with the right pictures would match in these cells.
func (a *arranger) suitsPlaces(state *engine.State, pair engine.Pair) bool {
	if a.placeBound == nil {
		return true
	}
	first, second := a.placeBound[0], a.placeBound[1]
	first.Point, second.Point = pair.A, pair.B
	matching, _ := state.Matches(first, second) // if an error is real, the proof meets it too
	return matching
}

// UnlikeItself finds a picture of which no two tiles match, under rules by which other tiles do.
// The error comes from a script.
func UnlikeItself(state *engine.State) (picture engine.Picture, found bool, err error) {
	tiles, random := plainTiles(state), engine.Random(0)
	if other, err := firstMatch(state, tiles); other == nil || err != nil {
		return 0, false, err
	}
	matches := map[engine.Picture]bool{}
	for i, a := range tiles {
		for _, b := range tiles[:i] {
			if a.Picture != b.Picture || matches[a.Picture] {
				continue
			}
			matches[a.Picture], _, err = tryPlaces(state, a, b, tiles, &random)
			if err != nil {
				return 0, false, err
			}
		}
	}
	for tried, matching := range matches {
		if !matching && (!found || tried < picture) {
			picture, found = tried, true
		}
	}
	return picture, found, nil
}
