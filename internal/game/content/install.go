package content

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
	"lianliankan/themes"
)

// Installed names what Install added, for FindTheme, FindLevel and FindPack. Of several, it
// names the last.
type Installed struct {
	Theme, Level, Pack string
	Said               []i18n.Message
	// Unsure are pictures that make no theme until the user says how to cut them.
	Unsure []files.Path
	// Progress is the rest of a backup that was restored.
	Progress Tree
}

// Install copies dropped files into the user's folder: zips, pack folders, levels with the
// files they name, plugins, and pictures, which become one theme. It never overwrites.
func (l *Library) Install(dropped []string) (Installed, diag.List) {
	in := installer{Library: l}
	if l.options.Data == "" {
		in.problems.Add(noUsersFolder())
		return in.done, in.problems
	}
	var pictures, others []files.Path
	for _, name := range dropped {
		switch p := files.Disk(name); {
		case isManifest(p):
			in.packOrTheme(p.Dir(), in.usedBy(p.Dir()))
		case isThemeManifest(p):
			in.importTheme(p.Dir().Base(), p)
		case themes.IsPart(p) && (p.IsFile() || p.IsDir()):
			pictures = append(pictures, p)
		case p.IsDir() || IsZip(p):
			in.packOrTheme(p, nil)
		case !p.IsFile():
			in.problems.Add(noSuchFile(p))
		case isLevel(p):
			in.level(p)
		case !files.IsStray(p.Base()):
			others = append(others, p)
		}
	}
	// A list goes before the sounds that it brings along.
	for _, p := range slices.Concat(those(others, levels.IsWordList), slices.DeleteFunc(others, levels.IsWordList)) {
		in.other(p)
	}
	pictures = slices.DeleteFunc(pictures, func(p files.Path) bool { return slices.Contains(in.carried, p.Base()) })
	if len(pictures) > 0 {
		in.importTheme(pictureSetName(pictures), pictures...)
	}
	return in.done, in.problems
}

func noUsersFolder() diag.Problem {
	return diag.New("", 0, i18n.M("there is no user's folder to copy files into"), i18n.M("start the game with --data DIR"))
}

type installer struct {
	*Library
	done     Installed
	problems diag.List
	// carried are the dropped files that came along with a level.
	carried []string
}

func (in *installer) say(message i18n.Message) { in.done.Said = append(in.done.Said, message) }

func (in *installer) failed(p files.Path, err error) bool {
	if err != nil {
		in.problems.Add(diag.From(p.String(), err))
	}
	return err != nil
}

// usedBy picks the files that a pack's levels and themes read. Its manifest may lie in a folder
// of private things, and only the manifest was dropped.
func (in *installer) usedBy(dir files.Path) func(files.Path) bool {
	trace := new(files.Trace)
	catalog := in.scanPath(dir).finish()
	for _, pack := range flatten(catalog.Packs...) {
		if !pack.Picture.IsZero() {
			_, _ = imagefile.Open(pack.Picture.Traced(trace)) // for the trace
		}
	}
	for _, entry := range catalog.Levels() {
		level, _ := in.LoadLevel(entry, trace)
		if level != nil {
			_ = addWordFiles(Tree{}, level) // which reads them, for the trace
		}
		if level != nil && level.Theme != "" {
			if theme, err := in.ThemeOf(level, nil); err == nil {
				in.LoadTheme(theme, trace)
			}
		}
	}
	return func(p files.Path) bool { return isManifest(p) || trace.HasRead(p) }
}

// packOrTheme takes the files of a pack's folder that are wanted, or all if that is nil.
func (in *installer) packOrTheme(p files.Path, wanted func(files.Path) bool) {
	top, err := in.Enter(p)
	if in.failed(p, err) {
		return
	}
	if top.Join(backupMark).IsFile() {
		in.restore(top)
		return
	}
	catalog := in.scanPath(p).finish()
	switch {
	case len(catalog.Levels()) > 0:
		in.pack(p, wanted)
	case len(catalog.Packs) > 0:
		in.problems.Add(catalog.Packs[0].AllProblems()...)
	case len(catalog.Themes) > 0:
		for _, theme := range catalog.Themes {
			in.importTheme(path.Base(theme.Name), theme.Path)
		}
	case slices.ContainsFunc(top.Join(pluginsFolder).List(), isPlugin):
		in.plugins(top)
	default:
		in.problems.Add(nothingIn(top))
	}
}

func nothingIn(p files.Path) diag.Problem {
	return diag.New(p.String(), 0, i18n.M("there is no level, plugin or theme in here"), i18n.M("check the name and the folder"))
}

func (in *installer) pack(p files.Path, wanted func(files.Path) bool) {
	var tree Tree
	var err error
	if IsZip(p) {
		tree = Tree{}
		tree[""], err = p.Read(LargestZip)
	} else {
		tree, err = ReadTree(p, wanted)
	}
	if in.failed(p, err) {
		return
	}
	for _, known := range in.Scan(nil).Packs {
		if known.path.Absolute() == p.Absolute() && in.isUsers(p) || in.isUsers(files.Disk(known.path.String())) && tree.isAt(files.Disk(known.path.String())) {
			in.done.Pack = known.Name
			in.say(i18n.M("You already have the pack %s.", known.Title))
			return
		}
	}
	name := in.freshPackName(packName(p))
	target := filepath.Join(in.UserLevels(), name)
	if IsZip(p) {
		target += ".zip"
	}
	if !in.failed(p, tree.Create(target)) {
		in.done.Pack = name
		in.say(i18n.M("Added the pack %s.", name))
	}
}

func (in *installer) isUsers(p files.Path) bool {
	return strings.HasPrefix(p.Absolute(), files.Disk(in.options.Data).Absolute()+string(filepath.Separator))
}

func (in *installer) level(p files.Path) {
	entry, err := in.levelAt(p)
	if in.failed(p, err) {
		return
	}
	if in.isUsers(p) {
		in.done.Level = entry.Name
		return
	}
	in.addLevel(entry)
}

func (in *installer) addLevel(entry Entry) {
	p := entry.Path
	tree, main, problems := in.LevelTree(entry)
	in.problems.Add(problems...)
	if problems.HasErrors() {
		return
	}
	for name := range tree {
		in.carried = append(in.carried, path.Base(name))
	}
	if twin, found := in.sameLevel(tree, main); found {
		in.done.Level = twin.Name
		in.say(i18n.M("You already have the level %s.", in.TitleOf(twin, nil)))
		return
	}
	// A level with files of its own gets a folder, so that they meet no others of the same name.
	name := freshName(in.UserLevels(), p.Stem(), nil)
	target, level := name+p.Ext(), path.Join(Mine, name)
	if len(tree) == 1 {
		tree = Tree{"": tree[main]}
	} else {
		target = in.freshPackName(p.Stem())
		level = path.Join(target, strings.TrimSuffix(main, path.Ext(main)))
	}
	if in.failed(p, tree.Create(filepath.Join(in.UserLevels(), target))) {
		return
	}
	in.done.Level = level
	in.say(i18n.M("Added the level %s.", level))
}

// sameLevel finds a level of the user's that has all these files.
func (in *installer) sameLevel(tree Tree, main string) (Entry, bool) {
	for _, known := range in.Scan(nil).Levels() {
		if known.Path.Base() == main && in.isUsers(known.Path) && tree.isAt(known.Path.Dir()) {
			return known, true
		}
	}
	return Entry{}, false
}

// other takes a file that is no level, pack or picture.
func (in *installer) other(p files.Path) {
	switch {
	case slices.Contains(in.carried, p.Base()):
	case isList(p) || levels.IsWordList(p) && p.Ext() != ".txt":
		in.list(p)
	case isPlugin(p):
		tree, err := pluginTree(p)
		if err != nil { // one with a mistake is copied alone, to be mended where it is used
			tree, err = readAs(p.Base(), p)
		}
		folder := filepath.Join(in.options.Data, pluginsFolder)
		name := freshName(folder, p.Stem(), bundledPluginNames())
		if !in.failed(p, err) && !in.failed(p, renamePlugin(tree, p, name).Create(folder)) {
			in.say(i18n.M("Added the plugin %s.", name))
		}
	default:
		in.problems.Error(p.String(), 0, i18n.M("the game cannot use this kind of file"), i18n.M("drop a level, a word list, a pack, a zip, or pictures in PNG, JPEG, GIF, WebP or BMP"))
	}
}

// pictureSetName is the name of one sheet, or of the folder that several pictures came from.
func pictureSetName(pictures []files.Path) string {
	if images := those(pictures, func(p files.Path) bool { return imagefile.IsImage(p.Base()) }); len(images) == 1 {
		return images[0].Stem()
	}
	return pictures[0].Dir().Base()
}

func (in *installer) importTheme(wanted string, sources ...files.Path) {
	folder := filepath.Join(in.options.Data, themesFolder)
	name := freshName(folder, wanted, names(in.Scan(nil).Themes))
	converted := themes.Convert(sources, name, themes.ImportOptions{})
	in.problems.Add(converted.Problems...)
	if converted.Unsure {
		in.done.Unsure = sources
	}
	if converted.Files != nil && !in.failed(sources[0], Tree(converted.Files).Create(filepath.Join(folder, name))) {
		in.done.Theme = name
		in.say(i18n.M("Added the theme %s.", name))
		in.done.Said = append(in.done.Said, converted.Decided...)
	}
}

// plugins takes a zip or folder that has only plugins/, as an exported script with modules has.
func (in *installer) plugins(top files.Path) {
	tree, err := ReadTree(top.Join(pluginsFolder), nil)
	if in.failed(top, err) || in.failed(top, tree.Create(files.Disk(in.options.Data).Join(pluginsFolder).String())) {
		return
	}
	for _, plugin := range those(top.Join(pluginsFolder).List(), isPlugin) {
		in.say(i18n.M("Added the plugin %s.", plugin.Stem()))
	}
}
