package app

import (
	"slices"

	"lianliankan/internal/game/content"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// progress answers what the menus ask in every frame about listed levels, and remembers what is slow to find.
type progress struct {
	fingerprints map[*levels.Level]string
	// cleared has each pack's cleared levels, as of when there were so many in all.
	cleared      map[*content.Pack][]content.Entry
	clearedInAll int
}

func (p *progress) fingerprint(level *levels.Level) string {
	if p.fingerprints[level] == "" {
		if p.fingerprints == nil || len(p.fingerprints) > 4096 {
			p.fingerprints = map[*levels.Level]string{}
		}
		p.fingerprints[level] = level.Fingerprint()
	}
	return p.fingerprints[level]
}

func (p *progress) best(a *App, level *levels.Level) profile.Best {
	if level == nil {
		return profile.Best{}
	}
	return a.store.Best(p.fingerprint(level), a.playsUntimed(level))
}

func (p *progress) clearedIn(a *App, pack *content.Pack) []content.Entry {
	if inAll := a.store.Statistics().Cleared; p.cleared == nil || inAll != p.clearedInAll || len(p.cleared) > 4096 {
		p.cleared, p.clearedInAll = map[*content.Pack][]content.Entry{}, inAll
	}
	cleared, known := p.cleared[pack]
	if !known {
		for _, entry := range pack.All() {
			if a.store.Cleared(entry.Name) {
				cleared = append(cleared, entry)
			}
		}
		p.cleared[pack] = cleared
	}
	return cleared
}

// firstUncleared gives an index, or -1 if every level has been cleared.
func (a *App) firstUncleared(entries []content.Entry) int {
	return slices.IndexFunc(entries, func(entry content.Entry) bool { return !a.store.Cleared(entry.Name) })
}

// stars loads only the levels that have been cleared, as no other has any.
func (p *progress) stars(a *App, pack *content.Pack) (earned, most int) {
	for _, entry := range p.clearedIn(a, pack) {
		earned += p.best(a, a.listedLevel(entry).Current).Stars
	}
	return earned, 3 * len(pack.All())
}

// unfinished finds the game that opening a listed level would take up.
func (p *progress) unfinished(a *App, name string, level *levels.Level) (profile.GameInfo, bool) {
	if level == nil {
		return profile.GameInfo{}, false
	}
	return a.unfinishedGame(name, level, p.fingerprint(level), nil)
}

// unfinishedGame finds the latest game of a level as its file now has it, and of a deal if the
// player or the level names one. Races, matches, and games of other deals and other rules, are left as they are.
func (a *App) unfinishedGame(name string, level *levels.Level, fingerprint string, seed *uint64) (profile.GameInfo, bool) {
	if fixed, asks := level.Seed(a.Input.Date); asks && seed == nil {
		seed = &fixed
	}
	for _, game := range a.store.Games() {
		if game.Name == name && game.Ghost == "" && game.Rival == "" && (game.Fingerprint == fingerprint || game.Edited) && (seed == nil || *seed == game.Seed) {
			return game, true
		}
	}
	return profile.GameInfo{}, false
}

func tilesLeft(game profile.GameInfo) i18n.Message {
	return i18n.N(game.Tiles, "%d tile left", "%d tiles left", game.Tiles)
}
