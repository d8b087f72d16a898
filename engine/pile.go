package engine

import "slices"

// buriedTile lies beneath a tile of the board, and goes where that goes. Of those beneath one
// tile, the first in State.buried is the next to come up.
type buriedTile struct {
	Tile
	top TileID
}

// Beneath counts the tiles that lie beneath a tile.
func (s *State) Beneath(top TileID) int {
	count := 0
	for _, tile := range s.buried {
		if tile.top == top {
			count++
		}
	}
	return count
}

// Buried counts the tiles that lie beneath others.
func (s *State) Buried() int { return len(s.buried) }

// Bury puts a tile at the bottom of the pile in a cell: a new one with this picture, or for
// picture 0 the next refill, if there is one.
func (t *Turn) Bury(p Point, picture Picture) bool {
	top := t.board.At(p)
	if top.Picture == 0 {
		return false
	}
	var tile Tile
	if picture == 0 {
		tile = t.draw()
	} else {
		tile = Tile{ID: t.newID(), Picture: picture}
	}
	if tile.Picture == 0 {
		return false
	}
	t.buried = append(slices.Clip(t.buried), buriedTile{tile, top.ID})
	t.events.add(Event{Kind: Changed, Tile: top, To: p})
	return true
}

// Lift slides a tile to a vacant cell without its pile, which uncovers the next.
func (t *Turn) Lift(from, to Point) bool {
	if !t.board.Has(from) || !t.board.IsVacant(to) {
		return false
	}
	t.board.move(from, to, t.events)
	t.uncover(t.board.At(to).ID, from, t.events)
	return true
}

// uncover brings up the tile, if any, beneath one that has just left a cell.
func (s *State) uncover(top TileID, p Point, events *Events) {
	first := slices.IndexFunc(s.buried, func(tile buriedTile) bool { return tile.top == top })
	if first < 0 {
		return
	}
	tile := s.buried[first].Tile
	s.buried = slices.Concat(s.buried[:first], s.buried[first+1:])
	for i := range s.buried {
		if s.buried[i].top == top {
			s.buried[i].top = tile.ID
		}
	}
	s.board.place(p, tile)
	events.add(Event{Kind: Spawned, Tile: tile, From: p, To: p})
}

// appendBuried lists the buried tiles after those of the board, each with the cell of its pile.
func (s *State) appendBuried(board []Placed) []Placed {
	if len(s.buried) == 0 {
		return board
	}
	cells := make(map[TileID]Point, len(board))
	for _, tile := range board {
		cells[tile.ID] = tile.Point
	}
	for _, tile := range s.buried {
		board = append(board, Placed{tile.Tile, cells[tile.top]})
	}
	return board
}
