package profile

import (
	"cmp"
	"slices"
	"time"

	"lianliankan/internal/game/record"
)

// MaxHighScores is the length of a level's table.
const MaxHighScores = 10

// HighScore is a row in the table of a level that is played for a score. One from before tables
// were kept may have only its Score.
type HighScore struct {
	ID      string
	Score   int
	Reached string
	Won     bool
	Date    time.Time
}

type highScoreFile struct {
	ID      string    `json:"id,omitempty"`
	Score   int       `json:"score"`
	Reached string    `json:"reached,omitempty"`
	Won     bool      `json:"won,omitempty"`
	Date    time.Time `json:"date,omitzero"`
}

func highScoreOf(game record.Finished) highScoreFile {
	return highScoreFile{ID: game.ID, Score: game.Score, Reached: game.Reached, Won: game.Won, Date: game.Date}
}

// earlierScore gives a row for a best score that no table has, since an earlier release recorded it.
func (b bestFile) earlierScore(score int) []highScoreFile {
	if score == 0 || len(b.HighScores) > 0 && b.HighScores[0].Score >= score {
		return nil
	}
	return []highScoreFile{{ID: b.Replay, Score: score}}
}

// withHighScores joins tables into a new one. Of equal scores, the earlier stays ahead.
func withHighScores(tables ...[]highScoreFile) []highScoreFile {
	rows := slices.Concat(tables...)
	slices.SortFunc(rows, func(a, b highScoreFile) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID))
	})
	rows = slices.CompactFunc(rows, func(a, b highScoreFile) bool { return a.ID == b.ID && a.Score == b.Score })
	return rows[:min(len(rows), MaxHighScores)]
}

// HighScores gives the table of a level that is played for a score, the highest first.
func (s *Store) HighScores(fingerprint string) []HighScore {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	best := s.records.Bests[fingerprint]
	var table []HighScore
	for _, row := range withHighScores(best.HighScores, best.earlierScore(best.Score)) {
		table = append(table, HighScore(row))
	}
	return table
}
