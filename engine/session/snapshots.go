package session

import (
	"math"
	"slices"

	"lianliankan/engine"
)

// mostSnapshots bounds a history's memory however long the game is: with its scripts, one
// state can weigh megabytes.
const mostSnapshots = 10

// snapshots are whole states of a few positions, in order. The others are replayed from them.
type snapshots []snapshot

type snapshot struct {
	count int // of steps
	state *engine.State
}

// add keeps the latest position, and forgets those after it.
func (s *snapshots) add(count int, state *engine.State) {
	kept := slices.DeleteFunc(*s, func(old snapshot) bool { return old.count >= count })
	kept = append(kept, snapshot{count, state})
	if len(kept) > mostSnapshots {
		i := kept.leastNeeded()
		kept = slices.Delete(kept, i, i+1)
	}
	*s = kept
}

// leastNeeded picks the snapshot that leaves the smallest gap for its age, since undo mostly
// goes back a short way. It is never the first or the last.
func (s snapshots) leastNeeded() int {
	now := s[len(s)-1].count
	least, smallest := 1, math.Inf(1)
	for i := 1; i < len(s)-1; i++ {
		if gap := float64(s[i+1].count-s[i-1].count) / float64(now-s[i].count); gap < smallest {
			least, smallest = i, gap
		}
	}
	return least
}

// before gives the latest snapshot of at most count steps.
func (s snapshots) before(count int) snapshot {
	i := len(s) - 1
	for s[i].count > count {
		i--
	}
	return s[i]
}
