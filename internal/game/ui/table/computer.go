package table

import (
	"time"

	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/versus"
)

// Computer drives a table as a simulated rival.
type Computer struct{ *versus.Computer }

// Advance runs the clock, and makes the picks that fall due.
func (c Computer) Advance(t *Table, elapsed time.Duration) { c.Computer.Advance(t.Game, elapsed) }

// Act takes no input.
func (Computer) Act(*Table, kit.Rect) board.Attention { return board.Attention{} }
