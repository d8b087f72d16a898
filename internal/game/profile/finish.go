package profile

import (
	"slices"
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/i18n"
)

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

// LabelledBest is a Best with the level that it was last played as. The first release kept no Title.
type LabelledBest struct {
	Best
	Fingerprint, Name string
	Title             i18n.Message
	// ForScore is set for a level that has HighScores.
	Untimed, ForScore bool
}

// Statistics sums up all finished games.
type Statistics struct {
	Plays, Wins, Pairs   int
	BestCombo, BestScore int
	Time                 time.Duration
	// Cleared counts levels, and Dailies the days on which the daily deal was done.
	Cleared, Dailies, LongestStreak int
}

// Finish adds a game to the bests, the statistics, the streak and the replays, and then removes
// its save. A game counts once, however many windows finish it.
func (s *Store) Finish(game record.Game, result record.Result) Improvement {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.records.hasCounted(game.ID) {
		return Improvement{}
	}
	ended := record.Finished{Game: game, Result: result}
	s.results = append(s.results, ended)
	s.schedule(task{key: recordsDocument.name, shared: true, run: s.writeResults})
	s.records.addReplay(ended)
	return s.records.add(ended)
}

// Counted reports whether a game has been finished, here or in another copy.
func (s *Store) Counted(id string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.records.hasCounted(id)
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
	var written, earlier []string
	err := recordsDocument.update(s, func(stored records) records {
		earlier = stored.keptReplays()
		for _, game := range results {
			if stored.hasCounted(game.ID) {
				continue
			}
			stored.add(game)
			// A replay that does not fit on the disk must not hold back the result.
			if err := s.writeReplay(replayName(game.ID), game); err != nil {
				s.report(err)
				continue
			}
			written = append(written, game.ID)
			stored.addReplay(game)
		}
		merged = stored
		return stored
	})
	if err != nil {
		s.removeReplays(written)
		return err
	}
	s.adoptRecords(merged.clone(), len(results))
	s.removeReplays(merged.unkept(append(earlier, written...)))
	s.removeCounted(&merged)
	return nil
}

func (s *Store) readRecords() {
	if found, err := recordsDocument.inspect(s); err == nil {
		s.adoptRecords(found.value, 0)
	}
}

// adoptRecords takes the file's records, which have so many of the waiting results, and adds the rest.
func (s *Store) adoptRecords(stored records, written int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.results = slices.Delete(s.results, 0, written)
	for _, game := range s.results {
		if !stored.hasCounted(game.ID) {
			stored.add(game)
			stored.addReplay(game)
		}
	}
	for _, id := range s.endedMatches {
		stored.count(id)
	}
	s.records = stored
}

// Best gives a level's records, with or without time limits, by the fingerprint of its file.
func (s *Store) Best(fingerprint string, untimed bool) Best {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.records.best(fingerprint, untimed)
}

// Bests lists the records of all the levels that have any, in no order.
func (s *Store) Bests() []LabelledBest {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var all []LabelledBest
	for _, untimed := range []bool{false, true} {
		for fingerprint, best := range *s.records.bests(untimed) {
			if best.Wins > 0 || best.Score > 0 {
				all = append(all, LabelledBest{s.records.best(fingerprint, untimed), fingerprint, best.Name, i18n.Variants(best.Title), untimed, best.Wins == 0 || len(best.HighScores) > 0})
			}
		}
	}
	return all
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
