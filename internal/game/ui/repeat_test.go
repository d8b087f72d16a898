package ui

import (
	"testing"
	"time"

	"lianliankan/internal/game/ui/kit"
)

func TestAHeldKeyIsPressedOnceAndThenRepeats(t *testing.T) {
	var r repeater
	for _, step := range []struct {
		milliseconds      int64
		held              bool
		pressed, repeated int
	}{{0, true, 1, 0}, {290, true, 0, 0}, {310, true, 0, 1}, {350, true, 0, 0}, {390, true, 0, 1}, {500, false, 0, 0}, {510, true, 1, 0}, {600, true, 0, 0}} {
		held := map[kit.Key]bool{}
		if step.held {
			held[kit.Up] = true
		}
		pressed, repeated := r.follow(held, time.UnixMilli(step.milliseconds), 300*time.Millisecond)
		if len(pressed) != step.pressed || len(repeated) != step.repeated {
			t.Errorf("%+v: pressed %v, repeated %v", step, pressed, repeated)
		}
	}
}
