// Package profile keeps a player's settings, records, unfinished games, replays and editor drafts.
// docs/progress.md describes the files.
package profile

import (
	"slices"
	"sync"
	"time"

	"lianliankan/internal/game/record"
	"lianliankan/internal/i18n"
)

// Store is a player's folder. It answers from memory and writes on a goroutine of its own.
// It is safe for concurrent use.
type Store struct {
	storage storage
	// These two belong to the goroutine that writes.
	seenToken string
	described map[string]description

	mutex    sync.Mutex // guards all below, and is never held during a read or a write
	settings Settings
	// changedSettings, results and endedMatches are not in the files yet.
	changedSettings settingValues
	results         []record.Finished
	endedMatches    []string
	records         records
	games           map[string]*savedGame // by ID
	drafts          drafts
	learning        learning

	queue, failed []task
	writing       bool
	idle          *sync.Cond

	notices []i18n.Message
	told    map[string]bool
}

// Open reads the files in a folder. It never fails: what goes wrong becomes a notice. Nothing is
// created until there is something to write. With "" for dir, everything stays in memory.
func Open(dir string) *Store {
	if dir == "" {
		return open(newMemory())
	}
	return open(platformStorage(dir))
}

func open(storage storage) *Store {
	s := &Store{
		storage: storage, described: map[string]description{}, changedSettings: settingValues{}, told: map[string]bool{},
		drafts: drafts{owner: record.Token(), own: map[string]*draftFile{}, offered: map[string]*draftFile{}, retired: map[string]time.Time{}},
	}
	s.idle = sync.NewCond(&s.mutex)
	s.writing = true // repairs wait until all is read
	s.seenToken = s.changeToken()
	s.settings = s.settingsFrom(settingsDocument.load(s))
	s.records = recordsDocument.load(s)
	s.readGames()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.writing = false
	s.schedule(task{key: "sweep", needed: func() bool { return len(s.leftovers()) > 0 }, run: s.sweep})
	return s
}

// Flush waits for every write, and tries the failed ones once more. Notices then tells what
// could not be saved.
func (s *Store) Flush() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.wait()
	s.wake()
	s.wait()
}

// Notices gives what the player has not been told yet. Each trouble is told once.
func (s *Store) Notices() []i18n.Message {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) tell(topic string, notice i18n.Message) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.told[topic] {
		s.told[topic], s.notices = true, append(s.notices, notice)
	}
}

// task is a write that is waiting. A newer one with the same key takes its place.
type task struct {
	key string
	run func() error
	// needed, if set, can spare the write, and so the making of the folder.
	needed func() bool
	// shared is set for a change that other running copies must learn of.
	shared bool
}

func (t task) sameKey(other task) bool { return t.key == other.key }

// schedule, wake and wait need the mutex held.
func (s *Store) schedule(t task) {
	if i := slices.IndexFunc(s.queue, t.sameKey); i >= 0 {
		s.queue[i] = t
	} else {
		s.queue = append(s.queue, t)
	}
	s.wake()
}

func (s *Store) wake() {
	for _, t := range s.failed {
		if !slices.ContainsFunc(s.queue, t.sameKey) {
			s.queue = append(s.queue, t)
		}
	}
	s.failed = nil
	if !s.writing && len(s.queue) > 0 {
		s.writing = true
		go s.work()
	}
}

func (s *Store) wait() {
	for s.writing {
		s.idle.Wait()
	}
}

func (s *Store) work() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.queue) > 0 {
		t := s.queue[0]
		s.queue = s.queue[1:]
		s.mutex.Unlock()
		err := s.perform(t)
		if err != nil {
			s.report(err)
		}
		s.mutex.Lock()
		if err != nil && !slices.ContainsFunc(s.queue, t.sameKey) {
			s.failed = append(s.failed, t)
		}
	}
	if len(s.failed) == 0 {
		delete(s.told, topicWriting) // so that a disk which fills up again is reported again
	}
	s.writing = false
	s.idle.Broadcast()
}

func (s *Store) perform(t task) error {
	if t.needed != nil && !t.needed() {
		return nil
	}
	unlock, err := s.storage.lock()
	if err != nil {
		return err
	}
	defer unlock()
	if t.shared {
		s.announce()
	}
	return t.run()
}
