package solve

import "lianliankan/engine"

// actionSteps is what listing a position's actions is charged: a script is asked about each tile.
func actionSteps(state *engine.State) int { return 2 + state.Board().Count()/4 }

// branchOnActions tries the needed actions of a position, where no pair has won.
func (s *search) branchOnActions(depth int) Verdict {
	s.budget.spend(actionSteps(&s.frames[depth].state))
	var actions []engine.Action
	actions, s.err = s.frames[depth].state.LegalActions(true, mostBranches)
	if s.err != nil {
		return Unknown
	}
	verdict := Impossible
	if len(actions) == mostBranches {
		verdict = Unknown
	}
	engine.Mix(&s.random, actions)
	for _, action := range actions {
		move := engine.Move{Kind: engine.Act, Action: action}
		switch s.try(depth, move) {
		case Solved:
			s.actions[depth] = action
			return Solved
		case Unknown:
			if s.err != nil || s.budget.left <= 0 {
				return Unknown
			}
			verdict = Unknown
		}
	}
	return verdict
}

// result gives the line that the search has found.
func (s *search) result() Result {
	result := Result{Verdict: Solved, Line: s.line}
	if len(s.actions) > 0 {
		moves := result.Plan()
		for depth, action := range s.actions {
			moves[depth] = engine.Move{Kind: engine.Act, Action: action}
		}
		result = lineOf(Solved, moves)
	}
	return result.followedBy(s.rest)
}
