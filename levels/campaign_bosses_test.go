package levels_test

import (
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/levels"
)

var bossChapters = []string{"campaign/harbour", "campaign/farm", "campaign/mountain", "campaign/sky"}

func bossOf(t *testing.T, chapter string) *levels.Level {
	entries := bundledPack(t, chapter).Levels
	return bundledLevel(t, entries[len(entries)-1].Path)
}

func healthOf(state *engine.State) engine.Gauge {
	gauges := state.Gauges()
	return gauges[slices.IndexFunc(gauges, func(gauge engine.Gauge) bool { return gauge.Of > 0 })]
}

// blowOf gives a player who takes a pair that does so much damage, whenever there is one.
func blowOf(damage int) func(*engine.State, engine.Move) engine.Move {
	return func(state *engine.State, move engine.Move) engine.Move {
		pairs, _ := state.LegalPairs(nil, 100)
		for _, pair := range pairs {
			next := state.Clone()
			if next.Apply(engine.Move{Pair: pair}, nil) == nil && healthOf(state).Filled-healthOf(next).Filled == damage {
				return engine.Move{Pair: pair}
			}
		}
		return move
	}
}

func TestABossFallsToThoseWhoAimAtItsWeakSpot(t *testing.T) {
	const games = 6
	for _, name := range bossChapters {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level, won, lost := bossOf(t, name), 0, 0
			for seed := range uint64(games) {
				if level.Stars(playTimed(t, level, seed+1, blowOf(3))) == 3 {
					won++
				}
				if lost > 0 {
					continue
				}
				if outcome := playTimed(t, level, seed+1, blowOf(1)).Outcome(); outcome.Status == engine.Lost && len(outcome.Reason) == 2 {
					lost++
				}
			}
			if won < games*2/3 || lost == 0 {
				t.Errorf("of %d games, aiming wins three stars in %d, and the boss wins %d against one who never aims", games, won, lost)
			}
		})
	}
}

func TestEachBossStrikesIsHurtAndGivesUp(t *testing.T) {
	faces := map[string]bool{}
	for _, name := range bossChapters {
		level := bossOf(t, name)
		boss := level.Plugins()[0]
		for _, asset := range boss.Art {
			picture, err := boss.ReadAsset(asset)
			if err != nil || faces[string(picture)] {
				t.Errorf("%s is not a face of its own (error %v)", asset.Path, err)
			}
			faces[string(picture)] = true
		}
		state, line := bundledOpening(t, level)
		blows := map[int]int{}
		var events engine.Events
		for _, pair := range line {
			before := healthOf(state).Filled
			if err := state.Apply(engine.Move{Pair: pair}, &events); err != nil {
				t.Fatal(err)
			}
			blows[before-healthOf(state).Filled]++
		}
		if outcome := state.Outcome(); outcome.Status != engine.Won || len(outcome.Reason) != 2 || healthOf(state).Filled != 0 || healthOf(state).Icon != "hurt-face" {
			t.Errorf("%s ends with %+v and %+v", name, outcome, healthOf(state))
		}
		if blows[1] == 0 || blows[3] == 0 {
			t.Errorf("%s took the blows %v, which lack plain ones or those at its weak spot", name, blows)
		}
		lines := map[string]bool{}
		for _, event := range events {
			if event.Kind == engine.Said {
				lines[event.Text["zh"]] = true
			}
		}
		if len(lines) < 3 {
			t.Errorf("%s says only %v", name, lines)
		}
	}
}
