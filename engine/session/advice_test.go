package session

import (
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
	"lianliankan/engine/solve"
)

func TestHintsLeadToAWinAfterAnyMistake(t *testing.T) {
	rewinds := 0
	for n := range 13 * 6 {
		r := engine.Random(n)
		rules := &engine.Rules{Links: engine.Links{Turns: 2}, Gravity: enginetest.Gravity(n), Pictures: 10, StuckLoses: true}
		s := begin(t, solve.Recipe{Rules: rules, Layout: enginetest.Full(6, 6), Reserve: n % 2 * 2}, uint64(n), allAids)
		for s.State().Pairs() < 10 && s.State().Outcome().Status == engine.Playing {
			take(t, s, enginetest.OneOf(&r, enginetest.Moves(s.State())...))
		}
		awaitSearch(s)
		if s.Verdict() == solve.Impossible {
			rewinds++
			if moves, pairs := s.Rewindable(), s.State().Pairs(); !s.Rewind() || s.State().Pairs() != pairs-moves {
				t.Fatalf("game %d: no rewind of %d moves", n, moves)
			}
			s.Redo()
			if enginetest.Winnable(s.State()) || !s.Undo() {
				t.Fatalf("game %d: the rewind went too far", n)
			}
		}
		for s.State().Outcome().Status != engine.Won {
			s.Hint()
			pair, winning, _ := s.Hinted()
			if !winning {
				t.Fatalf("game %d: no winning hint\n%s", n, enginetest.Describe(s.State()))
			}
			take(t, s, pair)
		}
	}
	if rewinds < 10 {
		t.Errorf("only %d games were lost", rewinds)
	}
}

func TestAHintOutlastsATimer(t *testing.T) {
	s := fixed(t, engine.Rules{Script: ticking(nil)}, "112233445566")
	s.Hint()
	first, _, _ := s.Hinted()
	s.Advance(time.Second)
	if pair, _, showing := s.Hinted(); !showing || pair != first {
		t.Errorf("the hint %v became %v, showing: %v", first, pair, showing)
	}
}

func TestWatchingWinsFromALostGameAndSetsNoRecord(t *testing.T) {
	s := fixed(t, engine.Rules{TimeLimit: 1000, Gravity: engine.Left}, "123321")
	takeFirst(t, s)
	s.Advance(time.Minute)
	s.Advance(0)
	awaitSearch(s)
	if s.CanUndo() || !s.Watch() || s.Pick(at(1)) != Ignored {
		t.Fatalf("watching: %v", s.Watching())
	}
	for range 2 {
		s.Advance(time.Minute)
		s.WatchNext()
	}
	if record := s.Record(); s.State().Outcome().Status != engine.Won || s.Ranked() || !record.Unranked || record.Undos != 0 {
		t.Errorf("%+v, %+v", s.State().Outcome(), record)
	}
}

func TestASearchNeverBlocksPlayAndStopsWhenItMovesOn(t *testing.T) {
	release, r := make(chan struct{}), engine.Random(1)
	script := &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if !turn.IsShown() {
			<-release // only a search gets here
		}
		return nil
	}}
	s, err := New(&engine.Rules{Links: enginetest.Classic, Script: script}, solve.Deal{Opening: enginetest.Shuffled(&r, enginetest.Full(16, 10), 4, 0)}, allAids)
	if err != nil {
		t.Fatal(err)
	}
	s.Hint()
	pair, winning, showing := s.Hinted()
	if winning || !showing || !s.Searching() {
		t.Fatalf("before any line is known: winning %v, showing %v", winning, showing)
	}
	first := s.adviser.findings
	take(t, s, pair)
	second := s.adviser.findings
	s.Close()
	close(release)
	for _, findings := range []chan finding{first, second} {
		for found := range findings {
			if found.Verdict != solve.Unknown {
				t.Errorf("a cancelled search ran on to %v", found.Verdict)
			}
		}
	}
}
