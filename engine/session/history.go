package session

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// Step is a move in a game's record.
type Step struct {
	Move engine.Move
	// ByPlayer is false for what the game did by itself: automatic shuffles and timers.
	// Undo takes those back together with the player's move before them.
	ByPlayer bool
}

// keepEvery is how often a whole state is kept. The ones between are replayed.
const keepEvery = 8

// history holds the steps played. Position i is the game after i of them.
type history struct {
	steps     []Step
	positions []position
	// undone holds the steps that redo would play, in order.
	undone []Step
}

type position struct {
	kept *engine.State
	solve.Result
}

func (h *history) begin(state *engine.State, result solve.Result) {
	h.positions = []position{{kept: state, Result: result}}
}

func (h *history) now() *position { return &h.positions[len(h.steps)] }

func (h *history) push(step Step, after *engine.State) {
	var reached position
	// The rest of a line is still a proof, unless the time that passed could matter.
	timeless := after.Script() == nil && after.Rules().Goal.Score == 0
	if line := h.now().Line; timeless && len(line) > 1 && step.Move.Kind == engine.Match && step.Move.Pair.Is(line[0]) {
		reached.Result = solve.Result{Verdict: solve.Solved, Line: line[1:]}
	}
	if timeless && step.Move.Kind == engine.Match && h.now().Verdict == solve.Impossible {
		reached.Verdict = solve.Impossible
	}
	if h.steps = append(h.steps, step); len(h.steps)%keepEvery == 0 {
		reached.kept = after
	}
	h.positions = append(h.positions, reached)
}

// stateAt gives a copy of the game after count steps.
func (h *history) stateAt(count int) (*engine.State, error) {
	from := count - count%keepEvery
	state := h.positions[from].kept.Clone()
	for _, step := range h.steps[from:count] {
		if err := state.Apply(step.Move, nil); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (h *history) shuffles() int {
	count := 0
	for _, step := range h.steps {
		if step.ByPlayer && step.Move.Kind == engine.Shuffle {
			count++
		}
	}
	return count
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

// playerStepsFrom counts the player's steps from an index on.
func (h *history) playerStepsFrom(first int) int {
	count := 0
	for _, step := range h.steps[first:] {
		if step.ByPlayer {
			count++
		}
	}
	return count
}

// CanUndo reports whether there is a move to take back. A game that was lost can be taken
// back too, unless it was lost to the clock.
func (s *Session) CanUndo() bool {
	return s.Left().Undos != 0 && s.history.lastPlayerStep() >= 0 && s.canGoBack()
}

func (s *Session) canGoBack() bool {
	outcome := s.state.Outcome()
	return s.accepting() && !s.watching && outcome.Status != engine.Won && outcome.Cause != engine.TimeUp
}

// Undo takes back the player's last move, and reports whether it did. The clock runs on.
func (s *Session) Undo() bool {
	return s.CanUndo() && s.goBack(s.history.lastPlayerStep())
}

// goBack returns to the position before the step at an index, spending an undo for each move.
func (s *Session) goBack(index int) bool {
	h := &s.history
	var state *engine.State
	if state, s.fault = h.stateAt(index); s.fault != nil {
		return false
	}
	if state.Rules().TimeLimit > 0 && state.Allowance() <= s.clock.millis() && !s.watching {
		return false // giving back a time bonus would end the game
	}
	if !s.watching {
		s.undos += h.playerStepsFrom(index)
	}
	s.clock.rewindTo(h.steps[index].Move.At)
	h.undone = slices.Concat(h.steps[index:], h.undone)
	h.steps, h.positions = h.steps[:index], h.positions[:index+1]
	s.state, s.selected, s.hinted = state, 0, false
	s.adviser.stop()
	s.ponder()
	return true
}

// CanRedo reports whether there is an undone move to play again.
func (s *Session) CanRedo() bool { return s.inPlay() && !s.watching && len(s.history.undone) > 0 }

// Redo plays the last undone move exactly as it was, and reports whether it did.
func (s *Session) Redo() bool {
	if !s.CanRedo() {
		return false
	}
	h, before := &s.history, len(s.history.steps)
	for len(h.undone) > 0 && (len(h.steps) == before || !h.undone[0].ByPlayer) && s.apply(h.undone[0]) == nil {
		s.clock.rewindTo(h.undone[0].Move.At)
		h.undone = h.undone[1:]
	}
	s.settle()
	return len(h.steps) > before
}
