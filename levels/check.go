package levels

import (
	"context"
	"errors"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// CheckOptions tune Examine.
type CheckOptions struct {
	// Deals is how many to prove, from seed 1.
	Deals int
	// ThemeHas says whether the theme that the level names has art for a mark. If nil, it may have.
	ThemeHas func(mark string) bool
}

// Report is what Examine has found.
type Report struct {
	Verdict  solve.Verdict
	Problems diag.List
	// Proven counts the deals with a winning line, out of Wanted: 1 for a level that has only one.
	// If the verdict is Solved and some are missing, time ran out.
	Proven, Wanted int
}

// Check is Examine, for the verdict and the problems alone.
func (l *Level) Check(ctx context.Context, deals int) (solve.Verdict, diag.List) {
	report := l.Examine(ctx, CheckOptions{Deals: deals})
	return report.Verdict, report.Problems
}

// Examine proves some deals winnable, or says why not. Where no winning line is found within
// the budget or before ctx ends, it warns that the level is not proven. A level with scripts is
// also played through, so that errors in late hooks show, and what was written to no effect.
func (l *Level) Examine(ctx context.Context, options CheckOptions) Report {
	e := examination{Level: l.until(ctx), options: options, firstSeed: max(l.seed, 1), Report: Report{Wanted: options.Deals}}
	if rules := l.Recipe.Rules; l.seed > 0 || l.Recipe.Dealt() == 0 && !rules.Endless && rules.Script == nil {
		e.Wanted = 1 // every game is the same
	}
	if err := e.run(ctx); isFault(ctx, err) {
		e.Verdict, e.Problems = solve.Unknown, diag.List{diag.From(l.Path.String(), err)}
	}
	e.Problems = l.blameLevel(e.Problems)
	return e.Report
}

type examination struct {
	*Level
	Report
	options   CheckOptions
	firstSeed int
}

// run plays the first deal through before it proves the others, which may take all the time.
// Its error comes from a script.
func (e *examination) run(ctx context.Context) error {
	if err := e.checkSymmetry(); isFault(ctx, err) {
		return err
	}
	first, err := e.proveFirst(ctx)
	if err != nil || e.Problems.HasErrors() {
		return err
	}
	if e.script != nil && first.Opening.Board != nil {
		if err := e.watchPlay(ctx, first); isFault(ctx, err) {
			return err
		}
	}
	for e.Verdict == solve.Solved && e.Proven < e.Wanted {
		seed := e.firstSeed + e.Proven
		deal, err := e.Recipe.Deal(ctx, uint64(seed))
		if isFault(ctx, err) {
			return err
		}
		if deal.Verdict == solve.Unknown && ctx.Err() != nil {
			break // out of time, with every deal so far proven
		}
		e.note(deal, seed)
	}
	if goal := e.Recipe.Rules.Goal.Score; goal > engine.PairScore*e.pairs() && !e.Recipe.Rules.Endless && e.script == nil {
		e.Problems.Warn(e.Path.String(), e.Line("goal"), i18n.M("only combos reach %d points, so a slow player can clear the board and lose", goal),
			i18n.M("lower the goal, or add tiles or refills"))
	}
	return nil
}

// proveFirst looks for reasons why no deal can be won. A script may outwit those, so there
// they count only if the first deal has no winning line.
func (e *examination) proveFirst(ctx context.Context) (solve.Deal, error) {
	obstacle, blocked, err := e.Recipe.Obstacle()
	if isFault(ctx, err) {
		return solve.Deal{}, err
	}
	var deal solve.Deal
	lost := e.certainLoss()
	if !blocked || e.script != nil {
		dealing, stop := withTimeToSpare(ctx)
		defer stop()
		deal, err = e.Recipe.Deal(dealing, uint64(e.firstSeed))
		if isFault(ctx, err) {
			return deal, err
		}
	}
	switch {
	case blocked && deal.Verdict != solve.Solved:
		e.Verdict, e.Problems = solve.Impossible, diag.List{e.obstacleProblem(obstacle)}
	case lost != nil && deal.Verdict == solve.Unknown:
		e.Verdict, e.Problems = solve.Impossible, diag.List{e.certainLossProblem(lost)}
	default:
		e.note(deal, e.firstSeed)
	}
	return deal, nil
}

// withTimeToSpare ends a little before ctx, which leaves time for the trial games that say why a deal failed.
func withTimeToSpare(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)*7/8)
	}
	return ctx, func() {}
}

// note counts a deal, or says what is wrong with it.
func (e *examination) note(deal solve.Deal, seed int) {
	e.Verdict = deal.Verdict
	switch deal.Verdict {
	case solve.Solved:
		e.Proven++
	case solve.Impossible:
		problem := e.boardProblem(i18n.M("this level cannot be won: every order of play ends with tiles that cannot go"), i18n.M("move some tiles or walls, or allow more turns"))
		e.Problems.Add(e.blameScriptedLoss(problem, i18n.M("this level cannot be won: every order of play is lost"), deal.Opening))
	case solve.Unknown:
		problem := e.boardProblem(i18n.M("not proven: no winning line was found for seed %d", seed), i18n.M("make the level smaller or its rules looser"))
		problem.Severity = diag.Warning
		e.Problems.Add(e.blameScriptedLoss(problem, problem.Cause, deal.Opening))
	}
}

func (e *examination) watchPlay(ctx context.Context, deal solve.Deal) error {
	err := e.playThrough(ctx, deal, func(state *engine.State, events engine.Events) {
		e.Problems.Add(e.undrawnMarks(state, e.options.ThemeHas)...)
		e.Problems.Add(e.undrawnIcons(state, events, e.options.ThemeHas)...)
	})
	if err == nil {
		e.Problems.Add(e.undoneTiles()...)
		e.Problems.Add(e.idleOptions(ctx, deal)...)
	}
	return err
}

// until gives the level with scripts that stop when ctx ends.
func (l *Level) until(ctx context.Context) *Level {
	if l.script == nil {
		return l
	}
	bounded, rules := *l, *l.Recipe.Rules
	bounded.script = l.script.Until(ctx)
	rules.Script, bounded.Recipe.Rules = bounded.script, &rules
	return &bounded
}

// isFault tells a script's error from its being stopped by ctx.
func isFault(ctx context.Context, err error) bool { return err != nil && !errors.Is(err, ctx.Err()) }
