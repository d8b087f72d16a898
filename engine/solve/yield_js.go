package solve

import (
	"syscall/js"
	"time"
)

// The searches together keep the browser's one thread for half as long as the browser just
// did, within these bounds, so that slow frames do not starve them.
const shortestTurn, longestTurn = 6 * time.Millisecond, 50 * time.Millisecond

// turn needs no lock, as nothing interrupts a goroutine in wasm.
var turn struct {
	// over is closed by a timer of the browser's, which shows that its event loop has run.
	over          chan struct{}
	began, paused time.Time
	allowed       time.Duration
	sleepers      int
}

var endTurn = js.FuncOf(func(js.Value, []js.Value) any {
	close(turn.over)
	length := shortestTurn
	if turn.sleepers > 0 {
		length = min(max(time.Since(turn.paused)/2, shortestTurn), longestTurn) / time.Duration(turn.sleepers)
	}
	turn.over, turn.allowed, turn.sleepers = nil, length, 0
	return nil
})

// yield lets the browser draw, play sound and take input during a search. time.Sleep would
// not do: Go returns to the browser only when no goroutine can run, and two searches would
// sleep by turns.
func yield() {
	if turn.over == nil {
		turn.over, turn.began = make(chan struct{}), time.Now()
		js.Global().Call("setTimeout", endTurn, 0)
	} else if time.Since(turn.began) > turn.allowed {
		turn.sleepers++
		turn.paused = time.Now()
		<-turn.over
		turn.began = time.Now()
	}
}
