package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

func TestHooksRunInOrderAroundGravityAndRefills(t *testing.T) {
	var calls []string
	script := &enginetest.Script{Rescues: true, Hook: func(turn *engine.Turn, name string) error {
		calls = append(calls, fmt.Sprint(name, turn.Board().Rows(), turn.Score()))
		return nil
	}}
	opening := engine.Opening{Board: enginetest.Board("1123"), Reserve: []engine.Tile{{Picture: 2}, {Picture: 3}}}
	takeFirst(t, enginetest.Start(&engine.Rules{Gravity: engine.Left, Script: script}, opening), 0)
	want := []string{"setup[[1 1 2 3]] 0", "on_match[[0 0 2 3]] 10", "settle[[2 3 0 0]] 10", "refill[[2 3 2 3]] 10", "on_stuck[[2 3 2 3]] 10"}
	if !slices.Equal(calls, want) {
		t.Errorf("got  %q\nwant %q", calls, want)
	}
}

func TestTimersFireAtTheirOwnTimes(t *testing.T) {
	var calls []string
	script := &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		switch name {
		case "setup":
			turn.SetTimer("often", 400, true)
			turn.SetTimer("once", 1000, false)
			turn.SetTimer("never", 1100, false)
		case "timer once":
			turn.CancelTimer("never")
			turn.AddTime(500)
		}
		calls = append(calls, fmt.Sprint(name, " ", turn.Time()))
		return nil
	}}
	state := start(engine.Rules{TimeLimit: 1200, Script: script}, "11")
	if err := state.Apply(engine.Move{Kind: engine.Wait, At: 9000}, nil); err != nil {
		t.Fatal(err)
	}
	want := []string{"setup 0", "timer often 400", "timer often 800", "timer once 1000", "timer often 1200", "timer often 1600"}
	if !slices.Equal(calls, want) || state.Time() != 1700 || state.Outcome().Cause != engine.TimeUp {
		t.Errorf("%q, then %+v at %d", calls, state.Outcome(), state.Time())
	}
}

func TestScriptsDecideWhatMayGoAndWhoWins(t *testing.T) {
	state := start(engine.Rules{Script: &enginetest.Script{
		Matches:  func(a, b engine.Placed) bool { return a.Picture+b.Picture == 10 },
		Pickable: func(_ *engine.State, tile engine.Placed) bool { return tile.Picture != 2 },
		Judge: func(s *engine.State) engine.Outcome {
			return []engine.Outcome{{}, {Status: engine.Won}}[s.Pairs()]
		},
	}}, "119282")
	if got := enginetest.Moves(state); !slices.Equal(got, []engine.Pair{enginetest.Pair(2, 1, 3, 1)}) {
		t.Fatalf("moves: %v", got)
	}
	if err := state.Check(enginetest.Pair(4, 1, 5, 1)); !errors.Is(err, engine.Locked) {
		t.Errorf("a locked tile: %v", err)
	}
	takeFirst(t, state, 0)
	if state.Outcome().Status != engine.Won || state.Outcome().Cause != engine.Scripted {
		t.Errorf("%+v", state.Outcome())
	}
}

func TestAScriptThatFailsOnACloneLeavesTheOriginal(t *testing.T) {
	broken, last := errors.New("broken"), engine.Point{X: 4, Y: 1}
	state := start(engine.Rules{Script: &enginetest.Script{Hook: func(turn *engine.Turn, name string) error {
		turn.SetMark(last, engine.Mark{Name: "seen", Text: name})
		turn.SetGauge(engine.Gauge{Name: "hook", Value: name})
		turn.SetTimer("tick", engine.Millis(100*len(name)), false)
		if name == "refill" {
			return broken
		}
		return nil
	}}}, "1122")
	hash := state.Hash()
	if err := state.Clone().Apply(engine.Move{Pair: enginetest.Pair(1, 1, 2, 1)}, nil); !errors.Is(err, broken) {
		t.Fatal(err)
	}
	if state.Hash() != hash || state.Gauges()[0].Value != "setup" || state.Marks(state.Board().At(last).ID)[0].Text != "setup" {
		t.Errorf("the original changed: %v\n%s", state.Gauges(), enginetest.Describe(state))
	}
}
