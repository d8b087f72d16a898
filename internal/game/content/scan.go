package content

import (
	"path"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// Scan lists what the roots hold. It loads no level and no theme.
func (l *Library) Scan(trace *files.Trace) *Catalog {
	s := l.newScanner()
	l.mutex.Lock()
	mounted := l.mounted
	l.mutex.Unlock()
	for _, top := range mounted {
		s.mountLinked(top)
		s.rank++
	}
	for _, name := range l.options.Paths {
		s.addPath(files.Disk(name).Traced(trace))
		s.rank++
	}
	for _, root := range l.roots(trace) {
		s.addRoot(root)
		s.rank++
	}
	s.addBundled()
	return s.finish()
}

// scanner builds a catalog, root by root.
type scanner struct {
	library *Library
	catalog *Catalog
	rank    int
	bundled bool
	// filesLeft counts down within one pack.
	filesLeft int
	// sawList is set once a pack has shown a word list, and listsAreLevels if it has no other level.
	listsAreLevels, sawList bool
	// scriptFolders has the entries of each folder that may hold plugins.
	scriptFolders [][]files.Path
}

func (l *Library) newScanner() *scanner {
	return &scanner{library: l, catalog: &Catalog{rank: map[string]int{}}}
}

func (s *scanner) finish() *Catalog {
	arrange(s.catalog.Packs)
	s.catalog.index()
	// The order of themes must not change when one is overridden.
	slices.SortStableFunc(s.catalog.Themes, func(a, b Entry) int {
		switch themes.Default {
		case a.Name:
			return -1
		case b.Name:
			return 1
		}
		return files.CompareNatural(a.Name, b.Name)
	})
	return s.catalog
}

func (s *scanner) noteRank(file string) {
	if _, known := s.catalog.rank[file]; !known {
		s.catalog.rank[file] = s.rank
	}
}

func (s *scanner) entry(name string, p files.Path) Entry {
	s.noteRank(p.String())
	return Entry{Name: name, Path: p.Traced(nil), Bundled: s.bundled}
}

// addPath takes something named on the command line.
func (s *scanner) addPath(p files.Path) {
	switch {
	case IsZip(p) || p.IsDir():
		s.mount(p)
	case isManifest(p):
		s.mount(p.Dir())
	case isThemeManifest(p):
		s.addTheme(p.Dir().Base(), p.Dir())
	case themes.IsTheme(p):
		s.addTheme(p.Absolute(), p)
	case isLevel(p):
		if top, found := enclosingPack(p); found {
			s.mount(top)
		} else {
			s.addLoose(s.entry(p.Absolute(), p))
		}
	}
}

// mount takes a folder or zip as one pack, or as one theme.
func (s *scanner) mount(p files.Path) {
	if pack := s.readTop(insideItsPack(p)); pack != nil {
		pack.whole = true
		s.catalog.Packs = addPack(s.catalog.Packs, pack)
	}
}

// mountLinked takes a zip in memory. Progress goes by the names of levels, so they keep the plain
// ones wherever no bundled level has them.
func (s *scanner) mountLinked(top files.Path) {
	name := linkedName(top)
	pack := s.readTopAs(top, name)
	if pack == nil {
		return
	}
	bundled := (&Pack{Packs: bundledCatalog().Packs}).All()
	for _, inner := range flatten(pack) {
		for i, level := range inner.Levels {
			if plain := packName(top) + strings.TrimPrefix(level.Name, name); indexOf(bundled, plain) < 0 {
				inner.Levels[i].Name = plain
			}
		}
	}
	pack.whole = true
	s.catalog.Packs = addPack(s.catalog.Packs, pack)
}

func (s *scanner) addRoot(r root) {
	if !r.isData && hasManifest(r.Path) {
		s.mount(r.Path)
		return
	}
	hasLevels := r.Join(levelsFolder).IsDir()
	s.addLevels(r.Join(levelsFolder), true)
	s.addThemes(r.Join(themesFolder), "")
	if !r.isData {
		s.addLevels(r.Path, !hasLevels)
		return
	}
	for _, p := range r.List() {
		// Untraced, because saving the player's progress must not look like new content.
		if IsZip(p) || p.Traced(nil).IsDir() && !isReserved(p) && hasManifest(p.Traced(nil)) {
			s.addPack(p)
		}
	}
}

// addLevels takes a folder of loose levels and packs. Unless anyFolder is set, a folder needs
// a manifest to be a pack.
func (s *scanner) addLevels(dir files.Path, anyFolder bool) {
	ordinary, others := dir.Split()
	var loose []Entry
	written := levelsAmong(ordinary)
	for _, p := range slices.Concat(written, unclaimedLists(ordinary, written)) {
		loose = append(loose, s.entry(Mine+"/"+p.Stem(), p))
	}
	if len(loose) > 0 {
		s.addLoose(loose...)
	}
	for _, p := range append(others, those(ordinary, IsZip)...) {
		if IsZip(p) || !isReserved(p) && p.IsDir() && (anyFolder || hasManifest(p)) {
			s.addPack(p)
		}
	}
}

func (s *scanner) addLoose(levels ...Entry) {
	mine := manifest{title: i18n.M("My levels"), position: lastPosition + 2}
	s.catalog.Packs = addPack(s.catalog.Packs, &Pack{Name: Mine, Levels: addEntries(nil, levels...), manifest: mine})
}

func (s *scanner) addPack(p files.Path) {
	if pack := s.readTop(p); pack != nil {
		s.catalog.Packs = addPack(s.catalog.Packs, pack)
	}
}

func (s *scanner) addTheme(name string, p files.Path) {
	s.catalog.Themes = addEntries(s.catalog.Themes, s.entry(name, p))
}

// addThemes takes a folder of themes, and names them under a pack's name, if there is one.
func (s *scanner) addThemes(dir files.Path, pack string) {
	for _, p := range dir.List() {
		if theme, found := s.library.themeAt(p); found && !isSource(p) {
			s.addTheme(path.Join(pack, packName(p)), theme)
		}
	}
}
