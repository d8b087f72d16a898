package profile

import (
	"fmt"
	"os"
	"testing"
	"time"

	"lianliankan/engine/session"
	"lianliankan/internal/files"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/record/recordtest"
)

// The files in testdata/format1 must open in every later version. Never write them again.
func openFormat1(t *testing.T) (store *Store, dir string) {
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	store = Open(dir)
	t.Cleanup(func() { expectNotices(t, store) })
	return store, dir
}

func TestFormat1SettingsAndDrafts(t *testing.T) {
	store, _ := openFormat1(t)
	want := Settings{
		Language: "zh", Theme: "fruit", Effects: 0.25, Music: 0.75, Muted: true, Fullscreen: true, ReducedMotion: true,
		HighlightEqual: true, NoTimeLimits: true, AnimationSpeed: 1.5, WindowWidth: 800, WindowHeight: 600,
		// Later settings have their defaults.
		Custom: defaultSettings().Custom, SpeakWords: true,
	}
	if got := store.Settings(); got != want {
		t.Errorf("got %+v", got)
	}
	if draft, _ := store.Draft(draftPath); string(draft) != "size: 4x4\r\n" {
		t.Errorf("got the draft %q", draft)
	}
}

func TestFormat1RecordsAndReplay(t *testing.T) {
	store, dir := openFormat1(t)
	game, claim, err := record.Read(files.Disk(dir).Join(replayName(store.Replays()[0].ID)))
	if err != nil {
		t.Fatal(err)
	}
	if err := verify(game, claim); err != nil {
		t.Error(err)
	}
	// A change to how fingerprints are made would cost players their bests.
	want := Best{Stars: 3, Score: 500, Time: 14808 * time.Millisecond, Plays: 1, Wins: 1}
	if got := store.Best(recordtest.Must(game.Level()).Fingerprint(), false); got != want {
		t.Errorf("got %+v under the level's fingerprint, which was %s", got, claim.Fingerprint)
	}
	totals := Statistics{Plays: 1, Wins: 1, Pairs: 12, BestCombo: 5, BestScore: 500, Time: want.Time, Cleared: 1, Dailies: 1, LongestStreak: 1}
	if _, done := store.Streak(recordtest.SomeDay); !done || store.Statistics() != totals || !store.Cleared("pack/level") {
		t.Errorf("got %+v", store.Statistics())
	}
}

func TestFormat1SavedGame(t *testing.T) {
	store, _ := openFormat1(t)
	playback, _ := store.OpenGame(store.Games()[0].ID, nil)
	game := playback.Resume()
	defer game.Close()
	const want = "[[0 0 0 0 0 0] [3 2 1 1 2 1] [2 3 3 2 3 1] [1 -1 2 2 0 1]] 60 14.404s"
	if got := fmt.Sprint(game.State().Board().Rows(), game.State().Score(), game.Elapsed()); got != want {
		t.Errorf("got %s", got)
	}
	if game.Left() != (session.Aids{Hints: 2, Shuffles: 2, Undos: session.Unlimited}) || !game.Redo() {
		t.Errorf("got %+v", game.Left())
	}
}
