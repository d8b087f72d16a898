package content

import (
	"slices"
	"sync"
)

// bundledCatalog is scanned once, since what is embedded cannot change. It is not arranged,
// because earlier roots may still add to its packs.
var bundledCatalog = sync.OnceValue(func() *Catalog {
	s := Open(Options{}).newScanner()
	s.bundled = true
	s.addLevels(bundledLevels, true)
	for _, theme := range bundledThemes.List() { // a look inside would have a browser fetch it
		s.addTheme(theme.Base(), theme)
	}
	return s.catalog
})

// addBundled puts a copy of what is bundled under all that has been found.
func (s *scanner) addBundled() {
	bundled := bundledCatalog()
	for _, pack := range bundled.Packs {
		s.catalog.Packs = addPack(s.catalog.Packs, pack.clone())
	}
	s.catalog.Themes = addEntries(s.catalog.Themes, bundled.Themes...)
	for file := range bundled.rank {
		s.noteRank(file)
	}
}

func (p *Pack) clone() *Pack {
	clone := *p
	clone.Levels, clone.Packs, clone.Problems = slices.Clone(p.Levels), slices.Clone(p.Packs), slices.Clone(p.Problems)
	for i, chapter := range p.Packs {
		clone.Packs[i] = chapter.clone()
	}
	return &clone
}
