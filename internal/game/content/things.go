package content

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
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
			add(Thing{Kind: ThemeThing, Path: outermostIn(data, theme.Path), Entry: theme, Title: nameIn(themeManifest(theme.Path.Traced(trace)), "name", theme.Name)})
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
		return nameIn(entry.Path.Traced(trace), "name", entry.Path.Stem())
	}
	return i18n.Raw(entry.Path.Stem())
}

func nameIn(file files.Path, key, fallback string) i18n.Message {
	text, _ := file.ReadText()
	doc := yamlfile.Parse("", text)
	if name := doc.Root.Get(key); name != nil {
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

// Rename changes the name that a thing shows in a language. Levels, packs and themes keep their
// files' names, by which progress and other files know them. The others have no name but their
// file's, which becomes stem. Its error is a diag.Problem.
func (l *Library) Rename(thing Thing, language i18n.Language, name, stem string) error {
	top, err := l.Enter(thing.Path)
	if err != nil {
		return err
	}
	switch {
	case thing.Kind == LevelThing && thing.Entry.Path.Ext() == ".lua":
		return diag.New(thing.Path.Base(), 0, i18n.M("this level gets its name from its script"), i18n.M("open it as text, and change the name there"))
	case thing.Kind == LevelThing:
		return l.setName(thing, thing.Entry.Path, "name", language, name)
	case thing.Kind == PackThing:
		return l.setName(thing, append(those(top.List(), isManifest), top.Join(manifestNames[0]))[0], "title", language, name)
	case thing.Kind == ThemeThing && top.IsDir():
		return l.setName(thing, themeManifest(thing.Entry.Path), "name", language, name)
	}
	if users := l.UsersOf(thing); len(users) > 0 {
		return diag.New(thing.Path.Base(), 0, i18n.M("“%s” finds this file by its name", l.TitleOf(users[0], nil)), i18n.M("make a copy, and rename that"))
	}
	if _, onDisk := thing.Entry.Path.OnDisk(); onDisk && thing.Kind == ListThing {
		thing.Path = thing.Entry.Path // it may have a folder to itself
	}
	target := thing.Path.Dir().Join(stem + endingOf(thing.Path))
	if target.String() == thing.Path.String() {
		return nil
	}
	if !strings.EqualFold(target.Base(), thing.Path.Base()) && l.freePlace(target).Base() != target.Base() {
		return diag.New(target.Base(), 0, i18n.M("another file already has this name"), i18n.M("choose another name"))
	}
	return files.Rename(thing.Path.String(), target.String())
}

func endingOf(p files.Path) string {
	if p.IsDir() {
		return ""
	}
	return filepath.Ext(p.Base())
}

// setName sets a key in a YAML file of a thing, which may lie in its zip. All else in the file stays.
func (l *Library) setName(thing Thing, file files.Path, key string, language i18n.Language, name string) error {
	var original []byte
	if file.IsFile() {
		var err error
		original, err = file.Read(textfile.Limit)
		if err != nil {
			return err
		}
	}
	text, err := textfile.Decode(file.String(), original)
	if err != nil {
		return err
	}
	doc, value := yamlfile.Parse(file.String(), text), yamlfile.NewText(name)
	if old := doc.Root.Get(key); old != nil && old.Kind == yamlfile.Map {
		value = old.With(string(language), value)
	}
	switch {
	case strings.TrimSpace(text) == "":
		text = key + ": " + value.Inline() + "\n"
	case doc.Problems.HasErrors():
		return doc.Problems[0]
	default:
		text, err = yamlfile.Patch(file.String(), text, doc.Root.With(key, value))
		if err != nil {
			return err
		}
	}
	return l.replaceIn(thing, file, textfile.Rewrite(original, text))
}

func (l *Library) replaceIn(thing Thing, file files.Path, data []byte) error {
	if name, onDisk := file.OnDisk(); onDisk {
		return files.WriteAtomic(name, data)
	}
	top, err := l.Enter(thing.Path)
	if err != nil {
		return err
	}
	tree, err := ReadTree(top, nil)
	if err != nil {
		return err
	}
	tree[strings.TrimPrefix(file.String(), top.Join(".").String()+"/")] = data
	data, err = tree.Zip()
	if err != nil {
		return err
	}
	return files.WriteAtomic(thing.Path.String(), data)
}

// Copy puts a copy beside a thing, and where it can gives that a name of its own. Its error is a diag.Problem.
func (l *Library) Copy(thing Thing, language i18n.Language) error {
	tree, err := readAs("", thing.Path)
	if err != nil {
		return err
	}
	target := l.freePlace(thing.Path)
	if err := tree.Create(target.String()); err != nil {
		return err
	}
	for _, copied := range l.Things(nil) {
		if copied.Path.String() == target.String() && copied.Title.In(language) == thing.Title.In(language) {
			// A copy that cannot be renamed is a copy all the same.
			_ = l.Rename(copied, language, i18n.M("%s (copy)", thing.Title).In(language), target.Stem())
		}
	}
	return nil
}

// freePlace gives a name like p's, beside it, that hides nothing in the library.
func (l *Library) freePlace(p files.Path) files.Path {
	ending, catalog := endingOf(p), l.Scan(nil)
	var taken []string
	switch {
	case p.Ext() == ".lua":
		for _, plugin := range levels.BundledPlugins().List() {
			taken = append(taken, plugin.Stem())
		}
	case p.Dir().Base() == themesFolder:
		taken = names(catalog.Themes)
	case ending == "" || p.Ext() == ".zip":
		for _, pack := range catalog.Packs {
			taken = append(taken, pack.Name)
		}
	}
	return p.Dir().Join(freshName(p.Dir().String(), strings.TrimSuffix(p.Base(), ending), taken) + ending)
}
