package session

import (
	"slices"

	"lianliankan/engine"
)

// aim is an action whose targets are being picked. The zero value is none.
type aim struct {
	name  string
	picks []pick
}

// pick is a cell, or a tile, which it follows wherever a timer moves that.
type pick struct {
	cell engine.Point
	tile engine.TileID
}

// Ability gives the kind of action with a name, or the zero value.
func (s *Session) Ability(name string) engine.Ability {
	for _, ability := range s.state.Abilities() {
		if ability.Name == name {
			return ability
		}
	}
	return engine.Ability{}
}

// Begin is a press of an action's button. One with no targets is made at once, and for any
// other the next picks are its targets. Pressing it again gives that up.
func (s *Session) Begin(name string) Picked {
	if !s.inPlay() || s.watching || s.Ability(name).Incoming {
		return Ignored
	}
	if s.aim.name == name {
		s.StopAiming()
		return Deselected
	}
	var ready bool
	ready, s.fault = s.state.Ready(name)
	if !ready {
		return Ignored
	}
	return s.goOn(engine.Action{Name: name})
}

// Aiming gives the action whose targets are being picked, with those so far.
func (s *Session) Aiming() (begun engine.Action, aiming bool) {
	begun.Name = s.aim.name
	for _, pick := range s.aim.picks {
		cell, present := pick.cell, true
		if pick.tile != 0 {
			cell, present = s.cellOf(pick.tile)
		}
		if !present {
			return engine.Action{}, false
		}
		begun.Cells = append(begun.Cells, cell)
	}
	return begun, begun.Name != ""
}

// StopAiming gives up the action whose targets are being picked.
func (s *Session) StopAiming() { s.aim = aim{} }

// DragTo ends a drag from the selected tile, or from an action's last pick, in a cell.
func (s *Session) DragTo(p engine.Point) Picked {
	begun, found := s.dragged(p)
	if !found || !s.inPlay() || s.watching {
		return Ignored
	}
	return s.goOn(begun)
}

// CanDrag reports whether the next pick may be made by dragging, and from which cell.
func (s *Session) CanDrag() (from engine.Point, can bool) {
	if begun, aiming := s.Aiming(); aiming {
		if last := len(begun.Cells) - 1; last >= 0 {
			return begun.Cells[last], s.Ability(begun.Name).Targets[last+1] == engine.DragTarget
		}
		return from, false
	}
	from, can = s.Selection()
	return from, can && slices.ContainsFunc(s.state.Abilities(), isDirectDrag)
}

func isDirectDrag(ability engine.Ability) bool {
	return ability.Direct && ability.Targets[1] == engine.DragTarget
}

// dragged gives the action that a drag to a cell would be part of.
func (s *Session) dragged(to engine.Point) (engine.Action, bool) {
	from, can := s.CanDrag()
	if !can {
		return engine.Action{}, false
	}
	if begun, aiming := s.Aiming(); aiming {
		return begun.With(to), s.isChoice(begun, to)
	}
	for _, ability := range s.state.Abilities() {
		if isDirectDrag(ability) && s.begins(ability.Name, from, to) {
			return engine.Action{Name: ability.Name, Cells: []engine.Point{from, to}}, true
		}
	}
	return engine.Action{}, false
}

// Preview gives what picking a cell, or ending a drag in it, would do at once, if that makes an action.
func (s *Session) Preview(p engine.Point) engine.Events {
	begun, found := s.dragged(p)
	if aimed, aiming := s.Aiming(); aiming && !found {
		begun, found = aimed.With(p), s.isChoice(aimed, p)
	}
	if !found {
		return nil
	}
	if ways, _ := s.state.Completions(nil, begun, 1); len(ways) == 1 && (ways[0].Is(begun) || s.endsInDrag(begun)) {
		events, _ := s.state.Preview(ways[0]) // an error shows if the move is made
		return events
	}
	return nil
}

func (s *Session) isChoice(begun engine.Action, p engine.Point) bool {
	if s.fault != nil || !s.state.Board().Contains(p) {
		return false
	}
	var choices engine.Cells
	choices, s.fault = s.state.Choices(begun)
	return choices.Has(p)
}

// begins reports whether an action may start with two picks.
func (s *Session) begins(name string, first, second engine.Point) bool {
	if s.fault != nil {
		return false
	}
	var ready bool
	ready, s.fault = s.state.Ready(name)
	start := engine.Action{Name: name}
	return ready && s.isChoice(start, first) && s.isChoice(start.With(first), second)
}

// directAction finds a direct action that starts with two picks. A drag may be given as a pick only
// of an empty cell: picking another tile is more often a change of mind.
func (s *Session) directAction(first, second engine.Point, mayDrag bool) (engine.Action, bool) {
	for _, ability := range s.state.Abilities() {
		if ability.Direct && (mayDrag || !isDirectDrag(ability)) && s.begins(ability.Name, first, second) {
			return engine.Action{Name: ability.Name, Cells: []engine.Point{first, second}}, true
		}
	}
	return engine.Action{}, false
}

// dragJoining finds a direct action that drags one tile of a pair, and ends with the other.
func (s *Session) dragJoining(pair engine.Pair) (engine.Action, bool) {
	const mostWays = 256
	for _, ends := range []engine.Pair{pair, {A: pair.B, B: pair.A}} {
		for _, ability := range s.state.Abilities() {
			start := engine.Action{Name: ability.Name}
			if !isDirectDrag(ability) || !s.isChoice(start, ends.A) {
				continue
			}
			var ways []engine.Action
			ways, s.fault = s.state.Completions(nil, start.With(ends.A), mostWays)
			for _, way := range ways {
				if way.Cells[len(way.Cells)-1] == ends.B {
					return way, true
				}
			}
		}
	}
	return engine.Action{}, false
}

func (s *Session) pickTarget(begun engine.Action, p engine.Point) Picked {
	board := s.state.Board()
	switch {
	case s.isChoice(begun, p):
		return s.goOn(begun.With(p))
	case s.fault != nil:
		return Ignored
	case !board.Contains(p), slices.Contains(begun.Cells, p), s.Ability(begun.Name).Direct && !board.Has(p):
		s.StopAiming()
		return Deselected
	case !s.Ability(begun.Name).Direct:
		return Locked
	}
	// As with a pair, another tile starts afresh.
	first, other := begun.Cells[0], engine.Placed{Tile: board.At(p), Point: p}
	matching, _ := s.state.Matches(engine.Placed{Tile: board.At(first), Point: first}, other)
	s.StopAiming()
	picked := s.Pick(p)
	if picked == Selected && matching {
		return Blocked
	}
	return picked
}

func (s *Session) endsInDrag(begun engine.Action) bool {
	last := len(begun.Cells) - 1
	return last >= 0 && s.Ability(begun.Name).Targets[last] == engine.DragTarget
}

// goOn makes an action once it has all its picks. A drag that leaves one way to finish needs no more.
func (s *Session) goOn(begun engine.Action) Picked {
	s.selected, s.aim = 0, aim{}
	targets := s.Ability(begun.Name).Targets
	if s.endsInDrag(begun) {
		var ways []engine.Action
		ways, s.fault = s.state.Completions(nil, begun, 2)
		if len(ways) == 0 {
			return Deselected
		} else if len(ways) == 1 {
			begun = ways[0]
		}
	}
	if len(begun.Cells) < len(targets) {
		s.aim.name = begun.Name
		for i, cell := range begun.Cells {
			s.aim.picks = append(s.aim.picks, pick{cell: cell})
			if targets[i] == engine.TileTarget {
				s.aim.picks[i].tile = s.state.Board().At(cell).ID
			}
		}
		return Selected
	}
	if s.play(Step{Move: engine.Move{Kind: engine.Act, Action: begun}, ByPlayer: true}) != nil {
		return Ignored
	}
	s.settle()
	return Acted
}

// aidInHand gives a use of an aid that is counted, if one can be made.
func (s *Session) aidInHand() (engine.Action, bool) {
	for _, ability := range s.state.Abilities() {
		if !ability.Needed && ability.Stock != engine.Uncounted {
			if ways, _ := s.state.Completions(nil, engine.Action{Name: ability.Name}, 1); len(ways) > 0 {
				return ways[0], true
			}
		}
	}
	return engine.Action{}, false
}
