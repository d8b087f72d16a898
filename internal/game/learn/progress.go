// Package learn takes a player through a word list in rounds, and brings missed words back.
package learn

import (
	"cmp"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"

	"lianliankan/internal/wordlist"
)

// Progress is what a player has done with one list. It knows pairs by their words, so it outlasts
// edits of the list. Its methods give a changed copy.
type Progress struct {
	// Rounds counts those that have ended.
	Rounds int               `json:"rounds"`
	Pairs  map[string]Memory `json:"pairs"`
	// Slips counts the wrong pairings of each pair in the round in hand.
	Slips map[string]int `json:"slips,omitempty"`
}

// Memory is how a pair stands.
type Memory struct {
	// Played is the last round that had it.
	Played int `json:"played"`
	// Owed is how many more times it must be matched without a slip, and Due the round for the next.
	Owed int `json:"owed,omitempty"`
	Due  int `json:"due,omitempty"`
}

// A missed pair comes back in the very next round, and once more after secondLook rounds.
const looksAfterMiss, secondLook = 2, 3

func keyOf(pair wordlist.Pair) string {
	hash := fnv.New64a()
	hash.Write([]byte(pair.Words[0] + "\n" + pair.Words[1]))
	return strconv.FormatUint(hash.Sum64(), 36)
}

func cloned[V any](m map[string]V) map[string]V {
	copied := make(map[string]V, len(m)+1)
	maps.Copy(copied, m)
	return copied
}

// Slip notes a wrong pairing.
func (p Progress) Slip(pair wordlist.Pair) Progress {
	p.Slips = cloned(p.Slips)
	p.Slips[keyOf(pair)]++
	return p
}

// Miss is a pair that was paired wrongly so many times.
type Miss struct {
	wordlist.Pair
	Times int
}

// Missed lists those of the pairs that slipped in the round in hand, the worst first.
func (p Progress) Missed(pairs []wordlist.Pair) (missed []Miss) {
	for _, pair := range pairs {
		if times := p.Slips[keyOf(pair)]; times > 0 {
			missed = append(missed, Miss{pair, times})
		}
	}
	slices.SortStableFunc(missed, func(a, b Miss) int { return b.Times - a.Times })
	return missed
}

// End closes a round in which some pairs were matched. Those that slipped are owed again,
// whether they were matched in the end or not.
func (p Progress) End(matched []wordlist.Pair) Progress {
	if len(matched) == 0 && len(p.Slips) == 0 {
		return p
	}
	p.Rounds++
	p.Pairs = cloned(p.Pairs)
	for _, pair := range matched {
		memory := Memory{Played: p.Rounds, Owed: max(p.Pairs[keyOf(pair)].Owed-1, 0)}
		if memory.Owed > 0 {
			memory.Due = p.Rounds + secondLook
		}
		p.Pairs[keyOf(pair)] = memory
	}
	for key := range p.Slips {
		p.Pairs[key] = Memory{Played: p.Rounds, Owed: looksAfterMiss, Due: p.Rounds + 1}
	}
	p.Slips = nil
	return p
}

// Standing is how far a player is through a list.
type Standing struct {
	// Covered pairs have been played. Shaky ones are among them, and were missed last time.
	Total, Covered, Shaky int
	// Section is that of the first pair that is not covered.
	Section string
}

// Standing counts the pairs that the list has now.
func (p Progress) Standing(pairs []wordlist.Pair) Standing {
	s, found := Standing{Total: len(pairs)}, false
	for _, pair := range pairs {
		memory, covered := p.Pairs[keyOf(pair)]
		switch {
		case covered && memory.Owed == looksAfterMiss:
			s.Covered, s.Shaky = s.Covered+1, s.Shaky+1
		case covered:
			s.Covered++
		case !found:
			s.Section, found = pair.Section, true
		}
	}
	return s
}

// byUrgency parts a list into the pairs that are due again, the longest overdue first, those never
// played, and the rest, the longest ago first.
func (p Progress) byUrgency(pairs []wordlist.Pair) (due, fresh, rest []wordlist.Pair) {
	type known struct {
		wordlist.Pair
		Memory
	}
	var owed, played []known
	for _, pair := range pairs {
		switch memory, covered := p.Pairs[keyOf(pair)]; {
		case !covered:
			fresh = append(fresh, pair)
		case memory.Owed > 0 && memory.Due <= p.Rounds+1:
			owed = append(owed, known{pair, memory})
		default:
			played = append(played, known{pair, memory})
		}
	}
	slices.SortStableFunc(owed, func(a, b known) int { return cmp.Or(b.Owed-a.Owed, a.Due-b.Due) })
	slices.SortStableFunc(played, func(a, b known) int { return a.Played - b.Played })
	for _, k := range owed {
		due = append(due, k.Pair)
	}
	for _, k := range played {
		rest = append(rest, k.Pair)
	}
	return due, fresh, rest
}

// Rows are the missed pairs as a table with a header, which reads back as a word list.
func Rows(missed []Miss, header [3]string) [][]string {
	rows := [][]string{header[:]}
	for _, miss := range missed {
		rows = append(rows, []string{miss.Words[0], miss.Words[1], strconv.Itoa(miss.Times)})
	}
	return rows
}
