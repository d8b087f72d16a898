package content

import (
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// Limits on one pack, whether it is a folder or a zip.
const (
	MostFiles     = 5000
	deepestFolder = 8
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

// readTop reads an outermost pack, which is the fence for all in it. It gives nil for a
// folder with no level and nothing to report.
func (s *scanner) readTop(p files.Path) *Pack { return s.readTopAs(p, packName(p)) }

func (s *scanner) readTopAs(p files.Path, name string) *Pack {
	top, err := s.library.Enter(p)
	if err != nil {
		return &Pack{Name: name, path: p, Problems: diag.List{diag.From(p.String(), err)}}
	}
	s.filesLeft = MostFiles
	s.sawList = false
	pack := s.readPack(top.Fenced(), name, 1)
	if s.sawList && s.filesLeft >= 0 && (pack == nil || len(pack.All()) == 0) {
		pack = s.readLists(top.Fenced(), name)
	}
	if s.filesLeft < 0 {
		return &Pack{Name: name, path: p, Problems: diag.List{tooManyFiles(p.String())}}
	}
	return pack
}

func (s *scanner) readPack(dir files.Path, name string, depth int) *Pack {
	pack := &Pack{Name: name, path: dir.Traced(nil)}
	listed := dir.List()
	if index := slices.IndexFunc(listed, isManifest); index >= 0 {
		pack.manifest, pack.Problems = readManifest(listed[index])
		pack.whole = true
	}
	inner := dir.Join(levelsFolder)
	hasLevels := inner.IsDir()
	hasTheme := slices.ContainsFunc(listed, isThemeManifest)
	s.fill(pack, listed, depth, (pack.whole || !hasLevels) && !hasTheme)
	if hasLevels {
		s.fill(pack, inner.List(), depth, true)
	}
	s.addThemes(dir.Join(themesFolder), name)
	isEmpty := len(pack.Levels)+len(pack.Packs) == 0
	if hasTheme || isEmpty && !pack.whole && isThemeFolder(listed) {
		// A folder of marks, pictures or animations inside a theme is not another theme.
		s.catalog.Themes = slices.DeleteFunc(s.catalog.Themes, func(inner Entry) bool {
			return inner.Name == name+"/extras" || hasTheme && slices.Contains([]string{name + "/pictures", name + "/animations", name + "/unused"}, inner.Name)
		})
		s.addTheme(name, dir)
	}
	if isEmpty && !pack.whole && len(pack.Problems) == 0 {
		return nil
	}
	if isEmpty && pack.whole {
		pack.Problems.Warn(pack.manifest.file, 0, i18n.M("the pack has no levels"), i18n.M("put a level's .yaml file beside this one"))
	}
	return pack
}

// fill adds the levels and chapters among a folder's entries.
func (s *scanner) fill(pack *Pack, listed []files.Path, depth int, anyFolder bool) {
	s.filesLeft -= len(listed)
	if s.filesLeft < 0 {
		return
	}
	s.scriptFolders = append(s.scriptFolders, listed)
	taken := map[string]files.Path{}
	for _, level := range pack.Levels {
		taken[level.Name] = level.Path
	}
	for _, p := range s.levelsIn(listed) {
		name := pack.Name + "/" + p.Stem()
		if twin, isTaken := taken[name]; isTaken {
			pack.Problems.Warn(p.String(), 0, i18n.M("this level is hidden by %s, which has the same name", diag.Quote(twin.Base())), i18n.M("rename one of them"))
			continue
		}
		taken[name], pack.Levels = p, append(pack.Levels, s.entry(name, p))
	}
	for _, p := range listed {
		switch {
		case p.Escapes():
			pack.Problems.Warn(p.String(), 0, i18n.M("this link leads outside the pack, so it is left out"), p.SuggestSibling())
		case IsZip(p):
			s.addZippedChapter(pack, p, depth)
		case !p.IsDir():
		case p.Base() == pluginsFolder:
			s.scriptFolders = append(s.scriptFolders, p.List())
		case isReserved(p):
		case !anyFolder && !hasManifest(p):
			if slices.ContainsFunc(p.List(), isLevel) {
				pack.Problems.Warn(p.String(), 0, i18n.M("the levels in this folder are left out"), i18n.M("move it into levels/, or give it a pack.yaml"))
			}
		case depth >= deepestFolder || leadsBack(p):
			pack.Problems.Warn(p.String(), 0, i18n.M("this folder is left out, because folders nest at most %d deep", deepestFolder), i18n.M("move it up, or remove the link that repeats it"))
		default:
			if chapter := s.readPack(p, pack.Name+"/"+p.Base(), depth+1); chapter != nil {
				pack.Packs = addPack(pack.Packs, chapter)
			}
		}
	}
}

// addZippedChapter takes a zip in a folder pack. One inside another zip is not opened.
func (s *scanner) addZippedChapter(pack *Pack, p files.Path, depth int) {
	top, err := s.library.Enter(p)
	if err != nil {
		pack.Problems.Add(diag.From(p.String(), err))
	} else if chapter := s.readPack(top, pack.Name+"/"+packName(p), depth+1); chapter != nil {
		pack.Packs = addPack(pack.Packs, chapter)
	}
}

// isSource reports whether a folder is one that only a checkout of the game has.
func isSource(p files.Path) bool {
	name := p.Base()
	return name == "testdata" || name == "internal" || name == "starters" && p.Traced(nil).Dir().Join("starter.go").IsFile()
}

// isReserved reports whether a folder's name keeps it from being a pack.
func isReserved(p files.Path) bool {
	return isSource(p) || slices.Contains([]string{levelsFolder, pluginsFolder, themesFolder}, p.Base())
}

func packName(p files.Path) string {
	if strings.HasSuffix(strings.ToLower(p.Base()), ".zip") {
		return p.Stem()
	}
	return p.Base()
}

func tooManyFiles(file string) diag.Problem {
	return diag.New(file, 0, i18n.M("the pack has more than the limit of %d files", MostFiles), i18n.M("split it into several packs"))
}
