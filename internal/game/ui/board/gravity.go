package board

import (
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
)

// DrawGravity draws a gravity in r, as an arrow for each part of the board that it treats differently.
func DrawGravity(f *kit.Frame, r kit.Rect, gravity engine.Gravity, turned bool, colour kit.Colour) {
	pull := func(x, y int) kit.Vec {
		if turned {
			step := place(gravity.Pull(engine.Point{X: y + 1, Y: 2 - x}, 2, 2))
			return kit.Vec{X: -step.Y, Y: step.X}
		}
		return place(gravity.Pull(engine.Point{X: x + 1, Y: y + 1}, 2, 2))
	}
	columns, rows := 1, 1
	if pull(0, 0) != pull(1, 0) {
		columns = 2
	}
	if pull(0, 0) != pull(0, 1) {
		rows = 2
	}
	size := r.H * [...]float64{1: 0.85, 2: 0.62, 4: 0.55}[columns*rows]
	for i := range columns * rows {
		if x, y := i%columns, i/columns; gravity != engine.NoGravity {
			f.Arrowhead(r.Column(x, columns, 0).Row(y, rows, 0).Centre(), pull(x, y), size, colour)
		}
	}
}
