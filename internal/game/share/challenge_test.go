package share

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/game/versus"
)

var seeds = flag.Int("seeds", 1, "measure the links of so many games of each Classic level")

const (
	challengeSite = "https://someone.example.org/games/lianliankan/"
	// longSite has 100 characters.
	longSite = "https://the-second-primary-school.example.org/~a-teacher/class-five/games/lianliankan/v20/index.html"
)

// playedOut has a simulated player finish a game, and use no aid.
func playedOut(t *testing.T, name string) recordtest.Player {
	t.Helper()
	return playedWith(t, name, 0, 0)
}

// playedWith has a simulated player finish a game. With undoEvery above 0 it makes the longest link that it
// can: it uses every hint, and every shuffle while the board is full, and takes back one move in so many.
// Its pauses fill the level's time, or without a limit, are from 1 to 65 seconds.
func playedWith(t *testing.T, name string, seed uint64, undoEvery int) recordtest.Player {
	t.Helper()
	library := content.Open(content.Options{})
	level, _ := library.LoadLevel(recordtest.Must(library.FindLevel(name, nil)), nil)
	player, random := recordtest.DealLevel(t, level, 1<<63+7+seed), engine.Random(seed)
	player.Name = name
	pause := func() time.Duration {
		return time.Duration(1000+random.Below(1000<<random.Below(7))) * time.Millisecond
	}
	if limit, limited := player.TimeLeft(); limited {
		share := int(limit.Milliseconds()) / player.State().Board().Count()
		pause = func() time.Duration { return time.Duration(random.Below(3*share/2)) * time.Millisecond }
	}
	for undoEvery > 0 && player.Hint() && player.Shuffle() {
		player.Advance(pause())
	}
	move := func() {
		player.Advance(pause())
		pairs := recordtest.Must(player.State().LegalPairs(nil, 8))
		pair := pairs[random.Below(len(pairs))]
		player.Pick(pair.B)
		player.Pick(pair.A)
	}
	for count := 1; !player.Over(); count++ {
		move()
		if undoEvery > 0 && count%undoEvery == 0 && !player.Over() {
			player.Advance(time.Duration(300+random.Below(900)) * time.Millisecond / 2)
			player.Undo()
			move()
		}
	}
	return player
}

func opened(t *testing.T, message string) (Challenge, record.Result, error) {
	text, _ := ChallengeIn(message)
	return OpenChallenge(t.Context(), text)
}

func wantSameGame(t *testing.T, player recordtest.Player, message string) Challenge {
	t.Helper()
	got, result, err := opened(t, message)
	if err != nil {
		t.Fatal(err)
	}
	want := record.ResultOf(player.Level, player.Session)
	want.Time = want.Time.Truncate(time.Millisecond)
	if result != want || !reflect.DeepEqual(got.Game.Record.Steps, player.Record().Steps) {
		t.Errorf("got %+v, want %+v and the same moves", result, want)
	}
	return got
}

func TestEveryClassicChallengeFitsIn2000Characters(t *testing.T) {
	for _, entry := range content.Open(content.Options{}).Scan(nil).Pack("classic").Levels {
		for _, undoEvery := range []int{0, 4} {
			var lengths []int
			for seed := range uint64(*seeds) {
				player := playedWith(t, entry.Name, seed, undoEvery)
				if left := player.Left(); undoEvery > 0 && left.Hints+left.Shuffles > 0 || player.State().Board().Count() > 0 {
					t.Fatalf("%s ends with %+v and %d tiles", entry.Name, left, player.State().Board().Count())
				}
				answers := record.Result{Won: true, Score: 32100, Pairs: 120, Time: 2999 * time.Second}
				link, _ := Challenge{player.Game(), &answers}.Link(longSite)
				lengths = append(lengths, len(link))
				if got := wantSameGame(t, player, link); got.Game.Name != entry.Name || *got.Answers != answers {
					t.Errorf("%s came back as %s, answering %+v", entry.Name, got.Game.Name, got.Answers)
				}
			}
			t.Logf("%s, with aids %v: %d to %d characters", entry.Name, undoEvery > 0, slices.Min(lengths), slices.Max(lengths))
			if slices.Max(lengths) > 2000 {
				t.Errorf("%s is too long", entry.Name)
			}
		}
	}
}

func TestLinksOfBothPackingsStillOpen(t *testing.T) {
	const inBytes = "#challenge=1eNpMyz1KQ0EUBeAz8fde_-JfbO8CRPPmaRIGd2GvTPQGH8wLYqJoJLWN4A5EWyvX4AaEW2lpkSarkKCC3XcO56DaibHpWw09bWun2Wp73LsK3OPb6Pnua_x09DIE3K4XL5nkkkvGuUzSj387ycTz38ZLBhjBOaMatcbvH8XxJyuMKlMwmp6F0cw8jOYYRguLMKJlGC1VYbSyCqP1DRitbcKotsVJrzTt3MQy_eNBN5Ya5Fa7QQ7LmNK2DM6CjF4fhtwrBhqkcb3H58VJ__JCe0Fy7heTw36o1_k7AAD__9WVQZo"
	const inBits = "#challenge=1eNpiEEhLTDQ3sjBLTUlKTTO3SDJicGc-wAABSqYhDEGfeCOcF57m-HhabX7V168rn5SbNAibNFY-efd70qn7dqI_lzDPcrCEEOomjWcVij1kLtlckrnEwJWTWpaao1eZmJuDxLTJS8xNtVKoTs2zUgjOTczJ0VGoyrBSeLqhv5arOLMq1UrBrMKEqyAzuaS0KLXYSsGYqyQTpMHUysCACxAAAP__oUY-0A"
	for _, link := range []string{inBytes, inBits} {
		got, result, err := opened(t, link)
		if err != nil || !result.Won || result.Score != 500 || result.Time != 16042*time.Millisecond || got.Game.Record.Undos != 1 {
			t.Errorf("got %+v: %v", result, err)
		}
	}
}

// The moves of these levels have actions, stacks, refills, gravity and tiles with no picture.
func TestAGhostOfEveryShowcaseLevelIsPackedWhole(t *testing.T) {
	library := content.Open(content.Options{})
	for _, entry := range library.Scan(nil).Pack("showcase").All() {
		level, _ := library.LoadLevel(entry, nil)
		player, computer := recordtest.DealLevel(t, level, 1), versus.NewComputer(versus.Strengths[3], 1)
		for i := range 40 {
			computer.Advance(player.Session, time.Second)
			if i == 20 {
				player.Shuffle()
			}
		}
		want := record.GhostOf(player.Game(), record.OwnReplay)
		got, err := record.UnpackGhost(want.Pack())
		if err != nil || !record.SameOpening(got.Record.Opening, want.Record.Opening) || fmt.Sprint(got.Record.Steps) != fmt.Sprint(want.Record.Steps) {
			t.Errorf("%s comes back changed: %v", entry.Name, err)
		}
	}
}

func TestAChallengeCarriesALevelOfOnesOwnButNotItsPath(t *testing.T) {
	player := recordtest.Deal(t, recordtest.Varied, 3).After(2)
	player.Undo()
	player.After(1000).Advance(time.Hour)
	link, _ := Challenge{Game: player.Game()}.Link("")
	if got := wantSameGame(t, player, link); got.Game.Name != "" || got.Answers != nil {
		t.Errorf("it is called %q, and answers %v", got.Game.Name, got.Answers)
	}
}

func TestAChallengeDoesNotDependOnTheDealer(t *testing.T) {
	player := recordtest.Deal(t, recordtest.Small, 1).After(12)
	player.Seed = 99
	link, _ := Challenge{Game: player.Game()}.Link("")
	wantSameGame(t, player, link)
}

func TestAChallengesFileOpensAsPeopleSaveIt(t *testing.T) {
	player := playedOut(t, "classic/pocket")
	text := string(recordtest.Must(Challenge{Game: player.Game()}.File(challengeSite)))
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{text, "\ufeff" + text[:90] + "\r\n" + text[90:], "来比一比：<" + text + ">。", text + "see you", string(wide)} {
		file := filepath.Join(t.TempDir(), "a"+ChallengeEnding)
		if err := os.WriteFile(file, []byte(saved), 0o644); err != nil {
			t.Fatal(err)
		}
		wantSameGame(t, player, "#"+challengeKey+recordtest.Must(ReadChallenge(files.Disk(file))))
	}
}

func TestADamagedChallengeSaysSo(t *testing.T) {
	game := playedOut(t, "classic/pocket").Game()
	link, _ := Challenge{Game: game}.Link("")
	altered := func(change func(*record.Game)) string {
		copied := game
		copied.Record.Steps = append(copied.Record.Steps[:0:0], copied.Record.Steps...)
		change(&copied)
		link, _ := Challenge{Game: copied}.Link("")
		return link
	}
	fields := Challenge{Game: game}.fields(false)
	fields[0] = []byte("classic/of-the-future")
	unknown, _ := pack(fields)
	for _, c := range [][2]string{
		{link[:len(link)-9], "cut short or damaged"}, {link[:80] + link[81:], "cut short or damaged"}, {"#" + challengeKey, "cut short or damaged"},
		{"#" + challengeKey + "2abc", "newer version"}, {"#" + challengeKey + unknown, "does not have the challenge's level"},
		{link + strings.Repeat("A", longestChallenge), "larger than"},
		{altered(func(g *record.Game) { g.Record.Steps = g.Record.Steps[:9] }), "do not finish the game"},
		{altered(func(g *record.Game) { g.Record.Steps[5].Move.Pair = g.Record.Steps[4].Move.Pair }), "move 6 of the record is illegal"},
	} {
		if _, _, err := opened(t, c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %q", err, c[1])
		}
	}
}

func TestAGhostWithAnyByteChangedIsRefusedOrSound(t *testing.T) {
	game, random := recordtest.Deal(t, recordtest.Small, 1).After(12).Game(), engine.Random(1)
	packed, refused := record.GhostOf(game, record.Friend).Pack(), 0
	for range 600 {
		data := append([]byte{}, packed...)
		data[random.Below(len(data))] = byte(random.Below(256))
		ghost, err := record.UnpackGhost(data)
		var playback *record.Playback
		if err == nil {
			playback, err = ghost.In(game).Playback(nil)
		}
		if err == nil {
			_, err = playback.PlayOut(t.Context())
		}
		if err != nil {
			refused++
		} else if playback.Session().State().Outcome().Status == engine.Playing {
			t.Fatalf("%x is taken for a finished game", data)
		}
	}
	if refused < 300 {
		t.Errorf("only %d were refused", refused)
	}
}

func TestPaceShowsEachEighth(t *testing.T) {
	player := recordtest.Deal(t, "size: 8x4\npictures: 2\n", 1).After(2)
	player.Advance(4 * time.Second)
	player.After(2).Advance(9 * time.Second)
	if got := Pace(player.After(3).Game()); got != "🟩🟨🟥⬜⬜⬜⬜⬜" {
		t.Errorf("got %s", got)
	}
}

func TestAChallengeCannotCheapenABundledLevelsStars(t *testing.T) {
	game := playedOut(t, "classic/pocket").Game()
	main := game.Source.Main
	game.Source.Files = map[string]string{main: game.Source.Files[main] + "stars: [1, 2, 3]\n"}
	got, _, err := opened(t, string(recordtest.Must(Challenge{Game: game}.File(""))))
	if err != nil || strings.Contains(got.Game.Source.Files[main], "stars") {
		t.Errorf("got %v (error %v)", got.Game.Source, err)
	}
}

func TestARoundOfAWordListTravels(t *testing.T) {
	list := recordtest.Level(t, recordtest.Words)
	round, _ := list.Round(list.Lesson.Pairs[:2], 2)
	player := recordtest.DealLevel(t, round, 1).After(9)
	link, _ := Challenge{Game: player.Game()}.Link("")
	wantSameGame(t, player, link)
}
