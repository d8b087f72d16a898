package profile

import (
	"strings"
	"testing"
	"time"

	"lianliankan/internal/game/record/recordtest"
	"lianliankan/internal/i18n"
)

func TestBestsComeFromDifferentGames(t *testing.T) {
	store, result := Open(""), win(t)
	for i, c := range []struct {
		won                   bool
		score, stars, seconds int
		want                  [3]bool
	}{
		{false, 900, 0, 1, [3]bool{}},
		{true, 100, 1, 60, [3]bool{true, true, true}},
		{true, 100, 1, 60, [3]bool{}},
		{true, 300, 1, 90, [3]bool{true, false, false}},
		{true, 200, 2, 30, [3]bool{false, true, true}},
	} {
		result.Won, result.Score, result.Stars, result.Time = c.won, c.score, c.stars, time.Duration(c.seconds)*time.Second
		result.Counts = c.won
		if got := finish(store, result); [3]bool{got.Score, got.Time, got.Stars} != c.want || got.Previous.Plays != i || store.Cleared(result.Name) != c.won {
			t.Errorf("game %d: got %+v", i, got)
		}
	}
	for _, store := range []*Store{store, reopen(t, store)} {
		if got, want := store.Best(result.Fingerprint, false), (Best{Stars: 2, Score: 300, Time: 30 * time.Second, Plays: 5, Wins: 4}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got, want := store.Statistics(), (Statistics{Plays: 5, Wins: 4, Pairs: 60, BestCombo: 12, BestScore: 300, Time: 241 * time.Second, Cleared: 1}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestRecordsSurviveACosmeticEditButNotARetuning(t *testing.T) {
	store := Open("")
	finish(store, win(t))
	renamed, retuned := "# new\n"+strings.Replace(recordtest.Small, "Small", "Little", 1), strings.Replace(recordtest.Small, "5:00", "4:00", 1)
	for text, wins := range map[string]int{renamed: 1, retuned: 0} {
		if got := store.Best(recordtest.Deal(t, text, 1).Level.Fingerprint(), false); got.Wins != wins {
			t.Errorf("%q has %+v", text, got)
		}
	}
}

func TestUntimedBestsAreApartUnderTheFilesFingerprint(t *testing.T) {
	store, result := Open(""), win(t)
	result.Untimed = true
	finish(store, result)
	if store.Best(result.Fingerprint, true).Wins != 1 || store.Best(result.Fingerprint, false) != (Best{}) || !store.Cleared(result.Name) {
		t.Errorf("got %+v", store.records)
	}
	if bests := reopen(t, store).Bests(); len(bests) != 1 || !bests[0].Untimed || bests[0].Title.In(i18n.Chinese) != "小" || bests[0].Name != result.Name {
		t.Errorf("got %+v", bests)
	}
}

func TestAnOpenEndedGameCountsOnceItScores(t *testing.T) {
	store := Open("")
	finish(store, resultOf(recordtest.Deal(t, recordtest.Endless, 1)))
	if store.Cleared("pack/level") {
		t.Error("a score of 0 cleared the level")
	}
	result := resultOf(recordtest.Deal(t, recordtest.Endless, 1).After(3))
	improvement := finish(store, result)
	if best := store.Best(result.Fingerprint, false); !improvement.Score || improvement.Time || best.Score != 60 || best.Wins != 0 || !store.Cleared(result.Name) {
		t.Errorf("got %+v and %+v", improvement, best)
	}
}

func TestStreak(t *testing.T) {
	store, result := Open(""), win(t)
	evening := func(day int) time.Time { return time.Date(2026, 2, day, 23, 30, 0, 0, time.FixedZone("", -8*3600)) }
	play := func(dealt, finished int, won bool) {
		result.Day, result.Won, result.Counts, result.Date = evening(dealt).Format(time.DateOnly), won, won, evening(finished)
		finish(store, result)
	}
	play(25, 25, true)
	play(26, 26, false)
	play(27, 27, true)
	play(28, 29, true) // finished after midnight, on 1 March
	play(29, 29, true)
	play(29, 29, true)
	store = reopen(t, store)
	for day, want := range map[int]struct {
		days int
		done bool
	}{25: {1, true}, 26: {1, false}, 29: {3, true}, 30: {3, false}, 31: {0, false}} {
		if days, done := store.Streak(evening(day)); days != want.days || done != want.done {
			t.Errorf("day %d: got %d and %v, want %v", day, days, done, want)
		}
	}
	if got := store.Statistics(); got.Dailies != 4 || got.LongestStreak != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestTheLatestReplaysAreKept(t *testing.T) {
	store, result := Open(""), win(t)
	for minute := range maxReplays + 5 {
		result.Date = recordtest.SomeDay.Add(time.Duration(minute) * time.Minute)
		finish(store, result)
		if _, err := store.LoadReplay(store.Replays()[0].ID); err != nil {
			t.Fatalf("just after the game: %v", err)
		}
	}
	store = reopen(t, store)
	replays := store.Replays()
	if kept := len(store.storage.list(replayFolder)); len(replays) != maxReplays || kept != maxReplays+1 { // the first is still the best
		t.Fatalf("%d replays are listed, and %d kept", len(replays), kept)
	}
	if got := replays[0]; !got.Date.Equal(result.Date) || got.Title.In(i18n.Chinese) != "小" || got.Score != result.Score || !got.Won || got.Time != result.Time {
		t.Errorf("got %+v", got)
	}
	if err := verify(recordtest.Must(store.LoadReplay(replays[maxReplays-1].ID)), &result.Result); err != nil {
		t.Error(err)
	}
	for _, id := range []string{"gone", "../records", ""} {
		if _, err := store.LoadReplay(id); err == nil || !strings.Contains(err.Error(), "no longer kept") {
			t.Errorf("%q: got %v", id, err)
		}
	}
}
