package levels_test

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

var bundledTop = files.Top(levels.Bundled, "bundled")

func bundledLevel(t *testing.T, file files.Path) *levels.Level {
	t.Helper()
	level, problems := levels.Load(file, nil)
	if len(problems) > 0 {
		t.Fatalf("%s: %v", file, problems)
	}
	return level
}

func bundledPack(t *testing.T, name string) *content.Pack {
	t.Helper()
	pack := content.Open(content.Options{}).Scan(nil).Pack(name)
	if pack == nil {
		t.Fatalf("no pack is called %s", name)
	}
	return pack
}

func bundledLevelFiles(t *testing.T) (names []string) {
	t.Helper()
	err := fs.WalkDir(levels.Bundled, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Base(name) != "pack.yaml" && levels.IsLevelFile(bundledTop.Join(name)) {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func wantBothLanguages(t *testing.T, text i18n.Message) {
	t.Helper()
	english, chinese := text.In(i18n.English), text.In(i18n.Chinese)
	if english == chinese || !strings.ContainsFunc(chinese, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		t.Errorf("want English and Chinese, got %q and %q", english, chinese)
	}
}

func TestBundledLevelsAreTranslatedAndProven(t *testing.T) {
	const longestIntro = 75 // characters that fit the line under the board
	library := content.Open(content.Options{})
	for _, name := range bundledLevelFiles(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level := bundledLevel(t, bundledTop.Join(name))
			wantBothLanguages(t, level.Name)
			if !level.Intro.IsZero() {
				wantBothLanguages(t, level.Intro)
			}
			if length := utf8.RuneCountInString(level.Intro.String()); length > longestIntro {
				t.Errorf("the intro has %d characters", length)
			}
			if level.Theme != "" {
				if _, err := library.ThemeOf(level, nil); err != nil {
					t.Error(err)
				}
			}
			seeds := 60
			if level.Recipe.Rules.Script != nil {
				seeds = 12
			}
			if verdict, problems := level.Check(t.Context(), seeds); verdict != solve.Solved || len(problems) > 0 {
				t.Errorf("%v: %v", verdict, problems)
			}
		})
	}
}

func TestBundledPacksMakeTheMenu(t *testing.T) {
	catalog := content.Open(content.Options{}).Scan(nil)
	var menu []string
	for _, pack := range catalog.Packs {
		menu = append(menu, pack.Name)
		for _, card := range append([]*content.Pack{pack}, pack.Packs...) {
			wantBothLanguages(t, card.Title)
			wantBothLanguages(t, card.Intro)
			if _, err := os.Stat("../internal/game/assets/icons/" + card.Icon + ".png"); err != nil || len(card.Problems) > 0 {
				t.Errorf("%s: icon error %v, problems %v", card.Name, err, card.Problems)
			}
		}
	}
	if want := []string{"campaign", "classic", "relaxed", "daily", "arcade", "endless", "versus", "words", "showcase"}; !slices.Equal(menu, want) {
		t.Errorf("the menu is %v, want %v", menu, want)
	}
	if listed, found := len(catalog.Levels()), len(bundledLevelFiles(t)); listed != found {
		t.Errorf("the menu lists %d of %d levels", listed, found)
	}
}

func TestCampaignUsesEveryGravity(t *testing.T) {
	entries := bundledPack(t, "campaign").All()
	if len(entries) < 90 {
		t.Errorf("the campaign has %d levels", len(entries))
	}
	gravities := map[string]bool{}
	for _, entry := range entries {
		level := bundledLevel(t, entry.Path)
		if level.Intro.IsZero() || level.Theme == "" {
			t.Errorf("%s lacks an intro or a theme", entry.Name)
		}
		gravities[level.Recipe.Rules.Gravity.String()] = true
	}
	for _, gravity := range engine.GravityNames() {
		if !gravities[gravity] {
			t.Errorf("no level has gravity %s", gravity)
		}
	}
}

func TestShowcaseUsesEveryPlugin(t *testing.T) {
	sources := map[string]bool{}
	for _, entry := range slices.Concat(bundledPack(t, "showcase").All(), bundledPack(t, "versus").All()) {
		for name := range bundledLevel(t, entry.Path).Source.Files {
			sources[name] = true
		}
	}
	for _, plugin := range levels.BundledPlugins().List() {
		if levels.IsPluginFile(plugin) && !sources["rules:"+plugin.Stem()] {
			t.Errorf("no level uses %s", plugin.Base())
		}
	}
}

// bundledOpening gives the first position of seed 1, and its winning line.
func bundledOpening(t *testing.T, level *levels.Level) (*engine.State, []engine.Pair) {
	t.Helper()
	deal, err := level.Recipe.Deal(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	state, err := engine.Start(level.Recipe.Rules, deal.Opening, nil)
	if err != nil {
		t.Fatal(err)
	}
	return state, deal.Line
}

func TestCampaignOpensWithOneLessonForEachLink(t *testing.T) {
	for turns, entry := range bundledPack(t, "campaign").All()[:3] {
		level := bundledLevel(t, entry.Path)
		state, line := bundledOpening(t, level)
		if !level.Guided || len(line) == 0 {
			t.Errorf("%s does not guide the player", entry.Name)
		}
		for _, pair := range line {
			if shown := state.Board().Path(pair.A, pair.B, state.Rules().Links); len(shown) != turns+2 {
				t.Errorf("%s shows the line %v, want %d turns", entry.Name, shown, turns)
			}
			if err := state.Apply(engine.Move{Pair: pair}, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestCampaignPuzzlesOpenWithATrap(t *testing.T) {
	for _, entry := range bundledPack(t, "campaign/puzzles").Levels {
		level := bundledLevel(t, entry.Path)
		if level.Recipe.Dealt() > 0 || !level.Recipe.Rules.StuckLoses || level.Aids.Shuffles != 0 {
			t.Errorf("%s is not a fixed board without shuffles", entry.Name)
		}
		state, _ := bundledOpening(t, level)
		pairs, err := state.LegalPairs(nil, 100)
		isTrap := func(pair engine.Pair) bool {
			next := state.Clone()
			if pair.A.Distance(pair.B) > 1 || next.Apply(engine.Move{Pair: pair}, nil) != nil {
				return false
			}
			result, err := solve.Solve(t.Context(), next, solve.Options{})
			return err == nil && result.Verdict == solve.Impossible
		}
		if err != nil || !slices.ContainsFunc(pairs, isTrap) {
			t.Errorf("%s: no pair of neighbours is a losing first move (error %v)", entry.Name, err)
		}
	}
}

func TestEndlessKeepsMovesOnOfferAndEnds(t *testing.T) {
	const pace, longestRun, fewestMoves = engine.Millis(1000), 600, 3
	state, _ := bundledOpening(t, bundledLevel(t, bundledPack(t, "endless").Levels[0].Path))
	random := engine.Random(1)
	for state.Outcome().Status == engine.Playing && state.Pairs() < longestRun {
		pairs, err := state.LegalPairs(nil, 100)
		if err != nil || len(pairs) < fewestMoves {
			t.Fatalf("%d moves after %d pairs (error %v)", len(pairs), state.Pairs(), err)
		}
		move := engine.Move{Pair: pairs[random.Below(len(pairs))], At: state.Time() + pace}
		if err := state.Apply(move, nil); err != nil && !errors.Is(err, engine.GameOver) {
			t.Fatal(err)
		}
	}
	if outcome := state.Outcome(); outcome.Cause != engine.TimeUp || state.Pairs() < longestRun/2 {
		t.Errorf("after %d pairs at one a second: %+v", state.Pairs(), outcome)
	}
}
