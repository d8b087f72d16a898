package engine

// Places lists the tiles in the order that a shuffle counts them: the board's row by row, those
// beneath them, and the reserve, whose tiles are at the zero Point.
func (s *State) Places() []Placed {
	places := make([]Placed, 0, s.board.count+len(s.buried)+len(s.reserve))
	for p, tile := range s.board.Tiles() {
		places = append(places, Placed{tile, p})
	}
	places = s.appendBuried(places)
	for _, tile := range s.reserve {
		places = append(places, Placed{Tile: tile})
	}
	return places
}

func (s *State) shuffle(order []int, events *Events) error {
	places, shown, entered := s.Places(), s.board.count, s.board.count+len(s.buried)
	if len(order) != len(places) {
		return Malformed
	}
	used := make([]bool, len(order))
	for to, from := range order {
		if from < 0 || from >= len(order) || used[from] || (from < entered) != (to < entered) {
			return Malformed
		}
		used[from] = true
	}
	shuffled := Event{Kind: Shuffled}
	if s.shuffleDue {
		shuffled.Amount = 1
	}
	events.add(shuffled)
	s.reserve, s.buried, s.shuffleDue = make([]Tile, 0, len(s.reserve)), nil, false
	for to, from := range order {
		source, p := places[from], places[to].Point
		switch {
		case to >= entered:
			s.reserve = append(s.reserve, source.Tile)
		case to >= shown:
			s.buried = append(s.buried, buriedTile{source.Tile, s.board.At(p).ID})
		default:
			s.board.Put(p, source.Tile)
			events.add(Event{Kind: Slid, Tile: source.Tile, From: source.Point, To: p})
		}
	}
	return nil
}
