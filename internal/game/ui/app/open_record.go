package app

import (
	"lianliankan/internal/game/record"
	"lianliankan/levels"
)

// levelWithArt loads a level's file for its plugins' pictures and sounds, which a record lacks. It is nil if there are none.
func (a *App) levelWithArt(name string) *levels.Level {
	if entry, err := a.library.FindLevel(name, nil); err == nil && name != "" {
		if level, _ := a.library.LoadLevel(entry, nil); level != nil && len(level.Plugins()) > 0 {
			return level
		}
	}
	return nil
}

// locate tells a level that came from a record where its file is, as a theme may lie beside that.
func (a *App) locate(level *levels.Level, name string) {
	if entry, err := a.library.FindLevel(name, nil); err == nil && name != "" {
		level.Path = entry.Path
	}
}

// playbackOf opens a game to be shown.
func (a *App) playbackOf(game record.Game) (*record.Playback, error) {
	playback, err := game.Playback(a.levelWithArt(game.Name))
	if err == nil {
		a.locate(playback.Level, game.Name)
	}
	return playback, err
}

// openSaved is playbackOf for an unfinished game, which it plays to its end. It gives nil as the store does.
func (a *App) openSaved(id string) (playback *record.Playback, revision string) {
	saved, _ := a.store.Game(id)
	playback, revision = a.store.OpenGame(id, a.levelWithArt(saved.Name))
	if playback != nil {
		a.locate(playback.Level, saved.Name)
	}
	return playback, revision
}
