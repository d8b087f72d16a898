package session

import (
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

// fused has three pairs, and is lost after ten seconds.
func fused(t *testing.T) *Session {
	t.Helper()
	const fuse = 10_000
	return fixed(t, engine.Rules{Script: &enginetest.Script{
		Hook: func(turn *engine.Turn, name string) error {
			if name == "setup" {
				turn.SetTimer("fuse", fuse, false)
			}
			return nil
		},
		Judge: func(s *engine.State) engine.Outcome {
			if s.Time() >= fuse {
				return engine.Outcome{Status: engine.Lost}
			}
			return engine.Outcome{}
		},
	}}, "112233")
}

func TestAHintWinsOnlyWhileThereIsTime(t *testing.T) {
	for waited, want := range map[time.Duration]bool{0: true, 5 * time.Second: true, 7 * time.Second: false} {
		s := fused(t)
		s.Advance(waited)
		s.Hint()
		awaitSearch(s)
		if _, winning, showing := s.Hinted(); winning != want || !showing {
			t.Errorf("after %v the hint is winning: %t", waited, winning)
		}
	}
}

func TestAHintThatIsLeftStandingStopsWinning(t *testing.T) {
	s := fused(t)
	s.Hint()
	for second := 1; second < 10; second++ {
		s.Advance(time.Second)
		awaitSearch(s)
		if _, winning, _ := s.Hinted(); winning != (second < 6) {
			t.Errorf("after %d s the hint is winning: %t", second, winning)
		}
	}
}

func TestWatchingPlaysATimedLine(t *testing.T) {
	s := fused(t)
	s.Advance(7 * time.Second)
	for s.Watch(); s.Watching() && s.State().Outcome().Status == engine.Playing; {
		s.WatchNext()
	}
	if s.State().Outcome().Status != engine.Won || s.State().Time() != 4000 {
		t.Errorf("the game is %v at %d", s.State().Outcome().Status, s.State().Time())
	}
}
