package versus

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/levels"
)

var rounds = flag.Int("rounds", 0, "measure the strengths over so many rounds of each level")

const tick = 100 * time.Millisecond

func parse(t testing.TB, text string) *levels.Level {
	t.Helper()
	level, problems := levels.Parse(files.Disk("race.yaml"), text, nil)
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

func packLevels(t testing.TB) (all []*levels.Level) {
	t.Helper()
	for _, entry := range content.Open(content.Options{}).Scan(nil).Pack("versus").All() {
		level, problems := levels.Load(entry.Path, nil)
		if level == nil || !IsFor(level) {
			t.Fatalf("%s has no items to send: %v", entry.Name, problems)
		}
		all = append(all, level)
	}
	return all
}

// race is a round with its records.
type race struct {
	*Round
	plays [2]*record.Play
}

func begin(t testing.TB, level *levels.Level, seed uint64) race {
	t.Helper()
	deal, err := level.Recipe.Deal(t.Context(), seed)
	var r race
	for i := 0; i < 2 && err == nil; i++ {
		r.plays[i], err = record.Begin(record.Origin{ID: "race", Seed: seed}, level, deal)
	}
	if err != nil {
		t.Fatal(err)
	}
	r.Round = newRound(level, [2]*session.Session{r.plays[0].Session, r.plays[1].Session})
	t.Cleanup(r.plays[0].Close)
	t.Cleanup(r.plays[1].Close)
	return r
}

func (r race) wait(span time.Duration) {
	for ; span > 0; span -= tick {
		r.games[0].Advance(tick)
		r.games[1].Advance(tick)
		r.Update(tick)
	}
}

// match has a seat match the tile in a column of the first row with the next.
func (r race) match(seat, x int) {
	r.games[seat].Pick(engine.Point{X: x, Y: 1})
	r.games[seat].Pick(engine.Point{X: x + 1, Y: 1})
}

// playOut has two computers race, and gives the winner.
func (r race) playOut(t testing.TB, first, second Strength, seed uint64, afterTick func()) int {
	t.Helper()
	computers := [2]*Computer{NewComputer(first, 2*seed), NewComputer(second, 2*seed+1)}
	for !r.decided {
		for seat, game := range r.games {
			computers[seat].Advance(game, tick)
			if game.Fault() != nil || game.Elapsed() > time.Hour {
				t.Fatalf("seed %d does not end: %v", seed, game.Fault())
			}
		}
		r.Update(tick)
		afterTick()
	}
	return r.winner
}

func (r race) wantVerified(t testing.TB) {
	t.Helper()
	for _, play := range r.plays {
		data, err := record.Encode(play.Game(), new(play.Result(time.Now())))
		if err != nil {
			t.Fatal(err)
		}
		game, claim, err := record.Decode("board.json", data)
		if err != nil {
			t.Fatal(err)
		}
		playback, err := game.Playback(nil)
		if err == nil {
			err = playback.Verify(claim)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestWhoWinsARound(t *testing.T) {
	const timed, scored = "layout: 1 1 2 2 3 3\ntime: 10", "layout: 1 1 2 2 3 3\ngoal: {score: 30}"
	const undecided = 9
	for name, test := range map[string]struct {
		level string
		play  func(race)
		want  int
	}{
		"the first to finish":     {timed, func(r race) { r.match(0, 1); r.match(1, 1); r.match(1, 3); r.match(1, 5) }, 1},
		"nobody yet":              {timed, func(r race) { r.match(0, 1) }, undecided},
		"more pairs at the bell":  {timed, func(r race) { r.match(0, 1); r.wait(11 * time.Second) }, 0},
		"level at the bell":       {timed, func(r race) { r.wait(11 * time.Second) }, Draw},
		"both in the same moment": {scored, func(r race) { r.match(0, 1); r.match(1, 1); r.match(0, 3); r.match(1, 3) }, Draw},
		"a loser who is ahead":    {"layout: 1 1 2 2 3 3 4 4\nrules: [{moves: {limit: 2}}]", func(r race) { r.match(0, 1); r.match(0, 3) }, undecided},
	} {
		r := begin(t, parse(t, test.level), 1)
		test.play(r)
		r.Update(0)
		if got, decided := r.Winner(); decided != (test.want != undecided) || decided && got != test.want {
			t.Errorf("%s: got %d, decided %v, want %d", name, got, decided, test.want)
		}
	}
}

func TestAMatchIsTheBestOfThree(t *testing.T) {
	for want, matches := range map[string][]Rounds{
		"0 true": {{0, 0}, {1, 0, 0}, {Draw, Draw, 0, Draw, Draw}}, "1 true": {{0, 1, Draw, 1}},
		"-1 false": {{}, {0, 1}, {0, 1, Draw}}, "-1 true": {{0, 1, Draw, Draw, Draw}},
	} {
		for _, match := range matches {
			if got := fmt.Sprint(match.Winner()); got != want {
				t.Errorf("%v gives %s, want %s", match, got, want)
			}
		}
	}
}

// sender is a level whose every match sends an item that runs some Lua.
func sender(t *testing.T, layout, run string) *levels.Level {
	t.Chdir(t.TempDir())
	script := `return { api = 2, on_match = function(game) game:send("gift") end,
		actions = { { name = "gift", incoming = true, run = function(game) ` + run + ` end } } }`
	if err := os.WriteFile("gift.lua", []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	return parse(t, "script: gift.lua\nlayout: "+layout)
}

func TestAnItemIsAnnouncedWaitsOutAPauseAndKeepsTheSelection(t *testing.T) {
	r := begin(t, sender(t, "1 1 2 2 3 3", "game:add_score(-7)"), 1)
	r.match(0, 1)
	r.games[1].Pick(engine.Point{X: 3, Y: 1})
	r.wait(Warning / 2)
	r.SetPaused(true)
	r.wait(time.Minute)
	if item, in := r.Coming(1); item != "gift" || in < Warning/2 || r.games[1].State().Score() != 0 || r.games[0].Elapsed() != Warning/2 {
		t.Fatalf("%q comes in %v", item, in)
	}
	r.SetPaused(false)
	r.wait(Warning)
	if selected, _ := r.games[1].Selection(); r.games[1].State().Score() != -7 || selected.X != 3 || r.games[1].Moves() != 0 {
		t.Errorf("the score is %d and the selection %v", r.games[1].State().Score(), selected)
	}
	if r.games[0].Begin("gift") != session.Ignored || r.games[0].Act(engine.Action{Name: "gift"}) {
		t.Error("the player made an incoming action")
	}
	r.wantVerified(t)
}

func TestAnItemThatIsBeingProvenIsStillOnItsWay(t *testing.T) {
	r := begin(t, sender(t, "1 1 2 2 3 3", "for i = 1, 500000 do end"), 1)
	r.games[1].SetPatience(time.Nanosecond)
	r.match(0, 1)
	for range 2 * Warning / tick {
		r.wait(tick)
		if made, coming := len(r.games[1].Record().Steps), len(r.onTheWay(1)); made+coming != 1 {
			t.Fatalf("the item has been made %d times, and is on its way %d times", made, coming)
		}
	}
}

func TestARunOfHarmlessItemsDoesNotFreezeTheComputer(t *testing.T) {
	r, computer := begin(t, sender(t, strings.Repeat("1 1 ", 10), ""), 1), NewComputer(Strengths[2], 1)
	for i := range 20 * time.Second / tick {
		if i%(Warning/tick) == 0 {
			r.games[1].Receive("gift")
		}
		computer.Advance(r.games[1], tick)
	}
	if pairs := r.games[1].State().Pairs(); pairs < 3 {
		t.Errorf("it has made %d pairs in 20 seconds", pairs)
	}
}

func TestRivalrysShieldBlocksAnAuthorsOwnItem(t *testing.T) {
	r := begin(t, sender(t, "1 1 2 2 3 3 4 4\nrules: [{rivalry: {marks: 0, shields: 8, combo: 0}}]", "game:add_score(-7)"), 1)
	r.match(1, 1) // which gives two shields
	score := r.games[1].State().Score()
	for i, want := range []int{score, score, score - 7} {
		r.match(0, 1+2*i)
		r.wait(2 * Warning)
		if got := r.games[1].State().Score(); got != want {
			t.Errorf("after item %d the score is %d, want %d", i+1, got, want)
		}
	}
	r.wantVerified(t)
}

func TestAnItemThatSpoilsTheBoardIsShuffledOrDropped(t *testing.T) {
	// With straight lines only, 2 3 2 3 is lost, though the 1s could still go.
	r := begin(t, sender(t, "1 1 2 2 3 3\nturns: 0", "game:swap(4, 1, 5, 1)"), 1)
	r.match(0, 1)
	r.wait(2 * Warning)
	if steps := r.games[1].Record().Steps; len(steps) != 2 || steps[1].Move.Kind != engine.Shuffle || r.games[1].Verdict() != solve.Solved {
		t.Errorf("the steps are %v, and the board is %v", steps, r.games[1].Verdict())
	}
	r.wantVerified(t)

	r = begin(t, sender(t, "1 _ 1 2 2\nturns: 0", `game:set_cell(2, 1, "wall")`), 1)
	r.match(0, 4)
	r.wait(2 * Warning)
	if steps := r.games[1].Record().Steps; len(steps) != 0 || r.games[1].Fault() != nil {
		t.Errorf("an item that walls a tile in arrived: %v, %v", steps, r.games[1].Fault())
	}
}

func TestEveryLevelIsRacedToTheEndAndEachArrivalIsProven(t *testing.T) {
	for _, level := range packLevels(t) {
		r, arrivals, counted := begin(t, level, 1), 0, [2]int{}
		r.playOut(t, Strengths[3], Strengths[3], 1, func() {
			for seat, game := range r.games {
				if game.Revision() == counted[seat] || !game.JustReceived(game.State().Time()) {
					continue
				}
				counted[seat], arrivals = game.Revision(), arrivals+1
				if result, err := solve.Solve(t.Context(), game.State().Clone(), solve.Options{}); err != nil || result.Verdict != solve.Solved {
					t.Errorf("%s: an item left a board that is %v: %v", level.Name, result.Verdict, err)
				}
			}
		})
		if arrivals == 0 {
			t.Errorf("%s: no item arrived", level.Name)
		}
		r.wantVerified(t)
	}
}

// TestEachStrengthBeatsTheOneBelow uses a small plain board, or with -rounds the whole pack.
func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	all, count := []*levels.Level{parse(t, "size: 8x6\npictures: 8")}, 100
	if *rounds > 0 {
		all, count = packLevels(t), *rounds
	}
	for i := 1; i < len(Strengths); i++ {
		wins, seed := 0, uint64(i)<<20
		var seconds, pairs float64
		for _, level := range all {
			for range count {
				seed++
				r := begin(t, level, seed)
				if r.playOut(t, Strengths[i-1], Strengths[i], seed, func() {}) == 1 {
					wins++
				}
				seconds, pairs = seconds+r.games[1].Elapsed().Seconds(), pairs+float64(r.games[1].State().Pairs())
			}
		}
		share := float64(wins) / float64(count*len(all))
		t.Logf("%s beats %s in %.0f%% of %d rounds, at %.1f s a pair", Strengths[i].ID, Strengths[i-1].ID, 100*share, count*len(all), seconds/pairs)
		if share < 0.68 || share > 0.92 {
			t.Errorf("%s wins %.0f%%, want about 80%%", Strengths[i].ID, 100*share)
		}
	}
}
