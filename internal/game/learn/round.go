package learn

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/wordlist"
)

// Board says how many pairs a round can have.
type Board struct {
	// Most is the level's own limit.
	Most int
	// Fitting gives how many of the first pairs fit the screen. It is nil for a board of a fixed
	// size, which takes exactly Most.
	Fitting func(pairs []wordlist.Pair) int
}

// fewest pairs make a game. The end of a list is topped up with words from before.
const fewest = 4

// Next chooses a round's pairs: missed ones that are due, and then new ones from the first section
// that has any. When all are covered, it goes round the list again.
func (p Progress) Next(pairs []wordlist.Pair, board Board, seed uint64) []wordlist.Pair {
	due, fresh, rest := p.byUrgency(pairs)
	again := len(fresh) == 0
	if again {
		fresh, rest = rest, nil
	}
	section, later := firstSection(fresh, !again)
	// A long list is in order for a reason, such as frequency. A short one varies by deal.
	if !again && len(section) <= 4*board.Most {
		random := engine.Random(seed)
		engine.Mix(&random, section)
	}
	// Missed words take up to half a round, so that the list moves on.
	repeats := min(len(due), max(board.Most/2, board.Most-len(section)))
	queue := slices.Concat(due[:repeats], section)
	if board.Fitting == nil {
		return first(slices.Concat(queue, due[repeats:], later, rest), board.Most)
	}
	count := board.Fitting(first(queue, board.Most))
	if repeats > count/2 && len(section) > 0 && len(queue) > count {
		repeats = max(count/2, count-len(section), min(count-1, 1))
		queue = slices.Concat(due[:repeats], section)
		count = board.Fitting(first(queue, board.Most))
	}
	// Twenty pairs go better as ten and ten than as eighteen and two.
	if room := count - repeats; room > 0 && len(section) > room {
		rounds := (len(section) + room - 1) / room
		count = repeats + (len(section)+rounds-1)/rounds
	}
	if len(queue) < fewest {
		return board.take(first(slices.Concat(queue, due[repeats:], rest, later), fewest))
	}
	return board.take(queue[:count])
}

// take gives as many of the first pairs as the board has room for.
func (b Board) take(pairs []wordlist.Pair) []wordlist.Pair {
	pairs = first(pairs, b.Most)
	if b.Fitting != nil {
		return pairs[:b.Fitting(pairs)]
	}
	return pairs
}

// Drawn chooses the pairs of a shared deal, by the seed alone.
func Drawn(pairs []wordlist.Pair, board Board, seed uint64) []wordlist.Pair {
	random, mixed := engine.Random(seed), slices.Clone(pairs)
	engine.Mix(&random, mixed)
	return board.take(mixed)
}

func first(pairs []wordlist.Pair, count int) []wordlist.Pair { return pairs[:min(len(pairs), count)] }

// firstSection gives the pairs of the first section, with the next ones while they are too few for
// a game. If gathers is set, a section's pairs count wherever they stand, as those of Anki's decks may.
func firstSection(pairs []wordlist.Pair, gathers bool) (section, later []wordlist.Pair) {
	for later = pairs; len(later) > 0 && len(section) < fewest; {
		name, others := later[0].Section, make([]wordlist.Pair, 0, len(later))
		for _, pair := range later {
			if pair.Section == name && (gathers || len(others) == 0) {
				section = append(section, pair)
			} else {
				others = append(others, pair)
			}
		}
		later = others
	}
	return section, later
}
