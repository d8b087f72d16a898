package session

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Step is a move in a game's record.
type Step struct {
	Move engine.Move
	// ByPlayer is false for what the game did by itself, such as an automatic shuffle.
	// Undo takes those back together with the player's move before them.
	ByPlayer bool
}

// history holds the steps played. Position i is the game just after i of them, before any
// more time has passed. Timers leave no steps: each move fires those that were due before it.
type history struct {
	steps     []Step
	positions []position
	// undone holds the steps that redo would play, in order.
	undone []Step
	// last is the state of the last position.
	last *engine.State
	kept snapshots
}

type position struct {
	solve.Result
	// These count from the start of the game.
	moves, shuffles, bestCombo int
}

func (h *history) begin(state *engine.State, result solve.Result) {
	h.positions, h.last = []position{{Result: result}}, state
	h.kept.add(0, state)
}

func (h *history) now() *position { return &h.positions[len(h.steps)] }

func (h *history) push(step Step, after *engine.State) {
	before := h.now()
	combo, _ := after.Combo()
	reached := position{moves: before.moves, shuffles: before.shuffles, bestCombo: max(before.bestCombo, combo)}
	if step.ByPlayer {
		reached.moves++
	}
	if step.ByPlayer && step.Move.Kind == engine.Shuffle {
		reached.shuffles++
	}
	// The rest of a line is still a proof, unless the time that passed could matter.
	timeless := after.Script() == nil && after.Rules().Goal.Score == 0 && after.Rules().Goal.Time == 0
	if timeless && len(before.Line) > 1 && step.Move.Kind == engine.Match && step.Move.Pair.Is(before.Line[0]) {
		reached.Result = before.Rest()
	}
	if timeless && step.Move.Kind == engine.Match && before.Verdict == solve.Impossible {
		reached.Verdict = solve.Impossible
	}
	h.steps, h.positions, h.last = append(h.steps, step), append(h.positions, reached), after
	h.kept.add(len(h.steps), after)
}

// cut forgets all after a position, whose state is given.
func (h *history) cut(count int, state *engine.State) {
	h.steps, h.positions, h.last = h.steps[:count], h.positions[:count+1], state
	h.kept.add(count, state)
}

// stateAt gives a copy of the game after count steps.
func (h *history) stateAt(count int) (*engine.State, error) {
	from := h.kept.before(count)
	return replayed(from.state, h.steps[from.count:count])
}

// replayed gives a copy of a state after some more steps.
func replayed(from *engine.State, steps []Step) (*engine.State, error) {
	state := from.Clone()
	for _, step := range steps {
		if err := state.Apply(step.Move, nil); err != nil {
			return nil, err
		}
	}
	return state, nil
}

// lastPlayerStep gives the index of the player's last step, or -1.
func (h *history) lastPlayerStep() int {
	for i, step := range slices.Backward(h.steps) {
		if step.ByPlayer {
			return i
		}
	}
	return -1
}

// movesSince counts the player's steps after a position.
func (h *history) movesSince(count int) int { return h.now().moves - h.positions[count].moves }

// lastWinnable gives the latest position that is known to be winnable, or -1.
func (h *history) lastWinnable() int {
	for i, position := range slices.Backward(h.positions) {
		if position.Verdict == solve.Solved {
			return i
		}
	}
	return -1
}
