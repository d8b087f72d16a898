package board

import (
	"slices"

	"lianliankan/themes"
)

// Reload takes a new version of the look's theme, in which pictures may have come or gone. Each
// of a level's pictures keeps its drawing if that is still there. It reports false for another theme.
func (l *Look) Reload(theme *themes.Theme, pictures int) bool {
	places, same := theme.PlacesOf(l.Theme)
	if !same {
		return false
	}
	sprites := make([]int, max(theme.Count(), pictures))
	taken := make([]bool, len(sprites)+1)
	for i, old := range l.Sprites[:min(pictures, len(l.Sprites))] {
		if old <= len(places) {
			sprites[i], taken[places[old-1]] = places[old-1], true
		}
	}
	for i := range sprites {
		if sprites[i] == 0 {
			sprites[i] = 1 + slices.Index(taken[1:], false)
			taken[sprites[i]] = true
		}
	}
	l.Theme, l.Sprites, l.hasMark = theme, sprites, nil
	return true
}
