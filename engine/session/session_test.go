package session

import (
	"errors"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
	"lianliankan/engine/solve"
)

var allAids = Aids{Unlimited, Unlimited, Unlimited}

func begin(t *testing.T, recipe solve.Recipe, seed uint64, aids Aids) *Session {
	t.Helper()
	deal, err := recipe.Deal(t.Context(), seed)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(recipe.Rules, deal, aids)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func fixed(t *testing.T, rules engine.Rules, rows ...string) *Session {
	t.Helper()
	return begin(t, solve.Recipe{Rules: &rules, Layout: enginetest.Board(rows...)}, 1, allAids)
}

func at(x int) engine.Point { return engine.Point{X: x, Y: 1} }

func take(t *testing.T, s *Session, pair engine.Pair) {
	t.Helper()
	if first, second := s.Pick(pair.A), s.Pick(pair.B); first != Selected || second != Matched {
		t.Fatalf("picking %v gave %d and %d\n%s", pair, first, second, enginetest.Describe(s.State()))
	}
}

func takeFirst(t *testing.T, s *Session) { t.Helper(); take(t, s, enginetest.Moves(s.State())[0]) }

func awaitSearch(s *Session) {
	for s.Searching() {
		time.Sleep(20 * time.Microsecond)
		s.Advance(0)
	}
}

// ticking is a script with a timer that fires each second. It calls hook for all else.
func ticking(hook func(name string) error) *enginetest.Script {
	return &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		if name == "setup" {
			turn.SetTimer("tick", 1000, true)
		} else if hook != nil {
			return hook(name)
		}
		return nil
	}}
}

func TestSelection(t *testing.T) {
	s := fixed(t, engine.Rules{}, "1221_33")
	for i, c := range []struct {
		x        int
		want     Picked
		selected int
	}{
		{5, Ignored, 0}, {99, Ignored, 0}, {1, Selected, 1}, {1, Deselected, 0}, {1, Selected, 1}, {5, Deselected, 0},
		{1, Selected, 1}, {4, Blocked, 4}, {2, Selected, 2}, {3, Matched, 0}, {3, Ignored, 0}, {1, Selected, 1},
	} {
		got := s.Pick(at(c.x))
		if p, _ := s.Selection(); got != c.want || p.X != c.selected {
			t.Fatalf("click %d gave %d with %v selected, want %+v", i, got, p, c)
		}
	}
	for _, change := range []func() bool{s.Shuffle, s.Undo, s.Redo} {
		changed := change()
		if _, stale := s.Selection(); !changed || stale {
			t.Errorf("changed: %v, stale selection: %v", changed, stale)
		}
		s.Pick(at(1))
	}
}

func TestPauseNeitherPlaysNorRobs(t *testing.T) {
	s := fixed(t, engine.Rules{TimeLimit: 10_000}, "112233")
	takeFirst(t, s)
	for range 600 {
		s.Advance(time.Second / 600)
		s.SetPaused(true)
		s.Advance(time.Hour)
		if s.Pick(at(3)) != Ignored || s.Undo() || s.Shuffle() || s.Hint() {
			t.Fatal("a paused game took input")
		}
		s.SetPaused(false)
	}
	if left, _ := s.TimeLeft(); left != 10*time.Second-600*(time.Second/600) {
		t.Errorf("%v is left", left)
	}
}

func TestTheLastPairWinsAtZero(t *testing.T) {
	for _, script := range []engine.Script{nil, ticking(nil)} {
		rules := engine.Rules{TimeLimit: 3000, Script: script}
		inTime, late := fixed(t, rules, "11"), fixed(t, rules, "11")
		inTime.Advance(time.Minute)
		takeFirst(t, inTime)
		late.Advance(time.Minute)
		late.Advance(0)
		if inTime.State().Outcome().Status != engine.Won || late.State().Outcome().Cause != engine.TimeUp || late.Elapsed() != 3*time.Second {
			t.Errorf("in time: %+v; late: %+v after %v", inTime.State().Outcome(), late.State().Outcome(), late.Elapsed())
		}
	}
}

func TestUndoGivesNoTimeBackAndTheStopwatchStops(t *testing.T) {
	for _, limit := range []engine.Millis{0, 10_000} {
		s := fixed(t, engine.Rules{TimeLimit: limit}, "1122")
		takeFirst(t, s)
		s.Advance(6 * time.Second)
		s.Undo()
		takeFirst(t, s)
		s.Advance(3 * time.Second)
		takeFirst(t, s)
		s.Advance(time.Hour)
		if left, _ := s.State().TimeLeft(); s.Elapsed() != 9*time.Second || left != limit/10 || s.State().Score() != 30 || s.Undo() {
			t.Errorf("limit %d: %v played, %d ms left, score %d", limit, s.Elapsed(), left, s.State().Score())
		}
	}
}

func TestNoMoveLeftShufflesOrEnds(t *testing.T) {
	s := fixed(t, engine.Rules{Links: enginetest.Classic}, "1233", "21__")
	takeFirst(t, s)
	if len(enginetest.Moves(s.State())) == 0 || s.Verdict() != solve.Solved || !s.Undo() || s.State().Pairs() != 0 {
		t.Errorf("no shuffle, or it was not undone with its move\n%s", enginetest.Describe(s.State()))
	}
	walled := fixed(t, engine.Rules{}, "1#122")
	takeFirst(t, walled)
	walled.Advance(time.Second)
	if walled.State().Outcome().Cause != engine.NoMoves || walled.Elapsed() != 0 {
		t.Errorf("%+v after %v", walled.State().Outcome(), walled.Elapsed())
	}
}

func TestAidsRunOut(t *testing.T) {
	s := begin(t, solve.Recipe{Rules: &engine.Rules{Pictures: 2}, Layout: enginetest.Full(4, 2)}, 1, Aids{1, 1, 1})
	shown, again := s.Hint(), s.Hint()
	takeFirst(t, s)
	undone, shuffled := s.Undo(), s.Shuffle()
	if !shown || !again || !undone || !shuffled || s.Hint() || s.Shuffle() || s.Undo() || s.Left() != (Aids{}) {
		t.Errorf("%v %v %v %v, with %+v left", shown, again, undone, shuffled, s.Left())
	}
}

func TestAScriptErrorTakesItsMoveBack(t *testing.T) {
	broken := errors.New("broken")
	rules := &engine.Rules{Script: ticking(func(name string) error { return map[string]error{"refill": broken}[name] })}
	s, err := New(rules, solve.Deal{Opening: engine.Opening{Board: enginetest.Board("1122")}}, allAids)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	before := s.State().Hash()
	s.Pick(at(1))
	s.Pick(at(2))
	s.Advance(time.Hour)
	if !errors.Is(s.Fault(), broken) || s.State().Hash() != before || len(s.TakeEvents()) > 0 || s.Elapsed() != 0 {
		t.Errorf("fault %v\n%s", s.Fault(), enginetest.Describe(s.State()))
	}
}

func TestUndoRedoAndRestoreAreExact(t *testing.T) {
	for n := range 13 * 8 {
		r := engine.Random(n)
		rules := &engine.Rules{Links: enginetest.AnyLinks(&r), Gravity: enginetest.Gravity(n), Pictures: 7, Endless: n%4 == 1, TimeLimit: 900_000}
		recipe := solve.Recipe{Rules: rules, Layout: enginetest.Layout(&r, 6, 5, enginetest.Mixture{Walls: 4, Gaps: 4}), Reserve: n % 4 / 2 * 5}
		if n%8 == 0 {
			rules.Script = ticking(nil)
		}
		s := begin(t, recipe, uint64(n), allAids)
		var past, future []string
		for i := 0; i < 40 && s.State().Outcome().Status == engine.Playing; i++ {
			if rules.Script == nil || len(future) == 0 {
				s.Advance(time.Duration(r.Below(5000)) * time.Millisecond)
			}
			before, want := enginetest.Describe(s.State()), ""
			switch roll, moves := r.Below(10), enginetest.Moves(s.State()); {
			case roll < 3 && s.Undo():
				want, past, future = past[len(past)-1], past[:len(past)-1], append(future, before)
			case roll < 5 && s.Redo():
				want, future, past = future[len(future)-1], future[:len(future)-1], append(past, before)
			case roll == 5 && s.Shuffle():
				past, future = append(past, before), nil
			case len(moves) > 0:
				take(t, s, enginetest.OneOf(&r, moves...))
				past, future = append(past, before), nil
			}
			now := enginetest.Describe(s.State())
			if want != "" && now != want {
				t.Fatalf("game %d, step %d: got\n%s\nwant\n%s", n, i, now, want)
			}
			if i%7 == 6 {
				restored, _, err := Restore(rules, s.Record(), allAids)
				if err != nil || enginetest.Describe(restored.State()) != now || restored.clock != s.clock || restored.CanRedo() != s.CanRedo() {
					t.Fatalf("game %d, step %d: the restored game differs: %v", n, i, err)
				}
				s.Close()
				s = restored
			}
		}
		s.Close()
	}
}
