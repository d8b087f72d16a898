package profile

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"

	"lianliankan/internal/game/learn"
	"lianliankan/internal/game/record"
)

// Backup gives the files of the settings, the records, the unfinished games, the replays, the matches and the word lists' progress, by their names.
func (s *Store) Backup() (map[string][]byte, error) {
	s.Flush()
	backup := map[string][]byte{}
	for _, name := range slices.Concat([]string{settingsDocument.name, recordsDocument.name, matchesDocument.name, firstGameFile}, s.storage.list(matchFolder), s.storage.list(gameFolder), s.storage.list(replayFolder), s.storage.list(learningFolder)) {
		if path.Ext(name) != ".json" {
			continue
		}
		if data, err := s.storage.read(name); err == nil {
			backup[name] = data
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return backup, nil
}

// Restore adds what a backup has to the progress that is here, and loses none of that. To
// restore one twice is as to restore it once. It takes the backup's settings, but for the window's.
// A backup that is damaged changes nothing.
func (s *Store) Restore(backup map[string][]byte) error {
	from := newMemory()
	maps.Copy(from.files, backup)
	theirs, recordsErr := readWhole(recordsDocument, from)
	values, settingsErr := readWhole(settingsDocument, from)
	matches, matchesErr := readWhole(matchesDocument, from)
	if err := cmp.Or(recordsErr, settingsErr, matchesErr); err != nil {
		return err
	}
	var games []record.Game
	for _, name := range append(from.list(gameFolder), firstGameFile) {
		if backup[name] != nil {
			game, err := readGame(name, backup[name])
			if err != nil {
				return err
			}
			games = append(games, game)
		}
	}
	var lists []learningFile
	for _, name := range from.list(learningFolder) {
		list, err := learningDocument("").decode(name, backup[name])
		if err != nil {
			return err
		}
		lists = append(lists, list)
	}
	for _, list := range lists {
		s.Learn(list.List, func(here learn.Progress) learn.Progress {
			if list.Rounds > here.Rounds {
				return list.Progress
			}
			return here
		})
	}
	var failure error
	s.mutex.Lock()
	s.schedule(task{key: "restore " + record.Token(), shared: true, run: func() error {
		failure = cmp.Or(s.restoreRecords(theirs, backup), s.restoreGames(games), s.restoreMatches(matches, backup))
		return failure
	}})
	s.mutex.Unlock()
	if values != nil {
		here, settings := s.Settings(), s.settingsFrom(values)
		settings.WindowWidth, settings.WindowHeight, settings.Fullscreen = here.WindowWidth, here.WindowHeight, here.Fullscreen
		s.SetSettings(settings)
	}
	s.Flush()
	return failure
}

func readWhole[T any](d document[T], from storage) (T, error) {
	found, err := d.read(from)
	if err == nil && len(found.damaged) > 0 {
		err = found.damaged[0].problem
	}
	return found.value, err
}

func (s *Store) restoreRecords(theirs records, backup map[string][]byte) error {
	var merged records
	var held []string
	err := recordsDocument.update(s, func(stored records) records {
		held = stored.keptReplays()
		for _, id := range stored.unkept(theirs.keptReplays()) {
			if data := backup[replayName(id)]; data != nil && s.storage.write(replayName(id), data) == nil {
				held = append(held, id)
			}
		}
		stored.merge(&theirs)
		for _, replay := range theirs.Replays {
			if slices.Contains(held, replay.ID) && !slices.ContainsFunc(stored.Replays, func(r replayFile) bool { return r.ID == replay.ID }) {
				stored.Replays = append(stored.Replays, replay)
			}
		}
		slices.SortStableFunc(stored.Replays, func(a, b replayFile) int { return b.Date.Compare(a.Date) })
		stored.Replays = stored.Replays[:min(len(stored.Replays), maxReplays)]
		merged = stored
		return stored
	})
	if err == nil {
		s.adoptRecords(merged.clone(), 0)
		s.removeReplays(merged.unkept(held))
		s.removeCounted(&merged)
	}
	return err
}

// merge takes the better of each figure. Counts are not added, as both may hold the same games.
func (r *records) merge(other *records) {
	for _, untimed := range []bool{false, true} {
		bests := r.bests(untimed)
		for fingerprint, theirs := range *other.bests(untimed) {
			if *bests == nil {
				*bests = map[string]bestFile{}
			}
			best, known := (*bests)[fingerprint]
			if !known {
				best = theirs
			}
			if theirs.Wins > 0 && (best.Wins == 0 || theirs.Time < best.Time) {
				best.Time, best.Replay = theirs.Time, theirs.Replay
			}
			best.HighScores = withHighScores(best.HighScores, theirs.HighScores)
			best.Stars, best.Score, best.Plays, best.Wins = max(best.Stars, theirs.Stars), max(best.Score, theirs.Score), max(best.Plays, theirs.Plays), max(best.Wins, theirs.Wins)
			(*bests)[fingerprint] = best
		}
	}
	for _, name := range other.Cleared {
		r.Cleared = withMember(r.Cleared, name)
	}
	for _, day := range other.Days {
		r.Days = withMember(r.Days, day)
	}
	r.Counted = append(slices.DeleteFunc(slices.Clone(other.Counted), r.hasCounted), r.Counted...)
	a, b := r.Statistics, other.Statistics
	r.Statistics = statisticsFile{
		Plays: max(a.Plays, b.Plays), Wins: max(a.Wins, b.Wins), Pairs: max(a.Pairs, b.Pairs),
		BestCombo: max(a.BestCombo, b.BestCombo), BestScore: max(a.BestScore, b.BestScore), Time: max(a.Time, b.Time),
	}
}

// restoreGames writes those that have not been finished or played further here, as far as there is room.
func (s *Store) restoreGames(games []record.Game) error {
	defer s.readGames()
	slices.SortFunc(games, func(a, b record.Game) int { return b.Saved.Compare(a.Saved) })
	room := MaxGames - len(s.Games())
	for _, game := range games {
		name := gameFolder + "/" + game.ID + ".json"
		s.mutex.Lock()
		here, counted := s.games[game.ID], s.records.hasCounted(game.ID)
		isLater := here != nil && game.Saved.After(here.Saved)
		s.mutex.Unlock()
		switch {
		case counted || !record.IsID(game.ID):
			continue
		case isLater:
			name = here.file
		case here == nil && room > 0:
			room--
		default:
			continue
		}
		data, err := record.Encode(game, nil)
		if err == nil {
			err = s.gameDocument(name).write(s, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
