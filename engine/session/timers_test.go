package session

import (
	"errors"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
	"lianliankan/engine/solve"
)

// scoring ticks ten times a second, and scores by the time left, which undo does not give back.
func scoring() *enginetest.Script {
	return &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if left, _ := turn.TimeLeft(); name == "timer tick" {
			turn.AddScore(1 + int(left%7))
		} else if name == "setup" {
			turn.SetTimer("tick", 100, true)
		}
		return nil
	}}
}

func TestAnHourOfTimersLeavesAFewStepsAndRestoresExactly(t *testing.T) {
	rules := engine.Rules{Script: scoring()}
	s := fixed(t, rules, "112233")
	takeFirst(t, s)
	for range 3600 {
		s.Advance(time.Second)
	}
	record := s.Record()
	restored, _, err := Restore(&rules, record, allAids)
	if err != nil {
		t.Fatal(err)
	}
	defer restored.Close()
	if len(record.Steps) > 1+12 || len(s.history.kept) > mostSnapshots || s.State().Score() != 10+36_000 || restored.State().Score() != 10+36_000 {
		t.Errorf("%d steps, %d snapshots; scores %d and %d", len(record.Steps), len(s.history.kept), s.State().Score(), restored.State().Score())
	}
}

func TestTimersUndoAndRedoAgreeWithTheRecord(t *testing.T) {
	for n := range 60 {
		r := engine.Random(n)
		rules := &engine.Rules{Links: enginetest.Classic, Pictures: 6, TimeLimit: 40_000, Script: scoring()}
		s := begin(t, solve.Recipe{Rules: rules, Layout: enginetest.Full(6, 4)}, uint64(n), allAids)
		for i := 0; s.State().Outcome().Status == engine.Playing; i++ {
			s.Advance(time.Duration(r.Below(1500)) * time.Millisecond)
			switch roll := r.Below(8); {
			case s.State().Outcome().Status != engine.Playing:
			case roll < 2:
				s.Undo()
			case roll < 4:
				s.Redo()
			case roll < 7:
				take(t, s, enginetest.OneOf(&r, enginetest.Moves(s.State())...))
			}
			if left, _ := s.TimeLeft(); left == 0 {
				s.Advance(0)
			}
			restored, _, err := Restore(rules, s.Record(), allAids)
			if err != nil || enginetest.Describe(restored.State()) != enginetest.Describe(s.State()) || restored.BestCombo() != s.BestCombo() {
				t.Fatalf("game %d, step %d: %v\n%s\nwant\n%s", n, i, err, enginetest.Describe(restored.State()), enginetest.Describe(s.State()))
			}
			restored.Close()
		}
		s.Close()
	}
}

func TestALongGameKeepsFewStatesAndUndoesToItsStart(t *testing.T) {
	s := begin(t, solve.Recipe{Rules: &engine.Rules{Links: enginetest.Classic, Pictures: 4, Endless: true}, Layout: enginetest.Full(4, 4)}, 1, allAids)
	var past []string
	for range 300 {
		past = append(past, enginetest.Describe(s.State()))
		takeFirst(t, s)
	}
	if kept := len(s.history.kept); kept != mostSnapshots {
		t.Errorf("%d states are kept", kept)
	}
	for i := len(past) - 1; i >= 0; i-- {
		if !s.Undo() || enginetest.Describe(s.State()) != past[i] {
			t.Fatalf("undoing move %d gave\n%s", i+1, enginetest.Describe(s.State()))
		}
	}
}

func TestAHintIsNotCalledWinningOnceATimerHasSpoiltItsLine(t *testing.T) {
	script := ticking(nil)
	script.Pickable = func(s *engine.State, tile engine.Placed) bool { return s.Time() == 0 || tile.Picture == 1 }
	s := fixed(t, engine.Rules{Script: script}, "1122")
	s.Advance(time.Second)
	s.Hint()
	if pair, winning, showing := s.Hinted(); winning || !showing || s.State().Check(pair) != nil {
		t.Errorf("%v: winning %v, showing %v", pair, winning, showing)
	}
}

func TestPlayingOnAfterAFailedAutomaticShuffleLeavesAMove(t *testing.T) {
	script := &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if name == "on_match" && !turn.IsShown() {
			return errors.New("broken") // only a proof gets here
		}
		return nil
	}}
	rules := &engine.Rules{Links: enginetest.Classic, Script: script}
	s, err := New(rules, solve.Deal{Opening: engine.Opening{Board: enginetest.Board("1233", "21__")}}, allAids)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	takeFirst(t, s)
	if s.Fault() == nil {
		t.Fatal("the shuffle did not fail")
	}
	s.ClearFault()
	if s.Fault() != nil || len(enginetest.Moves(s.State())) == 0 {
		t.Errorf("fault %v\n%s", s.Fault(), enginetest.Describe(s.State()))
	}
}
