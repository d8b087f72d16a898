package content

import (
	"path/filepath"
	"slices"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/levels"
)

func TestALevelTakesItsPluginsArtAlongOnceThatIsItsOwn(t *testing.T) {
	folder := t.TempDir()
	tree, _, _ := Export("plugins/crates")
	tree["level.yaml"] = []byte("rules: [crates]\nlayout: 1 1 X")
	gather := func(name string) []string {
		if err := tree.Create(filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
		gathered, _, problems := Open(Options{}).LevelTree(Entry{Path: files.Disk(filepath.Join(folder, name, "level.yaml"))})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		return gathered.Names()
	}
	if got := gather("same"); !slices.Equal(got, []string{"level.yaml"}) {
		t.Errorf("with a plain copy of a bundled plugin, the level takes %v", got)
	}
	tree["crates/crate.png"] = tree["crates/iron-crate.png"]
	want := []string{"crates.lua", "crates/crash.wav", "crates/crate.png", "crates/iron-crate.png", "level.yaml"}
	if got := gather("painted"); !slices.Equal(got, want) {
		t.Errorf("with a picture changed, the level takes %v", got)
	}
}

func TestADroppedPluginBringsItsArt(t *testing.T) {
	from, data := t.TempDir(), t.TempDir()
	tree, main, _ := Export("plugins/crates")
	if err := tree.Create(from); err != nil {
		t.Fatal(err)
	}
	if _, problems := Open(Options{Data: data}).Install([]string{filepath.Join(from, main)}); len(problems) > 0 {
		t.Fatal(problems)
	}
	if problems := levels.CheckPlugin(files.Disk(filepath.Join(data, "plugins", "crates-2.lua"))); len(problems) > 0 {
		t.Error(problems)
	}
}
