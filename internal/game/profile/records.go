package profile

import (
	"maps"
	"slices"
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/jsonfile"
)

// records is records.json. Adding a result reads nothing but the records themselves, so each
// running copy can add its own to whatever the file holds.
type records struct {
	jsonfile.Header
	// Bests and Untimed go by the level's fingerprint.
	Bests      map[string]bestFile `json:"bests,omitempty"`
	Untimed    map[string]bestFile `json:"untimed_bests,omitempty"`
	Cleared    []string            `json:"cleared,omitempty"`
	Days       []string            `json:"daily_days,omitempty"`
	Statistics statisticsFile      `json:"statistics"`
	// Replays has the newest first.
	Replays []replayFile `json:"replays,omitempty"`
	// Counted has the IDs of the latest finished games, so that none counts twice.
	Counted []string `json:"counted,omitempty"`
}

const maxCounted = 200

type bestFile struct {
	Name  string            `json:"name,omitempty"`
	Title map[string]string `json:"title,omitempty"`
	Stars int               `json:"stars"`
	Score int               `json:"score"`
	Time  int64             `json:"time_ms"`
	Plays int               `json:"plays"`
	Wins  int               `json:"wins"`
	// Replay is the ID of the fastest win. A level that is played for a score has HighScores in its place.
	Replay     string          `json:"replay,omitempty"`
	HighScores []highScoreFile `json:"high_scores,omitempty"`
}

type statisticsFile struct {
	Plays     int   `json:"plays"`
	Wins      int   `json:"wins"`
	Pairs     int   `json:"pairs"`
	BestCombo int   `json:"best_combo"`
	BestScore int   `json:"best_score"`
	Time      int64 `json:"time_ms"`
}

var recordsDocument = document[records]{
	name: "records.json",
	decode: func(file string, data []byte) (r records, err error) {
		if err := jsonfile.Decode(file, data, &r); err != nil {
			return records{}, err
		}
		if slices.ContainsFunc(r.Replays, func(replay replayFile) bool { return !record.IsID(replay.ID) }) {
			return records{}, jsonfile.Invalid(file, 0, jsonfile.BadValue("replays.id"))
		}
		if slices.ContainsFunc(r.bestReplays(), func(id string) bool { return !record.IsID(id) }) {
			return records{}, jsonfile.Invalid(file, 0, jsonfile.BadValue("bests"))
		}
		r.findEarlierBests()
		slices.Sort(r.Cleared)
		slices.Sort(r.Days)
		return r, nil
	},
	encode: func(r records) ([]byte, error) {
		r.Format = jsonfile.Format
		return jsonfile.Encode(r, "  ")
	},
}

func duration(millis int64) time.Duration { return time.Duration(millis) * time.Millisecond }

func (r *records) bests(untimed bool) *map[string]bestFile {
	if untimed {
		return &r.Untimed
	}
	return &r.Bests
}

func (r *records) best(fingerprint string, untimed bool) Best {
	b := (*r.bests(untimed))[fingerprint]
	return Best{Stars: b.Stars, Score: b.Score, Time: duration(b.Time), Plays: b.Plays, Wins: b.Wins}
}

func (r *records) clone() records {
	copied := *r
	copied.Bests, copied.Untimed = maps.Clone(r.Bests), maps.Clone(r.Untimed)
	copied.Cleared, copied.Days, copied.Replays = slices.Clone(r.Cleared), slices.Clone(r.Days), slices.Clone(r.Replays)
	copied.Counted = slices.Clone(r.Counted)
	return copied
}

func (r *records) hasCounted(id string) bool { return slices.Contains(r.Counted, id) }

func (r *records) count(id string) {
	if !r.hasCounted(id) {
		r.Counted = append(r.Counted[max(len(r.Counted)+1-maxCounted, 0):], id)
	}
}

func (r *records) add(game record.Finished) Improvement {
	r.count(game.ID)
	improvement := Improvement{Previous: r.best(game.Fingerprint, game.Untimed)}
	bests, totals := r.bests(game.Untimed), &r.Statistics
	if *bests == nil {
		*bests = map[string]bestFile{}
	}
	best, millis := (*bests)[game.Fingerprint], game.Time.Milliseconds()
	best.Name, best.Title = game.Name, game.Summary.Title.ByLanguage()
	best.Plays++
	if game.Won {
		improvement.Time = best.Wins == 0 || millis < best.Time
		if improvement.Time {
			best.Time, best.Replay = millis, game.ID
		}
		best.Wins++
		totals.Wins++
	}
	if game.Counts {
		improvement.Score, improvement.Stars = game.Score > best.Score, game.Stars > best.Stars
		best.Score, best.Stars = max(best.Score, game.Score), max(best.Stars, game.Stars)
		totals.BestScore = max(totals.BestScore, game.Score)
		r.Cleared = withMember(r.Cleared, game.Name)
		if game.ForScore {
			best.HighScores = withHighScores(best.HighScores, best.earlierScore(improvement.Previous.Score), []highScoreFile{highScoreOf(game)})
		}
		if game.Day != "" {
			r.Days = withMember(r.Days, game.Day)
		}
	}
	(*bests)[game.Fingerprint] = best
	totals.Plays++
	totals.Pairs += game.Pairs
	totals.Time += millis
	totals.BestCombo = max(totals.BestCombo, game.BestCombo)
	return improvement
}

func withMember(sorted []string, member string) []string {
	if i, found := slices.BinarySearch(sorted, member); !found {
		return slices.Insert(sorted, i, member)
	}
	return sorted
}

func hasMember(sorted []string, member string) bool {
	_, found := slices.BinarySearch(sorted, member)
	return found
}

// streakTo counts the days in a row that end with one. It counts in UTC, where days are all alike.
func (r *records) streakTo(last time.Time) int {
	year, month, day := last.Date()
	days := 0
	for hasMember(r.Days, time.Date(year, month, day-days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)) {
		days++
	}
	return days
}

func (r *records) longestStreak() int {
	longest, length, expected := 0, 0, ""
	for _, day := range r.Days {
		date, err := time.Parse(time.DateOnly, day)
		if err != nil {
			continue
		}
		if day != expected {
			length = 0
		}
		length++
		longest, expected = max(longest, length), date.AddDate(0, 0, 1).Format(time.DateOnly)
	}
	return longest
}
