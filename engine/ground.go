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
