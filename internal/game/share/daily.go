package share

import (
	"strings"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/game/record"
)

// Pace shows a game as eight squares, one for each eighth of its pairs: green for a quick one,
// yellow for a steady one, red for a slow one, and white for one that was not finished. It tells
// nothing of the board.
func Pace(game record.Game) string {
	const parts, quick, steady = 8, 2500 * time.Millisecond, 5 * time.Second
	times := []time.Duration{0}
	for _, step := range game.Record.Steps {
		if step.Move.Kind == engine.Match {
			times = append(times, time.Duration(step.Move.At+step.Move.Undone)*time.Millisecond)
		}
	}
	pairs := len(times) - 1 + game.Summary.Tiles/2
	var squares strings.Builder
	for part := range min(parts, pairs) {
		from, to := part*pairs/min(parts, pairs), (part+1)*pairs/min(parts, pairs)
		switch {
		case to >= len(times):
			squares.WriteString("⬜")
		case times[to]-times[from] <= quick*time.Duration(to-from):
			squares.WriteString("🟩")
		case times[to]-times[from] <= steady*time.Duration(to-from):
			squares.WriteString("🟨")
		default:
			squares.WriteString("🟥")
		}
	}
	return squares.String()
}
