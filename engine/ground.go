package engine

import "slices"

// setTerrain gives the board a shape of its own, since its copies share the old one.
func (b *Board) setTerrain(p Point, terrain Terrain) {
	changed := slices.Clone(b.terrain)
	changed[b.index(p)] = terrain
	if (b.Terrain(p) == Wall) != (terrain == Wall) {
		b.toggle(p)
	}
	b.hash ^= terrainHash(b.index(p), b.Terrain(p)) ^ terrainHash(b.index(p), terrain)
	b.shape = NewBoard(b.width, b.height, changed).shape
}

func terrainHash(index int, terrain Terrain) uint64 {
	if terrain == Floor {
		return 0
	}
	return mix(1<<40 | uint64(index)<<8 | uint64(terrain))
}

// SetTerrain changes what a cell is made of. It is false for a cell that holds a tile.
func (t *Turn) SetTerrain(p Point, terrain Terrain) bool {
	if !t.board.Contains(p) || t.board.Has(p) {
		return false
	}
	if t.board.Terrain(p) != terrain {
		t.board.setTerrain(p, terrain)
		t.events.add(Event{Kind: Reshaped, To: p})
	}
	return true
}

// CellMark is something that the player sees on a cell, under any tile.
type CellMark struct {
	Point
	Mark
}

// CellMarks gives the marks of all cells, which must not be changed.
func (s *State) CellMarks() []CellMark { return s.cellMarks }

// SetCellMark gives a cell its one mark. A mark with no name takes that away.
func (t *Turn) SetCellMark(p Point, mark Mark) bool {
	if !t.board.Contains(p) {
		return false
	}
	there := func(old CellMark) bool { return old.Point == p }
	if mark.Name == "" {
		t.cellMarks = without(t.cellMarks, there)
	} else {
		t.cellMarks = replaced(t.cellMarks, CellMark{p, mark}, there)
	}
	t.events.add(Event{Kind: Reshaped, To: p})
	return true
}

// ShuffleDue reports whether a script has asked for a shuffle. Until a Shuffle move is made
// there is no other, so its outcome is proven and recorded like that of any shuffle.
func (s *State) ShuffleDue() bool { return s.shuffleDue }

// AskForShuffle makes a shuffle due.
func (t *Turn) AskForShuffle() { t.shuffleDue = true }

// Replace puts another board of the same size in place of the game's, and makes a shuffle due.
// Its tiles need no IDs. The old tiles leave with their piles, and the cells lose their marks.
func (t *Turn) Replace(board *Board) {
	t.buried, t.cellMarks, t.shuffleDue = nil, nil, true
	for p := range t.board.Tiles() {
		t.Remove(p)
	}
	t.board.CopyFrom(NewBoard(board.width, board.height, board.terrain))
	for p, tile := range board.Tiles() {
		t.Spawn(p, p, tile.Picture, tile.Letter)
	}
	t.boards++
}

// Boards counts the boards that the game has had, this one included.
func (s *State) Boards() int { return 1 + s.boards }

// Shaper is a Script that draws each deal's layout from the seed.
type Shaper interface {
	// Shape gives a layout of the same size, or nil to keep the level's. It is called on a game
	// of the level's own layout, which is then thrown away.
	Shape(t *Turn) (*Board, error)
}

// Layout gives the layout to deal for the seed of an opening: the level's own, unless its
// script shapes another.
func Layout(rules *Rules, own *Board, seed uint64) (*Board, error) {
	if rules.Script == nil || !rules.Script.Traits().Shape {
		return own, nil
	}
	s := begin(rules, Opening{Board: own, Seed: seed})
	s.random = Random(^seed) // not the numbers that the game itself will draw
	shaped, err := s.script.(Shaper).Shape(&Turn{s, nil})
	if shaped == nil {
		return own, err
	}
	return shaped, err
}
