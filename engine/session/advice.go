package session

import (
	"context"
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// adviceSteps bounds a search beside the game to a few seconds of one core.
const adviceSteps = 1_000_000

// adviser runs one search at a time on another goroutine, on states of its own.
type adviser struct {
	cancel   context.CancelFunc
	findings chan finding
}

// finding is what a search has shown about the position after so many steps.
type finding struct {
	position int
	solve.Result
}

func (a *adviser) stop() {
	if a.cancel != nil {
		a.cancel()
	}
	*a = adviser{}
}

// ponder starts a search from the present position, unless a way to win is known.
func (s *Session) ponder() {
	h := &s.history
	if h.now().Verdict == solve.Solved || s.state.Outcome().Status == engine.Won || s.fault != nil {
		return
	}
	base := max(h.lastWinnable(), 0)
	if !slices.ContainsFunc(h.positions[base:], func(p position) bool { return p.Verdict == solve.Unknown }) {
		return
	}
	from, err := h.stateAt(base)
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	known, steps := slices.Clone(h.positions[base:]), slices.Clone(h.steps[base:])
	findings := make(chan finding, len(known))
	s.adviser = adviser{cancel, findings}
	present := s.state.Clone()
	go func() {
		defer close(findings)
		options := solve.Options{Steps: adviceSteps / (1 + present.Board().Count()/200), Guide: solve.NewGuide(from, known[0].Line)}
		if present.Script() != nil {
			options.Steps /= 20
		}
		// From a lost position, go back to the last one that can still be won.
		for i := len(steps); i >= 0 && known[i].Verdict != solve.Solved && ctx.Err() == nil; i-- {
			if known[i].Verdict == solve.Impossible {
				continue
			}
			state := present
			if i < len(steps) {
				state = from.Clone()
				for _, step := range steps[:i] {
					_ = state.Apply(step.Move, nil) // each was played once already
				}
			}
			// A script error here belongs to a move that the player may never make.
			result, _ := solve.Solve(ctx, state, options)
			findings <- finding{base + i, result}
			if result.Verdict == solve.Solved || i == len(steps) && result.Verdict == solve.Unknown {
				return
			}
		}
	}()
}

func (s *Session) collectAdvice() {
	for s.adviser.findings != nil {
		select {
		case found, searching := <-s.adviser.findings:
			if !searching {
				s.adviser.stop()
				return
			}
			s.history.positions[found.position].Result = found.Result
		default:
			return
		}
	}
}

// Searching reports whether a search is running beside the game. Advance collects its findings.
func (s *Session) Searching() bool { return s.adviser.findings != nil }

// Verdict is what is known about winning from here without a shuffle.
func (s *Session) Verdict() solve.Verdict { return s.history.now().Verdict }

// lastWinnable gives the latest position that is known to be winnable, or -1.
func (h *history) lastWinnable() int {
	for i, position := range slices.Backward(h.positions) {
		if position.Verdict == solve.Solved {
			return i
		}
	}
	return -1
}

// Hint spends a hint, and reports whether one is showing. Asking twice in a position costs one.
func (s *Session) Hint() bool {
	s.collectAdvice()
	if !s.hinted && s.inPlay() && !s.watching && s.Left().Hints != 0 {
		s.hinted = true
		if _, _, showing := s.Hinted(); showing {
			s.hints++
		} else {
			s.hinted = false
		}
	}
	return s.hinted
}

// Hinted gives the hint that is showing. It is the first move of a winning line if one is
// known, and else only a legal move.
func (s *Session) Hinted() (pair engine.Pair, winning, showing bool) {
	if !s.hinted {
		return pair, false, false
	}
	if line := s.history.now().Line; len(line) > 0 {
		return line[0], true, true
	}
	// While the search catches up with a timer, the hint stays where it was.
	for i := len(s.history.steps) - 1; i >= 0 && s.history.steps[i].Move.Kind == engine.Wait; i-- {
		if line := s.history.positions[i].Line; len(line) > 0 && s.state.Check(line[0]) == nil {
			return line[0], false, true
		}
	}
	legal, _ := s.state.LegalPairs(nil, 1)
	if len(legal) == 0 {
		return pair, false, false
	}
	return legal[0], false, true
}

// Rewindable gives the number of moves back to the last position that can be won, when
// this one is proven lost and the undos allow going there. Otherwise it is 0.
func (s *Session) Rewindable() int {
	target := s.history.lastWinnable()
	if s.Verdict() != solve.Impossible || s.Searching() || target < 0 || !s.canGoBack() {
		return 0
	}
	moves := s.history.playerStepsFrom(target)
	if left := s.Left().Undos; left != Unlimited && left < moves {
		return 0
	}
	return moves
}

// Rewind goes back to the last position that can be won, and reports whether it did.
func (s *Session) Rewind() bool {
	return s.Rewindable() > 0 && s.goBack(s.history.lastWinnable())
}

// CanWatch reports whether a winning line is known, from here or from an earlier position.
func (s *Session) CanWatch() bool {
	return s.state.Outcome().Status != engine.Won && s.history.lastWinnable() >= 0 && !s.Shuffling()
}

// Watch hands the game to the solution, from the last position known to be winnable, and
// reports whether it did. The clock stops, and the game sets no record.
func (s *Session) Watch() bool {
	s.collectAdvice()
	if !s.CanWatch() {
		return false
	}
	s.watching, s.unranked, s.selected, s.hinted = true, true, 0, false
	if target := s.history.lastWinnable(); target < len(s.history.steps) {
		s.watching = s.goBack(target)
	}
	return s.watching
}

// Watching reports whether the solution is playing.
func (s *Session) Watching() bool { return s.watching }

// StopWatching gives the game back to the player.
func (s *Session) StopWatching() {
	if !s.watching {
		return
	}
	s.watching = false
	s.clock.rewindTo(s.state.Time())
	s.settle()
}

// WatchNext plays the solution's next move.
func (s *Session) WatchNext() {
	line := s.history.now().Line
	if !s.watching || !s.inPlay() {
		return
	}
	// The line was proven with no time passing.
	if len(line) == 0 || s.apply(Step{Move: engine.Move{Pair: line[0], At: s.state.Time()}, ByPlayer: true}) != nil {
		s.StopWatching()
		return
	}
	s.history.undone = nil
	if len(line) > 1 {
		s.history.now().Result = solve.Result{Verdict: solve.Solved, Line: line[1:]}
	}
}
