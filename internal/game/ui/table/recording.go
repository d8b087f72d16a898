package table

import (
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
)

// Recording drives a table through a finished game, at the pace at which it was played.
type Recording struct {
	*record.Playback
	// Err is what stopped the playback short of its end.
	Err error
}

// AtEnd reports whether the whole game has been shown.
func (r *Recording) AtEnd() bool {
	_, more := r.Peek()
	return !more && r.Session().Elapsed() >= r.Length()
}

// Advance plays the moves that have fallen due.
func (r *Recording) Advance(t *Table, elapsed time.Duration) {
	if r.Err == nil {
		r.Err = r.SeekTo(r.Session().Elapsed() + elapsed)
	}
	t.repeating = true
}

// Seek jumps to a time on the game's clock.
func (r *Recording) Seek(t *Table, played time.Duration) {
	r.Err = r.SeekTo(played)
	t.skipEvents()
}

// Act takes no input.
func (*Recording) Act(*Table, kit.Rect) board.Attention { return board.Attention{} }
