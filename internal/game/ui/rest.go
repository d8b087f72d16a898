package ui

import (
	"time"

	"lianliankan/internal/game/ui/kit"
)

// rest slows the frames down while the player is only looking.
type rest struct {
	pointer     kit.Vec
	activeUntil time.Time
	memory      tidier
}

func (r *rest) note(in *kit.Input) {
	const lingers = time.Second
	var up kit.MouseButton
	// A gamepad is polled, so a slow frame could miss a quick press.
	if in.Gamepad || in.Pinch.Active || in.Pointer != r.pointer || len(in.Keys) > 0 || in.Left != up || in.Right != up || in.Middle != up || in.Wheel != (kit.Vec{}) {
		r.pointer, r.activeUntil = in.Pointer, in.Date.Add(lingers)
	}
}

// take is called after a frame with nothing to draw. A browser paces itself.
func (r *rest) take() {
	const restingFrame = time.Second / 20
	if !inBrowser && time.Now().After(r.activeUntil) {
		r.memory.tidy()
		time.Sleep(restingFrame)
	}
}
