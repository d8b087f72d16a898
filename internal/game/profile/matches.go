package profile

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/jsonfile"
)

const (
	matchFolder = "matches"
	maxMatches  = 20
)

// Match is a finished race of several rounds.
type Match struct {
	ID    string            `json:"id"`
	Name  string            `json:"name"`
	Title map[string]string `json:"title"`
	Date  time.Time         `json:"date"`
	// Rival is a strength's ID, or "friend".
	Rival  string        `json:"rival"`
	Rounds versus.Rounds `json:"rounds"`
}

// Tally counts the matches against one rival that the first seat has won and lost.
type Tally struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

// Matches are the results of races, which are kept apart from those of games played alone.
type Matches struct {
	jsonfile.Header
	Tallies map[string]Tally `json:"tallies"`
	// Latest can be watched again. The newest comes first.
	Latest []Match `json:"latest"`
}

var matchesDocument = document[Matches]{
	name: "matches.json",
	decode: func(file string, data []byte) (read Matches, err error) {
		err = jsonfile.Decode(file, data, &read)
		if err == nil && slices.ContainsFunc(read.Latest, Match.isUnsound) {
			err = jsonfile.Invalid(file, 0, jsonfile.BadValue("latest"))
		}
		return read, err
	},
	encode: func(matches Matches) ([]byte, error) {
		matches.Format = jsonfile.Format
		return jsonfile.Encode(matches, "")
	},
}

func (m Match) isUnsound() bool {
	return !record.IsID(m.ID) || len(m.Rounds) == 0 || len(m.Rounds) > record.MostRounds || slices.Min(m.Rounds) < versus.Draw || slices.Max(m.Rounds) > 1
}

// boardFiles names the replays of a match: two for each round.
func (m Match) boardFiles() (names []string) {
	for i := range 2 * len(m.Rounds) {
		names = append(names, fmt.Sprintf("%s/%s-round%d-seat%d.json", matchFolder, m.ID, 1+i/2, 1+i%2))
	}
	return names
}

// add lists a match in its place by date, and gives those that no longer have room.
func (m *Matches) add(match Match) (dropped []Match) {
	m.Latest = slices.Insert(m.Latest, 0, match)
	slices.SortStableFunc(m.Latest, func(a, b Match) int { return b.Date.Compare(a.Date) })
	kept := min(len(m.Latest), maxMatches)
	dropped, m.Latest = slices.Clone(m.Latest[kept:]), m.Latest[:kept]
	return dropped
}

func (m *Matches) has(id string) bool {
	return slices.ContainsFunc(m.Latest, func(match Match) bool { return match.ID == id })
}

func (m *Matches) setTally(rival string, tally Tally) {
	if m.Tallies == nil {
		m.Tallies = map[string]Tally{}
	}
	m.Tallies[rival] = tally
}

// Matches waits for what is being written, and reads a file.
func (s *Store) Matches() Matches {
	s.Flush()
	return matchesDocument.load(s)
}

// FinishMatch counts a match, keeps its boards, two for each round, as replays, and then removes
// its save. A match counts once, however many windows finish it.
func (s *Store) FinishMatch(match Match, boards []record.Finished) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.records.hasCounted(match.ID) {
		return
	}
	s.records.count(match.ID)
	s.endedMatches = append(s.endedMatches, match.ID)
	s.schedule(task{key: "match " + match.ID, shared: true, run: func() error {
		if err := s.writeMatch(match, boards); err != nil {
			return err
		}
		return s.writeMatchEnded(match.ID)
	}})
}

// writeMatch does nothing the second time, which follows a kill or a failed write.
func (s *Store) writeMatch(match Match, boards []record.Finished) error {
	if stored, err := matchesDocument.prepare(s); err != nil || stored.has(match.ID) {
		return err
	}
	for i, name := range match.boardFiles() {
		if err := s.writeReplay(name, boards[i]); err != nil {
			return err
		}
	}
	return s.updateMatches(func(matches *Matches) []Match {
		tally := matches.Tallies[match.Rival]
		switch winner, _ := match.Rounds.Winner(); winner {
		case 0:
			tally.Won++
		case 1:
			tally.Lost++
		}
		matches.setTally(match.Rival, tally)
		return matches.add(match)
	})
}

// writeMatchEnded lists a match among the finished games, so that no window saves it again.
func (s *Store) writeMatchEnded(id string) error {
	var merged records
	err := recordsDocument.update(s, func(stored records) records {
		stored.count(id)
		merged = stored
		return stored
	})
	if err != nil {
		return err
	}
	s.mutex.Lock()
	s.endedMatches = slices.DeleteFunc(s.endedMatches, func(ended string) bool { return ended == id })
	s.mutex.Unlock()
	s.adoptRecords(merged.clone(), 0)
	s.removeCounted(&merged)
	return nil
}

// updateMatches changes the file, and removes the boards of the matches that the change drops.
func (s *Store) updateMatches(change func(*Matches) (dropped []Match)) error {
	var dropped []Match
	err := matchesDocument.update(s, func(matches Matches) Matches {
		dropped = change(&matches)
		return matches
	})
	if err != nil {
		return err
	}
	for _, match := range dropped {
		for _, name := range match.boardFiles() {
			_ = s.storage.remove(name) // one that stays does no harm
		}
	}
	return nil
}

// LoadMatch gives the boards of a match that Matches lists, two for each round. Its error is a diag.Problem.
func (s *Store) LoadMatch(match Match) (boards []record.Game, err error) {
	for _, name := range match.boardFiles() {
		game, err := s.readReplay(name)
		if err != nil {
			return nil, err
		}
		boards = append(boards, game)
	}
	return boards, nil
}

// restoreMatches takes the higher of each count, as both may hold the same matches.
func (s *Store) restoreMatches(theirs Matches, backup map[string][]byte) error {
	if len(theirs.Tallies) == 0 {
		return nil
	}
	return s.updateMatches(func(matches *Matches) (dropped []Match) {
		for rival, tally := range theirs.Tallies {
			here := matches.Tallies[rival]
			matches.setTally(rival, Tally{max(here.Won, tally.Won), max(here.Lost, tally.Lost)})
		}
		for _, match := range theirs.Latest {
			if !matches.has(match.ID) && s.restoreBoards(match, backup) == nil {
				dropped = append(dropped, matches.add(match)...)
			}
		}
		return dropped
	})
}

func (s *Store) restoreBoards(match Match, backup map[string][]byte) (err error) {
	for _, name := range match.boardFiles() {
		if backup[name] == nil {
			return fs.ErrNotExist
		}
		err = cmp.Or(err, s.storage.write(name, backup[name]))
	}
	return err
}
