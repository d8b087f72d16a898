package profile

import (
	"cmp"
	"slices"
	"time"

	"lianliankan/internal/base/i18n"
)

// Result is a finished game.
type Result struct {
	Game
	// Fingerprint is that of the level, as played or as its file has it. Finish keeps bests
	// under the latter, since taking the time limit away changes a fingerprint.
	Fingerprint                    string
	Won                            bool
	Stars, Score, Pairs, BestCombo int
	Time                           time.Duration
	// Date is when the game ended; the zero value is now.
	Date  time.Time
	Daily bool
}

// Improvement says which bests a game has beaten. A level's first win beats them all.
type Improvement struct {
	Score, Time, Stars bool
	Previous           Best
}

// Best is a level's records, which may come from different games. Time is 0 until a win.
type Best struct {
	Stars, Score int
	Time         time.Duration
	Plays, Wins  int
}

// Statistics sums up all finished games.
type Statistics struct {
	Plays, Wins, Pairs   int
	BestCombo, BestScore int
	Time                 time.Duration
	// Cleared counts levels, and Dailies the days on which the daily deal was done.
	Cleared, Dailies, LongestStreak int
}

// finished is a result with what its level says about it.
type finished struct {
	Result
	// counts is set for a win, and for any score in a level that cannot be won.
	counts bool
	// dealtFor is the date of a daily deal, which may not be the day on which it was finished.
	dealtFor time.Time
	replay   replayFile
}

func (f finished) day() string { return cmp.Or(f.dealtFor, f.Date).Format(time.DateOnly) }

func appraise(result Result) finished {
	if result.Date.IsZero() {
		result.Date = time.Now()
	}
	game, title := finished{Result: result, counts: result.Won}, i18n.Raw(result.Name)
	if level, _ := result.Source.Load(); level != nil {
		title = level.Name
		game.counts = result.Won || level.IsOpenEnded() && result.Score > 0
		asWritten := level.Fingerprint()
		if result.Untimed {
			level.Recipe.Rules.TimeLimit = 0
		}
		if result.Fingerprint == "" || result.Fingerprint == level.Fingerprint() {
			game.Fingerprint = asWritten
		}
		const daysToLookBack = 366
		for back := 0; level.IsDaily() && back < daysToLookBack; back++ {
			date := result.Date.AddDate(0, 0, -back)
			if seed, _ := level.Seed(date); seed == result.Seed {
				game.dealtFor = date
			}
		}
	}
	game.replay = newReplay(game.Result, title)
	return game
}

// Finish adds a game to the bests, the statistics, the streak and the replays. An unranked game
// changes nothing. The saved game stays until ClearGame.
func (s *Store) Finish(result Result) Improvement {
	if result.Record.Unranked {
		return Improvement{}
	}
	game := appraise(result)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.results = append(s.results, game)
	s.schedule(task{key: recordsDocument.name, run: s.writeResults})
	s.records.addReplay(game.replay)
	return s.records.add(game)
}

// writeResults adds this copy's new results to the file, and learns those of other copies.
func (s *Store) writeResults() error {
	s.mutex.Lock()
	results := slices.Clone(s.results)
	s.mutex.Unlock()
	if len(results) == 0 {
		return nil
	}
	var merged records
	var written, dropped []string
	err := recordsDocument.update(s, func(stored records) records {
		for _, game := range results {
			stored.add(game)
			// A replay that does not fit on the disk must not hold back the result.
			if err := s.writeReplay(game); err != nil {
				s.report(err)
				continue
			}
			written, dropped = append(written, game.replay.ID), append(dropped, stored.addReplay(game.replay)...)
		}
		merged = stored.clone()
		return stored
	})
	if err != nil {
		s.removeReplays(written)
		return err
	}
	s.mutex.Lock()
	s.results = slices.Delete(s.results, 0, len(results))
	for _, game := range s.results {
		merged.add(game)
		merged.addReplay(game.replay)
	}
	s.records = merged
	s.mutex.Unlock()
	s.removeReplays(dropped)
	return nil
}

// Best gives a level's records, with or without time limits, by the fingerprint of its file.
func (s *Store) Best(fingerprint string, untimed bool) Best {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.records.best(fingerprint, untimed)
}

// Cleared reports whether a level of this name was ever won, or scored in if it is open-ended,
// with or without time limits and whatever its rules were.
func (s *Store) Cleared(name string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return hasMember(s.records.Cleared, name)
}

// Statistics sums up all finished games.
func (s *Store) Statistics() Statistics {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	totals := s.records.Statistics
	return Statistics{
		Plays: totals.Plays, Wins: totals.Wins, Pairs: totals.Pairs, BestCombo: totals.BestCombo, BestScore: totals.BestScore,
		Time: duration(totals.Time), Cleared: len(s.records.Cleared), Dailies: len(s.records.Days), LongestStreak: s.records.longestStreak(),
	}
}

// Streak counts the daily deals done in a row, up to today or, while today's is open, yesterday.
func (s *Store) Streak(today time.Time) (days int, doneToday bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if days := s.records.streakTo(today); days > 0 {
		return days, true
	}
	year, month, day := today.Date()
	return s.records.streakTo(time.Date(year, month, day-1, 0, 0, 0, 0, time.UTC)), false
}
