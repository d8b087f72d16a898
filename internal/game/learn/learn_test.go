package learn

import (
	"fmt"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/wordlist"
)

func listOf(sections ...int) (pairs []wordlist.Pair) {
	for unit, count := range sections {
		for range count {
			pairs = append(pairs, wordlist.Pair{Words: [2]string{fmt.Sprint("w", len(pairs)), fmt.Sprint("m", len(pairs))}, Section: fmt.Sprint("Unit ", unit+1)})
		}
	}
	return pairs
}

func screenFor(count int) Board {
	return Board{Most: 18, Fitting: func(pairs []wordlist.Pair) int { return min(len(pairs), count) }}
}

func TestRoundsGoEvenlyThroughEachSectionAndThenRoundAgain(t *testing.T) {
	pairs, progress := listOf(20, 7, 2), Progress{}
	var got []string
	for seed := range uint64(6) {
		round := progress.Next(pairs, screenFor(12), seed)
		progress = progress.End(round)
		got = append(got, fmt.Sprint(round[0].Section, ": ", len(round), " to ", progress.Standing(pairs).Covered))
	}
	want := []string{"Unit 1: 10 to 10", "Unit 1: 10 to 20", "Unit 2: 7 to 27", "Unit 3: 4 to 29", "Unit 1: 9 to 29", "Unit 1: 9 to 29"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestSectionsThatAreMixedOrTinyStillMakeRounds(t *testing.T) {
	mixed := listOf(12)
	for i := range mixed {
		mixed[i].Section = fmt.Sprint("Deck ", i%2)
	}
	round := Progress{}.Next(mixed, screenFor(12), 1)
	if len(round) != 6 || slices.ContainsFunc(round, func(pair wordlist.Pair) bool { return pair.Section != "Deck 0" }) {
		t.Errorf("%v", round)
	}
	tiny := listOf(1, 1, 1, 1, 1, 1, 1, 1)
	progress := Progress{}.End(tiny[:4])
	if covered := progress.End(progress.Next(tiny, screenFor(12), 1)).Standing(tiny).Covered; covered != 8 {
		t.Errorf("%d are covered", covered)
	}
}

func TestAMissedPairComesBackTwice(t *testing.T) {
	pairs := listOf(200)
	progress := Progress{}.Slip(pairs[3]).Slip(pairs[5]).Slip(pairs[5])
	if missed := progress.Missed(pairs); len(missed) != 2 || missed[0] != (Miss{pairs[5], 2}) {
		t.Errorf("%v", missed)
	}
	progress = progress.End(pairs[:10])
	if standing := progress.Standing(pairs); standing != (Standing{200, 10, 2, "Unit 1"}) {
		t.Errorf("%+v", standing)
	}
	var rounds []int
	for range 10 {
		round := progress.Next(pairs, screenFor(10), 1)
		if progress = progress.End(round); slices.Contains(round, pairs[3]) {
			rounds = append(rounds, progress.Rounds)
		}
	}
	if !slices.Equal(rounds, []int{2, 5}) {
		t.Errorf("it came in the rounds %v", rounds)
	}
}

// However badly a simulated player does, each round is one that the board takes, and the list is covered.
func TestEveryListIsCovered(t *testing.T) {
	random := engine.Random(1)
	for range 300 {
		pairs, progress := listOf(1+random.Below(30), random.Below(4), random.Below(20)), Progress{}
		board := screenFor(1 + random.Below(18))
		board.Most = min(board.Most, len(pairs))
		if random.Below(2) == 0 {
			board = Board{Most: 1 + random.Below(len(pairs))}
		}
		for rounds := 0; progress.Standing(pairs).Covered < len(pairs); rounds++ {
			round := progress.Next(pairs, board, random.Next())
			takes := len(round) > 0 && len(board.take(round)) == len(round) && (board.Fitting != nil || len(round) == board.Most)
			if !takes || rounds > len(pairs) || len(wordlist.WithoutRepeats(slices.Clone(round))) < len(round) {
				t.Fatalf("round %d of %d pairs, %d at most: %v", rounds, len(pairs), board.Most, round)
			}
			for _, pair := range round[:random.Below(len(round)+1)] {
				progress = progress.Slip(pair)
			}
			progress = progress.End(round)
		}
	}
}
