package editor

import (
	"path/filepath"
	"testing"
	"testing/fstest"

	"lianliankan/internal/files"
	"lianliankan/levels"
)

func TestACopyTakesTheModulesOfItsScripts(t *testing.T) {
	pack := files.Top(fstest.MapFS{
		"p/a.yaml":    {Data: []byte("size: 4x2\npictures: 2\nscript: own.lua\nrules: [extra]\n")},
		"p/own.lua":   {Data: []byte("return { api = require('lib.one') }")},
		"p/extra.lua": {Data: []byte("return { api = require('lib.one') * require('same') }")},
		"p/same.lua":  {Data: []byte("return 1")},
		"lib/one.lua": {Data: []byte("return 1")},
	}, "bundled")
	d := openPath(t, pack.Join("p/a.yaml"), Options{UserFolder: t.TempDir()})
	original, _ := d.Level()
	must(t, d.Save())
	if copied, problems := levels.Load(d.Path(), nil); copied == nil || copied.Fingerprint() != original.Fingerprint() {
		t.Errorf("the copy differs: %v", problems)
	}

	folder := t.TempDir()
	mine := write(t, filepath.Join(folder, "same.lua"), "return 2")
	wantError(t, openPath(t, pack.Join("p/a.yaml"), Options{UserFolder: folder}).Save(), "already has this name")
	if read(t, mine) != "return 2" {
		t.Error("a module of the same name was overwritten")
	}
}
