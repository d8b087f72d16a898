package profile

import (
	"path"
	"strings"

	"lianliankan/internal/game/record"
)

// changeFile holds a token that each copy of the game replaces before it changes the games or the
// records. One small read then tells the others whether to read those again.
const changeFile = gameFolder + "/.changed"

func (s *Store) changeToken() string {
	token, _ := s.storage.read(changeFile)
	return string(token)
}

// Refresh has the store learn, in the background, what other copies have saved.
func (s *Store) Refresh() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.schedule(task{
		key:    changeFile,
		needed: func() bool { return s.changeToken() != s.seenToken },
		run:    func() error { s.catchUp(); return nil },
	})
	s.keepDrafts()
}

func (s *Store) catchUp() {
	if token := s.changeToken(); token != s.seenToken {
		s.seenToken = token
		s.readRecords()
		s.readGames()
	}
}

// announce comes under the lock, and before the change, so that a kill cannot hide one.
func (s *Store) announce() {
	s.catchUp()
	// If this fails, so does the write, which says why.
	if token := record.Token(); s.storage.write(changeFile, []byte(token)) == nil {
		s.seenToken = token
	}
}

// leftovers lists the half-written files of copies that were killed, and of any that is writing now.
func (s *Store) leftovers() []string {
	var names []string
	for _, folder := range []string{".", gameFolder, replayFolder, matchFolder, learningFolder, draftFolder} {
		for _, name := range s.storage.list(folder) {
			isOurs := strings.Contains(name, ".json.") || folder == gameFolder
			if temporary, _ := path.Match(".*.tmp", path.Base(name)); temporary && isOurs {
				names = append(names, name)
			}
		}
	}
	return names
}

// sweep comes under the lock, so no copy is writing.
func (s *Store) sweep() error {
	for _, name := range s.leftovers() {
		_ = s.storage.remove(name) // one that stays does no harm
	}
	return nil
}
