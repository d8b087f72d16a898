package solve

import (
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

// endingAt is a recipe of four pairs, whose timer ends the game in some way.
func endingAt(due engine.Millis, status engine.Status) *Recipe {
	script := &enginetest.Script{
		Hook: func(turn *engine.Turn, name string) error {
			if name == "setup" {
				turn.SetTimer("end", due, false)
			}
			return nil
		},
		Judge: func(s *engine.State) engine.Outcome {
			if s.Time() >= due {
				return engine.Outcome{Status: status}
			}
			return engine.Outcome{}
		},
	}
	rules := &engine.Rules{Links: engine.Links{Turns: 2, Outside: true}, Pictures: 2, Script: script}
	return &Recipe{Rules: rules, Layout: enginetest.Board("????", "????")}
}

func replayed(t *testing.T, recipe *Recipe, opening engine.Opening, moves []engine.Move) engine.Status {
	t.Helper()
	state, err := engine.Start(recipe.Rules, opening, nil)
	for _, move := range moves {
		if err == nil {
			err = state.Apply(move, nil)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return state.Outcome().Status
}

func TestAProofMeetsTheTimers(t *testing.T) {
	// The fourth move comes three paces after the first.
	for due, want := range map[engine.Millis]Verdict{3*Pace + 1: Solved, 3 * Pace: Unknown} {
		recipe := endingAt(due, engine.Lost)
		deal, err := recipe.Deal(t.Context(), 1)
		if err != nil || deal.Verdict != want {
			t.Fatalf("with a loss at %d the deal is %v: %v", due, deal.Verdict, err)
		}
		state, _ := engine.Start(recipe.Rules, deal.Opening, nil)
		solved, _ := Solve(t.Context(), state, Options{})
		shuffled, _ := Shuffle(t.Context(), state, 1)
		if solved.Verdict != want || shuffled.Verdict != want || shuffled.Order == nil {
			t.Errorf("with a loss at %d the search says %v, and the shuffle %v", due, solved.Verdict, shuffled.Verdict)
		}
		if want != Solved {
			continue
		}
		if replayed(t, recipe, deal.Opening, deal.Plan()) != engine.Won || deal.Plan()[3].At != 3*Pace {
			t.Errorf("the timed line is %v", deal.Plan())
		}
		if replayed(t, recipe, deal.Opening, Result{Line: deal.Line}.Plan()) != engine.Won {
			t.Errorf("the line with no time passing is %v", deal.Line)
		}
	}
}

func TestAProofMayWaitForATimerToWin(t *testing.T) {
	endless, frozen := endingAt(30_000, engine.Won), endingAt(30_000, engine.Playing)
	endless.Rules.Endless = true
	frozen.Rules.Script.(*enginetest.Script).Pickable = func(s *engine.State, _ engine.Placed) bool { return s.Time() >= 30_000 }
	for _, recipe := range []*Recipe{endless, frozen} {
		deal, err := recipe.Deal(t.Context(), 1)
		if err != nil || deal.Verdict != Solved || replayed(t, recipe, deal.Opening, deal.Plan()) != engine.Won {
			t.Errorf("the deal is %v, with %v: %v", deal.Verdict, deal.Plan(), err)
		}
	}
}

func TestACountdownHurriesTheProof(t *testing.T) {
	for limit, want := range map[engine.Millis]engine.Millis{60_000: Pace, 6000: 1200, 3500: quickestPace, 2900: 0} {
		recipe := endingAt(100_000, engine.Lost)
		recipe.Rules.TimeLimit = limit
		if deal, err := recipe.Deal(t.Context(), 1); err != nil || deal.Pace != want {
			t.Errorf("with a limit of %d the pace is %d: %v", limit, deal.Pace, err)
		}
	}
}

func TestSlowestPace(t *testing.T) {
	plain := func(limit engine.Millis) *Recipe {
		recipe := endingAt(0, engine.Playing)
		recipe.Rules.Script, recipe.Rules.TimeLimit = nil, limit
		return recipe
	}
	for want, recipe := range map[engine.Millis]*Recipe{
		5000: endingAt(16_000, engine.Lost), 1250: endingAt(4000, engine.Lost), 0: endingAt(1000, engine.Lost),
		10_000: plain(30_000), SlowestPaceTried: plain(0),
	} {
		if pace, err := recipe.SlowestPace(t.Context(), 3); pace != want || err != nil {
			t.Errorf("the pace is %d, not %d: %v", pace, want, err)
		}
	}
}
