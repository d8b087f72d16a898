package editor

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
)

type fileCopy struct {
	name string
	data []byte
}

// carryTo plans copies, in another folder, of the files that the level names. The text that it
// gives names them, where a copy could not keep its name.
func (v *version) carryTo(folder string) (text string, copies []fileCopy, err error) {
	if from, onDisk := v.path.Dir().OnDisk(); onDisk && sameFolder(from, folder) {
		return v.text, nil, nil
	}
	root := v.sketch.Root
	copies, err = v.carryPlugins(folder)
	if err != nil {
		return "", nil, err
	}
	copies, err = carryBelongings(copies, v.script(root), folder)
	if err != nil {
		return "", nil, err
	}
	copies, err = v.carryWordMedia(copies, folder)
	if err != nil {
		return "", nil, err
	}
	for _, key := range []string{"script", "pairs", "theme"} {
		named := strings.TrimSpace(textOf(v.get(key)))
		source := v.path.Dir().Join(named)
		if named == "" || !source.IsFile() && (key != "theme" || !source.IsDir() || !holdsFiles(source)) {
			continue
		}
		name, more, err := planCopy(source, folder)
		if err != nil {
			return "", nil, err
		}
		copies = append(copies, more...)
		if name != strings.TrimPrefix(named, "./") {
			root = root.With(key, yamlfile.NewText(name))
		}
	}
	if root == v.sketch.Root {
		return v.text, copies, nil
	}
	next, err := v.withRoot(root)
	if err != nil {
		return "", nil, err
	}
	return next.text, copies, nil
}

// carryPlugins plans copies of the plugins that came with the level: those beside it or in its zip.
func (v *version) carryPlugins(folder string) (copies []fileCopy, err error) {
	for _, rule := range v.allRules(v.sketch.Root) {
		folders, base := v.searchFolders(), rule.id()+".lua"
		i := slices.IndexFunc(folders, func(f files.Path) bool { return !f.IsZero() && f.Join(base).IsFile() })
		if i < 0 || folders[i].String() == levels.BundledPlugins().String() {
			continue
		}
		if _, onDisk := folders[i].OnDisk(); onDisk && i > 0 {
			continue
		}
		name, more, err := planCopy(folders[i].Join(base), folder)
		if err != nil {
			return nil, err
		}
		if name != base { // other levels there may use the one that has the name
			return nil, alreadyThere(filepath.Join(folder, base))
		}
		copies, err = carryBelongings(append(copies, more...), v.plugin(rule.id()), folder)
		if err != nil {
			return nil, err
		}
	}
	return copies, nil
}

// carryBelongings adds to copies the modules, pictures and sounds of a plugin. They keep their names, which are in its code.
func carryBelongings(copies []fileCopy, plugin *scripting.Plugin, folder string) (_ []fileCopy, err error) {
	if plugin == nil {
		return copies, nil
	}
	for _, module := range plugin.Modules() {
		// The one that is there may be saved in another encoding.
		if there, _ := files.Disk(folder).Join(module.Name).ReadText(); there != "" && there == module.Text {
			continue
		}
		copies, err = withNamedCopy(copies, folder, module.Name, []byte(module.Text))
		if err != nil {
			return nil, err
		}
	}
	for _, asset := range slices.Concat(plugin.Art, plugin.Sounds) {
		data, err := plugin.ReadAsset(asset)
		if err == nil {
			copies, err = withNamedCopy(copies, folder, asset.Path, data)
		}
		if err != nil {
			return nil, err
		}
	}
	return copies, nil
}

// withNamedCopy plans a file that must keep its name, unless it is planned or there already.
func withNamedCopy(copies []fileCopy, folder, name string, data []byte) ([]fileCopy, error) {
	target := files.Disk(folder).Join(name)
	switch planned := slices.IndexFunc(copies, func(c fileCopy) bool { return c.name == target.String() }); {
	case planned >= 0 && bytes.Equal(copies[planned].data, data), planned < 0 && holds(target, data):
		return copies, nil
	case planned < 0 && isMissing(target):
		return append(copies, fileCopy{target.String(), data}), nil
	}
	return nil, alreadyThere(target.String())
}

func holds(file files.Path, data []byte) bool {
	there, err := file.Read(int64(len(data)))
	return err == nil && bytes.Equal(there, data)
}

func holdsFiles(folder files.Path) bool { return slices.ContainsFunc(folder.List(), files.Path.IsFile) }

func sameFolder(a, b string) bool {
	first, _ := files.Stat(a)
	second, _ := files.Stat(b)
	return files.SameFile(first, second)
}

// planCopy finds a name in folder for a file or a tree. One that is there already is used as it is.
func planCopy(source files.Path, folder string) (name string, copies []fileCopy, err error) {
	copies, err = readTree(source, "", 0)
	if err != nil {
		return "", nil, err
	}
	isThere := func(target string) bool {
		return !slices.ContainsFunc(copies, func(c fileCopy) bool { return !holds(files.Disk(filepath.Join(target, c.name)), c.data) })
	}
	target := freeName(folder, source.Base(), isThere)
	if isThere(target) {
		return filepath.Base(target), nil, nil
	}
	for i := range copies {
		copies[i].name = filepath.Join(target, copies[i].name)
	}
	return filepath.Base(target), copies, nil
}

func readTree(source files.Path, name string, depth int) ([]fileCopy, error) {
	const deepest = 3 // a theme goes no deeper, and a linked folder may hold itself
	if !source.IsDir() {
		data, err := source.Read(imagefile.MostBytes)
		return []fileCopy{{name, data}}, err
	}
	var copies []fileCopy
	for _, entry := range source.List() {
		if depth == deepest && entry.IsDir() {
			continue
		}
		more, err := readTree(entry, filepath.Join(name, entry.Base()), depth+1)
		if err != nil {
			return nil, err
		}
		copies = append(copies, more...)
	}
	return copies, nil
}

// freeName gives folder/base, or folder/base-2 and so on: the first that is unused, or that serves.
func freeName(folder, base string, serves func(name string) bool) string {
	ending := filepath.Ext(base)
	place := func(stem string) string { return filepath.Join(folder, stem+ending) }
	return place(files.FreeStem(strings.TrimSuffix(base, ending), func(stem string) bool {
		return files.Exists(place(stem)) && (serves == nil || !serves(place(stem)))
	}))
}

// writeAll makes new files: all of them, or none.
func writeAll(copies []fileCopy) error {
	for i, c := range copies {
		if err := files.WriteAtomic(c.name, c.data); err != nil {
			for _, written := range copies[:i] {
				_ = files.Remove(written.name) // the first failure is the one to report
			}
			return err
		}
	}
	return nil
}

// carryWordMedia adds to copies the pictures and sounds of a word list. They keep their names, which are in the list.
func (v *version) carryWordMedia(copies []fileCopy, folder string) ([]fileCopy, error) {
	level := v.sketch.Level
	if level.Lesson == nil {
		return copies, nil
	}
	for _, name := range wordlist.Media(level.Folder(), level.Lesson.Pairs) {
		data, err := level.Folder().Join(name).Read(imagefile.MostBytes)
		if err == nil {
			copies, err = withNamedCopy(copies, folder, name, data)
		}
		if err != nil {
			return nil, err
		}
	}
	return copies, nil
}
