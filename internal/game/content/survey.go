package content

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Kind says what an Item is.
type Kind int

// The kinds of item.
const (
	PackItem Kind = iota
	LevelItem
	ThemeItem
	PluginItem
)

// Item is one thing to check.
type Item struct {
	Kind Kind
	Entry
	// Problems are those of a pack itself, or say why nothing was found.
	Problems diag.List
}

// Survey lists all that a name or path holds. Packs come after what is in them.
func (l *Library) Survey(nameOrPath string, trace *files.Trace) []Item {
	p := files.Disk(nameOrPath).Traced(trace)
	if isManifest(p) && p.IsFile() {
		p = p.Dir()
	}
	one := func(kind Kind, entry Entry, err error) []Item {
		if err != nil {
			return []Item{{Kind: PackItem, Entry: Entry{Path: p}, Problems: diag.List{diag.From(p.String(), err)}}}
		}
		return []Item{{Kind: kind, Entry: entry}}
	}
	switch {
	case nameOrPath != "" && (p.IsDir() || IsZip(p)):
		if items := l.scanPath(p).items(); len(items) > 0 {
			return items
		}
		return one(PackItem, Entry{}, nothingIn(p))
	case p.IsFile() && themes.IsTheme(p):
		return one(ThemeItem, Entry{Name: p.Absolute(), Path: p}, nil)
	case isScript(insideItsPack(p)):
		return one(PluginItem, Entry{Name: p.Stem(), Path: insideItsPack(p)}, nil)
	}
	level, err := l.FindLevel(nameOrPath, trace)
	if err == nil && (level.Name == nameOrPath || p.IsFile()) {
		return one(LevelItem, level, nil)
	}
	if theme, err := l.FindTheme(nameOrPath, trace); err == nil {
		return one(ThemeItem, theme, nil)
	}
	if pack, err := l.FindPack(nameOrPath, trace); err == nil {
		return itemsOf(pack)
	}
	if plugin := levels.BundledPlugins().Join(nameOrPath + ".lua"); err != nil && plugin.IsFile() {
		return one(PluginItem, Entry{Name: nameOrPath, Path: plugin, Bundled: true}, nil)
	}
	return one(LevelItem, level, err)
}

// SurveyAll lists all that the roots hold.
func (l *Library) SurveyAll(trace *files.Trace) []Item {
	s := &scanner{catalog: l.Scan(trace)}
	for _, folder := range l.PluginFolders(bundledLevels, trace) {
		s.scriptFolders = append(s.scriptFolders, folder.List())
	}
	s.scriptFolders = append(s.scriptFolders, levels.BundledPlugins().List())
	return s.list()
}

func (s *scanner) items() []Item {
	s.finish()
	return s.list()
}

func (s *scanner) list() []Item {
	var items []Item
	for _, plugin := range those(slices.Concat(s.scriptFolders...), isScript) {
		if levels.IsTestFile(plugin) && len(levels.CheckPlugin(plugin)) == 0 {
			continue // "ok" would seem to say that its tests pass
		}
		items = append(items, Item{Kind: PluginItem, Entry: Entry{Name: plugin.Stem(), Path: plugin}})
	}
	for _, theme := range s.catalog.Themes {
		items = append(items, Item{Kind: ThemeItem, Entry: theme})
	}
	for _, pack := range s.catalog.Packs {
		items = append(items, itemsOf(pack)...)
	}
	return items
}

func itemsOf(pack *Pack) []Item {
	var items []Item
	for _, level := range pack.All() {
		items = append(items, Item{Kind: LevelItem, Entry: level})
	}
	if problems := pack.AllProblems(); len(problems) > 0 || pack.manifest.file != "" {
		items = append(items, Item{Kind: PackItem, Entry: Entry{Name: pack.Name, Path: pack.path}, Problems: problems})
	}
	return items
}

// isScript holds for Lua that is checked without a level: a plugin, a module or tests.
func isScript(p files.Path) bool { return isPlugin(p) || levels.IsTestFile(p) && p.IsFile() }
