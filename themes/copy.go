package themes

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/textfile"
	"lianliankan/internal/yamlfile"
)

// finishedTheme finds the folder of a theme that has a manifest, if that is what sources are.
func finishedTheme(sources []files.Path) (files.Path, bool) {
	for _, p := range sources {
		if isManifest(p) {
			return p.Dir(), true
		}
		if _, found := manifestIn(p); found && len(sources) == 1 {
			return p, true
		}
	}
	return files.Path{}, false
}

// copyTheme gives the files of a theme, without any that is unreadable and that it can do without.
func (l importer) copyTheme(source files.Path, opt ImportOptions) map[string][]byte {
	origin := loadPath(source, loadOptions{find: standInLender})
	origin.problems.Add(origin.theme.damage()...)
	if opt != (ImportOptions{Force: opt.Force}) {
		l.problems.Warn(source.String(), 0, i18n.M("the flags are not used, because this is already a theme"), i18n.M("edit its theme.yaml, or import its images alone"))
	}
	made, unused := l.readFiles(source, slices.Collect(maps.Values(origin.named)))
	for _, problem := range *origin.problems {
		if name, within := nameWithin(source, problem.File); within && problem.Severity == diag.Error && origin.canSpare(name) {
			l.leaveOut(source.Join(name), problem)
			dropFile(made, name)
		} else {
			l.problems.Add(problem)
		}
	}
	if origin.problems.HasErrors() && !l.problems.HasErrors() {
		rest := newLoader(source, defaultLook())
		rest.find = origin.lender
		rest.load(files.Overlay(files.Path{}, source.String(), made))
		l.problems.Add(*rest.problems...)
	}
	l.decide(i18n.M("%s is already a theme, so it is copied as it is", diag.Quote(source.Base())))
	l.nameUnused(unused)
	return made
}

// nameWithin gives the path from a folder of a file that messages show so.
func nameWithin(dir files.Path, shown string) (string, bool) {
	name, within := strings.CutPrefix(shown, strings.TrimSuffix(dir.Join("_").String(), "_"))
	return files.Slashed(name), within
}

// readFiles reads the named files with their sharper copies, and what else a theme's folder keeps.
func (l importer) readFiles(source files.Path, names []string) (made map[string][]byte, unused []files.Path) {
	for _, folder := range []string{".", extrasFolder, soundsFolder} {
		for _, p := range source.Join(folder).List() {
			name := path.Join(folder, p.Base())
			if isManifest(p) || IsPart(p) && p.IsFile() || slices.Contains([]string{".json", ".txt", ".md", ""}, p.Ext()) && p.IsFile() {
				names = append(names, name)
			} else if !isExtrasFolder(p) && !slices.ContainsFunc(names, func(named string) bool { return strings.HasPrefix(named+"/", name+"/") }) {
				unused = append(unused, p)
			}
		}
	}
	made = map[string][]byte{}
	for _, name := range names {
		if strings.HasPrefix(name, "../") {
			l.problems.Error(source.String(), 0, i18n.M("%s is outside the theme's folder", diag.Quote(name)), i18n.M("copy the file into the theme's folder, and give its name"))
			continue
		}
		copies := []files.Path{source.Join(name)}
		if path.Dir(name) != "." {
			copies = append(copies, sharperFiles(source.Join(name))...)
		}
		for _, p := range copies {
			if data, err := p.Read(imagefile.MostBytes); !l.leaveOut(p, err) {
				made[path.Join(path.Dir(name), p.Base())] = append([]byte{}, data...)
			}
		}
	}
	return made, unused
}

// canSpare reports whether the theme would still have its pictures without a file.
func (l *loader) canSpare(name string) bool {
	if stem := strings.TrimSuffix(name, path.Ext(name)); isManifestName(name) || strings.EqualFold(stem, sheetStem) {
		return false
	}
	return !slices.ContainsFunc([]string{"sheet", "atlas", "mask"}, func(key string) bool { return namesFile(l.doc.Root.Get(key), name) })
}

func foldPath(name string) string {
	return strings.ToLower(path.Clean(files.Slashed(name)))
}

func namesFile(n *yamlfile.Node, name string) bool {
	return n != nil && n.Kind == yamlfile.Scalar && foldPath(n.Text) == foldPath(name)
}

// dropFile takes a file out of a theme's files, and out of its manifest.
func dropFile(made map[string][]byte, name string) {
	delete(made, name)
	for manifest, data := range made {
		if text, err := textfile.Decode(manifest, data); err == nil && isManifestName(manifest) {
			if root := yamlfile.Parse(manifest, text).Root; root != nil {
				text, err = yamlfile.Patch(manifest, text, without(root, name, true))
				if err == nil {
					made[manifest] = textfile.Rewrite(data, text)
				}
			}
		}
	}
}

// without gives a value with no mention of a file, or nil if nothing of it is left.
func without(n *yamlfile.Node, name string, isRoot bool) *yamlfile.Node {
	if namesFile(n, name) || namesFile(n.Get("from"), name) || namesFile(n.Get("strip"), name) {
		return nil
	}
	rest := *n
	rest.Items, rest.Entries = nil, nil
	for _, item := range n.Items {
		item = without(item, name, false)
		if item != nil {
			rest.Items = append(rest.Items, item)
		}
	}
	for _, entry := range n.Entries {
		entry.Value = without(entry.Value, name, false)
		if entry.Value != nil {
			rest.Entries = append(rest.Entries, entry)
		}
	}
	if len(rest.Items)+len(rest.Entries) == 0 && len(n.Items)+len(n.Entries) > 0 && !isRoot {
		return nil
	}
	return &rest
}
