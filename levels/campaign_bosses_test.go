package levels_test

import (
	"slices"
	"testing"

	"lianliankan/engine"
)

func TestEachBossStrikesIsHurtAndGivesUp(t *testing.T) {
	faces := map[string]bool{}
	for _, name := range []string{"harbour", "farm", "mountain", "sky"} {
		chapter := bundledPack(t, "campaign/"+name)
		level := bundledLevel(t, chapter.Levels[len(chapter.Levels)-1].Path)
		boss := level.Plugins()[0]
		for _, asset := range boss.Art {
			picture, err := boss.ReadAsset(asset)
			if err != nil || faces[string(picture)] {
				t.Errorf("%s is not a face of its own (error %v)", asset.Path, err)
			}
			faces[string(picture)] = true
		}
		state, line := bundledOpening(t, level)
		health := func() engine.Gauge {
			gauges := state.Gauges()
			return gauges[slices.IndexFunc(gauges, func(gauge engine.Gauge) bool { return gauge.Of > 0 })]
		}
		blows := map[int]int{}
		var events engine.Events
		for _, pair := range line {
			before := health().Filled
			if err := state.Apply(engine.Move{Pair: pair}, &events); err != nil {
				t.Fatal(err)
			}
			blows[before-health().Filled]++
		}
		if outcome := state.Outcome(); outcome.Status != engine.Won || len(outcome.Reason) != 2 || health().Filled != 0 || health().Icon != "hurt-face" {
			t.Errorf("%s ends with %+v and %+v", name, outcome, health())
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
