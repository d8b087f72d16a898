package engine

func (s *State) refills() bool { return len(s.reserve) > 0 || s.rules.Endless }

// refill puts one or two tiles in the first cells that the match left empty, and lets them settle. No other tile moves.
// Before has the tiles as the match began, or is nil if nothing is left to enter.
func (s *State) refill(before *Cells, count int, events *Events) error {
	if before == nil {
		return nil
	}
	var vacated Cells
	for y := 1; y <= s.board.height; y++ {
		vacated[y] = before[y] &^ s.board.tileRow(y)
	}
	var newcomers [2]Point
	found := 0
	for p := range vacated.Points() {
		newcomers[found] = p
		found++
		if found == count {
			break
		}
	}
	if found < count {
		return nil // a script has filled the room
	}
	for _, p := range newcomers[:count] {
		tile := s.draw()
		if tile.Picture == 0 {
			break
		}
		s.board.place(p, tile)
		if events != nil {
			events.add(Event{Kind: Spawned, Tile: tile, From: s.board.entrance(s.gravity, p), To: p})
		}
	}
	s.board.slidePair(s.gravity, newcomers, events)
	if s.rules.Endless {
		return s.ensureMove(events)
	}
	return nil
}

func (s *State) draw() Tile {
	if s.rules.Endless {
		return Tile{ID: s.newID(), Picture: Picture(1 + s.random.Below(max(s.rules.Pictures, 1)))}
	}
	if len(s.reserve) == 0 {
		return Tile{}
	}
	tile := s.reserve[0]
	s.reserve = s.reserve[1:]
	return tile
}

// ensureMove keeps endless play going: if nothing can go, a tile that has just entered
// takes a picture that gives it a partner. Only where neither newcomer has a line to any
// tile does an older one change.
func (s *State) ensureMove(events *Events) error {
	if s.shuffleDue || s.rules.Set > 2 {
		return nil // one new picture would not make a set, and a shuffle follows
	}
	if stuck, err := s.Stuck(); !stuck {
		return err
	}
	var reached Cells
	for _, onlyNew := range []bool{true, false} {
		for p, tile := range s.board.Tiles() {
			if onlyNew && tile.ID+2 <= s.lastID {
				continue
			}
			s.board.Reach(p, s.rules.Links, &reached)
			var partners []Point
			for q := range reached.Points() {
				partners = append(partners, q)
			}
			Mix(&s.random, partners)
			for _, q := range partners {
				if changed, err := s.makePartner(Placed{tile, p}, q, events); changed || err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *State) makePartner(changing Placed, partner Point, events *Events) (bool, error) {
	pair := Pair{changing.Point, partner}
	if pickable, err := s.canPickBoth(pair); !pickable {
		return false, err
	}
	if joined, err := s.Joins(pair); !joined || s.rules.IsSingle(changing.Tile) {
		return false, err
	}
	other := s.placed(partner)
	for picture := range Picture(s.rules.Pictures + 1) {
		changing.Picture = picture
		if picture == 0 {
			changing.Picture = other.Picture
		}
		matching, err := s.Matches(changing, other)
		if err != nil {
			return false, err
		}
		if matching {
			(&Turn{s, events}).SetPicture(changing.Point, changing.Picture)
			return true, nil
		}
	}
	return false, nil
}
