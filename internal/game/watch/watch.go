// Package watch says when the files that something was loaded from have changed.
//
// What counts as a change is decided by comparing each place with its stamp from the load.
// The system's events only say when to compare, so a missed one delays a change and never loses it.
package watch

import (
	"cmp"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Change says that what was tracked under Key is out of date. Path is a file that changed.
type Change struct{ Key, Path string }

// pace is how often a watcher looks.
type pace struct {
	// quiet is the pause that ends a burst, and longestBurst the most that one holds changes back.
	quiet, longestBurst time.Duration
	// patrol is the time between looks with no event, which catch what no event tells of:
	// network drives, and a folder moved far above the files. poll replaces it where a watch is refused.
	patrol, poll time.Duration
}

var usualPace = pace{quiet: 25 * time.Millisecond, longestBurst: 2 * time.Second, patrol: time.Second, poll: 100 * time.Millisecond}

// Watcher is safe for concurrent use. Its methods touch no file.
type Watcher struct {
	mutex   sync.Mutex
	keys    map[string]*tracked
	ready   map[string]string
	notices []i18n.Message

	wake       chan struct{}
	stop, done chan struct{}
	closing    sync.Once
}

// tracked is one load. After Track, only the watcher's goroutine uses it.
type tracked struct {
	stamps map[string]files.Stamp
	// changed is a file that has changed in a burst that has not settled yet.
	changed string
}

// New starts a watcher with nothing to watch. The roots are the folders that are the game's own, or
// that the user named. Where watching has a cost to privacy, files outside them are polled instead.
func New(roots ...string) *Watcher {
	return start(newNotifier, usualPace, boundsOn(runtime.GOOS, roots))
}

func start(open func() (notifier, error), pace pace, bounds bounds) *Watcher {
	w := &Watcher{
		keys: map[string]*tracked{}, ready: map[string]string{},
		wake: make(chan struct{}, 1), stop: make(chan struct{}), done: make(chan struct{}),
	}
	go w.run(open, pace, bounds)
	return w
}

// Track replaces what a key depends on. A change since the trace was taken is reported too.
func (w *Watcher) Track(key string, trace *files.Trace) {
	stamps := trace.Stamps()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	delete(w.ready, key)
	delete(w.keys, key)
	if len(stamps) > 0 {
		w.keys[key] = &tracked{stamps: stamps}
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Forget drops a key.
func (w *Watcher) Forget(key string) { w.Track(key, nil) }

// Changed gives each key once after a burst of changes has settled. It never blocks.
func (w *Watcher) Changed() []Change {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var changes []Change
	for key, path := range w.ready {
		changes = append(changes, Change{key, path})
	}
	clear(w.ready)
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Key, b.Key) })
	return changes
}

// Notices gives, once each, what the user should know about the watching itself.
func (w *Watcher) Notices() []i18n.Message {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	notices := w.notices
	w.notices = nil
	return notices
}

// Close stops the watcher, and frees its watches.
func (w *Watcher) Close() {
	w.closing.Do(func() { close(w.stop) })
	<-w.done
}

func (w *Watcher) run(open func() (notifier, error), pace pace, bounds bounds) {
	defer close(w.done)
	folders := folderSet{open: open, bounds: bounds, refused: func(notice i18n.Message) {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.notices = append(w.notices, notice)
	}}
	defer folders.close()
	timer := time.NewTimer(pace.patrol)
	defer timer.Stop()
	// burstBegan is zero outside a burst. heard is set once an event has been heard since the last look.
	var burstBegan time.Time
	var heard bool
	hear := func() {
		heard = true
		if burstBegan.IsZero() {
			burstBegan = time.Now()
		}
		timer.Reset(min(pace.quiet, pace.longestBurst-time.Since(burstBegan)))
	}
	inMemory := make(chan struct{}, 1)
	defer files.ListenToMemory(inMemory)()
	for {
		select {
		case <-w.stop:
			return
		case name := <-folders.events():
			if folders.matters(name) {
				hear()
			}
			continue
		case <-inMemory:
			hear()
			continue
		case <-w.wake:
			if !burstBegan.IsZero() {
				continue // the look that ends the burst takes in the new key
			}
		case <-timer.C:
		}
		w.mutex.Lock()
		keys := maps.Clone(w.keys)
		w.mutex.Unlock()
		added := folders.follow(keys)
		found := compare(keys)
		if found && burstBegan.IsZero() {
			burstBegan = time.Now()
		}
		// Changes that came with no watch on them may be the start of a burst.
		unsettled := found && (!heard || added || folders.polling) && time.Since(burstBegan) < pace.longestBurst
		heard = false
		next := pace.quiet
		if !unsettled {
			w.publish(keys)
			burstBegan, next = time.Time{}, pace.patrol
		}
		if folders.polling {
			next = pace.poll
		}
		timer.Reset(next)
	}
}

// compare brings the stamps up to date, and reports whether any had changed.
func compare(keys map[string]*tracked) (found bool) {
	for _, t := range keys {
		var file, entryOfFolder string
		for name, stamp := range t.stamps {
			now, entry, changed := stamp.Again(name)
			t.stamps[name] = now
			switch {
			case changed && entry != "":
				entryOfFolder = filepath.Join(name, entry)
			case changed && (len(name) > len(file) || len(name) == len(file) && name < file):
				file = name // a file says more than the folder that went with it
			}
		}
		if changed := cmp.Or(file, entryOfFolder); changed != "" {
			t.changed, found = changed, true
		}
	}
	return found
}

func (w *Watcher) publish(keys map[string]*tracked) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for key, t := range keys {
		if t.changed != "" && w.keys[key] == t {
			w.ready[key] = t.changed
		}
		t.changed = ""
	}
}
