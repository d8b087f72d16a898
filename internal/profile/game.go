package profile

import (
	"errors"

	"lianliankan/engine/session"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/levels"
)

// Game is one play-through, complete with its level's text.
type Game struct {
	// Name is the level's name in the library, or its path.
	Name   string
	Source levels.Source
	Seed   uint64
	// Untimed games are played with the level's time limit set to 0.
	Untimed bool
	Record  session.Record
}

// Level loads the level from Source, without its time limit if the game is untimed. The limit is
// part of a level's fingerprint, so an untimed level's is not that of its file.
func (g Game) Level() (*levels.Level, error) {
	level, problems := g.Source.Load()
	if level == nil {
		for _, problem := range problems {
			if problem.Severity == diag.Error {
				return nil, problem
			}
		}
		return nil, errors.New(problems.String())
	}
	if g.Untimed {
		level.Recipe.Rules.TimeLimit = 0
	}
	return level, nil
}

// Restore gives the level, and the session with its position, clock and undo history. If a move
// is illegal, the session stands just before it. Close the session when done.
func (g Game) Restore() (*levels.Level, *session.Session, error) {
	level, err := g.Level()
	if err != nil {
		return nil, nil, err
	}
	if opening := g.Record.Opening; opening.Board == nil || level.Words != nil && highestPicture(opening) > len(level.Words) {
		return nil, nil, foreignOpening()
	}
	restored, _, err := session.Restore(level.Recipe.Rules, g.Record, level.Aids)
	if err != nil {
		return nil, nil, err
	}
	return level, restored, nil
}

func foreignOpening() error {
	return invalid("", 0, i18n.M("the opening board is not one that the level deals"))
}

var gameDocument = document[*Game]{
	name: "game.json",
	decode: func(file string, data []byte) (*Game, error) {
		game, _, err := decodeGame(file, data)
		return &game, err
	},
	encode: func(game *Game) ([]byte, error) { return encodeGame(*game, nil) },
}

// SaveGame keeps the game in progress. It only takes note of it, so the game's record and source
// must not be changed afterwards; those from Session.Record and Level.Source never are.
func (s *Store) SaveGame(game Game) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.game = &game
	s.schedule(gameDocument.replacing(s, &game))
}

// SavedGame gives the game in progress, if there is one.
func (s *Store) SavedGame() (Game, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.game == nil {
		return Game{}, false
	}
	return *s.game, true
}

// ClearGame forgets the game in progress. Call it after Finish, so that a crash between the two
// loses nothing.
func (s *Store) ClearGame() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.game = nil
	s.schedule(gameDocument.clearing(s))
}
