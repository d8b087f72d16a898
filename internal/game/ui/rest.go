package ui

import (
	"image"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/game/ui/kit"
)

// placement is how the window stands on the desktop. Each question about it is a round trip
// to the window system, and asking them all in every frame is most of a still game's work.
type placement struct {
	scale     float64
	minimized bool
	// size is in the system's units, and zero while the window is not one to come back to.
	size    image.Point
	askedAt time.Time
}

// refresh asks again if the answers are old, or the window has just changed.
func (p *placement) refresh(changed bool) {
	const lasts = 500 * time.Millisecond
	if !changed && !inBrowser && time.Since(p.askedAt) < lasts {
		return
	}
	*p = placement{scale: deviceScale(), minimized: ebiten.IsWindowMinimized(), askedAt: time.Now()}
	if !inBrowser && !p.minimized && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		p.size.X, p.size.Y = ebiten.WindowSize()
	}
}

// rest slows the frames down while the player is only looking.
type rest struct {
	pointer     kit.Vec
	activeUntil time.Time
	// tidiedAt is how many bytes had been allocated when memory was last given back.
	tidiedAt uint64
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
		r.tidy()
		time.Sleep(restingFrame)
	}
}

// tidy gives the system back what loading has left behind. A resting game allocates too little
// for the collector to come round by itself.
func (r *rest) tidy() {
	const worthTidying = 16 << 20
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(allocated)
	if total := allocated[0].Value.Uint64(); total-r.tidiedAt > worthTidying {
		r.tidiedAt = total
		go func() {
			runtime.GC() // pools let go in the second collection
			debug.FreeOSMemory()
		}()
	}
}
