package table

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/board"
)

// aiming remembers what scripts have answered about an unfinished action, so that they are
// asked when something changes and not in every frame.
type aiming struct {
	in      *engine.State
	begun   engine.Action
	choices *engine.Cells
	marks   []engine.CellMark
	at      engine.Point
	preview engine.Events
}

// aimAt completes what a driver points at with the action that is being made. At is the cell
// that the player may pick next, or the zero Point.
func (t *Table) aimAt(aim *board.Aim, at engine.Point) {
	a, state := &t.aiming, t.Game.State()
	begun, isBegun := t.Game.Aiming()
	if selected, has := t.Game.Selection(); has {
		begun.Cells = []engine.Point{selected}
	}
	if a.in != state || !a.begun.Is(begun) {
		*a = aiming{in: state, begun: begun, marks: pickMarks(state, begun)}
		if isBegun && t.showsChoices(begun) {
			choices, _ := state.Choices(begun) // an error shows when the player picks
			a.choices = &choices
		}
	}
	// Pointing at a direct action's targets must not give them away, as it does not for a pair.
	if aim.Dragged == (engine.Point{}) && a.choices == nil {
		at = engine.Point{}
	}
	if a.at != at {
		a.at, a.preview = at, t.Game.Preview(at)
	}
	aim.Choices, aim.Marks, aim.Preview = a.choices, a.marks, a.preview
	if isBegun {
		aim.Picked = begun.Cells
	}
}

// pickMarks gives each pick the action's mark for it. A tile that is only selected may begin any direct action.
func pickMarks(state *engine.State, begun engine.Action) (marks []engine.CellMark) {
	for _, ability := range state.Abilities() {
		if ability.Marks == nil || ability.Name != begun.Name && (begun.Name != "" || !ability.Direct) {
			continue
		}
		for i, p := range begun.Cells[:min(len(begun.Cells), len(ability.Marks))] {
			marks = append(marks, engine.CellMark{Point: p, Mark: engine.Mark{Name: ability.Marks[i]}})
		}
		break
	}
	return marks
}

// showsChoices holds for an action with a button, and for the pick that settles a drag.
func (t *Table) showsChoices(begun engine.Action) bool {
	ability := t.Game.Ability(begun.Name)
	return !ability.Direct || ability.Targets[len(begun.Cells)-1] == engine.DragTarget
}

// shownHint is a hinted move in one position, as the board draws it.
type shownHint struct {
	in   *engine.State
	move engine.Move
	hint *board.Hint
}

func (t *Table) hintShown() *board.Hint {
	move, _, showing := t.Game.HintedMove()
	if !showing {
		return nil
	}
	h, state := &t.hinted, t.Game.State()
	if h.in != state || h.move.Pair != move.Pair || !h.move.Action.Is(move.Action) {
		*h = shownHint{state, move, t.describeHint(move)}
	}
	return h.hint
}

// describeHint leaves a script's error to be met when the move is made.
func (t *Table) describeHint(move engine.Move) *board.Hint {
	state, hint := t.Game.State(), &board.Hint{}
	if move.Kind == engine.Match {
		hint.Tiles = []engine.Point{move.Pair.A, move.Pair.B}
		hint.Path, _ = state.Path(move.Pair)
		return hint
	}
	for i, p := range move.Action.Cells {
		switch t.Game.Ability(move.Action.Name).Targets[i] {
		case engine.TileTarget:
			hint.Tiles = append(hint.Tiles, p)
		case engine.CellTarget:
			hint.Cells = append(hint.Cells, p)
		case engine.DragTarget:
			hint.Drag = engine.Pair{A: move.Action.Cells[i-1], B: p}
		}
	}
	events, _ := state.Preview(move.Action)
	if i := slices.IndexFunc(events, func(event engine.Event) bool { return event.Kind == engine.Linked }); i >= 0 {
		hint.Path = events[i].Path
	}
	return hint
}
