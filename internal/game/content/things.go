package content

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

// ThingKind says what a Thing is.
type ThingKind int

// The kinds, in the order in which they are listed.
const (
	LevelThing ThingKind = iota
	PackThing
	ListThing
	ThemeThing
	ScriptThing
)

// Thing is a file or a folder of the user's own.
type Thing struct {
	Kind  ThingKind
	Path  files.Path
	Title i18n.Message
	// Entry is what the catalog has for it: a level, a theme, or a pack by its Name alone. It is
	// zero for what is not played by itself. A level may have a folder to itself, which Path then is.
	Entry Entry
	// Levels counts those of a pack.
	Levels int
}

// ownFolders are the folders of the user's root that hold things.
var ownFolders = []string{levelsFolder, themesFolder, pluginsFolder}

// Things lists what the user's folder holds.
func (l *Library) Things(trace *files.Trace) []Thing {
	if l.options.Data == "" {
		return nil
	}
	data := files.Disk(l.options.Data).Traced(trace)
	s := l.newScanner()
	s.addRoot(root{Path: data, isData: true})
	catalog := s.finish()
	var things []Thing
	listed := map[string]bool{}
	add := func(thing Thing) {
		thing.Path = files.Disk(thing.Path.String())
		if !listed[thing.Path.String()] {
			listed[thing.Path.String()], things = true, append(things, thing)
		}
	}
	for _, pack := range catalog.Packs {
		for _, thing := range l.thingsOf(pack, trace) {
			add(thing)
		}
	}
	for _, theme := range catalog.Themes {
		if !strings.Contains(theme.Name, "/") { // the others are in packs
			add(Thing{Kind: ThemeThing, Path: outermostIn(data, theme.Path), Entry: theme, Title: nameIn(themeManifest(theme.Path.Traced(trace)), theme.Name)})
		}
	}
	for _, folder := range []string{levelsFolder, levelsFolder + "/" + pluginsFolder, pluginsFolder} {
		ordinary, _ := data.Join(folder).Split()
		for _, p := range ordinary {
			if isList(p) {
				add(Thing{Kind: ListThing, Path: p, Title: i18n.Raw(p.Stem())})
			} else if p.Ext() == ".lua" && p.Base() != scripting.DefinitionsFile {
				add(Thing{Kind: ScriptThing, Path: p, Title: i18n.Raw(p.Stem())})
			}
		}
	}
	slices.SortStableFunc(things, func(a, b Thing) int { return cmp.Compare(a.Kind, b.Kind) })
	return things
}

func (l *Library) thingsOf(pack *Pack, trace *files.Trace) (things []Thing) {
	level := func(entry Entry, p files.Path) Thing {
		kind := LevelThing
		if levels.IsWordList(entry.Path) {
			kind = ListThing
		}
		return Thing{Kind: kind, Path: p, Entry: entry, Title: l.TitleOf(entry, trace)}
	}
	switch all := pack.All(); {
	case pack.path.IsZero():
		for _, entry := range pack.Levels {
			things = append(things, level(entry, entry.Path))
		}
		return things
	case len(all) == 1 && pack.manifest.file == "":
		return []Thing{level(all[0], pack.path)}
	}
	return []Thing{{Kind: PackThing, Path: pack.path, Entry: Entry{Name: pack.Name}, Title: pack.Title, Levels: len(pack.All())}}
}

// outermostIn gives the entry of the user's folder, or of one of its ownFolders, that p lies in.
func outermostIn(data, p files.Path) files.Path {
	relative, _ := filepath.Rel(data.String(), files.Disk(p.String()).String())
	steps := strings.Split(filepath.ToSlash(relative), "/")
	if slices.Contains(ownFolders, steps[0]) && len(steps) > 1 {
		return data.Join(steps[0]).Join(steps[1])
	}
	return data.Join(steps[0])
}

func themeManifest(theme files.Path) files.Path {
	if found := those(theme.List(), isThemeManifest); len(found) > 0 {
		return found[0]
	}
	return theme.Join("theme.yaml")
}

// TitleOf gives the name that a level shows, also if it is broken. It is far quicker than loading a YAML level.
func (l *Library) TitleOf(entry Entry, trace *files.Trace) i18n.Message {
	if entry.Path.Ext() == ".lua" {
		if level, _ := l.LoadLevel(entry, trace); level != nil {
			return level.Name
		}
	} else if !levels.IsWordList(entry.Path) {
		return nameIn(entry.Path.Traced(trace), entry.Path.Stem())
	}
	return i18n.Raw(entry.Path.Stem())
}

func nameIn(file files.Path, fallback string) i18n.Message {
	text, _ := file.ReadText()
	doc := yamlfile.Parse("", text)
	if name := doc.Root.Get("name"); name != nil {
		if title := i18n.Variants(doc.Translations(name)); title.String() != "" {
			return title
		}
	}
	return i18n.Raw(fallback)
}

// UsersOf gives the user's levels that need a list, a script or a theme.
func (l *Library) UsersOf(thing Thing) (users []Entry) {
	if thing.Kind == LevelThing || thing.Kind == PackThing {
		return nil
	}
	for _, entry := range l.Scan(nil).Levels() {
		if entry.Bundled || entry.Name == thing.Entry.Name && thing.Kind == ListThing {
			continue
		}
		trace := new(files.Trace)
		level, _ := l.LoadLevel(entry, trace)
		uses := trace.HasRead(thing.Path)
		if thing.Kind == ThemeThing && level != nil && level.Theme != "" {
			theme, err := l.ThemeOf(level, nil)
			uses = err == nil && theme.Name == thing.Entry.Name
		}
		if uses {
			users = append(users, entry)
		}
	}
	return users
}
