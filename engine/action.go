package engine

import "slices"

// Action is a move that a script defines: a name, and the cells that were picked for it.
type Action struct {
	Name  string
	Cells []Point
}

// Is reports whether two actions are the same.
func (a Action) Is(other Action) bool {
	return a.Name == other.Name && slices.Equal(a.Cells, other.Cells)
}

// Target is what one pick of an action must be.
type Target uint8

// The kinds of target.
const (
	TileTarget Target = iota // a tile that may be picked, and that this action has not picked yet
	CellTarget               // any cell
	DragTarget               // another cell in the row or column of the pick before
)

// MaxTargets is the most picks that an action takes.
const MaxTargets = 4

// MostDeadPicks bounds the work of listing an action's moves: four picks of any cell, of which
// the last is never allowed, would take hours.
const MostDeadPicks = 40_000

// Uncounted is the stock of an action that never runs out.
const Uncounted = -1

// Ability is a kind of action that a game offers.
type Ability struct {
	Name  string
	Label Text
	// Icon names its picture, and Key is a letter or a digit.
	Icon, Key string
	Targets   []Target
	// Marks are shown over its picks, in order, until it is made.
	Marks []string
	// Stock is how often it can be used until a script grants more, or Uncounted.
	Stock int
	// Needed actions are searched by proofs. The others are aids, and a proof wins without them.
	Needed bool
	// Direct actions have no button: picking tiles on the board begins them.
	Direct bool
	// Incoming actions are not the player's to make: a rival sends them.
	Incoming bool
}

// Actor is a Script that defines actions. An ability is named by its index.
type Actor interface {
	// Abilities is the same throughout a game.
	Abilities() []Ability
	Ready(s *State, ability int) (bool, error)
	// Choices narrows the next pick to some cells, unless it has not answered.
	Choices(s *State, ability int, picked []Point) (cells []Point, answered bool, err error)
	// TooManyPicks is the error for an ability whose Choices lead to more than MostDeadPicks dead ends.
	TooManyPicks(ability int) error
	// Act may give the cells of two or more tiles, which then go as a match does.
	Act(t *Turn, ability int, picked []Point) (joined []Point, err error)
}

// Abilities lists the game's kinds of action, which must not be changed.
func (s *State) Abilities() []Ability {
	if actor, acts := s.script.(Actor); acts {
		return actor.Abilities()
	}
	return nil
}

func (s *State) abilityNamed(name string) int {
	return slices.IndexFunc(s.Abilities(), func(ability Ability) bool { return ability.Name == name })
}

// Stock is how many more times an action can be used, or Uncounted.
func (s *State) Stock(name string) int {
	if ability := s.abilityNamed(name); ability >= 0 {
		return s.stock[ability]
	}
	return 0
}

// Restock changes the count of an action, but not below 0. It is false for one that is not counted.
func (t *Turn) Restock(name string, change int) bool {
	ability := t.abilityNamed(name)
	if ability < 0 || t.stock[ability] == Uncounted {
		return false
	}
	t.stock = slices.Clone(t.stock)
	t.stock[ability] = max(t.stock[ability]+change, 0)
	return true
}

// Ready reports whether an action may be begun.
func (s *State) Ready(name string) (bool, error) {
	ability := s.abilityNamed(name)
	if ability < 0 || s.stock[ability] == 0 || s.shuffleDue || s.outcome.Status != Playing {
		return false, nil
	}
	ready, err := s.script.(Actor).Ready(s, ability)
	return ready && err == nil, err
}

// Choices gives the cells that the next pick of an unfinished action may be.
func (s *State) Choices(begun Action) (cells Cells, err error) {
	ability := s.abilityNamed(begun.Name)
	if ability < 0 || len(begun.Cells) >= len(s.Abilities()[ability].Targets) {
		return cells, nil
	}
	offered, err := s.offered(ability, begun.Cells)
	if err != nil {
		return cells, err
	}
	for p := range offered.Points() {
		admitted, err := s.admits(ability, begun.Cells, p)
		if err != nil {
			return Cells{}, err
		}
		if admitted {
			cells.Add(p)
		}
	}
	return cells, nil
}

// offered gives the cells of the board that the script allows for the next pick.
func (s *State) offered(ability int, picked []Point) (cells Cells, err error) {
	listed, answered, err := s.script.(Actor).Choices(s, ability, picked)
	if !answered && err == nil {
		for y := 1; y <= s.board.height; y++ {
			cells[y] = through(1, s.board.width)
		}
	}
	for _, p := range listed {
		if s.board.Contains(p) {
			cells.Add(p)
		}
	}
	return cells, err
}

// admits reports whether a cell is the kind of target that the next pick takes.
func (s *State) admits(ability int, picked []Point, p Point) (bool, error) {
	switch s.Abilities()[ability].Targets[len(picked)] {
	case TileTarget:
		if !s.board.Has(p) || slices.Contains(picked, p) {
			return false, nil
		}
		return s.CanPick(p)
	case DragTarget:
		from := picked[len(picked)-1]
		return (p.X == from.X) != (p.Y == from.Y), nil
	}
	return true, nil
}

// CheckAction says why an action cannot be made, or nil if it can. Its error is a Refusal or
// comes from a script.
func (s *State) CheckAction(action Action) error {
	ability := s.abilityNamed(action.Name)
	if ability < 0 {
		return NoSuchAction
	}
	if ready, err := s.Ready(action.Name); !ready {
		return refusalOr(err, Unavailable)
	}
	if len(action.Cells) != len(s.Abilities()[ability].Targets) {
		return WrongTarget
	}
	for i, p := range action.Cells {
		offered, err := s.offered(ability, action.Cells[:i])
		if err != nil || !s.board.Contains(p) || !offered.Has(p) {
			return refusalOr(err, WrongTarget)
		}
		if admitted, err := s.admits(ability, action.Cells[:i], p); !admitted {
			return refusalOr(err, WrongTarget)
		}
	}
	return nil
}

// LegalActions lists up to limit of the actions that can be made: those that are needed, or the aids.
func (s *State) LegalActions(needed bool, limit int) (actions []Action, err error) {
	for _, ability := range s.Abilities() {
		if ability.Needed == needed && !ability.Incoming && err == nil {
			actions, err = s.Completions(actions, Action{Name: ability.Name}, limit)
		}
	}
	return actions, err
}

// Completions appends the ways to finish an action whose picks so far are legal, until actions has limit of them.
func (s *State) Completions(actions []Action, begun Action, limit int) ([]Action, error) {
	if ready, err := s.Ready(begun.Name); !ready {
		return actions, err
	}
	list := actionList{state: s, ability: s.abilityNamed(begun.Name), actions: actions, limit: limit}
	err := list.complete(begun)
	return list.actions, err
}

// actionList gathers the moves of one ability.
type actionList struct {
	state                    *State
	ability, limit, deadEnds int
	actions                  []Action
}

func (l *actionList) complete(begun Action) error {
	if len(l.actions) >= l.limit {
		return nil
	}
	if len(begun.Cells) == len(l.state.Abilities()[l.ability].Targets) {
		l.actions = append(l.actions, begun)
		return nil
	}
	choices, err := l.state.Choices(begun)
	if err == nil && choices == (Cells{}) {
		l.deadEnds++
	}
	if l.deadEnds > MostDeadPicks {
		return l.state.script.(Actor).TooManyPicks(l.ability)
	}
	for p := range choices.Points() {
		err = l.complete(begun.With(p))
		if err != nil || len(l.actions) >= l.limit {
			break
		}
	}
	return err
}

// With gives the action with one more pick.
func (a Action) With(p Point) Action { return Action{a.Name, append(slices.Clip(a.Cells), p)} }

// Preview gives what a legal action would do by itself, before gravity and other scripts' hooks.
func (s *State) Preview(action Action) (Events, error) {
	var events Events
	trial := s.Clone()
	joined, err := trial.perform(action, &events)
	if err != nil || joined == nil {
		return events, err
	}
	path, err := trial.pathThrough(joined)
	events.add(Event{Kind: Linked, From: joined[0], To: joined[len(joined)-1], Path: path})
	for _, p := range joined {
		trial.remove(p, &events)
	}
	return events, err
}

// RehearseAction is Rehearse for an action. It gives the tiles that went as a match.
func (s *State) RehearseAction(action Action) ([]Tile, error) {
	joined, err := s.act(action, nil)
	if err == nil {
		err = s.judge(nil)
	}
	s.judgeClock(nil)
	return joined, err
}

func (s *State) perform(action Action, events *Events) ([]Point, error) {
	turn := &Turn{s, events}
	turn.Restock(action.Name, -1)
	events.add(Event{Kind: Acted, Name: action.Name, Path: action.Cells})
	return s.script.(Actor).Act(turn, s.abilityNamed(action.Name), action.Cells)
}

// act plays an action. Gravity and refills follow one that has changed the board.
func (s *State) act(action Action, events *Events) (joined []Tile, err error) {
	var refillable *Cells
	if s.refills() {
		refillable = new(s.board.Occupied())
	}
	count, hash := s.board.count, s.board.hash
	cells, err := s.perform(action, events)
	if err != nil {
		return nil, err
	}
	if cells != nil {
		joined, err = s.join(cells, events)
		if err != nil {
			return nil, err
		}
	} else if s.board.hash == hash {
		return nil, nil
	}
	gone := max(count-s.board.count, len(joined))
	return joined, s.settle(refillable, gone-gone%s.rules.SetSize(), events)
}
