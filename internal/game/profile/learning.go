package profile

import (
	"strconv"

	"lianliankan/internal/game/learn"
	"lianliankan/internal/jsonfile"
)

const learningFolder = "words"

type learningFile struct {
	jsonfile.Header
	List string `json:"list"`
	learn.Progress
}

// learning is this copy's changes to the progress through word lists.
type learning struct {
	// ahead has the progress of each list whose file lacks so many changes.
	ahead   map[string]learn.Progress
	lacking map[string]int
	changes int
}

func learningDocument(list string) document[learningFile] {
	return document[learningFile]{
		name: learningFolder + "/" + shortHash([]byte(list)) + ".json",
		decode: func(file string, data []byte) (read learningFile, err error) {
			err = jsonfile.Decode(file, data, &read)
			return read, err
		},
		encode: func(file learningFile) ([]byte, error) { return jsonfile.Encode(file, "") },
	}
}

// Learning gives the progress through a level's word list. It may read a file.
func (s *Store) Learning(list string) learn.Progress {
	s.mutex.Lock()
	progress, isAhead := s.learning.ahead[list]
	s.mutex.Unlock()
	if isAhead {
		return progress
	}
	return learningDocument(list).load(s).Progress
}

// LearningChanges counts the calls of Learn, so that a menu knows when to ask again.
func (s *Store) LearningChanges() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.learning.changes
}

// Learn changes that progress. The change is made again to what the file holds when it is written,
// so another window's rounds are kept.
func (s *Store) Learn(list string, change func(learn.Progress) learn.Progress) {
	changed := change(s.Learning(list))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	l := &s.learning
	if l.ahead == nil {
		l.ahead, l.lacking = map[string]learn.Progress{}, map[string]int{}
	}
	l.ahead[list] = changed
	l.lacking[list]++
	l.changes++
	s.schedule(task{key: "learn " + strconv.Itoa(l.changes), run: func() error {
		err := learningDocument(list).update(s, func(file learningFile) learningFile {
			return learningFile{jsonfile.Header{Format: jsonfile.Format}, list, change(file.Progress)}
		})
		if err != nil {
			return err
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		l.lacking[list]--
		if l.lacking[list] == 0 {
			delete(l.ahead, list)
		}
		return nil
	}})
}
