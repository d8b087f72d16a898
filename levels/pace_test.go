package levels

import (
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
)

// This is the first promise, on the bundled levels whose timers change the board.
func TestFollowingHintsAtThePaceWins(t *testing.T) {
	for _, name := range []string{"showcase/tide.yaml", "showcase/reef.yaml", "campaign/wilds/flood.yaml", "campaign/tea-house/kettle.yaml"} {
		level, problems := Load(files.Top(Bundled, "").Join(name), nil)
		if level == nil {
			t.Fatal(problems)
		}
		for seed := range uint64(1) {
			deal, err := level.Recipe.Deal(t.Context(), seed+1)
			if err != nil || deal.Pace != solve.Pace {
				t.Fatalf("%s is proven at a pace of %d: %v", name, deal.Pace, err)
			}
			game, err := session.New(level.Recipe.Rules, deal, session.Aids{Hints: session.Unlimited})
			if err != nil {
				t.Fatal(err)
			}
			followHints(game)
			if game.State().Outcome().Status != engine.Won {
				t.Errorf("%s, seed %d, is %v after %d moves", name, seed+1, game.State().Outcome().Status, game.Moves())
			}
			game.Close()
		}
	}
}

// followHints stops at the first hint that is not marked as winning.
func followHints(game *session.Session) {
	for game.Hint() {
		for game.Searching() {
			time.Sleep(100 * time.Microsecond)
			game.Advance(0)
		}
		pair, winning, _ := game.Hinted()
		if !winning {
			return
		}
		game.Pick(pair.A)
		game.Pick(pair.B)
		game.Advance(time.Duration(solve.Pace) * time.Millisecond)
	}
}
