package table

import (
	"time"

	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

// Solution drives a table along the solver's line, while its session is Watching.
type Solution struct {
	// Speed multiplies the pace.
	Speed float64

	// waited is the time since the last move.
	waited time.Duration
	begun  bool
}

// Advance plays the next move when it is due. The first waits a little longer.
func (s *Solution) Advance(t *Table, elapsed time.Duration) {
	t.Game.Advance(elapsed)
	if t.Game.Paused() {
		s.waited, s.begun = 0, false
		return
	}
	beat := 900 * time.Millisecond
	if s.begun {
		beat = time.Duration(float64(600*time.Millisecond) / s.Speed)
	}
	s.waited += elapsed
	if s.waited >= beat {
		s.waited, s.begun = 0, true
		t.Game.WatchNext()
	}
}

// Act takes no input.
func (*Solution) Act(*Table, kit.Rect) board.Attention { return board.Attention{} }
