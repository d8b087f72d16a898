package engine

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
