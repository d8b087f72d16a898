package session

import (
	"context"
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// adviceSteps bounds a search beside the game to a few seconds of one core.
const adviceSteps = 1_000_000

// A position that timers keep changing is looked at again after a rest, which doubles for as
// long as they leave the tiles alone.
const shortestRest, longestRest = time.Second, 32 * time.Second

// afterTimers stands in a finding for the present position, once timers have fired in it.
const afterTimers = -1

// adviser runs one search at a time on another goroutine, on states of its own.
type adviser struct {
	cancel   context.CancelFunc
	findings chan finding
	// present, if not nil, takes the place of what the history knows of its last position.
	present *solve.Result
	// stale is set when timers have fired since the last search began, at a time played.
	stale            bool
	searchedAt, rest time.Duration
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
	a.cancel, a.findings = nil, nil
}

// reset forgets all that was about the position before.
func (a *adviser) reset() {
	a.stop()
	*a = adviser{}
}

// timersFired puts what is known in doubt, and forgets it if the tiles have changed.
func (a *adviser) timersFired(boardChanged bool) {
	a.stale = true
	if boardChanged {
		a.stop()
		a.present, a.rest = new(solve.Result), shortestRest
	}
}

// known is the latest word on the present position.
func (s *Session) known() solve.Result {
	if s.adviser.present != nil {
		return *s.adviser.present
	}
	return s.history.now().Result
}

// searchAgain follows the timers, but not each of them: some fire ten times a second.
func (s *Session) searchAgain() {
	a := &s.adviser
	if _, pending := s.state.NextTimer(); pending && s.hinted && a.present != nil {
		a.stale, a.rest = true, shortestRest // a hint that is left standing may stop winning
	}
	if a.stale && !s.Searching() && s.clock.played >= a.searchedAt+a.rest {
		s.startSearch()
	}
}

// atThisMoment gives a copy of the position, with its clock brought up to the game's.
func (s *Session) atThisMoment() *engine.State {
	present := s.state.Clone()
	now, undone := s.clock.stamp()
	if due, _ := present.NextTimer(); due > now {
		_ = present.PassTime(now, undone, nil) // no script runs before its timer
	}
	return present
}

// startSearch looks for a way to win from the present position, unless one is known.
func (s *Session) startSearch() {
	a, h := &s.adviser, &s.history
	a.stop()
	a.stale, a.searchedAt, a.rest = false, s.clock.played, min(max(2*a.rest, shortestRest), longestRest)
	if s.state.Outcome().Status == engine.Won || s.fault != nil {
		return
	}
	base := max(h.lastWinnable(), 0)
	unknown := func(p position) bool { return p.Verdict == solve.Unknown }
	timePassed := s.state != h.last || a.present != nil
	if !timePassed && !slices.ContainsFunc(h.positions[base:], unknown) {
		return
	}
	kept := h.kept.before(base)
	job := search{
		kept: kept.state.Clone(), toBase: slices.Clone(h.steps[kept.count:base]), base: base, last: h.last.Clone(),
		known: slices.Clone(h.positions[base:]), steps: slices.Clone(h.steps[base:]), line: s.known(),
	}
	if timePassed {
		job.present = s.atThisMoment()
	}
	ctx, cancel := context.WithCancel(context.Background())
	findings := make(chan finding, len(job.known)+1)
	a.cancel, a.findings = cancel, findings
	go func() {
		defer close(findings)
		job.run(ctx, findings)
	}()
}

// search is a copy of all that one search needs.
type search struct {
	// The base is the last position known to be winnable, which is kept and then toBase.
	kept   *engine.State
	toBase []Step
	base   int
	// known and steps run from the base to the last position.
	known []position
	steps []Step
	last  *engine.State
	// present is nil unless time has passed since the last position, from which line won.
	present *engine.State
	line    solve.Result
}

func (j *search) run(ctx context.Context, findings chan<- finding) {
	from, err := replayed(j.kept, j.toBase)
	if err != nil {
		return
	}
	options := solve.Options{Steps: adviceSteps / (1 + j.last.Board().Count()/200), Guide: j.known[0].Guide(from)}
	if from.Script() != nil {
		options.Steps /= 20
	}
	// A script error in a search belongs to a move that the player may never make.
	if j.present != nil {
		result := j.line.From(j.present)
		if result.Verdict != solve.Solved {
			result, _ = solve.Solve(ctx, j.present, options)
		}
		findings <- finding{afterTimers, result}
		if result.Verdict == solve.Unknown {
			return
		}
	}
	// From a lost position, go back to the last one that can still be won.
	for i := len(j.steps); i >= 0 && j.known[i].Verdict != solve.Solved && ctx.Err() == nil; i-- {
		if j.known[i].Verdict == solve.Impossible {
			continue
		}
		state := j.last
		if i < len(j.steps) {
			state, err = replayed(from, j.steps[:i])
			if err != nil {
				return
			}
		}
		result, _ := solve.Solve(ctx, state, options)
		findings <- finding{j.base + i, result}
		if result.Verdict == solve.Solved || i == len(j.steps) && result.Verdict == solve.Unknown {
			return
		}
	}
}

func (s *Session) collectAdvice() {
	for s.adviser.findings != nil {
		select {
		case found, searching := <-s.adviser.findings:
			switch {
			case !searching:
				s.adviser.stop()
			case found.position == afterTimers:
				s.adviser.present = &found.Result
			default:
				s.history.positions[found.position].Result = found.Result
			}
		default:
			return
		}
	}
}

// Searching reports whether a search is running beside the game. Advance collects its findings.
func (s *Session) Searching() bool { return s.adviser.findings != nil }

// Verdict is what is known about winning from here without a shuffle.
func (s *Session) Verdict() solve.Verdict { return s.known().Verdict }
