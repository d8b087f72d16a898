package ui

import (
	"maps"
	"time"

	"lianliankan/internal/game/ui/kit"
)

// repeater has the time at which each held key next repeats.
type repeater map[kit.Key]time.Time

// follow gives the keys that have come down since it was last called, and those that repeat now.
func (r *repeater) follow(held map[kit.Key]bool, now time.Time, delay time.Duration) (pressed, repeated []kit.Key) {
	const interval = 70 * time.Millisecond
	if *r == nil {
		*r = repeater{}
	}
	maps.DeleteFunc(*r, func(key kit.Key, _ time.Time) bool { return !held[key] })
	for key := range held {
		if due, wasHeld := (*r)[key]; !wasHeld {
			(*r)[key], pressed = now.Add(delay), append(pressed, key)
		} else if now.After(due) {
			(*r)[key], repeated = now.Add(interval), append(repeated, key)
		}
	}
	return pressed, repeated
}
