package content

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// FindLevel takes a path, a level's name, or the end of a name where that is unique in the
// earliest root that has it. Its error is a diag.Problem.
func (l *Library) FindLevel(nameOrPath string, trace *files.Trace) (Entry, error) {
	file := files.Disk(nameOrPath).Traced(trace)
	if looksLikeFile(nameOrPath) && file.IsFile() && !IsZip(file) {
		return l.levelAt(file)
	}
	catalog := l.Scan(nil)
	all := catalog.Levels()
	matches := catalog.match(all, nameOrPath)
	switch {
	case len(matches) == 1:
		l.traceOverrides(matches[0].Name, trace)
		return matches[0], nil
	case len(matches) == 0 && file.IsFile() && !IsZip(file):
		return l.levelAt(file)
	}
	l.Scan(trace) // any new file may be the one
	if len(matches) > 1 {
		return Entry{}, ambiguous(nameOrPath, matches)
	}
	if pack, err := l.FindPack(nameOrPath, trace); err == nil && len(pack.All()) > 0 {
		return Entry{}, diag.New("", 0, i18n.M("%s is a pack, not a level", diag.Quote(nameOrPath)), i18n.M("name one of its levels, such as %s", inPack(pack, nameOrPath)))
	}
	if level, found := l.levelInZip(file); found {
		return level, nil
	}
	if _, err := l.Enter(file); err != nil {
		return Entry{}, err
	}
	return Entry{}, notFound(i18n.M("there is no level called %s", diag.Quote(nameOrPath)), nameOrPath, all)
}

// inPack gives what to type for the first level of a pack that was typed so.
func inPack(pack *Pack, typed string) string {
	first := pack.All()[0]
	if disk := files.Disk(typed); disk.IsDir() || disk.IsFile() {
		return first.Path.String()
	}
	return first.Name
}

func looksLikeFile(typed string) bool {
	return filepath.Ext(typed) != "" || filepath.IsAbs(typed) || strings.HasPrefix(typed, ".")
}

// levelAt gives a file on disk the name and the fence that it has in a root or a pack.
func (l *Library) levelAt(file files.Path) (Entry, error) {
	if isManifest(file) {
		return Entry{}, diag.New(file.String(), 0, i18n.M("this file describes a pack, and is not a level"), i18n.M("name one of the files beside it"))
	}
	base, absolute := file.Base(), file.Absolute()
	for _, known := range l.Scan(nil).Levels() {
		if !known.Bundled && known.Path.Base() == base && known.Path.Absolute() == absolute {
			return known, nil
		}
	}
	return Entry{Name: file.Absolute(), Path: insideItsPack(file).Traced(nil)}, nil
}

// levelInZip follows a path such as words.zip/animals.yaml.
func (l *Library) levelInZip(file files.Path) (Entry, bool) {
	for outer := file.Dir(); !outer.IsDir() && outer.Absolute() != outer.Dir().Absolute(); outer = outer.Dir() {
		if !IsZip(outer) {
			continue
		}
		for _, level := range l.scanPath(outer).finish().Levels() {
			name := files.Disk(level.Path.String()).String()
			if name == file.String() || strings.TrimSuffix(name, path.Ext(name)) == file.String() {
				return Entry{Name: files.Disk(name).Absolute(), Path: level.Path}, true
			}
		}
	}
	return Entry{}, false
}

// traceOverrides notes the places where a new file would take a level's name over.
func (l *Library) traceOverrides(name string, trace *files.Trace) {
	if trace == nil || filepath.IsAbs(name) {
		return
	}
	for _, root := range l.roots(trace) {
		for _, place := range root.places(levelsFolder) {
			for _, ending := range levelEndings {
				place.Join(strings.TrimPrefix(name, Mine+"/") + ending).IsFile()
			}
		}
	}
}

// FindTheme is FindLevel for a theme, which may be a folder, a zip, a manifest or a lone sheet.
func (l *Library) FindTheme(nameOrPath string, trace *files.Trace) (Entry, error) {
	given := files.Disk(nameOrPath).Traced(trace)
	atPath := func() (Entry, bool) {
		theme, found := l.themeAt(given)
		return Entry{Name: given.Absolute(), Path: theme.Traced(nil)}, found && nameOrPath != ""
	}
	if looksLikeFile(nameOrPath) || strings.ContainsAny(nameOrPath, `/\`) {
		if entry, found := atPath(); found {
			return entry, nil
		}
	}
	catalog := l.Scan(nil)
	matches := catalog.match(catalog.Themes, nameOrPath)
	if len(matches) == 1 {
		l.traceThemeOverrides(matches[0].Name, trace)
		return matches[0], nil
	}
	if entry, found := atPath(); found {
		return entry, nil
	}
	l.Scan(trace)
	switch {
	case len(matches) > 1:
		return Entry{}, ambiguous(nameOrPath, matches)
	case nameOrPath != "" && (given.IsDir() || given.IsFile()):
		return Entry{}, diag.New(given.String(), 0, i18n.M("this is not a theme"), i18n.M("name a folder that has theme.yaml or pictures in it"))
	}
	return Entry{}, notFound(i18n.M("there is no theme called %s", diag.Quote(nameOrPath)), nameOrPath, catalog.Themes)
}

func (l *Library) traceThemeOverrides(name string, trace *files.Trace) {
	for _, root := range l.roots(trace) {
		for _, place := range root.places(themesFolder) {
			l.themeAt(place.Join(path.Base(name)))
			place.Join(path.Base(name) + ".zip").IsFile()
		}
	}
}

// FindPack takes a pack's or a chapter's name, or the path of a folder or zip. A pack that
// has no level to play is an error, which is a diag.Problem.
func (l *Library) FindPack(nameOrPath string, trace *files.Trace) (*Pack, error) {
	given := files.Disk(nameOrPath).Traced(trace)
	if isManifest(given) && given.IsFile() {
		given = given.Dir()
	}
	exists := nameOrPath != "" && (given.IsDir() || IsZip(given))
	var pack *Pack
	if exists {
		if packs := l.scanPath(given).finish().Packs; len(packs) > 0 {
			pack = packs[0]
		}
	}
	if pack == nil {
		catalog := l.Scan(trace)
		var all []Entry
		for _, known := range flatten(catalog.Packs...) {
			all = append(all, Entry{Name: known.Name})
		}
		switch matches := catalog.match(all, nameOrPath); {
		case len(matches) == 1:
			pack = catalog.Pack(matches[0].Name)
		case len(matches) > 1:
			return nil, ambiguous(nameOrPath, matches)
		case exists:
			return nil, noLevels(given)
		default:
			return nil, notFound(i18n.M("there is no pack called %s", diag.Quote(nameOrPath)), nameOrPath, all)
		}
	}
	if problems := pack.AllProblems(); len(pack.All()) == 0 && len(problems) > 0 {
		problems[0].Severity = diag.Error
		return nil, problems[0]
	}
	return pack, nil
}

func noLevels(p files.Path) diag.Problem {
	return diag.New(p.String(), 0, i18n.M("there is no level in here"), i18n.M("a level is a .yaml or .lua file; `game new level NAME` writes one"))
}

// scanPath scans a folder or zip by itself.
func (l *Library) scanPath(p files.Path) *scanner {
	s := l.newScanner()
	s.mount(p)
	return s
}

// match gives the entries that a typed name may mean: one, unless it is unknown or unclear.
func (c *Catalog) match(entries []Entry, typed string) []Entry {
	if index := indexOf(entries, typed); index >= 0 {
		return entries[index : index+1]
	}
	ending := "/" + strings.ToLower(strings.TrimSuffix(files.Slashed(typed), "/"))
	var matches []Entry
	for _, entry := range entries {
		if !strings.HasSuffix("/"+strings.ToLower(entry.Name), ending) {
			continue
		}
		if len(matches) > 0 {
			lead := c.rank[matches[0].Path.String()] - c.rank[entry.Path.String()]
			if lead < 0 {
				continue
			} else if lead > 0 {
				matches = nil
			}
		}
		matches = append(matches, entry)
	}
	return matches
}

func names(entries []Entry) []string {
	all := make([]string, len(entries))
	for i, entry := range entries {
		all[i] = entry.Name
	}
	return all
}

func ambiguous(typed string, matches []Entry) error {
	return diag.New("", 0, i18n.M("%s could mean more than one thing", diag.Quote(typed)), i18n.M("use one of: %s", strings.Join(names(matches), ", ")))
}

func notFound(cause i18n.Message, typed string, known []Entry) error {
	if looksLikeFile(typed) {
		return noSuchFile(files.Disk(typed))
	}
	candidates := names(known)
	if !strings.Contains(typed, "/") {
		for i, name := range candidates {
			candidates[i] = path.Base(name)
		}
	}
	if closest, found := diag.Closest(typed, candidates); found {
		return diag.New("", 0, cause, i18n.M("did you mean %s?", diag.Quote(known[slices.Index(candidates, closest)].Name)))
	}
	return diag.New("", 0, cause, i18n.M("`game list` shows what there is"))
}
