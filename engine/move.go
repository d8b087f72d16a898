package engine

// MoveKind says what a move does.
type MoveKind uint8

// The kinds of move.
const (
	Match   MoveKind = iota // take Pair off the board
	Shuffle                 // rearrange the tiles by Order
	Wait                    // only let time pass: timers fire, and the clock may run out
	Concede                 // end a game that has no move, and that no shuffle can help
)

// Move is one input to a game. Its zero times mean that no time has passed.
type Move struct {
	Kind MoveKind
	Pair Pair
	// Order is a shuffle's outcome. Counting the board's tiles row by row, then the
	// reserve, place i gets the tile that was in place Order[i].
	Order []int
	// At is the play time of the move, leaving out the time taken back by undo. That is
	// Undone, which counts against the limit but not toward combos and timers.
	At, Undone Millis
}

// Refusal is the error for a move that the rules do not allow.
type Refusal uint8

// The refusals.
const (
	GameOver Refusal = iota + 1
	NoTile
	SameTile
	Locked   // a script forbids picking one of the tiles
	Mismatch // the tiles do not go together
	Blocked  // they do, but no line joins them
	Malformed
)

func (r Refusal) Error() string {
	return [...]string{
		GameOver: "the game is over", NoTile: "there is no tile there", SameTile: "both ends are the same tile",
		Locked: "a tile cannot be picked", Mismatch: "the tiles do not match", Blocked: "no line joins the tiles",
		Malformed: "the move is malformed",
	}[r]
}

// Apply plays a move. Its error is a Refusal or comes from a script. A refused move may
// have advanced the clock, and a script may have stopped halfway: to keep the state as
// it was, apply the move to a clone.
func (s *State) Apply(move Move, events *Events) error {
	if s.outcome.Status != Playing {
		return GameOver
	}
	if events != nil {
		defer s.showing()()
	}
	if err := s.advance(move, events); err != nil {
		return err
	}
	if s.outcome.Status != Playing {
		if move.Kind == Wait {
			return nil
		}
		return GameOver
	}
	var err error
	switch move.Kind {
	case Match:
		if err = s.Check(move.Pair); err == nil {
			err = s.match(move.Pair, events)
		}
	case Shuffle:
		err = s.shuffle(move.Order, events)
	case Wait:
	case Concede:
		s.end(Outcome{Status: Lost, Cause: NoMoves}, events)
		return nil
	default:
		err = Malformed
	}
	if err == nil {
		err = s.conclude(events)
	}
	if err == nil {
		s.judgeClock(events)
	}
	return err
}

// Rehearse plays a pair of tiles without asking whether it is legal. The dealer uses it to
// find a way through a board before the tiles have their pictures.
func (s *State) Rehearse(pair Pair) error {
	if err := s.match(pair, nil); err != nil {
		return err
	}
	err := s.judge(nil)
	s.judgeClock(nil)
	return err
}

// advance brings the clock to the move's time, firing the timers on the way.
func (s *State) advance(move Move, events *Events) error {
	s.undone = max(s.undone, move.Undone)
	for s.outcome.Status == Playing && s.time < move.At {
		due, hasTimer := s.NextTimer()
		if left, limited := s.TimeLeft(); limited && s.time+left < min(move.At, due) {
			// A move made exactly at 0:00 still counts.
			s.time += left
			s.end(Outcome{Status: Lost, Cause: TimeUp}, events)
			break
		}
		s.time = min(move.At, due)
		if hasTimer && s.time == due {
			if err := s.fireTimers(events); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *State) match(pair Pair, events *Events) error {
	if s.pairs == 0 || s.time > s.lastMatch+ComboWindow {
		s.combo = 0
	}
	s.combo++
	s.pairs++
	s.lastMatch = s.time
	var path []Point
	if events != nil || s.Traits().OnMatch {
		path = s.board.Path(pair.A, pair.B, s.rules.Links)
	}
	var before *Cells
	if s.refills() {
		before = new(s.board.Occupied())
	}
	events.add(Event{Kind: Linked, From: pair.A, To: pair.B, Path: path, Amount: s.combo})
	a, b := s.remove(pair.A, events), s.remove(pair.B, events)
	s.addScore(comboScore(s.combo), events)
	if s.script == nil {
		s.board.slide(s.gravity, events)
		return s.refill(before, events)
	}

	turn := &Turn{s, events}
	if err := s.script.OnMatch(turn, Matched{A: Placed{a, pair.A}, B: Placed{b, pair.B}, Path: path}); err != nil {
		return err
	}
	delete(s.marks, a.ID)
	delete(s.marks, b.ID)
	s.board.slide(s.gravity, events)
	if err := s.script.Settle(turn); err != nil {
		return err
	}
	if err := s.refill(before, events); err != nil {
		return err
	}
	return s.script.Refill(turn)
}

func (s *State) remove(p Point, events *Events) Tile {
	tile := s.board.take(p)
	if events != nil {
		events.add(Event{Kind: Removed, Tile: tile, From: p})
	}
	return tile
}

func (s *State) addScore(points int, events *Events) {
	s.score += points
	if events != nil {
		events.add(Event{Kind: Scored, Amount: points})
	}
}

// Places lists the tiles in the order that a shuffle counts them. Those in the reserve
// are at the zero Point.
func (s *State) Places() []Placed {
	places := make([]Placed, 0, s.board.count+len(s.reserve))
	for p, tile := range s.board.Tiles() {
		places = append(places, Placed{tile, p})
	}
	for _, tile := range s.reserve {
		places = append(places, Placed{Tile: tile})
	}
	return places
}

func (s *State) shuffle(order []int, events *Events) error {
	places, onBoard := s.Places(), s.board.count
	if len(order) != len(places) {
		return Malformed
	}
	used := make([]bool, len(order))
	for to, from := range order {
		if from < 0 || from >= len(order) || used[from] || (from < onBoard) != (to < onBoard) {
			return Malformed
		}
		used[from] = true
	}
	events.add(Event{Kind: Shuffled})
	s.reserve = make([]Tile, 0, len(s.reserve))
	for to, from := range order {
		source := places[from]
		if to >= onBoard {
			s.reserve = append(s.reserve, source.Tile)
			continue
		}
		s.board.Put(places[to].Point, source.Tile)
		events.add(Event{Kind: Slid, Tile: source.Tile, From: source.Point, To: places[to].Point})
	}
	return nil
}
