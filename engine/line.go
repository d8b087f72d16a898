package engine

import "slices"

// Jump stands in a path between a cell that the line enters and the one by which it leaves.
var Jump = Point{-1, -1}

// Link is a script's ruling on the line between two tiles.
type Link struct {
	// Answered is false to leave the line to the level's own rule.
	Answered, Joined bool
	// Path is the line to draw. Without one, the usual line is drawn if there is any.
	Path []Point
}

// Linker is a Script that decides which lines join tiles. It is asked only about tiles that
// match, and with a before b in reading order, so its answer holds both ways.
type Linker interface {
	Link(s *State, a, b Placed) (Link, error)
}

func (s *State) askLink(pair Pair) (Link, error) {
	if !s.Traits().Link {
		return Link{}, nil
	}
	a, b := pair.A, pair.B
	backwards := a.Y > b.Y || a.Y == b.Y && a.X > b.X
	if backwards {
		a, b = b, a
	}
	link, err := s.script.(Linker).Link(s, s.placed(a), s.placed(b))
	if backwards {
		slices.Reverse(link.Path)
	}
	return link, err
}

// Joins reports whether a line joins two tiles under the game's rules, whatever they show.
func (s *State) Joins(pair Pair) (bool, error) {
	link, err := s.askLink(pair)
	if link.Answered || err != nil {
		return link.Joined && err == nil, err
	}
	return s.board.Linked(pair.A, pair.B, s.rules.Links), nil
}

// Path gives the line to draw between two tiles, as Board.Path does unless a script has its own.
func (s *State) Path(pair Pair) ([]Point, error) {
	link, err := s.askLink(pair)
	if link.Path != nil || err != nil {
		return link.Path, err
	}
	return s.board.Path(pair.A, pair.B, s.rules.Links), nil
}

// pathThrough strings together the lines from each tile to the next, and jumps where there is none.
func (s *State) pathThrough(cells []Point) ([]Point, error) {
	var path []Point
	for i := 1; i < len(cells); i++ {
		stretch, err := s.Path(Pair{cells[i-1], cells[i]})
		if err != nil {
			return nil, err
		}
		if path != nil && stretch != nil {
			path = append(path, Jump)
		}
		path = append(path, stretch...)
	}
	return path, nil
}

// Partners gives the tiles that may be picked, that match the one in a cell, and that a line joins to it.
func (s *State) Partners(from Point) (partners Cells, err error) {
	candidates := s.board.Occupied()
	links := s.Traits().Link
	candidates.Remove(from)
	if !links {
		s.board.Reach(from, s.rules.Links, &candidates)
	}
	for p := range candidates.Points() {
		goes, err := s.Matches(s.placed(from), s.placed(p))
		if goes {
			goes, err = s.CanPick(p)
		}
		if goes && links {
			goes, err = s.Joins(Pair{from, p})
		}
		if err != nil {
			return Cells{}, err
		}
		if goes {
			partners.Add(p)
		}
	}
	return partners, nil
}

// eachScriptedLink asks about every two tiles that match, since a script's line may go anywhere.
func (s *State) eachScriptedLink(offer func(Pair) bool) error {
	tiles := make([]Placed, 0, s.board.count)
	for p, tile := range s.board.Tiles() {
		tiles = append(tiles, Placed{tile, p})
	}
	equals := s.MatchesEquals()
	for i, a := range tiles {
		for _, b := range tiles[i+1:] {
			if equals && a.Picture != b.Picture {
				continue
			}
			pair := Pair{a.Point, b.Point}
			goes, err := s.Matches(a, b)
			if goes {
				goes, err = s.Joins(pair)
			}
			if err != nil || goes && !offer(pair) {
				return err
			}
		}
	}
	return nil
}
