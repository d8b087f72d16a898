package engine

func (s *State) match(pair Pair, events *Events) error {
	var before *Cells
	if s.refills() {
		before = new(s.board.Occupied())
	}
	if s.script != nil {
		if _, err := s.join([]Point{pair.A, pair.B}, events); err != nil {
			return err
		}
		return s.settle(before, 2, events)
	}
	s.countMatch()
	if events != nil {
		events.add(Event{Kind: Linked, From: pair.A, To: pair.B, Path: s.board.Path(pair.A, pair.B, s.rules.Links), Amount: s.combo})
	}
	s.remove(pair.A, events)
	s.remove(pair.B, events)
	s.addScore(comboScore(s.combo), events)
	s.board.slide(s.gravity, events)
	return s.refill(before, 2, events)
}

func (s *State) countMatch() {
	if s.pairs == 0 || s.time > s.lastMatch+ComboWindow {
		s.combo = 0
	}
	s.combo++
	s.pairs++
	s.lastMatch = s.time
}

// join takes two or more tiles off as one match, in a game with a script, and gives them.
func (s *State) join(cells []Point, events *Events) (tiles []Tile, err error) {
	var matched Matched
	if events != nil || s.Traits().OnMatch {
		matched.Path, err = s.pathThrough(cells)
		if err != nil {
			return nil, err
		}
	}
	s.countMatch()
	events.add(Event{Kind: Linked, From: cells[0], To: cells[len(cells)-1], Path: matched.Path, Amount: s.combo})
	placed, tiles := make([]Placed, len(cells)), make([]Tile, len(cells))
	for i, p := range cells {
		tiles[i] = s.remove(p, events)
		placed[i] = Placed{tiles[i], p}
	}
	s.addScore(comboScore(s.combo), events)
	matched.A, matched.B, matched.More = placed[0], placed[1], placed[2:]
	err = s.script.OnMatch(&Turn{s, events}, matched)
	for _, tile := range tiles {
		delete(s.marks, tile.ID)
	}
	return tiles, err
}

// settle ends a move in a game with a script: the tiles slide, and so many more may enter.
func (s *State) settle(before *Cells, entering int, events *Events) error {
	turn := &Turn{s, events}
	s.board.slide(s.gravity, events)
	if err := s.script.Settle(turn); err != nil {
		return err
	}
	for ; entering > 0; entering -= 2 {
		if err := s.refill(before, min(entering, 2), events); err != nil {
			return err
		}
	}
	return s.script.Refill(turn)
}

func (s *State) remove(p Point, events *Events) Tile {
	tile := s.board.take(p)
	if events != nil {
		events.add(Event{Kind: Removed, Tile: tile, From: p})
	}
	if len(s.buried) > 0 {
		s.uncover(tile.ID, p, events)
	}
	return tile
}

func (s *State) addScore(points int, events *Events) {
	s.score += points
	if events != nil {
		events.add(Event{Kind: Scored, Amount: points})
	}
}
