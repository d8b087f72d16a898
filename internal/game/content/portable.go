package content

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/levels"
)

// PortableLevel is LevelTree for another person's library: it also has the theme that the level
// finds in this user's. Its error is a diag.Problem.
func (l *Library) PortableLevel(entry Entry) (tree Tree, main string, err error) {
	tree, main, problems := l.LevelTree(entry)
	if problems.HasErrors() {
		return nil, "", problems.FirstError()
	}
	level, _ := l.LoadLevel(entry, nil)
	return tree, main, l.addUsersTheme(tree, level, func(theme Entry) bool { return theme.Name == level.Theme })
}

// addUsersTheme puts a level's theme in themes/, unless it is bundled or not wanted.
func (l *Library) addUsersTheme(tree Tree, level *levels.Level, wanted func(theme Entry) bool) error {
	if level == nil || level.Theme == "" {
		return nil
	}
	theme, missing := l.ThemeOf(level, nil)
	if missing != nil || theme.Bundled || !wanted(theme) {
		return nil // a missing theme is reported when the level is played
	}
	own, err := readAs(path.Join(themesFolder, level.Theme), theme.Path)
	tree.Add("", own)
	return err
}

// Portable gives a thing as one file that has all it needs: itself if that will do, or else a zip.
// Its error is a diag.Problem.
func (l *Library) Portable(thing Thing) (fileName string, data []byte, err error) {
	tree, err := l.portableTree(thing)
	if err != nil {
		return "", nil, err
	}
	stem := strings.TrimSuffix(thing.Path.Base(), endingOf(thing.Path))
	if thing.Kind == ThemeThing && thing.Path.IsDir() { // a lone tiles.png would lose the theme's name
		data, err = tree.Zip()
		return stem + ".zip", data, err
	}
	return tree.AsFile(stem)
}

func (l *Library) portableTree(thing Thing) (Tree, error) {
	top, err := l.Enter(thing.Path)
	switch {
	case err != nil:
		return readAs(thing.Path.Base(), thing.Path) // a damaged zip is still the user's
	case thing.Kind == ScriptThing:
		return scriptTree(thing.Path)
	case top.IsDir():
		return l.packTree(top)
	case thing.Kind != ThemeThing && !thing.Entry.Path.IsZero():
		if tree, _, err := l.PortableLevel(thing.Entry); err == nil {
			return tree, nil
		}
		return treeOfWhatIsRead(thing.Path.Dir(), func(trace *files.Trace) { l.LoadLevel(thing.Entry, trace) }) // unfinished work
	}
	return readAs(thing.Path.Base(), thing.Path)
}

func treeOfWhatIsRead(dir files.Path, load func(*files.Trace)) (Tree, error) {
	trace := new(files.Trace)
	load(trace)
	return ReadTree(dir, trace.HasRead)
}

// scriptTree has a script that needs other files in plugins/, where Install looks for them.
func scriptTree(script files.Path) (Tree, error) {
	own, err := pluginTree(script)
	if err != nil {
		return readAs(script.Base(), script) // a module, or unfinished work
	}
	if len(own) == 1 {
		return own, nil
	}
	tree := Tree{}
	tree.Add(pluginsFolder, own)
	return tree, nil
}

// packTree is a folder with the plugins and themes that its levels find in the user's.
func (l *Library) packTree(top files.Path) (Tree, error) {
	tree, err := ReadTree(top, nil)
	if err != nil {
		return nil, err
	}
	trace, inside := new(files.Trace), top.Absolute()
	isOutside := func(theme Entry) bool {
		at := filepath.ToSlash(theme.Path.Absolute()) + "/"
		return !strings.HasPrefix(at, filepath.ToSlash(inside)+"/")
	}
	for _, entry := range l.scanPath(top).finish().Levels() {
		level, _ := l.LoadLevel(entry, trace)
		if err := l.addUsersTheme(tree, level, isOutside); err != nil {
			return nil, err
		}
	}
	for _, folder := range slices.Backward(l.PluginFolders(bundledLevels, nil)) {
		plugins, err := ReadTree(folder, trace.HasRead)
		if err != nil {
			return nil, err
		}
		tree.Add(pluginsFolder, plugins)
	}
	return tree, nil
}
