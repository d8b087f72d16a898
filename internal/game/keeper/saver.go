package keeper

import (
	"time"

	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/record"
)

// clockSaves is how much time may pass unsaved while no move is made.
const clockSaves = 3 * time.Second

// mark tells one moment of a game from another.
type mark struct {
	revision int
	played   time.Duration
	paused   bool
}

// News is what another window has done with the game.
type News uint8

// The news.
const (
	Nothing News = iota
	PlayedOn
	Finished
)

// saver writes one saved game, and only over the revision that it last saw.
type saver struct {
	store *profile.Store
	// saved is the game as it was last saved or opened, and revision its name in the store.
	saved    mark
	revision string
	inStore  bool
	// final is set once nothing more will be written.
	final bool
	news  News
}

func (s *saver) isDue(current mark) bool {
	return current.revision != s.saved.revision || current.paused != s.saved.paused || current.played-s.saved.played >= clockSaves
}

// save never writes a game that stands as it was opened, so an idle window cannot undo another's work.
func (s *saver) save(current mark, begun bool, write func() record.Game) {
	played := current.revision != s.saved.revision || current.played != s.saved.played
	worthKeeping := s.inStore || played && begun
	if s.final || current == s.saved || !worthKeeping {
		return
	}
	game, replaces := write(), s.revision
	if current.revision != s.saved.revision || !s.inStore {
		s.revision = record.Token()
	}
	game.Revision = s.revision
	s.store.SaveGame(game, replaces)
	s.saved, s.inStore = current, true
}

func (s *saver) elsewhere(id string, current mark) News {
	if s.final || !s.inStore {
		return s.news
	}
	switch info, kept := s.store.Game(id); {
	case s.store.Counted(id):
		s.news = Finished
	case !kept:
		s.inStore, s.saved = false, current // it was given up, and is saved again only if it is played on here
	case info.Revision != s.revision || info.Played > current.played:
		s.news = PlayedOn
	}
	s.final = s.news != Nothing
	return s.news
}
