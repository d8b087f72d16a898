package levels

import (
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
)

// blameScriptedLoss gives a problem with a deal another cause, and the line of the rules, if
// a script ends a trial game of it.
func (l *Level) blameScriptedLoss(problem diag.Problem, cause i18n.Message, opening engine.Opening) diag.Problem {
	reason := l.scriptedLoss(opening)
	if len(reason) == 0 {
		return problem
	}
	problem.Cause, problem.Fix = cause, i18n.M("see that the board can meet its rules' options: a trial game was lost with “%s”", i18n.Variants(reason))
	return l.onKey(problem, "rules", "script")
}

// scriptedLoss gives a script's reason for ending a game, if random play meets one.
func (l *Level) scriptedLoss(opening engine.Opening) engine.Text {
	const games, mostMoves = 4, 500
	if l.script == nil || opening.Board == nil { // a deal that was cut short has no board
		return nil
	}
	random := engine.Random(opening.Seed)
	for range games {
		state, err := engine.Start(l.Recipe.Rules, opening, nil)
		for move := 0; move < mostMoves && err == nil && state.Outcome().Status == engine.Playing; move++ {
			legal, _ := state.LegalPairs(nil, 8)
			if len(legal) == 0 {
				break
			}
			err = state.Apply(engine.Move{Pair: legal[random.Below(len(legal))]}, nil)
		}
		if err != nil {
			return nil
		}
		if outcome := state.Outcome(); outcome.Status == engine.Lost && len(outcome.Reason) > 0 {
			return outcome.Reason
		}
	}
	return nil
}

// blameLevel moves the problems that lie in bundled plugins, which no author can edit, to
// the line where the level lists its plugins.
func (l *Level) blameLevel(problems diag.List) diag.List {
	for i, problem := range problems {
		if strings.HasPrefix(problem.File, BundledPlugins().String()+"/") {
			problems[i].File, problems[i].Line = l.Path.String(), l.Line("rules")
			problems[i].Cause = i18n.M("a bundled plugin does not fit this level (%s: %s)", problem.Place(), problem.Cause)
			problems[i].Fix = i18n.M("check its options and its tiles' properties against the board and the pictures")
		}
	}
	return problems
}
