package content

import (
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// FindTests lists the files of tests that a path means: itself, those of the plugin that it is,
// or all in a folder or a zip. A bundled plugin may be given by its name.
func (l *Library) FindTests(nameOrPath string) ([]files.Path, error) {
	p := insideItsPack(files.Disk(nameOrPath))
	if bundled := levels.BundledPlugins().Join(nameOrPath + ".lua"); !p.IsFile() && !p.IsDir() && bundled.IsFile() {
		p = bundled
	}
	wanted := "NAME.test.lua"
	var found []files.Path
	switch {
	case p.IsDir() || IsZip(p):
		top, err := l.Enter(p)
		if err != nil {
			return nil, err
		}
		found = TestsIn(top.Fenced())
	case !p.IsFile():
		return nil, noSuchFile(p)
	case levels.IsTestFile(p):
		found = append(found, p)
	case p.Ext() == ".lua" && levels.TestFileOf(p).IsFile():
		found = append(found, levels.TestFileOf(p))
	case p.Ext() == ".lua":
		wanted = levels.TestFileOf(p).Base()
	}
	if found == nil {
		return nil, diag.New(p.String(), 0, i18n.M("there are no tests here"), i18n.M("write them in %s; docs/testing.md shows how", wanted))
	}
	return found, nil
}

// TestsIn lists the files of tests in a folder and those inside it, as deep as a pack may go.
func TestsIn(top files.Path) (found []files.Path) {
	folders := []files.Path{top}
	for range deepestFolder {
		var inner []files.Path
		for _, dir := range folders[:min(len(folders), MostFiles)] {
			for _, p := range dir.List() {
				if levels.IsTestFile(p) {
					found = append(found, p)
				} else if p.IsDir() && p.Base() != "testdata" && !leadsBack(p) {
					inner = append(inner, p)
				}
			}
		}
		folders = inner
	}
	return found
}
