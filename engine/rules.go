package engine

// Millis is a length of play time in milliseconds.
type Millis int64

// Rules are the parts of a level that hold for a whole game.
type Rules struct {
	Links   Links
	Gravity Gravity
	Goal    Goal
	// TimeLimit of 0 means that a stopwatch runs.
	TimeLimit Millis
	// Endless refills draw on pictures 1 to Pictures, and always leave a move.
	Endless  bool
	Pictures int
	// StuckLoses ends the game when no move is left, where it would be shuffled.
	StuckLoses bool
	// Partners says which pictures go together. It must be symmetric; nil means equal ones.
	Partners func(a, b Picture) bool
	// Singles has the letters of the tiles that need no partner.
	Singles string
	// Set, if above 2, is how many tiles of a picture go at once. Only an action can then match them.
	Set int
	// Script, if not nil, is cloned for each game.
	Script Script
}

// Goal is what wins. The zero value is to clear the board.
type Goal struct {
	Score, Pairs int
	// Time is how long the game must last.
	Time Millis
}

// SetSize is how many tiles go in one match.
func (r *Rules) SetSize() int { return max(r.Set, 2) }

// IsOpenEnded reports whether a game cannot be won, and is played for as long as it lasts.
func (r *Rules) IsOpenEnded() bool {
	return r.Endless && r.Goal == Goal{} && (r.Script == nil || !r.Script.Traits().Outcome)
}

// Opening is a dealt game before its first move. Its tiles need no IDs.
type Opening struct {
	Board *Board
	// Reserve holds the refills, in the order in which they enter.
	Reserve []Tile
	// Seed starts the generator that endless refills and scripts draw on.
	Seed uint64
}

// A match scores PairScore times its place in a run of matches, each made within
// ComboWindow of the last, up to MaxCombo times.
const (
	PairScore          = 10
	MaxCombo           = 5
	ComboWindow Millis = 4000
)

// BestScore is what so many matches score in one unbroken combo.
func BestScore(pairs int) int {
	total := max(pairs-MaxCombo, 0) * comboScore(MaxCombo)
	for combo := 1; combo <= min(pairs, MaxCombo); combo++ {
		total += comboScore(combo)
	}
	return total
}

func comboScore(combo int) int { return PairScore * min(combo, MaxCombo) }
