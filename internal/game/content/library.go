// Package content finds levels, packs, plugins and themes through ordered roots: paths on the
// command line, --content folders, the user's folder, then what is bundled. An earlier root
// overrides a later one by name. docs/packs.md describes the folders.
package content

import (
	"path/filepath"
	"slices"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// The folders that a root or a pack may have.
const (
	levelsFolder  = "levels"
	pluginsFolder = "plugins"
	themesFolder  = "themes"
)

// Options names the roots.
type Options struct {
	// Paths are levels, packs, zips and themes. Content are folders laid out like the user's.
	Paths, Content []string
	// Data is the user's folder, which need not exist; "" is none.
	Data string
}

// Roots lists all that the options name.
func (o Options) Roots() []string {
	roots := slices.Concat(o.Paths, o.Content)
	if o.Data != "" {
		roots = append(roots, o.Data)
	}
	return roots
}

// Entry is a level or a theme that has been found, but not loaded.
type Entry struct {
	// Name finds it again. For what lies outside every root, that is its absolute path.
	Name    string
	Path    files.Path
	Bundled bool
}

// Library reads the disk afresh at each call. It is safe for concurrent use.
type Library struct {
	options Options

	mutex    sync.Mutex
	mounted  []files.Path        // zips in memory, newest first
	archives map[string]*archive // zips on disk, by their names as typed
}

// Open touches no file.
func Open(options Options) *Library {
	return &Library{options: options, archives: map[string]*archive{}}
}

// UserLevels is the folder for new levels, or "" where there is no user's folder.
func (l *Library) UserLevels() string {
	if l.options.Data == "" {
		return ""
	}
	return filepath.Join(l.options.Data, levelsFolder)
}

// UserThemes is the folder for the user's own themes, or "" if there is none.
func (l *Library) UserThemes() string {
	if l.options.Data == "" {
		return ""
	}
	return filepath.Join(l.options.Data, themesFolder)
}

var (
	bundledLevels = files.Top(levels.Bundled, levelsFolder)
	bundledThemes = files.Top(themeFiles, themesFolder)
)

// root is a folder of content.
type root struct {
	files.Path
	// isData is set for the user's folder, where other files than content lie about.
	isData bool
}

func (l *Library) roots(trace *files.Trace) []root {
	var roots []root
	for _, folder := range l.options.Content {
		roots = append(roots, root{Path: files.Disk(folder).Traced(trace)})
	}
	if l.options.Data != "" {
		roots = append(roots, root{Path: files.Disk(l.options.Data).Traced(trace), isData: true})
	}
	return roots
}

// places gives the folders of a root in which levels or themes are found by name.
func (r root) places(kind string) []files.Path {
	if r.isData {
		return []files.Path{r.Join(kind)}
	}
	return []files.Path{r.Join(kind), r.Path}
}

func noSuchFile(p files.Path) diag.Problem {
	return diag.New(p.String(), 0, i18n.M("there is no such file"), p.SuggestSibling())
}
