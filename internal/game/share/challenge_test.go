package share

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
)

const challengeSite = "https://someone.example.org/games/lianliankan/"

// playedOut has a simulated player use every shuffle at once, which makes the longest link, and then follow the hints unevenly.
func playedOut(t *testing.T, name string) recordtest.Player {
	t.Helper()
	library := content.Open(content.Options{})
	level, _ := library.LoadLevel(recordtest.Must(library.FindLevel(name, nil)), nil)
	player, random := recordtest.DealLevel(t, level, 1<<63+7), engine.Random(1)
	// With 240 tiles and no lines to block, a shuffle is long and of no use.
	for i := 0; i < 3 && name != "classic/singles" && player.Shuffle(); i++ {
	}
	for player.Name = name; player.Move(); {
		player.Advance(time.Duration(random.Below(2000)) * time.Millisecond)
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
	if want.Time = want.Time.Truncate(time.Millisecond); result != want || !reflect.DeepEqual(got.Game.Record.Steps, player.Record().Steps) {
		t.Errorf("got %+v, want %+v and the same moves", result, want)
	}
	return got
}

func TestEveryClassicChallengeFitsIn2000Characters(t *testing.T) {
	for _, entry := range content.Open(content.Options{}).Scan(nil).Pack("classic").Levels {
		player := playedOut(t, entry.Name)
		answers := record.Result{Won: true, Score: 3210, Pairs: 80, Time: 299 * time.Second}
		link, fits := Challenge{player.Game(), &answers}.Link(challengeSite)
		if t.Log(entry.Name, len(link)); !fits || len(link) > 2000 {
			t.Errorf("%s takes %d characters", entry.Name, len(link))
		}
		if got := wantSameGame(t, player, link); got.Game.Name != entry.Name || *got.Answers != answers {
			t.Errorf("%s came back as %s, answering %+v", entry.Name, got.Game.Name, got.Answers)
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
		wantSameGame(t, player, "#"+ChallengeKey+recordtest.Must(ReadChallenge(files.Disk(file))))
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
		{link[:len(link)-9], "cut short or damaged"}, {link[:80] + link[81:], "cut short or damaged"}, {"#" + ChallengeKey, "cut short or damaged"},
		{"#" + ChallengeKey + "2abc", "newer version"}, {"#" + ChallengeKey + unknown, "does not have the challenge's level"},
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
