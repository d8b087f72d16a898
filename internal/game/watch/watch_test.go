//go:build !js

package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lianliankan/internal/files"
)

// eventsOnly never patrols, so a test that passes with it has heard from the system.
var eventsOnly = pace{quiet: 25 * time.Millisecond, longestBurst: time.Minute, patrol: time.Hour, poll: 20 * time.Millisecond}

type rig struct {
	testing.TB
	*Watcher
	dir    string
	system atomic.Value
}

func newRig(t testing.TB, pace pace) *rig {
	r := &rig{TB: t, dir: t.TempDir()}
	r.Watcher = start(func() (notifier, error) {
		n, err := newNotifier()
		if err == nil {
			r.system.Store(n)
		}
		return n, err
	}, pace, bounds{})
	t.Cleanup(r.Close)
	return r
}

func (r *rig) at(name string) string { return filepath.Join(r.dir, name) }

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) write(name, text string) {
	r.must(os.MkdirAll(filepath.Dir(r.at(name)), 0o755))
	r.must(os.WriteFile(r.at(name), []byte(text), 0o644))
}

func (r *rig) link(target, name string) {
	if err := os.Symlink(r.at(target), r.at(name)); err != nil {
		r.Skip("no symbolic links here:", err)
	}
}

// load reads a file, or all the files of a folder.
func (r *rig) load(name string) *files.Trace {
	trace := new(files.Trace)
	p := files.Disk(r.at(name)).Traced(trace)
	read := []files.Path{p}
	if p.IsDir() {
		read = p.List()
	}
	for _, file := range read {
		_, _ = file.Read(1 << 20)
	}
	return trace
}

func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			r.Fatal("waited in vain for ", what)
		}
	}
}

// track gives the watcher time to look, so that only an event can make it look again.
func (r *rig) track(name string) {
	r.Track(name, r.load(name))
	time.Sleep(40 * time.Millisecond)
}

func (r *rig) next() (changes []Change) {
	r.Helper()
	r.until("a change", func() bool { changes = r.Changed(); return changes != nil })
	return changes
}

func (r *rig) expect(key, file string) {
	r.Helper()
	if got, want := r.next(), []Change{{key, r.at(file)}}; !slices.Equal(got, want) {
		r.Fatalf("got %v, want %v", got, want)
	}
}

func (r *rig) expectNothing() {
	r.Helper()
	time.Sleep(120 * time.Millisecond)
	if changes := r.Changed(); changes != nil {
		r.Fatalf("got %v, want nothing", changes)
	}
}

func (r *rig) watches() int {
	if n, opened := r.system.Load().(notifier); opened {
		return len(n.WatchList())
	}
	return 0
}

func TestEachWayOfSavingIsSeenEveryTime(t *testing.T) {
	const file = "pack/deep/a.yaml"
	for name, save := range map[string]func(r *rig, text string){
		"in place": func(r *rig, text string) { r.write(file, text) },
		"atomic":   func(r *rig, text string) { r.must(files.WriteAtomic(r.at(file), []byte(text))) },
		"by backup": func(r *rig, text string) {
			r.must(os.Rename(r.at(file), r.at(file+"~")))
			r.write(file, text)
		},
		"folder made again": func(r *rig, text string) {
			r.must(os.RemoveAll(r.at("pack")))
			r.write(file, text)
		},
		"folder swapped": func(r *rig, text string) {
			r.write("new/a.yaml", text)
			r.must(os.Rename(r.at("pack/deep"), r.at("old"+text)))
			r.must(os.Rename(r.at("new"), r.at("pack/deep")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, eventsOnly)
			r.write(file, "-")
			for round := range 3 {
				r.track(file)
				save(r, fmt.Sprint(round))
				r.expect(file, file)
			}
		})
	}
}

func TestMissingFoldersAreAwaited(t *testing.T) {
	t.Parallel()
	r := newRig(t, eventsOnly)
	for range 2 {
		r.track("a/b/c.yaml")
		r.must(os.Mkdir(r.at("a"), 0o755))
		r.expectNothing()
		r.write("a/b/c.yaml", "1")
		r.expect("a/b/c.yaml", "a/b/c.yaml")
		r.must(os.RemoveAll(r.at("a")))
		r.expect("a/b/c.yaml", "a/b/c.yaml")
	}
}

func TestOnlyDependantsHearAndSwapFilesAreIgnored(t *testing.T) {
	t.Parallel()
	r := newRig(t, eventsOnly)
	r.write("theme/1.png", "1")
	r.write("a.yaml", "1")
	r.write("b.yaml", "1")
	presence := new(files.Trace)
	files.Disk(r.at("a.yaml")).Traced(presence).IsFile()
	r.Track("presence", presence)
	for _, name := range []string{"theme", "a.yaml", "b.yaml"} {
		r.track(name)
	}
	r.Forget("b.yaml")
	for _, name := range []string{"theme/.1.png.swp", "theme/1.png~", "theme/#1.png#", "other.yaml", "b.yaml"} {
		r.write(name, "2")
	}
	r.expectNothing()
	r.write("a.yaml", "2")
	r.expect("a.yaml", "a.yaml")
	r.write("theme/2.png", "2")
	r.expect("theme", "theme/2.png")
}

func TestChangeBetweenLoadAndTrackIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t, eventsOnly)
	r.write("a.yaml", "1")
	before, err := os.Stat(r.at("a.yaml"))
	r.must(err)
	trace := r.load("a.yaml")
	r.write("a.yaml", "2")
	r.must(os.Chtimes(r.at("a.yaml"), before.ModTime(), before.ModTime())) // as within one tick of the clock
	r.Track("key", trace)
	r.expect("key", "a.yaml")
	r.expectNothing()
}

func TestBurstAndHalfWrittenFileGiveOneChange(t *testing.T) {
	t.Parallel()
	patient := eventsOnly
	patient.quiet = 500 * time.Millisecond // longer than a busy machine stalls
	r := newRig(t, patient)
	r.write("theme/0.png", "0")
	r.track("theme")
	for i := range 500 {
		r.write(fmt.Sprintf("theme/%d.png", i), "half")
	}
	time.Sleep(50 * time.Millisecond)
	r.write("theme/0.png", "whole")
	r.expect("theme", "theme/0.png")
	time.Sleep(patient.quiet)
	r.expectNothing()
}

func TestLinksAreFollowedAndMayBeRepointed(t *testing.T) {
	t.Parallel()
	r := newRig(t, eventsOnly)
	r.write("one/a.yaml", "1")
	r.write("two/a.yaml", "22")
	r.must(os.Mkdir(r.at("links"), 0o755))
	r.link("one", "links/folder")
	r.link("links/folder/a.yaml", "file.yaml")
	r.link("circle", "circle")
	r.track("circle")
	r.track("file.yaml")
	r.must(files.WriteAtomic(r.at("one/a.yaml"), []byte("3")))
	r.expect("file.yaml", "file.yaml")
	r.link("two", "links/next")
	r.must(os.Rename(r.at("links/next"), r.at("links/folder")))
	r.expect("file.yaml", "file.yaml")
	r.write("two/a.yaml", "4")
	r.expect("file.yaml", "file.yaml")
}

func TestPatrolSeesAFolderMovedFarAbove(t *testing.T) {
	t.Parallel()
	patrolling := eventsOnly
	patrolling.patrol = 50 * time.Millisecond
	r := newRig(t, patrolling)
	r.write("a/b/c/d.yaml", "1")
	r.track("a/b/c/d.yaml")
	r.must(os.Rename(r.at("a"), r.at("z")))
	r.expect("a/b/c/d.yaml", "a/b/c/d.yaml")
}

type refusing struct{ notifier }

var errNoWatches = errors.New("no watches left")

func (refusing) Add(string) error { return errNoWatches }

func TestRefusalIsToldOnceAndPolled(t *testing.T) {
	for name, open := range map[string]func() (notifier, error){
		"no watcher": func() (notifier, error) { return nil, errNoWatches },
		"no watch":   func() (notifier, error) { n, err := newNotifier(); return refusing{n}, err },
	} {
		t.Run(name, func(t *testing.T) {
			r := &rig{TB: t, dir: t.TempDir(), Watcher: start(open, eventsOnly, bounds{})}
			defer r.Close()
			r.track("a.yaml")
			r.write("a.yaml", "1")
			r.expect("a.yaml", "a.yaml")
			if notices := r.Notices(); len(notices) != 1 || !strings.Contains(notices[0].String(), errNoWatches.Error()) {
				t.Errorf("got the notices %v", notices)
			}
		})
	}
}

func TestWatchesAndGoroutinesStayFlat(t *testing.T) {
	idle, hasty := runtime.NumGoroutine(), eventsOnly
	hasty.quiet = 0
	r := newRig(t, hasty)
	for i := range 1000 {
		folder := fmt.Sprint("theme", i%50)
		r.write(folder+"/1.png", "")
		r.Track("theme", r.load(folder))
		r.write(folder+"/1.png", fmt.Sprint(i))
		r.next()
	}
	r.until("a watch on the theme and on its parent", func() bool { return r.watches() == 2 })
	r.until("a handful of goroutines", func() bool { return runtime.NumGoroutine() <= idle+3 })
	r.Forget("theme")
	r.until("no watch", func() bool { return r.watches() == 0 })
	r.Close()
	r.until("no goroutine", func() bool { return runtime.NumGoroutine() <= idle })
}

func BenchmarkSaveToChange(b *testing.B) {
	r := newRig(b, usualPace)
	r.track("a.yaml")
	for i := 0; b.Loop(); i++ {
		r.write("a.yaml", fmt.Sprint(i))
		r.next()
	}
}
