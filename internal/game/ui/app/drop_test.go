package app

import (
	"fmt"
	"path/filepath"
	"testing"

	"lianliankan/internal/game/content"
)

func TestADropDuringAnImportWaitsItsTurn(t *testing.T) {
	d, folder := newDriver(t, Options{}), t.TempDir()
	slow := make(chan dropped, 1)
	d.imports.running = slow
	for _, name := range []string{"first", "second"} {
		d.input.Dropped = []string{save(t, filepath.Join(folder, name+".yaml"), "size: 4x4\npictures: 4\n")}
		d.frames(2)
	}
	slow <- dropped{}
	d.expect("Added the level mine/second.")
	d.expect("Added the level mine/first.")
}

func TestQuittingDuringAnImportLeavesNoHalfPack(t *testing.T) {
	const count = 200
	folder, data := filepath.Join(t.TempDir(), "trip"), t.TempDir()
	save(t, filepath.Join(folder, "pack.yaml"), "title: Trip\n")
	for i := range count {
		save(t, filepath.Join(folder, fmt.Sprintf("stop%d.yaml", i)), "size: 4x2\npictures: 2\n")
	}
	d := newDriver(t, Options{Content: content.Options{Data: data}})
	d.input.Dropped = []string{folder}
	d.frames(1)
	d.Close()
	if kept, _ := filepath.Glob(filepath.Join(data, "levels", "trip", "stop*.yaml")); len(kept) != count {
		t.Errorf("%d of %d levels were kept", len(kept), count)
	}
}
