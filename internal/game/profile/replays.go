package profile

import (
	"errors"
	"io/fs"
	"slices"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/record"
	"lianliankan/internal/i18n"
)

const (
	replayFolder = "replays"
	maxReplays   = 50
)

// ReplayInfo describes a finished game that can be watched.
type ReplayInfo struct {
	ID, Name     string
	Title        i18n.Message
	Date         time.Time
	Score, Stars int
	Won, Untimed bool
	Time         time.Duration
}

// replayFile is a replay's entry in records.json.
type replayFile struct {
	ID      string            `json:"id"`
	Name    string            `json:"name"`
	Title   map[string]string `json:"title"`
	Date    time.Time         `json:"date"`
	Score   int               `json:"score"`
	Stars   int               `json:"stars"`
	Won     bool              `json:"won"`
	Untimed bool              `json:"untimed"`
	Time    int64             `json:"time_ms"`
}

func replayName(id string) string { return replayFolder + "/" + id + ".json" }

func (r *records) addReplay(game record.Finished) {
	r.Replays = slices.Insert(r.Replays, 0, replayFile{
		ID: game.ID, Name: game.Name, Title: game.Summary.Title.ByLanguage(), Date: game.Date,
		Score: game.Score, Stars: game.Stars, Won: game.Won, Untimed: game.Untimed, Time: game.Time.Milliseconds(),
	})
	r.Replays = r.Replays[:min(len(r.Replays), maxReplays)]
}

// keptReplays has the IDs of the latest games, and of each level's best.
func (r *records) keptReplays() []string {
	ids := r.bestReplays()
	for _, replay := range r.Replays {
		ids = append(ids, replay.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// unkept picks the replays that the records have no more use for.
func (r *records) unkept(ids []string) []string {
	kept := r.keptReplays()
	return slices.DeleteFunc(ids, func(id string) bool { return hasMember(kept, id) })
}

func (s *Store) writeReplay(name string, game record.Finished) error {
	data, err := record.Encode(game.Game, &game.Result)
	if err != nil {
		return err
	}
	return s.storage.write(name, data)
}

func (s *Store) removeReplays(ids []string) {
	for _, id := range ids {
		_ = s.storage.remove(replayName(id)) // one that stays does no harm
	}
}

// Replays lists the latest finished games, newest first, without reading a file.
func (s *Store) Replays() []ReplayInfo {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	infos := make([]ReplayInfo, len(s.records.Replays))
	for i, r := range s.records.Replays {
		infos[i] = ReplayInfo{
			ID: r.ID, Name: r.Name, Title: i18n.Variants(r.Title), Date: r.Date,
			Score: r.Score, Stars: r.Stars, Won: r.Won, Untimed: r.Untimed, Time: duration(r.Time),
		}
	}
	return infos
}

// LoadReplay gives a game that Replays lists, or a BestReplay. Its error is a diag.Problem.
func (s *Store) LoadReplay(id string) (record.Game, error) {
	if game, found := s.unwrittenReplay(id); found {
		return game, nil
	}
	if !record.IsID(id) {
		return record.Game{}, s.notKept(replayName(id))
	}
	return s.readReplay(replayName(id))
}

func (s *Store) notKept(name string) error {
	return diag.New(s.storage.locate(name), 0, i18n.M("this replay is no longer kept"), i18n.Message{})
}

func (s *Store) readReplay(name string) (record.Game, error) {
	data, err := s.storage.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return record.Game{}, s.notKept(name)
	} else if err != nil {
		return record.Game{}, err
	}
	game, _, err := record.Decode(s.storage.locate(name), data)
	return game, err
}

func (s *Store) unwrittenReplay(id string) (record.Game, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, game := range s.results {
		if game.ID == id {
			return game.Game, true
		}
	}
	return record.Game{}, false
}
