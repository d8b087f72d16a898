package versus

// A match goes to the first to win RoundsToWin rounds. Drawn rounds are played again, up to MostRounds in all.
const (
	RoundsToWin = 2
	MostRounds  = 5
)

// Match is the winner of each round so far: a seat, or Draw.
type Match []int

// Wins counts the rounds that a seat has won.
func (m Match) Wins(seat int) int {
	wins := 0
	for _, winner := range m {
		if winner == seat {
			wins++
		}
	}
	return wins
}

// Winner gives the seat that leads, or Draw, and whether the match is over.
func (m Match) Winner() (seat int, decided bool) {
	first, second := m.Wins(0), m.Wins(1)
	decided = max(first, second) >= RoundsToWin || len(m) >= MostRounds
	switch {
	case first > second:
		return 0, decided
	case second > first:
		return 1, decided
	}
	return Draw, decided
}
