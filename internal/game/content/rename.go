package content

import (
	"path/filepath"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
	"lianliankan/internal/yamlfile"
)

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
