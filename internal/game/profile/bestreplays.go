package profile

import "slices"

// replay is the ID of the level's best game, or "".
func (b bestFile) replay() string {
	if len(b.HighScores) > 0 {
		return b.HighScores[0].ID
	}
	return b.Replay
}

func (r *records) bestReplays() (ids []string) {
	for _, bests := range []map[string]bestFile{r.Bests, r.Untimed} {
		for _, best := range bests {
			if id := best.replay(); id != "" {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// findEarlierBests looks among the latest replays for the bests that the first release did not name.
func (r *records) findEarlierBests() {
	for _, untimed := range []bool{false, true} {
		bests := *r.bests(untimed)
		for fingerprint, best := range bests {
			if best.replay() != "" {
				continue
			}
			i := slices.IndexFunc(r.Replays, func(replay replayFile) bool {
				isBest := replay.Won && replay.Time == best.Time || best.Wins == 0 && best.Score > 0 && replay.Score == best.Score
				return isBest && replay.Name == best.Name && replay.Untimed == untimed
			})
			if i >= 0 {
				best.Replay = r.Replays[i].ID
				bests[fingerprint] = best
			}
		}
	}
}

// BestReplay gives the ID of a level's fastest win, or of its highest score if it is played for
// that. Its replay is kept until it is beaten. It is "" if there is none.
func (s *Store) BestReplay(fingerprint string, untimed bool) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return (*s.records.bests(untimed))[fingerprint].replay()
}
