package content

import (
	"path/filepath"
	"slices"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/levels"
	"lianliankan/themes"
)

// LoadLevel reads a level with its plugins. The level is nil if any problem is an error.
func (l *Library) LoadLevel(entry Entry, trace *files.Trace) (*levels.Level, diag.List) {
	level, problems := levels.Load(entry.Path.Traced(trace), l.PluginFolders(entry.Path, trace))
	if level == nil {
		return nil, problems
	}
	if broken := CheckArt(level.Plugins()...); len(broken) > 0 {
		return nil, append(problems, broken...)
	}
	return level, problems
}

// PluginFolders lists where a level at this path finds the plugins that are neither beside it
// nor bundled: in its pack, then in each root.
func (l *Library) PluginFolders(level files.Path, trace *files.Trace) []files.Path {
	var folders []files.Path
	for i, dir := range surroundings(level.Traced(trace)) {
		if dir.Traced(nil) == bundledLevels {
			break // a root may replace a bundled plugin even for a bundled level
		}
		folders = append(folders, dir.Join(pluginsFolder))
		if i > 0 {
			folders = append(folders, dir)
		}
	}
	for _, root := range l.roots(trace) {
		folders = append(folders, root.Join(levelsFolder).Join(pluginsFolder), root.Join(pluginsFolder))
	}
	return folders
}

// surroundings lists the folders whose plugins and themes a level may use, innermost first.
func surroundings(level files.Path) []files.Path {
	folders := level.Enclosing()
	if outermost := len(folders) - 1; outermost >= 0 && folders[outermost].Base() == levelsFolder {
		if above := folders[outermost].Dir(); !above.Escapes() {
			folders = append(folders, above)
		}
	}
	return folders
}

type loadedTheme struct {
	theme    *themes.Theme
	problems diag.List
}

// embeddedThemes loads each bundled theme at most once.
var embeddedThemes = sync.OnceValue(func() map[files.Path]func() loadedTheme {
	loaders := map[files.Path]func() loadedTheme{}
	for _, p := range bundledThemes.List() {
		loaders[p] = sync.OnceValue(func() loadedTheme {
			theme, problems := themes.Load(p)
			return loadedTheme{theme, problems}
		})
	}
	return loaders
})

// LoadTheme reads a theme. The theme is nil if any problem is an error.
func (l *Library) LoadTheme(entry Entry, trace *files.Trace) (*themes.Theme, diag.List) {
	return l.readTheme(entry, trace, themes.LoadAmong)
}

// openTheme is LoadTheme for the window, which reads a theme's photos as it shows them.
func (l *Library) openTheme(entry Entry, trace *files.Trace) (*themes.Theme, diag.List) {
	cache := l.ThemeCache()
	return l.readTheme(entry, trace, func(p files.Path, find themes.Finder) (*themes.Theme, diag.List) { return themes.Open(p, find, cache) })
}

// GlanceAtTheme is openTheme for a small preview.
func (l *Library) GlanceAtTheme(entry Entry, trace *files.Trace) (*themes.Theme, diag.List) {
	cache := l.ThemeCache()
	return l.readTheme(entry, trace, func(p files.Path, find themes.Finder) (*themes.Theme, diag.List) {
		return themes.Glance(p, find, cache)
	})
}

// ThemeCache is the folder for small copies of photos, or "" if there is none.
func (l *Library) ThemeCache() string {
	if data := l.options.Data; data != "" && !files.InMemory(data) { // a browser's storage is for the user's own work
		return filepath.Join(data, ".cache")
	}
	return ""
}

func (l *Library) readTheme(entry Entry, trace *files.Trace, read func(files.Path, themes.Finder) (*themes.Theme, diag.List)) (*themes.Theme, diag.List) {
	if entry.Bundled {
		if load := embeddedThemes()[entry.Path.Traced(nil)]; load != nil {
			if err := fetchTheme(entry.Path.Base()); err != nil {
				return nil, diag.List{diag.From("", err)}
			}
			loaded := load()
			return loaded.theme, slices.Clone(loaded.problems)
		}
	}
	top, err := l.Enter(entry.Path.Traced(trace))
	if err != nil {
		return nil, diag.List{diag.From(entry.Path.String(), err)}
	}
	return read(top, l.ThemeFinder(trace))
}

// ThemeFinder finds the themes that another may take its pictures from.
func (l *Library) ThemeFinder(trace *files.Trace) themes.Finder {
	return func(name string) (files.Path, bool) {
		catalog := l.Scan(trace)
		matches := catalog.match(catalog.Themes, name)
		if len(matches) != 1 {
			return files.Path{}, false
		}
		top, err := l.Enter(matches[0].Path.Traced(trace))
		return top, err == nil
	}
}
