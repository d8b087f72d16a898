package levels

import (
	"cmp"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

// Stars rates a finished game from 0 to 3. A win earns at least one.
func (l *Level) Stars(state *engine.State) int {
	won := state.Outcome().Status == engine.Won
	if !won && !l.IsOpenEnded() {
		return 0
	}
	stars, scores := 0, l.StarScoresOf(state)
	for stars < len(scores) && state.Score() >= scores[stars] {
		stars++
	}
	if won {
		return max(stars, 1)
	}
	return stars
}

// StarScores gives the scores that earn one, two and three stars in a game that makes all its pairs.
func (l *Level) StarScores() [3]int { return l.stars }

// StarScoresOf gives those scores for one finished game, which a goal or a script may have ended early.
func (l *Level) StarScoresOf(state *engine.State) [3]int {
	if l.byPairs {
		return starsForPairs(state.Pairs())
	}
	return l.stars
}

// starsForPairs asks for 40% and 60% of an unbroken combo's score.
func starsForPairs(pairs int) [3]int {
	best := engine.BestScore(pairs)
	return [3]int{0, best * 4 / 100 * 10, best * 6 / 100 * 10}
}

// deriveStars serves a level that sets none. Open-ended play is measured in boards' worth of
// unbroken combos.
func (r *reader) deriveStars() {
	switch level := r.level; {
	case r.fields["stars"] != nil:
	case level.IsOpenEnded():
		best := engine.BestScore(level.pairs())
		level.stars = [3]int{best / 20 * 10, best, 2 * best}
	case r.rules.Goal.Time > 0:
		// By the pairs made, a player who only waited would have all three.
		const steadyPace = 3000
		pairs := max(int(r.rules.Goal.Time/steadyPace), 1)
		if !r.rules.Endless {
			pairs = min(pairs, level.pairs())
		}
		level.stars = starsForPairs(pairs)
	default:
		level.stars, level.byPairs = starsForPairs(cmp.Or(r.rules.Goal.Pairs, level.pairs())), true
	}
}

const mostStarScore = 100 * mostScore

var starsSchema = keyform.ListOf(keyform.Between(0, mostStarScore), 2, 3).Like("[500, 1500, 2500]")

func (r *reader) readStars(n *yamlfile.Node) bool {
	if len(n.Items) != 2 && len(n.Items) != 3 {
		r.Error(n, i18n.M("stars needs a list of two or three scores"), i18n.M("write %s", "[500, 1500, 2500]"))
		return false
	}
	scores := r.level.stars[3-len(n.Items):]
	for i, item := range n.Items {
		var ok bool
		scores[i], ok = r.Int(item, 0, mostStarScore)
		if !ok {
			return false
		}
	}
	if !slices.IsSorted(scores) {
		r.Error(n, i18n.M("the scores for the stars do not rise"), i18n.M("put the lowest first"))
		return false
	}
	return true
}
