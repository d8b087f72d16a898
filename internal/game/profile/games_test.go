package profile

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/record/recordtest"
)

func TestAMoveThatDoesNotReplayBringsTheBackup(t *testing.T) {
	dir, played := t.TempDir(), recordtest.Deal(t, recordtest.Small, 1).After(5)
	first := Open(dir)
	save(first, played.Game())
	first.Flush()
	name := "games/" + played.ID + ".json"
	sound := get(dir, name)
	damaged := strings.Replace(sound, `"at_ms":3702`, `"at_ms":1702`, 1)
	put(t, dir, name, damaged)

	store := Open(dir)
	playback, _ := store.OpenGame(played.ID, nil)
	expectNotices(t, store, "move 3 of the record is illegal")
	if playback == nil || playback.Session().Moves() != 5 || get(dir, name) != sound || get(dir, name+".damaged-"+shortHash([]byte(damaged))) != damaged {
		t.Errorf("the game is %v", playback)
	}

	put(t, dir, name, damaged)
	put(t, dir, name+backupEnding, damaged)
	store = Open(dir)
	playback, _ = store.OpenGame(played.ID, nil)
	expectNotices(t, store, "no sound backup")
	if playback != nil || len(store.Games()) > 0 {
		t.Errorf("got %v", store.Games())
	}
}

func TestACopyThatIsBehindNeverOverwritesOrRemoves(t *testing.T) {
	for name, act := range map[string]func(*Store, recordtest.Player, string){
		"saves its clock": func(behind *Store, played recordtest.Player, revision string) {
			played.Advance(time.Minute)
			game := played.Game()
			game.Revision = revision
			behind.SaveGame(game, revision)
		},
		"moves":    func(behind *Store, played recordtest.Player, _ string) { save(behind, played.After(1).Game()) },
		"gives up": func(behind *Store, played recordtest.Player, revision string) { behind.RemoveGame(played.ID, revision) },
	} {
		dir, played := t.TempDir(), recordtest.Deal(t, recordtest.Small, 1).After(2)
		behind := openDir(t, dir)
		save(behind, played.Game())
		behind.Flush()
		ahead := openDir(t, dir)
		playback, revision := ahead.OpenGame(played.ID, nil)
		resumed := recordtest.Player{Play: playback.Resume()}
		save(ahead, resumed.After(6).Game())
		resumed.Close()
		ahead.Flush()

		act(behind, played, revision)
		behind.Flush()
		for _, store := range []*Store{behind, openDir(t, dir)} {
			if game, _ := store.Game(played.ID); game.Moves != 8 {
				t.Errorf("one that %s leaves %d moves", name, game.Moves)
			}
		}
	}
}

func TestAGameCountsOnceAndStaysFinished(t *testing.T) {
	dir, played := t.TempDir(), recordtest.Deal(t, recordtest.Small, 1).After(2)
	first := openDir(t, dir)
	save(first, played.Game())
	first.Flush()
	second, third, unfinished := openDir(t, dir), openDir(t, dir), played.Game()
	result := resultOf(played.After(10))
	for _, store := range []*Store{first, second} {
		store.Finish(result.Game, result.Result)
		store.Flush()
	}
	save(third, unfinished)
	third.Flush()
	for _, store := range []*Store{first, second, third, openDir(t, dir)} {
		if store.Statistics().Wins != 1 || len(store.Replays()) != 1 || len(store.Games()) > 0 {
			t.Errorf("got %+v and %v", store.Statistics(), store.Games())
		}
	}
}

func TestPastTheLimitUntouchedGamesGoFirstAndThenTheOldest(t *testing.T) {
	store, moved, untouched := Open(""), recordtest.Deal(t, recordtest.Small, 1).After(1).Game(), recordtest.Deal(t, recordtest.Small, 1).Game()
	for i := range MaxGames + 2 {
		game := moved
		if i == 20 {
			game = untouched
		}
		game.ID = fmt.Sprint("game-", i)
		save(store, game)
		store.Flush()
	}
	expectNotices(t, store, "the oldest was dropped: Small")
	games := reopen(t, store).Games()
	if _, kept := store.Game("game-20"); kept || len(games) != MaxGames || games[0].ID != "game-51" || games[MaxGames-1].ID != "game-1" {
		t.Errorf("%d games, from %s to %s", len(games), games[0].ID, games[len(games)-1].ID)
	}
}

func BenchmarkSaveGame(b *testing.B) {
	played, store := recordtest.Deal(b, "size: 16x10\npictures: 20\n", 1).After(70), openDir(b, b.TempDir())
	b.Run("caller", func(b *testing.B) {
		for b.Loop() {
			save(store, played.Game())
		}
	})
	b.Run("to disk", func(b *testing.B) {
		for b.Loop() {
			save(store, played.Game())
			store.Flush()
		}
	})
}
