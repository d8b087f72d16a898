package session

import (
	"errors"

	"lianliankan/engine"
)

// Picked says what picking a cell did.
type Picked uint8

// What picking a cell can do.
const (
	Ignored    Picked = iota
	Selected          // the first tile, one that does not match it, or a target that is not an action's last
	Deselected        // the selected tile again, or an empty cell
	Matched
	Blocked // it matches, but no line joins the two; it is now the selected one
	Locked  // a script forbids picking it
	Acted   // an action was made
)

// Selection gives the cell of the selected tile.
func (s *Session) Selection() (engine.Point, bool) { return s.cellOf(s.selected) }

func (s *Session) cellOf(id engine.TileID) (engine.Point, bool) {
	if id != 0 {
		for p, tile := range s.state.Board().Tiles() {
			if tile.ID == id {
				return p, true
			}
		}
	}
	return engine.Point{}, false
}

// Pick is a click on a cell.
func (s *Session) Pick(p engine.Point) Picked {
	if !s.inPlay() || s.watching {
		return Ignored
	}
	if begun, aiming := s.Aiming(); aiming {
		return s.pickTarget(begun, p)
	}
	s.aim = aim{}
	first, hasFirst := s.Selection()
	tile := s.state.Board().At(p)
	if hasFirst && tile.Picture == 0 {
		if begun, found := s.directAction(first, p, true); found {
			return s.goOn(begun)
		}
	}
	switch {
	case tile.Picture == 0 && !hasFirst:
		return Ignored
	case tile.Picture == 0, tile.ID == s.selected:
		s.selected = 0
		return Deselected
	}
	var pickable bool
	pickable, s.fault = s.state.CanPick(p)
	if s.fault != nil {
		return Ignored
	} else if !pickable {
		return Locked
	}
	s.selected = tile.ID
	if !hasFirst {
		return Selected
	}
	return s.pickSecond(engine.Pair{A: first, B: p})
}

// pickSecond matches two tiles, or else looks for a direct action that they belong to.
func (s *Session) pickSecond(pair engine.Pair) Picked {
	err := s.play(Step{Move: engine.Move{Pair: pair}, ByPlayer: true})
	if err == nil {
		s.settle()
		return Matched
	}
	blocked := errors.Is(err, engine.Blocked)
	begun, found := s.directAction(pair.A, pair.B, false)
	if !found && blocked {
		begun, found = s.dragJoining(pair)
	}
	switch {
	case found:
		return s.goOn(begun)
	case s.fault != nil:
		s.selected = 0
		return Ignored
	case blocked:
		return Blocked
	}
	return Selected
}
