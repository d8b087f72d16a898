package engine

import (
	"cmp"
	"math/bits"
)

// Placed is a tile with its cell.
type Placed struct {
	Tile
	Point
}

// Check says why a pair cannot go, or nil if it can. Its error is a Refusal or comes from a script.
func (s *State) Check(pair Pair) error {
	a, b := s.placed(pair.A), s.placed(pair.B)
	switch {
	case a.Picture == 0 || b.Picture == 0:
		return NoTile
	case pair.A == pair.B:
		return SameTile
	case s.shuffleDue:
		return Unshuffled
	}
	if s.script != nil || s.rules.Singles != "" {
		if pickable, err := s.canPickBoth(pair); !pickable {
			return refusalOr(err, Locked)
		}
	}
	if matching, err := s.Matches(a, b); !matching {
		return refusalOr(err, Mismatch)
	}
	if joined, err := s.Joins(pair); !joined {
		return refusalOr(err, Blocked)
	}
	if s.rules.Set > 2 {
		return TooFew
	}
	return nil
}

func (s *State) placed(p Point) Placed { return Placed{s.board.At(p), p} }

// Matches reports whether two tiles go together, wherever they lie.
func (s *State) Matches(a, b Placed) (bool, error) {
	if s.supposed != nil {
		if matching, answered := s.supposed(a, b); answered {
			return matching, nil
		}
	}
	if s.Traits().Match {
		if matching, answered, err := s.script.Match(s, a, b); answered || err != nil {
			return matching && err == nil, err
		}
	}
	if s.rules.IsSingle(a.Tile) || s.rules.IsSingle(b.Tile) {
		return false, nil
	}
	if s.rules.Partners != nil {
		return s.rules.Partners(a.Picture, b.Picture), nil
	}
	return a.Picture == b.Picture, nil
}

// Suppose has a rule say which tiles match before any other does. The dealer uses it to rehearse
// actions before the tiles have their pictures.
func (s *State) Suppose(rule func(a, b Placed) (matching, answered bool)) { s.supposed = rule }

// MatchesEquals reports whether tiles that are not single go together exactly when their pictures are equal.
func (s *State) MatchesEquals() bool {
	return s.rules.Partners == nil && !s.Traits().Match && s.supposed == nil
}

// CanPick reports whether the tile in a cell may be picked. A script may forbid it, and a single
// tile that nothing can match is only in the way.
func (s *State) CanPick(p Point) (bool, error) {
	traits := s.Traits()
	if !traits.Match && !traits.Needed && s.rules.IsSingle(s.board.At(p)) {
		return false, nil
	}
	if !traits.CanPick {
		return true, nil
	}
	pickable, err := s.script.CanPick(s, s.placed(p))
	return pickable && err == nil, err
}

func (s *State) canPickBoth(pair Pair) (bool, error) {
	if pickable, err := s.CanPick(pair.A); !pickable {
		return false, err
	}
	return s.CanPick(pair.B)
}

// Stuck reports whether there is no pair and no needed action. An aid counts only where being
// stuck loses: elsewhere nobody should have to spend one to earn a shuffle.
func (s *State) Stuck() (bool, error) {
	var room [1]Pair
	found, err := s.LegalPairs(room[:0], 1)
	if len(found) > 0 || err != nil {
		return false, err
	}
	for _, ability := range s.Abilities() {
		if ability.Needed || s.rules.StuckLoses && ability.Stock != Uncounted {
			if actions, err := s.Completions(nil, Action{Name: ability.Name}, 1); len(actions) > 0 || err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

// LegalPairs appends each pair that can go, once, and stops after limit of them. Without
// a script it allocates nothing but room in pairs.
func (s *State) LegalPairs(pairs []Pair, limit int) ([]Pair, error) {
	if limit <= 0 || s.shuffleDue || s.rules.Set > 2 {
		return pairs, nil
	}
	var failure error
	first, traits := len(pairs), s.Traits()
	asks := traits.CanPick
	offer := func(pair Pair) bool {
		pickable := true
		if asks {
			pickable, failure = s.canPickBoth(pair)
		}
		if pickable {
			pairs = append(pairs, pair)
		}
		return failure == nil && len(pairs)-first < limit
	}
	var err error
	switch {
	case traits.Link:
		err = s.eachScriptedLink(offer)
	case s.MatchesEquals() && s.rules.Links.Turns <= 2 && s.rules.Singles == "":
		s.board.eachEqualLink(s.rules.Links, offer)
	default:
		err = s.eachMatchingLink(offer)
	}
	return pairs, cmp.Or(err, failure)
}

// eachEqualLink takes equal neighbours as they come, and tests lines only between
// equal tiles that are both exposed.
func (b *Board) eachEqualLink(links Links, offer func(Pair) bool) {
	const buckets = 128
	type entry struct {
		x, y     uint8
		previous uint16 // the last entry before it in its bucket, counted from 1
	}
	var (
		latest  [buckets]uint16
		small   [256]entry
		entries = small[:0]
	)
	if b.count > len(small) {
		var large [MaxSide * MaxSide]entry
		entries = large[:0]
	}
	exposed := b.Exposed(links)
	for y := 1; y <= b.height; y++ {
		for row := b.tileRow(y); row != 0; row &= row - 1 {
			p := Point{bits.TrailingZeros64(row), y}
			i := b.index(p)
			picture := b.tiles[i].Picture
			if p.X > 1 && b.tiles[i-1].Picture == picture && !offer(Pair{Point{p.X - 1, y}, p}) ||
				y > 1 && b.tiles[i-b.width].Picture == picture && !offer(Pair{Point{p.X, y - 1}, p}) {
				return
			}
			if !exposed.Has(p) {
				continue
			}
			bucket := &latest[picture%buckets]
			for n := *bucket; n != 0; n = entries[n-1].previous {
				q := Point{int(entries[n-1].x), int(entries[n-1].y)}
				if b.tiles[b.index(q)].Picture == picture && q.Distance(p) > 1 && b.Linked(q, p, links) && !offer(Pair{q, p}) {
					return
				}
			}
			entries = append(entries, entry{uint8(p.X), uint8(y), *bucket})
			*bucket = uint16(len(entries))
		}
	}
}

func (s *State) eachMatchingLink(offer func(Pair) bool) error {
	var reached Cells
	exposed := s.board.Exposed(s.rules.Links)
	for p, tile := range s.board.Tiles() {
		last := s.board.height
		if exposed.Has(p) {
			s.board.Reach(p, s.rules.Links, &reached)
		} else {
			last = p.Y + 1
			reached[p.Y], reached[last] = s.board.tileRow(p.Y)&bit(p.X+1), s.board.tileRow(last)&bit(p.X)
		}
		for y := p.Y; y <= last; y++ {
			row := reached[y]
			if y == p.Y {
				row &= -bit(p.X)
			}
			for ; row != 0; row &= row - 1 {
				q := Point{bits.TrailingZeros64(row), y}
				matching, err := s.Matches(Placed{tile, p}, Placed{s.board.At(q), q})
				if err != nil || matching && !offer(Pair{p, q}) {
					return err
				}
			}
		}
	}
	return nil
}
