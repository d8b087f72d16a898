package levels

import (
	"testing"
	"testing/fstest"

	"lianliankan/engine/solve"
	"lianliankan/internal/files"
)

func ratingOf(t *testing.T, text string) solve.Rating {
	t.Helper()
	level, problems := Parse(files.Top(fstest.MapFS{}, "").Join("a.yaml"), text, nil)
	if level == nil {
		t.Fatal(problems)
	}
	rating, err := level.Recipe.Rate(t.Context(), 4, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rating
}

func TestTheSimulatedPlayerMakesEachKindOfMove(t *testing.T) {
	const strict = "stuck: lose\noutside: false\nturns: 0\n"
	for kind, text := range map[string]string{
		"a push":     "rules: [push]\nlayout: |\n  1_\n  _1\n",
		"a triple":   "rules: [triples]\nlayout: |\n  111\n",
		"a portal":   "rules: [portals]\nlayout: |\n  1P#P1\n",
		"a wildcard": "rules: [wildcard]\nlayout: |\n  W1#1\n",
		"an item":    "rules: [items]\nlegend: {A: {picture: 1, item: wand}}\nlayout: |\n  AA#2_\n  ###_2\n",
	} {
		if rating := ratingOf(t, strict+text); rating.Losses > 0 || rating.DeadEnds > 0 || rating.SecondsNeeded == 0 {
			t.Errorf("where only %s wins: %+v", kind, rating)
		}
	}
}

func TestWildcardsMakeNoPairHarderToSee(t *testing.T) {
	plain := ratingOf(t, "pictures: 6\nlayout: |\n  .??????\n  .??????\n  .??????\n  .??????\n")
	wild := ratingOf(t, "pictures: 6\nrules: [wildcard]\nlayout: |\n  W??????\n  .??????\n  .??????\n  W??????\n")
	if wild.SecondsNeeded > 1.2*plain.SecondsNeeded {
		t.Errorf("a pair takes %.2f s with wildcards, and %.2f s without", wild.SecondsNeeded, plain.SecondsNeeded)
	}
}

func TestAClockThatAScriptSetsIsRatedAsGiven(t *testing.T) {
	level, problems := Load(files.Top(Bundled, "bundled").Join("arcade/short-run.yaml"), nil)
	if level == nil {
		t.Fatal(problems)
	}
	rating, err := level.Recipe.Rate(t.Context(), 2, nil)
	if err != nil || rating.SecondsAllowed < 3 || rating.SecondsAllowed > 5 {
		t.Errorf("five boards of 24 pairs in 70 to 110 seconds each rate %+v (error %v)", rating, err)
	}
}
