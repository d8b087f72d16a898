package profile

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"path"
	"slices"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/versus"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

const (
	// MaxGames is how many unfinished games are kept.
	MaxGames   = 50
	gameFolder = "games"
	// firstGameFile is where the first release kept its one game, which stays there until it ends.
	firstGameFile = "game.json"
)

// GameInfo describes an unfinished game.
type GameInfo struct {
	record.Origin
	record.Summary
	Revision string
	Saved    time.Time
	Played   time.Duration
	Moves    int
	// Edited is set if a change of the level's rules has taken moves away.
	Edited bool
	// Rival is "" unless the game is a match, in which each seat has so many Wins.
	Rival string
	Wins  [2]int
}

func infoOf(game record.Game) GameInfo {
	info := GameInfo{
		Origin: game.Origin, Summary: game.Summary, Revision: game.Revision, Saved: game.Saved,
		Played: game.Record.Played.Truncate(time.Millisecond), Moves: record.Moves(game.Record.Steps), Edited: len(game.Shelved) > 0,
	}
	if m := game.Match; m != nil {
		info.Rival, info.Wins = m.Rival, [2]int{versus.Rounds(m.Rounds).Wins(0), versus.Rounds(m.Rounds).Wins(1)}
	}
	return info
}

// savedGame is what this copy knows of one game.
type savedGame struct {
	GameInfo
	file string
	// inFile is what the file held when it was last read or written, or nil if there is none yet.
	inFile *GameInfo
	// unwritten and removed are changes that the file does not have yet.
	unwritten *record.Game
	removed   bool
}

func readGame(file string, data []byte) (record.Game, error) {
	game, _, err := record.Decode(file, data)
	if err != nil {
		return game, err
	}
	game, err = game.Completed()
	return game, diag.InFile(file, err)
}

// gameDocument reads a saved game for its description. A content is decoded once.
func (s *Store) gameDocument(name string) document[*GameInfo] {
	return document[*GameInfo]{name: name, decode: func(file string, data []byte) (*GameInfo, error) {
		if known := s.described[name]; known.sum == sha256.Sum256(data) {
			return known.info, nil
		}
		game, err := readGame(file, data)
		if err != nil {
			return nil, err
		}
		return s.describe(name, data, game), nil
	}}
}

// description is a file's content, by its hash. Only the goroutine that writes uses it.
type description struct {
	sum  [sha256.Size]byte
	info *GameInfo
}

func (s *Store) describe(name string, data []byte, game record.Game) *GameInfo {
	s.described[name] = description{sha256.Sum256(data), new(infoOf(game))}
	return s.described[name].info
}

// readGames takes in the files. A game with a change of its own waiting is settled when that is written.
func (s *Store) readGames() {
	found := map[string]*savedGame{}
	for _, name := range append([]string{firstGameFile}, s.storage.list(gameFolder)...) {
		if path.Ext(name) != ".json" {
			continue
		}
		if info := s.gameDocument(name).load(s); info != nil {
			found[info.ID] = &savedGame{GameInfo: *info, file: name, inFile: info}
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for id, game := range s.games {
		if game.unwritten != nil || game.removed {
			found[id] = game
		}
	}
	s.games = found
}

// unfinished needs the mutex held.
func (s *Store) unfinished(id string) *savedGame {
	if game := s.games[id]; game != nil && !game.removed && !s.records.hasCounted(id) {
		return game
	}
	return nil
}

// Games lists the unfinished games, the one last played first, without reading a file.
func (s *Store) Games() []GameInfo {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.listGames()
}

func (s *Store) listGames() []GameInfo {
	var infos []GameInfo
	for id := range s.games {
		if game := s.unfinished(id); game != nil {
			infos = append(infos, game.GameInfo)
		}
	}
	slices.SortFunc(infos, func(a, b GameInfo) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID)) })
	return infos
}

// Game describes one unfinished game.
func (s *Store) Game(id string) (GameInfo, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if game := s.unfinished(id); game != nil {
		return game.GameInfo, true
	}
	return GameInfo{}, false
}

// OpenGame plays a saved game back to its end, and gives its revision too. A file that does not
// replay whole is damaged: its backup is used, with a notice. Without a game to give, it gives
// nil. The level is as in record.Game.Playback.
func (s *Store) OpenGame(id string, current *levels.Level) (playback *record.Playback, revision string) {
	s.mutex.Lock()
	saved := s.unfinished(id)
	if saved == nil {
		s.mutex.Unlock()
		return nil, ""
	}
	name, unwritten := saved.file, saved.unwritten
	s.mutex.Unlock()
	if unwritten != nil {
		if playback, err := replayWhole(*unwritten, current); err == nil {
			return playback, unwritten.Revision
		}
	}
	found := document[*replayedGame]{name: name, decode: func(file string, data []byte) (*replayedGame, error) {
		game, err := readGame(file, data)
		if err != nil {
			return nil, err
		}
		playback, err := replayWhole(game, current)
		return &replayedGame{infoOf(game), playback}, diag.InFile(file, err)
	}}.load(s)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.games, id)
	if found == nil {
		return nil, ""
	}
	s.games[found.info.ID] = &savedGame{GameInfo: found.info, file: name, inFile: &found.info}
	return found.playback, found.info.Revision
}

type replayedGame struct {
	info     GameInfo
	playback *record.Playback
}

func replayWhole(game record.Game, current *levels.Level) (*record.Playback, error) {
	playback, err := game.Playback(current)
	if err != nil {
		return nil, err
	}
	return playback, playback.VerifyWhole()
}

// SaveGame keeps an unfinished game in place of its revision that the caller last saw. If another
// window has saved a later one, that stays. It only takes note of the game, which must not be
// changed afterwards.
func (s *Store) SaveGame(game record.Game, replaces string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	saved := s.games[game.ID]
	switch {
	case s.records.hasCounted(game.ID):
		return
	case saved == nil:
		saved = &savedGame{file: gameFolder + "/" + game.ID + ".json"}
		s.games[game.ID] = saved
	case saved.Revision != replaces:
		return
	}
	info := infoOf(game)
	game.Saved = saved.Saved
	if info.Revision != saved.Revision || info.Played != saved.Played {
		game.Saved = s.latestMoment()
	}
	saved.GameInfo, saved.unwritten, saved.removed = infoOf(game), &game, false
	s.scheduleGame(saved)
}

// latestMoment is now, or if the system's clock has been set back, just after the last save.
func (s *Store) latestMoment() time.Time {
	moment := time.Now().UTC()
	for _, game := range s.games {
		if !moment.After(game.Saved) {
			moment = game.Saved.Add(time.Millisecond)
		}
	}
	return moment
}

// RemoveGame forgets a game that was given up, unless another window has played it on.
func (s *Store) RemoveGame(id, revision string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if saved := s.games[id]; saved != nil && saved.Revision == revision {
		s.removeGame(saved)
	}
}

func (s *Store) removeGame(saved *savedGame) {
	saved.unwritten, saved.removed = nil, true
	s.scheduleGame(saved)
}

func (s *Store) scheduleGame(saved *savedGame) {
	id := saved.ID
	s.schedule(task{key: "game " + id, shared: true, run: func() error { return s.writeGame(id) }})
}

// writeGame brings a game's file up to date, unless another copy has got there first.
func (s *Store) writeGame(id string) error {
	s.mutex.Lock()
	saved := s.games[id]
	if saved == nil || saved.unwritten == nil && !saved.removed {
		s.mutex.Unlock()
		return nil
	}
	wanted := *saved
	s.mutex.Unlock()

	file := s.gameDocument(wanted.file)
	inFile, err := file.prepare(s)
	if err != nil {
		return err
	}
	if wanted.isOvertakenBy(inFile) {
		s.mutex.Lock()
		delete(s.games, id)
		if inFile != nil {
			s.games[inFile.ID] = &savedGame{GameInfo: *inFile, file: wanted.file, inFile: inFile}
		}
		s.mutex.Unlock()
		return nil
	}
	inFile = nil
	if wanted.removed {
		delete(s.described, wanted.file)
		err = file.remove(s)
	} else if data, encodeErr := record.Encode(*wanted.unwritten, nil); encodeErr != nil {
		err = encodeErr
	} else {
		inFile, err = s.describe(wanted.file, data, *wanted.unwritten), file.write(s, data)
	}
	if err != nil {
		return err
	}
	s.noteWritten(saved, wanted, inFile)
	s.makeRoom()
	return nil
}

// isOvertakenBy reports whether another copy has done more with the game than this one knew of.
func (g savedGame) isOvertakenBy(inFile *GameInfo) bool {
	idle := g.unwritten != nil && g.inFile != nil && g.Revision == g.inFile.Revision
	switch {
	case g.inFile == nil:
		return inFile != nil && inFile.Revision != g.Revision
	case inFile == nil:
		return idle
	case inFile.ID != g.ID || inFile.Revision != g.inFile.Revision:
		return true
	}
	return idle && inFile.Played > g.Played
}

func (s *Store) noteWritten(saved *savedGame, written savedGame, inFile *GameInfo) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	saved.inFile = inFile
	if saved.unwritten == written.unwritten {
		saved.unwritten = nil
	}
	if saved.removed && written.removed {
		delete(s.games, saved.ID)
	}
}

// makeRoom lets go of the games past the limit: first those with no move, then the oldest.
func (s *Store) makeRoom() {
	s.mutex.Lock()
	var dropped []GameInfo
	for games := s.listGames(); len(games) > MaxGames; games = s.listGames() {
		older := games[1:]
		slices.Reverse(older)
		oldest := older[max(slices.IndexFunc(older, func(game GameInfo) bool { return game.Moves == 0 }), 0)]
		s.removeGame(s.games[oldest.ID])
		dropped = append(dropped, oldest)
	}
	s.mutex.Unlock()
	for _, game := range dropped {
		if game.Moves > 0 {
			s.tell("room for "+game.ID, i18n.M("%d unfinished games are kept, so the oldest was dropped: %s.", MaxGames, game.Title))
		}
	}
}

// removeCounted deletes the files of finished games, once their results are safe.
func (s *Store) removeCounted(stored *records) {
	s.mutex.Lock()
	games := slices.Collect(maps.Values(s.games))
	s.mutex.Unlock()
	for _, game := range games {
		// A file that stays is not listed, and goes the next time.
		if stored.hasCounted(game.ID) && s.gameDocument(game.file).remove(s) == nil {
			delete(s.described, game.file)
			s.mutex.Lock()
			delete(s.games, game.ID)
			s.mutex.Unlock()
		}
	}
}
