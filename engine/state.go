package engine

import (
	"hash/maphash"
	"maps"
	"slices"
)

// Status is how a game stands.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Won
	Lost
)

func (s Status) String() string { return [...]string{"playing", "won", "lost"}[s] }

// Cause is why a game ended.
type Cause uint8

// The causes.
const (
	Cleared     Cause = iota + 1
	GoalReached       // the score, the number of pairs or the time
	TimeUp
	NoMoves
	GoalMissed // the tiles ran out first
	Scripted
)

// Outcome is a status, with the reason once the game is over.
type Outcome struct {
	Status Status
	Cause  Cause
	// Reason is a script's own words for it.
	Reason Text
}

// State is a game at one moment.
type State struct {
	rules   *Rules
	board   Board
	reserve []Tile // never written to, so copies share it
	gravity Gravity
	random  Random
	seed    uint64
	lastID  TileID
	outcome Outcome

	score, pairs, combo            int
	time, lastMatch, undone, bonus Millis

	// What scripts add. The slices are replaced, never written to.
	script                          Script
	marks                           map[TileID][]Mark
	timers                          []timer
	gauges                          []Gauge
	cellMarks                       []CellMark
	buried                          []buriedTile
	stock                           []int // by ability
	granted                         Grants
	frozenUntil                     Millis
	boards                          int // that came before this one
	shuffleDue, watchesClock, shown bool
	// supposed, if set, says which tiles match. See Suppose.
	supposed func(a, b Placed) (matching, answered bool)
}

// Grants counts the aids that scripts have added to the level's own.
type Grants struct{ Hints, Shuffles int }

// Granted gives the aids that scripts have added.
func (s *State) Granted() Grants { return s.granted }

// Start sets a game up. Only a script can make it fail.
func Start(rules *Rules, opening Opening, events *Events) (*State, error) {
	s := begin(rules, opening)
	if events != nil {
		defer s.showing()()
	}
	if s.script != nil {
		if err := s.script.Setup(&Turn{s, events}); err != nil {
			return nil, err
		}
	}
	return s, s.conclude(events)
}

func begin(rules *Rules, opening Opening) *State {
	s := &State{rules: rules, gravity: rules.Gravity, seed: opening.Seed, random: Random(opening.Seed), reserve: slices.Clone(opening.Reserve)}
	s.board.CopyFrom(opening.Board)
	for p := range s.board.Tiles() {
		s.board.tiles[s.board.index(p)].ID = s.newID()
	}
	for i := range s.reserve {
		s.reserve[i].ID = s.newID()
	}
	if rules.Script != nil {
		s.script = rules.Script.Clone()
	}
	for _, ability := range s.Abilities() {
		s.stock = append(s.stock, ability.Stock)
	}
	return s
}

func (s *State) newID() TileID {
	s.lastID++
	return s.lastID
}

// Clone gives an independent copy, which another goroutine may use.
func (s *State) Clone() *State {
	clone := new(State)
	clone.CopyFrom(s)
	return clone
}

// CopyFrom makes s the same as other, reusing s's memory.
func (s *State) CopyFrom(other *State) {
	board := s.board
	board.CopyFrom(&other.board)
	*s = *other
	s.board = board
	if other.script != nil {
		s.script, s.marks = other.script.Clone(), maps.Clone(other.marks)
	}
}

// Rules gives the game's rules, which must not be changed.
func (s *State) Rules() *Rules { return s.rules }

// Board gives the board, which only moves may change.
func (s *State) Board() *Board { return &s.board }

// Reserve gives the tiles still to enter, which must not be changed.
func (s *State) Reserve() []Tile { return s.reserve }

// Gravity is the gravity now; a script may have changed it.
func (s *State) Gravity() Gravity { return s.gravity }

// Outcome says whether the game is over, and why.
func (s *State) Outcome() Outcome { return s.outcome }

// Score is the points so far.
func (s *State) Score() int { return s.score }

// Pairs is the number of matches made.
func (s *State) Pairs() int { return s.pairs }

// Combo is the length of the run that the last match belongs to, and the time at which it lapses.
func (s *State) Combo() (length int, until Millis) { return s.combo, s.lastMatch + ComboWindow }

// Time is the time of the last move.
func (s *State) Time() Millis { return s.time }

// Allowance is the time limit with all that scripts have added. Without a limit it means nothing.
func (s *State) Allowance() Millis { return s.rules.TimeLimit + s.bonus }

// TimeLeft is what the countdown showed at the last move, and whether there is one.
func (s *State) TimeLeft() (Millis, bool) {
	return max(s.Allowance()-max(s.time, s.frozenUntil)-s.undone, 0), s.rules.TimeLimit > 0
}

// FrozenUntil is the time up to which the countdown stands still. Allowance has grown by as much.
func (s *State) FrozenUntil() Millis { return s.frozenUntil }

// Script gives this game's own copy of the script, or nil.
func (s *State) Script() Script { return s.script }

// AskedBy gives a view of the game, only for questions, whose hooks go through another script.
// It lets one hook ask about the others, and account for their work.
func (s *State) AskedBy(script Script) *State {
	view := *s
	view.script, view.shown = script, false
	return &view
}

// Traits describes the game's script; with none, it is the zero value.
func (s *State) Traits() Traits {
	if s.script == nil {
		return Traits{}
	}
	return s.script.Traits()
}

var hashSeed = maphash.MakeSeed()

// Hash is the same for two states of one game that have the same futures when no more
// time passes. It differs from one process to the next.
func (s *State) Hash() uint64 {
	hash := s.board.hash
	add := func(value uint64) { hash = mix(mix(hash) + value) }
	add(uint64(s.pairs))
	if s.rules.Endless {
		add(uint64(s.random))
	}
	if s.script == nil && s.rules.Singles == "" {
		return hash
	}
	if s.script != nil {
		add(s.script.Hash())
	}
	for _, value := range []uint64{
		uint64(s.random), uint64(s.score), uint64(s.combo), uint64(s.gravity), uint64(s.bonus),
		uint64(s.lastID), uint64(len(s.reserve)),
	} {
		add(value)
	}
	for _, tile := range s.board.Tiles() {
		add(uint64(tile.ID)<<8 | uint64(tile.Letter))
		for _, mark := range s.marks[tile.ID] {
			add(maphash.Comparable(hashSeed, mark))
		}
	}
	for _, timer := range s.timers {
		add(maphash.String(hashSeed, timer.name))
		add(uint64(timer.due)<<32 ^ uint64(timer.every))
	}
	for _, mark := range s.cellMarks {
		add(maphash.Comparable(hashSeed, mark))
	}
	for _, tile := range s.buried {
		add(maphash.Comparable(hashSeed, tile))
	}
	for _, stock := range s.stock {
		add(uint64(stock))
	}
	if s.shuffleDue {
		add(1)
	}
	return hash
}
