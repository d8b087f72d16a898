package session

import (
	"sync"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
	"lianliankan/engine/solve"
)

func TestASlowShuffleHoldsTheGameButNotTheCaller(t *testing.T) {
	var gate sync.RWMutex
	script := &enginetest.Script{Hook: func(_ *engine.Turn, name string) error {
		if name == "on_match" {
			gate.RLock()
			defer gate.RUnlock()
		}
		return nil
	}}
	rules := &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}, Pictures: 4, TimeLimit: 5000, Script: script}
	recipe := solve.Recipe{Rules: rules, Layout: enginetest.Full(4, 4)}
	patient, s := begin(t, recipe, 1, allAids), begin(t, recipe, 1, allAids)
	if !patient.Shuffle() || patient.Shuffling() {
		t.Fatal("with no limit to its patience, a shuffle is made at once")
	}

	s.SetPatience(time.Millisecond)
	gate.Lock()
	if !s.Shuffle() || !s.Shuffling() {
		t.Fatal("the shuffle is not under way")
	}
	s.Advance(time.Hour)
	if s.Pick(at(1)) != Ignored || s.Shuffle() || s.Hint() || s.Watch() {
		t.Error("input was taken during a shuffle")
	}
	gate.Unlock()
	for s.Shuffling() {
		time.Sleep(20 * time.Microsecond)
		s.Advance(time.Hour)
	}
	if got, want := enginetest.Describe(s.State()), enginetest.Describe(patient.State()); got != want {
		t.Errorf("the slow shuffle gave\n%s\nand the quick one\n%s", got, want)
	}
	if s.Elapsed() != 0 || s.Verdict() != solve.Solved || !s.CanUndo() {
		t.Errorf("after the shuffle, %v have passed, and the verdict is %v", s.Elapsed(), s.Verdict())
	}
}
