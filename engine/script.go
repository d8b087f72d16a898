package engine

// Script changes the rules of a game. It is a value: all that it remembers is copied by
// Clone, which is what keeps undo, replays and the solver exact. Hooks that take a *State
// only ask, and must change nothing.
type Script interface {
	// Clone may be called on one script from several goroutines at once.
	Clone() Script
	// Hash is the same for two copies that remember the same things.
	Hash() uint64
	Traits() Traits

	Setup(t *Turn) error
	// Match leaves the pair to the level's own rule unless it has answered.
	Match(s *State, a, b Placed) (matching, answered bool, err error)
	CanPick(s *State, tile Placed) (bool, error)
	// After a pair is taken off and scored come OnMatch, gravity, Settle, the reserve, and Refill.
	OnMatch(t *Turn, m Matched) error
	Settle(t *Turn) error
	Refill(t *Turn) error
	OnTimer(t *Turn, name string) error
	// OnStuck may make a move possible; if there still is none, the default follows.
	OnStuck(t *Turn) error
	// Outcome leaves the game to the level's goal by answering Playing.
	Outcome(s *State) (Outcome, error)
}

// ClockWatcher is a Script whose Outcome may change with nothing but the time.
type ClockWatcher interface {
	// WatchesClock reports whether the last Outcome read the time. It is then asked again each second.
	WatchesClock() bool
}

// Weigher is a Script that knows how much memory a copy of it takes, so that a search can hold fewer.
type Weigher interface {
	// Weight is in bytes, and the same on every platform.
	Weight() int
}

// Traits says which hooks a script has, so that the others cost nothing.
type Traits struct {
	Match, CanPick, OnMatch, OnStuck bool
	// Outcome is set only if that hook can win the game.
	Outcome bool
	// Link is set for a Linker, and Shape for a Shaper.
	Link, Shape bool
	// Needed and Aids say which kinds of action an Actor has.
	Needed, Aids bool
}

// Matched is a pair that has just left the board. Its marks can still be read.
type Matched struct {
	A, B Placed
	Path []Point
	// More has the other tiles, where an action matched more than two.
	More []Placed
}

// Mark is something that the player sees on a tile, such as ice or a countdown.
type Mark struct{ Name, Text string }

// NumberMark names the mark whose text is shown in place of the picture.
const NumberMark = "number"

// Gauge is a figure that a script shows beside the board.
type Gauge struct {
	Name    string
	Label   Text
	Value   string
	Picture Picture // shown with the label, if not 0
	// Icon names a picture of the script's own, to show with the label.
	Icon string
	// Of, if not 0, makes the gauge a bar that is Filled so far.
	Filled, Of int
}

// Marks gives a tile's marks, which must not be changed.
func (s *State) Marks(id TileID) []Mark { return s.marks[id] }

// Gauges gives the script's figures, which must not be changed.
func (s *State) Gauges() []Gauge { return s.gauges }
