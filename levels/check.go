package levels

import (
	"context"
	"errors"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
)

// Check proves the deals of seeds 1 to deals winnable, or says why not. Where no winning
// line is found within the budget or before ctx ends, it warns that the level is not proven.
// A level with scripts is also played through, so that errors in late hooks show.
func (l *Level) Check(ctx context.Context, deals int) (solve.Verdict, diag.List) {
	verdict, problems := l.until(ctx).check(ctx, deals)
	return verdict, l.blameLevel(problems)
}

func (l *Level) check(ctx context.Context, deals int) (solve.Verdict, diag.List) {
	if err := l.checkSymmetry(); isFault(ctx, err) {
		return solve.Unknown, diag.List{diag.From(l.Path.String(), err)}
	}
	verdict, problems := l.prove(ctx, deals)
	if l.script != nil && !problems.HasErrors() {
		if err := l.playThrough(ctx); isFault(ctx, err) {
			return solve.Unknown, diag.List{diag.From(l.Path.String(), err)}
		}
	}
	return verdict, problems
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

func (l *Level) prove(ctx context.Context, deals int) (solve.Verdict, diag.List) {
	file := l.Path.String()
	obstacle, found, err := l.Recipe.Obstacle()
	if isFault(ctx, err) {
		return solve.Unknown, diag.List{diag.From(file, err)}
	}
	if found {
		return solve.Impossible, diag.List{l.obstacleProblem(obstacle)}
	}
	if l.Recipe.Dealt() == 0 && !l.Recipe.Rules.Endless && l.Recipe.Rules.Script == nil {
		deals = 1 // every seed gives the same game
	}
	verdict := solve.Solved
	var problems diag.List
	first := 1
	if l.seed > 0 {
		first, deals = l.seed, 1 // no other deal is ever played
	}
	for seed := first; seed < first+deals && verdict == solve.Solved; seed++ {
		deal, err := l.Recipe.Deal(ctx, uint64(seed))
		if isFault(ctx, err) {
			return solve.Unknown, diag.List{diag.From(file, err)}
		}
		switch verdict = deal.Verdict; {
		case verdict == solve.Impossible:
			problem := l.boardProblem(i18n.M("this level cannot be won: every order of play ends with tiles that cannot go"), i18n.M("move some tiles or walls, or allow more turns"))
			problems.Add(l.blameScriptedLoss(problem, i18n.M("this level cannot be won: every order of play is lost"), deal.Opening))
		case verdict == solve.Unknown && (seed == first || ctx.Err() == nil):
			problem := l.boardProblem(i18n.M("not proven: no winning line was found for seed %d", seed), i18n.M("make the level smaller or its rules looser"))
			problem.Severity = diag.Warning
			problems.Add(l.blameScriptedLoss(problem, problem.Cause, deal.Opening))
		case verdict == solve.Unknown:
			return solve.Solved, nil // out of time, with every deal so far proven
		}
	}
	if goal := l.Recipe.Rules.Goal.Score; goal > engine.PairScore*l.pairs() && !l.Recipe.Rules.Endless && l.Recipe.Rules.Script == nil {
		problems.Warn(file, l.Line("goal"), i18n.M("only combos reach %d points, so a slow player can clear the board and lose", goal),
			i18n.M("lower the goal, or add tiles or refills"))
	}
	return verdict, problems
}

func (l *Level) boardProblem(cause, fix i18n.Message, cells ...engine.Point) diag.Problem {
	return l.onBoard(l.problemAt(cause, fix, cells...))
}

func (l *Level) obstacleProblem(obstacle solve.Obstacle) diag.Problem {
	p := obstacle.Point
	switch {
	case obstacle.Kind == solve.WalledIn:
		return l.boardProblem(i18n.M("this level cannot be won: walls shut the tile at [%d, %d] in with no partner", p.X, p.Y),
			i18n.M("open a wall, or give each walled-off part an even number of tiles"), p)
	case obstacle.Kind == solve.Unreachable:
		return l.boardProblem(i18n.M("this level cannot be won: no line can ever join the tile at [%d, %d] to a partner", p.X, p.Y),
			i18n.M("move some tiles or walls, or allow more turns"), p)
	case p == engine.Point{}:
		problem := l.boardProblem(i18n.M("the tiles cannot all be paired off: a tile of picture %d is left over", obstacle.Picture),
			i18n.M("change pictures or the rule's options, so that each picture has a partner"))
		return l.onKey(problem, "pictures", "rules", "script")
	}
	return l.boardProblem(i18n.M("the tiles cannot all be paired off: picture %d at [%d, %d] is left over", obstacle.Picture, p.X, p.Y),
		i18n.M("add or remove one"), p)
}
