package profile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/i18n"
)

func resultOf(player recordtest.Player) record.Finished {
	return record.Finished{Game: player.Game(), Result: player.Result(recordtest.SomeDay)}
}

func win(t testing.TB) record.Finished {
	t.Helper()
	result := resultOf(recordtest.Deal(t, recordtest.Small, 1).After(12))
	if !result.Won {
		t.Fatal("the small level was not won")
	}
	return result
}

// finish counts a result as that of a new game.
func finish(store *Store, game record.Finished) Improvement {
	game.ID = record.NewID(game.Date)
	return store.Finish(game.Game, game.Result)
}

// save stores a game as its only window would.
func save(store *Store, game record.Game) {
	before, _ := store.Game(game.ID)
	game.Revision = record.Token()
	store.SaveGame(game, before.Revision)
}

func verify(game record.Game, claim *record.Result) error {
	return recordtest.Must(game.Playback(nil)).Verify(claim)
}

func openDir(t testing.TB, dir string) *Store {
	store := Open(dir)
	t.Cleanup(store.Flush)
	return store
}

func reopen(t testing.TB, store *Store) *Store {
	store.Flush()
	again := open(store.storage)
	t.Cleanup(again.Flush)
	return again
}

func put(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func get(dir, name string) string {
	return string(recordtest.Must(os.ReadFile(filepath.Join(dir, name))))
}

// expectNotices wants one notice for each of the words, and each in both languages.
func expectNotices(t testing.TB, store *Store, words ...string) {
	t.Helper()
	store.Flush()
	notices := store.Notices()
	if len(notices) != len(words) {
		t.Fatalf("got the notices %v, want %q", notices, words)
	}
	for i, notice := range notices {
		if chinese := notice.In(i18n.Chinese); !strings.Contains(notice.String(), words[i]) || chinese == notice.String() || strings.Contains(chinese, "%!") {
			t.Errorf("got the notice %q (%s), want %q in it", notice, chinese, words[i])
		}
	}
}
