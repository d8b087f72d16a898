//go:build !js

package watch

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"
)

func TestAConfinedWatcherStaysInsideItsRoots(t *testing.T) {
	r := newRig(t, eventsOnly)
	for _, name := range []string{"home/mypack/a.yaml", "home/support/game/levels/b.yaml", "home/loose.yaml"} {
		r.write(name, "")
	}
	roots := []string{r.at("home/mypack"), r.at("home/support/game"), r.at("home/loose.yaml")}
	keys := map[string]*tracked{}
	for _, name := range []string{"home/mypack", "home/pack.yaml", "home/support/game", "home/support/game/levels"} {
		keys[name] = &tracked{stamps: r.load(name).Stamps()}
	}
	top, err := filepath.EvalSymlinks(r.dir)
	r.must(err)
	want := []string{filepath.Join(top, "home/mypack"), filepath.Join(top, "home/support/game"), filepath.Join(top, "home/support/game/levels")}
	p := planFor(keys, boundsOn("darwin", roots))
	if got := slices.Sorted(maps.Keys(p.folders)); !slices.Equal(got, want) || p.unwatchedFile {
		t.Errorf("it watches %q, want %q; polls: %t", got, want, p.unwatchedFile)
	}
	if p := planFor(keys, boundsOn("linux", roots)); p.folders[filepath.Join(top, "home")] == nil {
		t.Error("where a watch opens nothing, the folder above goes unwatched")
	}
}

func TestAFileOutsideTheRootsIsPolled(t *testing.T) {
	r := &rig{TB: t, dir: t.TempDir()}
	r.Watcher = start(func() (notifier, error) {
		t.Error("a folder is watched")
		return newNotifier()
	}, eventsOnly, boundsOn("darwin", nil))
	t.Cleanup(r.Close)
	r.write("loose.yaml", "1")
	r.track("loose.yaml")
	r.write("loose.yaml", "22")
	r.until("the change", func() bool { return len(r.Changed()) == 1 })
	if notices := r.Notices(); len(notices) > 0 {
		t.Error(notices)
	}
}
