package engine

import "strings"

// IsSingle reports whether a tile needs no partner. It matches only where a script says so,
// and a board with nothing else left is cleared.
func (r *Rules) IsSingle(tile Tile) bool {
	return r.Singles != "" && tile.Letter != 0 && strings.IndexByte(r.Singles, tile.Letter) >= 0
}

// ToClear counts the tiles on the board, and beneath them, that need a partner.
func (s *State) ToClear() int {
	count := s.board.count + len(s.buried)
	if s.rules.Singles == "" {
		return count
	}
	for _, tile := range s.board.Tiles() {
		if s.rules.IsSingle(tile) {
			count--
		}
	}
	return count
}
