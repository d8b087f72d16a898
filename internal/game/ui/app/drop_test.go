package app

import (
	"path/filepath"
	"testing"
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
