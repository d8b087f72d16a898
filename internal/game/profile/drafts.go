package profile

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"lianliankan/internal/jsonfile"
)

const draftFolder = "drafts"

// draftFile holds its text as a string, which a person can rescue, unless it is not UTF-8.
type draftFile struct {
	jsonfile.Header
	Path  string    `json:"path"`
	Saved time.Time `json:"saved,omitzero"`
	Text  string    `json:"text"`
	Bytes []byte    `json:"base64,omitempty"`

	name string
}

func (d *draftFile) content() []byte { return append([]byte(d.Text), d.Bytes...) }

// drafts are this copy's share of the drafts. Each copy writes files of its own, so that two
// editors of one level never overwrite each other.
type drafts struct {
	owner string
	// own are those that this copy has saved, by path; nil is a cleared one.
	own map[string]*draftFile
	// offered are the drafts of others that Draft has given out, by path.
	offered map[string]*draftFile
	// retired are the names of those that have been taken over or discarded.
	retired map[string]time.Time
}

// draftStem starts the name of each draft of a path.
func draftStem(levelPath string) string { return draftFolder + "/" + shortHash([]byte(levelPath)) }

func (d *drafts) name(levelPath string) string { return draftStem(levelPath) + "-" + d.owner + ".json" }

func draftDocument(name string) document[*draftFile] {
	return document[*draftFile]{
		name: name,
		decode: func(file string, data []byte) (*draftFile, error) {
			draft := &draftFile{name: name}
			return draft, jsonfile.Decode(file, data, draft)
		},
		encode: func(draft *draftFile) ([]byte, error) { return jsonfile.Encode(draft, "  ") },
	}
}

// SaveDraft keeps the unsaved text of the level at a path, for recovery after a crash. It takes
// the place of the one that Draft gave. Paths are compared as they are spelt.
func (s *Store) SaveDraft(levelPath string, text []byte) {
	draft := &draftFile{Header: jsonfile.Header{Format: jsonfile.Format}, Path: levelPath, Saved: time.Now().UTC(), name: s.drafts.name(levelPath)}
	if utf8.Valid(text) {
		draft.Text = string(text)
	} else {
		draft.Bytes = slices.Clone(text)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.drafts.own[levelPath] = draft
	s.schedule(draftDocument(draft.name).replacing(s, draft))
	s.retireOffered(levelPath)
}

// ClearDraft forgets this copy's draft of a level, and the one that Draft gave.
func (s *Store) ClearDraft(levelPath string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.drafts.own[levelPath] = nil
	s.schedule(draftDocument(s.drafts.name(levelPath)).clearing(s))
	s.retireOffered(levelPath)
}

// retireOffered removes another copy's draft, unless that copy has changed it since. It needs the mutex held.
func (s *Store) retireOffered(levelPath string) {
	offered := s.drafts.offered[levelPath]
	if offered == nil {
		return
	}
	delete(s.drafts.offered, levelPath)
	s.drafts.retired[offered.name] = offered.Saved
	file, successor := draftDocument(offered.name), s.drafts.own[levelPath]
	s.schedule(task{key: offered.name, run: func() error {
		if successor != nil && s.lacks(successor.name) {
			return nil // its write has failed
		}
		if stored, err := file.prepare(s); err != nil || stored == nil || !stored.Saved.Equal(offered.Saved) {
			return err
		}
		return file.remove(s)
	}})
}

func (s *Store) lacks(name string) bool {
	_, err := s.storage.read(name)
	return errors.Is(err, fs.ErrNotExist)
}

// keepDrafts writes again a draft that another editor took for one left by a crash. It needs the mutex held.
func (s *Store) keepDrafts() {
	for _, draft := range s.drafts.own {
		if draft == nil {
			continue
		}
		rewrite := draftDocument(draft.name).replacing(s, draft)
		rewrite.needed = func() bool { return s.lacks(draft.name) }
		if !slices.ContainsFunc(s.queue, rewrite.sameKey) && !slices.ContainsFunc(s.failed, rewrite.sameKey) {
			s.schedule(rewrite)
		}
	}
}

// othersDrafts reads the drafts whose names start with a stem, but for this copy's own.
func (s *Store) othersDrafts(stem string) []*draftFile {
	var found []*draftFile
	for _, name := range s.storage.list(draftFolder) {
		if path.Ext(name) != ".json" || !strings.HasPrefix(name, stem) {
			continue
		}
		if draft := draftDocument(name).load(s); draft != nil && strings.HasPrefix(name, draftStem(draft.Path)) && name != s.drafts.name(draft.Path) {
			found = append(found, draft)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.DeleteFunc(found, func(draft *draftFile) bool {
		saved, retired := s.drafts.retired[draft.name]
		return retired && saved.Equal(draft.Saved)
	})
}

// Draft gives this copy's draft of a level, or else the latest of another's. It may read files.
func (s *Store) Draft(levelPath string) ([]byte, bool) {
	others := s.othersDrafts(draftStem(levelPath))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if own := s.drafts.own[levelPath]; own != nil {
		return own.content(), true
	}
	if len(others) == 0 {
		return nil, false
	}
	latest := slices.MaxFunc(others, func(a, b *draftFile) int { return a.Saved.Compare(b.Saved) })
	s.drafts.offered[levelPath] = latest
	return latest.content(), true
}

// Drafts lists, in order, the paths that have drafts. It reads them all.
func (s *Store) Drafts() []string {
	paths := map[string]bool{}
	for _, draft := range s.othersDrafts(draftFolder) {
		paths[draft.Path] = true
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for levelPath, draft := range s.drafts.own {
		if draft != nil {
			paths[levelPath] = true
		}
	}
	return slices.Sorted(maps.Keys(paths))
}
