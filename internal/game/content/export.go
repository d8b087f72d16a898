package content

import (
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// LevelTree gathers a level with the word list, script, plugins and theme that are its own,
// laid out so that it still finds them. main is the level's file among them.
func (l *Library) LevelTree(entry Entry) (tree Tree, main string, problems diag.List) {
	level, problems := l.LoadLevel(entry, nil)
	if level == nil {
		return nil, "", problems
	}
	named, _ := SourceTree(level)
	if err := addWordFiles(named, level); err != nil {
		return nil, "", append(problems, diag.From(entry.Path.String(), err))
	}
	if level.Theme != "" {
		if err := l.addOwnTheme(named, level); err != nil {
			return nil, "", append(problems, diag.From(entry.Path.String(), err))
		}
	}
	// A level that reaches up with ".." is put as many folders down.
	folder, dir := "", entry.Path.Dir()
	climbs := func(name string) bool { return strings.HasPrefix(path.Join(folder, name), "../") }
	for slices.ContainsFunc(named.Names(), climbs) {
		if dir.Absolute() == dir.Dir().Absolute() {
			return nil, "", append(problems, noSuchFile(dir.Dir()))
		}
		folder, dir = path.Join(dir.Base(), folder), dir.Dir()
	}
	tree = Tree{}
	tree.Add(folder, named)
	return tree, path.Join(folder, level.Source.Main), problems
}

// SourceTree lays out the texts that a level was loaded from, with its plugins' pictures and sounds,
// but for the bundled plugins.
func SourceTree(level *levels.Level) (tree Tree, main string) {
	tree = Tree{}
	for name, text := range level.Source.Files {
		plugin, isListed := strings.CutPrefix(name, "rules:")
		if isListed {
			name = plugin + ".lua"
		}
		name = path.Join(".", files.Slashed(name))
		own := assetsOf(level, path.Base(name))
		own[path.Base(name)] = []byte(text)
		if !isListed || !isBundledPlugin(own) {
			tree.Add(path.Dir(name), own)
		}
	}
	return tree, level.Source.Main
}

// addOwnTheme adds a level's theme, unless it is one that any level finds by that name.
func (l *Library) addOwnTheme(tree Tree, level *levels.Level) error {
	theme, err := l.ThemeOf(level, nil)
	if err != nil || theme.Name == level.Theme || theme.Bundled {
		return nil // a missing theme is reported when the level is played
	}
	name := files.Slashed(level.Theme)
	if isThemeManifest(theme.Path) {
		theme.Path, name = theme.Path.Dir(), path.Dir(name)
	}
	if theme.Path.IsFile() {
		tree[path.Clean(name)], err = theme.Path.Read(LargestZip)
		return err
	}
	own, err := ReadTree(theme.Path, nil)
	tree.Add(name, own)
	return err
}

// Export gathers a bundled level, pack, theme or plugin. main is its own file or folder in the
// tree. The name may start with levels/, themes/ or plugins/, to tell two apart.
func Export(name string) (tree Tree, main string, problems diag.List) {
	bundled := Open(Options{})
	catalog := bundled.Scan(nil)
	var all []Entry
	add := func(kind, name string, p files.Path) {
		all = append(all, Entry{Name: kind + "/" + name, Path: p, Bundled: true})
	}
	for _, pack := range flatten(catalog.Packs...) {
		add(levelsFolder, pack.Name, pack.path)
	}
	for _, level := range catalog.Levels() {
		add(levelsFolder, level.Name, level.Path)
	}
	for _, theme := range catalog.Themes {
		add(themesFolder, theme.Name, theme.Path)
	}
	for _, plugin := range those(levels.BundledPlugins().List(), isPlugin) {
		add(pluginsFolder, plugin.Stem(), plugin)
	}
	if ending := path.Ext(name); slices.Contains(levelEndings, ending) {
		name = strings.TrimSuffix(name, ending)
		all = slices.DeleteFunc(all, func(entry Entry) bool { return entry.Path.Ext() != ending })
	}
	matches := (&Catalog{}).match(all, name)
	// A whole name beats the end of a longer one.
	if whole := slices.DeleteFunc(slices.Clone(matches), func(entry Entry) bool {
		_, own, _ := strings.Cut(entry.Name, "/")
		return own != name
	}); len(whole) == 1 {
		matches = whole
	}
	var err error
	switch {
	case len(matches) == 0:
		err = notFound(i18n.M("nothing bundled is called %s", diag.Quote(name)), name, all)
	case len(matches) > 1:
		err = ambiguous(name, matches)
	case isLevel(matches[0].Path):
		return bundled.LevelTree(matches[0])
	case isPlugin(matches[0].Path):
		main = matches[0].Path.Base()
		tree, err = pluginTree(matches[0].Path)
	default:
		main = matches[0].Path.Base()
		tree, err = readAs(main, matches[0].Path)
	}
	if err != nil {
		return nil, "", diag.List{diag.From("", err)}
	}
	return tree, main, nil
}

// pluginTree gathers a plugin with its modules, pictures, sounds and tests.
func pluginTree(file files.Path) (Tree, error) {
	plugin, problems := levels.OpenPlugin(file, nil)
	if plugin == nil {
		return nil, problems[0]
	}
	names := []string{file.Base()}
	if tests := levels.TestFileOf(file); tests.IsFile() {
		names = append(names, tests.Base())
	}
	for _, asset := range slices.Concat(plugin.Art, plugin.Sounds) {
		names = append(names, asset.Path)
	}
	tree := Tree{}
	for _, module := range plugin.Modules() {
		tree[module.Name] = []byte(module.Text)
	}
	for _, name := range names {
		var err error
		tree[name], err = file.Dir().Join(name).Read(LargestZip)
		if err != nil {
			return nil, err
		}
	}
	return tree, nil
}
