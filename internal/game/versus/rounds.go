package versus

import "lianliankan/internal/game/record"

// A match goes to the first to win RoundsToWin rounds. Drawn rounds are played again, up to record.MostRounds in all.
const RoundsToWin = 2

// Rounds has the winner of each round so far: a seat, or Draw.
type Rounds []int

// Wins counts the rounds that a seat has won.
func (r Rounds) Wins(seat int) int {
	wins := 0
	for _, winner := range r {
		if winner == seat {
			wins++
		}
	}
	return wins
}

// Winner gives the seat that leads, or Draw, and whether the match is over.
func (r Rounds) Winner() (seat int, decided bool) {
	first, second := r.Wins(0), r.Wins(1)
	decided = max(first, second) >= RoundsToWin || len(r) >= record.MostRounds
	switch {
	case first > second:
		return 0, decided
	case second > first:
		return 1, decided
	}
	return Draw, decided
}
