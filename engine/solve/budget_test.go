package solve

import (
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

func TestTheBackstopEndsOnlyScriptedWork(t *testing.T) {
	defer func(deal, shuffle time.Duration) { longestDeal, longestShuffle = deal, shuffle }(longestDeal, longestShuffle)
	longestDeal, longestShuffle = 0, 0
	for script, want := range map[engine.Script]Verdict{nil: Solved, &enginetest.Script{}: Unknown} {
		rules := &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}, Pictures: 8, Script: script}
		deal, err := (&Recipe{Rules: rules, Layout: enginetest.Full(8, 8)}).Deal(t.Context(), 1)
		if err != nil || deal.Verdict != want {
			t.Fatalf("with the script %v, the deal is %v, %v", script, deal.Verdict, err)
		}
		state, _ := engine.Start(rules, deal.Opening, nil)
		if shuffled, err := Shuffle(t.Context(), state, 1); err != nil || shuffled.Verdict != want {
			t.Errorf("with the script %v, the shuffle is %v, %v", script, shuffled.Verdict, err)
		}
	}
}
