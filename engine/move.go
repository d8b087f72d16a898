package engine

// MoveKind says what a move does.
type MoveKind uint8

// The kinds of move.
const (
	Match   MoveKind = iota // take Pair off the board
	Shuffle                 // rearrange the tiles by Order
	Wait                    // only let time pass: timers fire, and the clock may run out
	Concede                 // end a game that has no move, and that no shuffle can help
	Act                     // make Action
)

// Move is one input to a game. Its zero times mean that no time has passed.
type Move struct {
	Kind   MoveKind
	Pair   Pair
	Action Action
	// Order is a shuffle's outcome. Counting the tiles as State.Places does, place i gets
	// the tile that was in place Order[i].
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
	NoSuchAction
	Unavailable // the action is used up, or its script says that it is not ready
	WrongTarget
	TooFew     // a pair, where tiles go in larger sets
	Unshuffled // a shuffle is due first
)

func (r Refusal) Error() string {
	return [...]string{
		GameOver: "the game is over", NoTile: "there is no tile there", SameTile: "both ends are the same tile",
		Locked: "a tile cannot be picked", Mismatch: "the tiles do not match", Blocked: "no line joins the tiles",
		Malformed: "the move is malformed", NoSuchAction: "there is no such action", Unavailable: "the action cannot be used now",
		WrongTarget: "the action cannot take those cells", TooFew: "a match takes more than two tiles", Unshuffled: "a shuffle comes first",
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
		err = s.Check(move.Pair)
		if err == nil {
			err = s.match(move.Pair, events)
		}
	case Act:
		err = s.CheckAction(move.Action)
		if err == nil {
			_, err = s.act(move.Action, events)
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
		if deadline := max(s.Allowance()-s.undone, s.time); s.rules.TimeLimit > 0 && deadline < min(move.At, due) {
			// A move made exactly at 0:00 still counts.
			s.time = deadline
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
