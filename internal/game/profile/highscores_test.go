package profile

import (
	"slices"
	"testing"
	"time"

	"lianliankan/internal/game/record/recordtest"
)

func scores(store *Store, fingerprint string) (table []int) {
	for _, row := range store.HighScores(fingerprint) {
		table = append(table, row.Score)
	}
	return table
}

func TestABestOutlivesTheLatestReplaysUntilItIsBeaten(t *testing.T) {
	store, game := Open(""), win(t)
	finish(store, game)
	best := store.BestReplay(game.Fingerprint, false)
	game.Time += time.Second
	for range maxReplays + 1 {
		finish(store, game)
	}
	restored := Open("")
	if err := restored.Restore(recordtest.Must(store.Backup())); err != nil {
		t.Fatal(err)
	}
	for _, store := range []*Store{reopen(t, store), restored} {
		if _, err := store.LoadReplay(best); err != nil || store.BestReplay(game.Fingerprint, false) != best {
			t.Fatalf("the best is %q, want %q (error %v)", store.BestReplay(game.Fingerprint, false), best, err)
		}
		faster := game
		faster.Time = time.Second
		finish(store, faster)
		store.Flush()
		if _, err := store.LoadReplay(best); err == nil || len(store.storage.list(replayFolder)) != maxReplays {
			t.Errorf("a beaten best is still kept, among %d", len(store.storage.list(replayFolder)))
		}
	}
}

func TestTheTableHasTheTenHighestScoresOnce(t *testing.T) {
	store, game := Open(""), resultOf(recordtest.Deal(t, recordtest.Endless, 1).After(3))
	for _, game.Score = range []int{50, 120, 10, 70, 70, 30, 90, 20, 110, 60, 40, 100} {
		finish(store, game)
	}
	if err := store.Restore(recordtest.Must(store.Backup())); err != nil {
		t.Fatal(err)
	}
	store = reopen(t, store)
	if got, want := scores(store, game.Fingerprint), []int{120, 110, 100, 90, 70, 70, 60, 50, 40, 30}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if store.BestReplay(game.Fingerprint, false) != store.HighScores(game.Fingerprint)[0].ID {
		t.Error("the best replay is not the highest score's")
	}
}

func TestBestsOfTheFirstReleaseJoinIn(t *testing.T) {
	dir, game := t.TempDir(), resultOf(recordtest.Deal(t, recordtest.Endless, 1).After(3))
	put(t, dir, "records.json", `{"format": 1, "replays": [{"id": "slow", "name": "a", "won": true, "time_ms": 9}, {"id": "fast", "name": "a", "won": true, "time_ms": 5}],
		"bests": {"won": {"name": "a", "wins": 2, "time_ms": 5}, "`+game.Fingerprint+`": {"score": 900}}}`)
	store := openDir(t, dir)
	finish(store, game)
	if got := scores(store, game.Fingerprint); !slices.Equal(got, []int{900, game.Score}) || store.BestReplay("won", false) != "fast" {
		t.Errorf("the table is %v, and the best replay %q", got, store.BestReplay("won", false))
	}
}
