package levels

import (
	"maps"
	"slices"
	"strings"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// blameScriptedLoss gives a problem with a deal another cause, and the line of the rules, if
// a script ends a trial game of it.
func (l *Level) blameScriptedLoss(problem diag.Problem, cause i18n.Message, opening engine.Opening) diag.Problem {
	const games = 4
	if l.script == nil || opening.Board == nil { // a deal that was cut short has no board
		return problem
	}
	for game := range games {
		t := trial{random: engine.Random(opening.Seed + uint64(game))}
		if t.play(l.Recipe.Rules, opening) != nil {
			break
		}
		if fix := t.advice(); !fix.IsZero() {
			problem.Cause, problem.Fix = cause, fix
			return l.onKey(problem, "rules", "script")
		}
	}
	return problem
}

// advice quotes how a script or its timer ended the game, or is empty.
func (t *trial) advice() i18n.Message {
	reason, pace := i18n.Variants(t.state.Outcome().Reason), seconds(solve.Pace)
	// A game that was lost with the board cleared did not lack time.
	switch lost, hurried := isScriptedLoss(t.state), t.timed && t.state.ToClear() > 0; {
	case hurried && lost && !reason.IsZero():
		return i18n.M("allow more time or room: at a move every %g seconds, a trial game was lost after %g seconds with “%s”", pace, seconds(t.state.Time()), reason)
	case hurried && lost:
		return i18n.M("allow more time or room: at a move every %g seconds, a trial game was lost after %g seconds", pace, seconds(t.state.Time()))
	case t.firedAt > 0 && t.stranded:
		return i18n.M("see what the timer does: after it fired at %g seconds, a trial game had no move left, and no shuffle could give one", seconds(t.firedAt))
	case lost && !reason.IsZero():
		return i18n.M("see that the board can meet its rules' options: a trial game was lost with “%s”", reason)
	}
	return i18n.Message{}
}

func seconds(time engine.Millis) float64 { return float64(time) / 1000 }

// certainLossProblem is the error for a level whose every game comes to this end.
func (l *Level) certainLossProblem(end *engine.State) diag.Problem {
	cause := i18n.N(end.Pairs(), "this level cannot be won: however it is played, its rules end it after %d move", "this level cannot be won: however it is played, its rules end it after %d moves", end.Pairs())
	if reason := end.Outcome().Reason; len(reason) > 0 {
		cause = i18n.M("%s, with “%s”", cause, i18n.Variants(reason))
	}
	return l.onKey(l.boardProblem(cause, i18n.M("see that the board, with its %d pairs, can meet its rules' options", l.pairs())), "rules", "script")
}

// blameLevel moves the problems that lie in bundled plugins, which no author can edit, to
// the line where the level lists its plugins, or to a value in the legend that is to blame.
func (l *Level) blameLevel(problems diag.List) diag.List {
	for i, problem := range problems {
		isBundled := strings.HasPrefix(problem.File, BundledPlugins().String()+"/")
		if odd, found := l.oddProperty(problem.File); found && problem.Severity == diag.Error {
			if !isBundled {
				odd.Cause = i18n.M("%s (%s: %s)", odd.Cause, problem.Place(), problem.Cause)
			}
			problems[i] = odd
		} else if isBundled {
			problems[i].File, problems[i].Line = l.Path.String(), l.Line("rules")
			problems[i].Cause = i18n.M("a bundled plugin does not fit this level (%s: %s)", problem.Place(), problem.Cause)
			problems[i].Fix = i18n.M("check its options and its tiles' properties against the board and the pictures")
		}
	}
	return problems
}

// oddProperty finds a value in the legend that is not a number, where the special tiles of
// the plugin in a file have one. Some plugins take either, so it is suspect only once one fails.
func (l *Level) oddProperty(file string) (diag.Problem, bool) {
	i := slices.IndexFunc(l.uses, func(use scripting.Use) bool { return use.Plugin.File == file })
	if i < 0 {
		return diag.Problem{}, false
	}
	for _, letter := range slices.Sorted(maps.Keys(l.Legend)) {
		for _, given := range l.Legend[letter].properties {
			for _, tile := range l.uses[i].Plugin.Tiles {
				usual := (&yamlfile.Node{Kind: yamlfile.Map, Entries: tile.Properties}).Get(given.Key)
				if usual != nil && scripting.IsNumber(usual) && !scripting.IsNumber(given.Value) && !given.Value.Is("true", "yes", "false", "no") {
					doc := yamlfile.Doc{File: given.Value.File}
					doc.Expected(given.Value, i18n.M("a number with no quotes, as in `%s: %s`", given.Key, usual.Text))
					return doc.Problems[0], true
				}
			}
		}
	}
	return diag.Problem{}, false
}

// onKey moves a problem to the file and line that set the first of the keys that is set.
func (l *Level) onKey(problem diag.Problem, keys ...string) diag.Problem {
	for _, key := range keys {
		if file, isSet := l.setIn[key]; isSet {
			problem.File = file
			if len(problem.Cells) == 0 || key != "layout" {
				problem.Line = l.lines[key]
			}
			break
		}
	}
	return problem
}

// onBoard moves a problem of the board to where the board was set.
func (l *Level) onBoard(problem diag.Problem) diag.Problem { return l.onKey(problem, "layout", "size") }

// problemAt is an error on the line of the last cell's row.
func (l *Level) problemAt(cause, fix i18n.Message, cells ...engine.Point) diag.Problem {
	problem := diag.New(l.Path.String(), max(l.lines["layout"], l.Line("size")), cause, fix)
	for _, p := range cells {
		problem.Cells = append(problem.Cells, [2]int{p.X, p.Y})
		if p.Y <= len(l.rowLines) {
			problem.Line = l.rowLines[p.Y-1]
		}
	}
	return problem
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
