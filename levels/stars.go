package levels

import (
	"cmp"

	"lianliankan/engine"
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
	default:
		level.stars, level.byPairs = starsForPairs(cmp.Or(r.rules.Goal.Pairs, level.pairs())), true
	}
}
