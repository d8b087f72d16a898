package profile

import (
	"maps"
	"path"
	"slices"
	"unicode/utf8"
)

const draftFolder = "drafts"

// draftFile holds its text as a string, which a person can rescue, unless it is not UTF-8.
type draftFile struct {
	header
	Path  string `json:"path"`
	Text  string `json:"text"`
	Bytes []byte `json:"base64,omitempty"`
}

func draftName(levelPath string) string {
	return draftFolder + "/" + shortHash([]byte(levelPath)) + ".json"
}

func draftDocument(name string) document[*draftFile] {
	return document[*draftFile]{
		name: name,
		decode: func(file string, data []byte) (*draftFile, error) {
			draft := new(draftFile)
			return draft, decodeJSON(file, data, draft)
		},
		encode: func(draft *draftFile) ([]byte, error) { return encodeJSON(draft, "  ") },
	}
}

// SaveDraft keeps the unsaved text of the level at a path, for recovery after a crash.
// Paths are compared as they are spelt.
func (s *Store) SaveDraft(levelPath string, text []byte) {
	draft := &draftFile{header: header{currentFormat}, Path: levelPath}
	if utf8.Valid(text) {
		draft.Text = string(text)
	} else {
		draft.Bytes = slices.Clone(text)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.drafts[levelPath] = draft
	s.schedule(draftDocument(draftName(levelPath)).replacing(s, draft))
}

// ClearDraft forgets a level's draft.
func (s *Store) ClearDraft(levelPath string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.drafts[levelPath] = nil
	s.schedule(draftDocument(draftName(levelPath)).clearing(s))
}

// Draft gives a level's draft, if it has one. It may read a file.
func (s *Store) Draft(levelPath string) ([]byte, bool) {
	s.mutex.Lock()
	draft, known := s.drafts[levelPath]
	s.mutex.Unlock()
	if !known {
		draft = draftDocument(draftName(levelPath)).load(s)
	}
	if draft == nil {
		return nil, false
	}
	return append([]byte(draft.Text), draft.Bytes...), true
}

// Drafts lists, in order, the paths that have drafts. It reads them all.
func (s *Store) Drafts() []string {
	drafts := map[string]*draftFile{}
	for _, name := range s.storage.list(draftFolder) {
		if path.Ext(name) != ".json" {
			continue
		}
		if draft := draftDocument(name).load(s); draft != nil && draftName(draft.Path) == name {
			drafts[draft.Path] = draft
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	maps.Copy(drafts, s.drafts)
	maps.DeleteFunc(drafts, func(_ string, draft *draftFile) bool { return draft == nil })
	return slices.Sorted(maps.Keys(drafts))
}
