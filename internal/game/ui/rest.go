package ui

import (
	"time"

	"lianliankan/internal/game/ui/kit"
)

// rest slows the frames down while the player is only looking.
type rest struct {
	pointer   kit.Vec
	activeAt  time.Time
	unfocused bool
	memory    tidier
}

func (r *rest) note(in *kit.Input) {
	r.unfocused = in.Unfocused
	var up kit.MouseButton
	// A gamepad is polled, so a slow frame could miss a quick press.
	if in.Gamepad || in.Pinch.Active || in.Pointer != r.pointer || len(in.Keys) > 0 || in.Left != up || in.Right != up || in.Middle != up || in.Wheel != (kit.Vec{}) {
		r.pointer, r.activeAt = in.Pointer, in.Date
	}
}

// take is called after a frame with nothing to draw. A browser paces itself.
func (r *rest) take() {
	const lingers, longLook = time.Second, 5 * time.Second
	idle := time.Since(r.activeAt)
	if inBrowser || idle < lingers {
		return
	}
	r.memory.tidy()
	frame := time.Second / 20
	if idle > longLook && !r.unfocused { // whoever is in another window may be saving a file
		frame = time.Second / 12
	}
	time.Sleep(frame)
}
