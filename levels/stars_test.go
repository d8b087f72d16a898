package levels

import (
	"testing"

	"lianliankan/engine"
)

func TestStarsRewardCombosHoweverTheGameIsWon(t *testing.T) {
	for _, keys := range []string{"", "goal: {pairs: 12}", "goal: {score: 200}", "script: early.lua"} {
		level := mustLoadFirst(t, "f.yaml", "size: 10x8\npictures: 10\n"+keys,
			"early.lua", `return { api = 1, outcome = function(game) if game.pairs == 12 then return "won" end end }`)
		for pause, want := range map[engine.Millis]int{0: 3, engine.ComboWindow + 1: 1} {
			deal, _ := level.Recipe.Deal(t.Context(), 1)
			state, _ := engine.Start(level.Recipe.Rules, deal.Opening, nil)
			for state.Outcome().Status == engine.Playing {
				legal, _ := state.LegalPairs(nil, 1)
				if state.Pairs() < len(deal.Line) {
					legal = deal.Line[state.Pairs():]
				}
				if err := state.Apply(engine.Move{Pair: legal[0], At: state.Time() + pause}, nil); err != nil {
					t.Fatal(err)
				}
			}
			if got := level.Stars(state); got != want {
				t.Errorf("%q with %d ms between pairs earns %d stars, want %d", keys, pause, got, want)
			}
		}
	}
}
