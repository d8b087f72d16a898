package content

import (
	"path/filepath"
	"testing"

	"lianliankan/internal/files"
)

func TestALevelIsExportedWithItsModules(t *testing.T) {
	library := Open(Options{Data: folder(t,
		"levels/p/pack.yaml", "title: P",
		"levels/p/c/a.yaml", "size: 4x2\npictures: 2\nrules: [mine]\nscript: own/s.lua",
		"levels/p/c/own/s.lua", "return { api = require('beside') }",
		"levels/p/c/own/beside.lua", "return 1",
		"levels/p/plugins/mine.lua", "return { api = require('lib.one') }",
		"levels/p/lib/one.lua", "return 1",
	)})
	entry, err := library.FindLevel("p/c/a", nil)
	must(t, err)
	tree, main, problems := library.LevelTree(entry)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	out := t.TempDir()
	must(t, tree.Create(out))
	copied, problems := Open(Options{}).LoadLevel(Entry{Path: files.Disk(filepath.Join(out, main))}, nil)
	if copied == nil || copied.Fingerprint() != load(t, library, "p/c/a").Fingerprint() {
		t.Errorf("the export differs: %v", problems)
	}
}
