package profile

import (
	"strings"
	"testing"
	"time"

	"lianliankan/internal/base/i18n"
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
		if got := store.Finish(result); [3]bool{got.Score, got.Time, got.Stars} != c.want || got.Previous.Plays != i || store.Cleared(result.Name) != c.won {
			t.Errorf("game %d: got %+v", i, got)
		}
	}
	result.Record.Unranked, result.Score = true, 5000
	store.Finish(result)
	for _, store := range []*Store{store, reopen(t, store)} {
		if got, want := store.Best(result.Fingerprint, false), (Best{Stars: 2, Score: 300, Time: 30 * time.Second, Plays: 5, Wins: 4}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got, want := store.Statistics(), (Statistics{Plays: 5, Wins: 4, Pairs: 60, BestCombo: 5, BestScore: 300, Time: 241 * time.Second, Cleared: 1}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestRecordsSurviveACosmeticEditButNotARetuning(t *testing.T) {
	store := Open("")
	store.Finish(win(t))
	renamed, retuned := "# new\n"+strings.Replace(smallLevel, "Small", "Little", 1), strings.Replace(smallLevel, "5:00", "4:00", 1)
	for text, wins := range map[string]int{renamed: 1, retuned: 0} {
		if got := store.Best(deal(t, text, 1).level.Fingerprint(), false); got.Wins != wins {
			t.Errorf("%q has %+v", text, got)
		}
	}
}

func TestUntimedBestsAreApartUnderTheFilesFingerprint(t *testing.T) {
	store, result := Open(""), win(t)
	asWritten := result.Fingerprint
	result.Untimed = true
	for _, result.Fingerprint = range []string{asWritten, "", deal(t, strings.Replace(smallLevel, "time: 5:00", "", 1), 1).level.Fingerprint()} {
		store.Finish(result)
	}
	if store.Best(asWritten, true).Wins != 3 || store.Best(asWritten, false) != (Best{}) || !store.Cleared(result.Name) {
		t.Errorf("got %+v", store.records)
	}
}

func TestAnOpenEndedGameCountsOnceItScores(t *testing.T) {
	store := Open("")
	if store.Finish(deal(t, endlessLevel, 1).result()); store.Cleared("pack/level") {
		t.Error("a score of 0 cleared the level")
	}
	result := deal(t, endlessLevel, 1).moves(3).result()
	improvement := store.Finish(result)
	if best := store.Best(result.Fingerprint, false); !improvement.Score || improvement.Time || best.Score != 60 || best.Wins != 0 || !store.Cleared(result.Name) {
		t.Errorf("got %+v and %+v", improvement, best)
	}
}

func TestStreak(t *testing.T) {
	store, result := Open(""), deal(t, smallLevel+"seed: daily\n", 1).result()
	evening := func(day int) time.Time { return time.Date(2026, 2, day, 23, 30, 0, 0, time.FixedZone("", -8*3600)) }
	play := func(dealt, finished int, won bool) {
		result.Seed, _ = must(result.Level()).Seed(evening(dealt))
		result.Daily, result.Won, result.Date = true, won, evening(finished)
		store.Finish(result)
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
		result.Date = someDay.Add(time.Duration(minute) * time.Minute)
		store.Finish(result)
		if _, err := store.LoadReplay(store.Replays()[0].ID); err != nil {
			t.Fatalf("just after the game: %v", err)
		}
	}
	store = reopen(t, store)
	replays := store.Replays()
	if kept := len(store.storage.list(replayFolder)); len(replays) != maxReplays || kept != maxReplays {
		t.Fatalf("%d replays are listed, and %d kept", len(replays), kept)
	}
	if got := replays[0]; !got.Date.Equal(result.Date) || got.Title.In(i18n.Chinese) != "小" || got.Score != result.Score || !got.Won || got.Time != result.Time {
		t.Errorf("got %+v", got)
	}
	if err := verify(must(store.LoadReplay(replays[maxReplays-1].ID)), &result); err != nil {
		t.Error(err)
	}
	for _, id := range []string{"gone", "../records", ""} {
		if _, err := store.LoadReplay(id); err == nil || !strings.Contains(err.Error(), "no longer kept") {
			t.Errorf("%q: got %v", id, err)
		}
	}
}
