// Package live keeps loaded things up to date with their files. Loading runs beside the
// frame loop, and a broken save leaves the last good version in place.
package live

import (
	"strconv"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/watch"
	"lianliankan/internal/i18n"
)

// Set holds values and the watcher that they share. Its methods are for one goroutine.
type Set struct {
	// Reloaded, if not nil, hears of each reload: the file that changed, and any problems.
	Reloaded func(path string, problems diag.List)

	watcher *watch.Watcher
	members map[string]member
	serial  int
	// loaders bounds how many loads run at once.
	loaders chan struct{}
}

type member interface {
	reload(changed string)
	Wait(limit time.Duration) bool
}

// NewSet starts a watcher, with roots as for watch.New. Close it when done.
func NewSet(roots ...string) *Set {
	return &Set{watcher: watch.New(roots...), members: map[string]member{}, loaders: make(chan struct{}, 4)}
}

// Close stops watching.
func (s *Set) Close() { s.watcher.Close() }

// Notices gives what the watcher has to tell the user.
func (s *Set) Notices() []i18n.Message { return s.watcher.Notices() }

// Update starts the reloads that are due, and takes in those that are done. It waits a
// moment for those that it starts, since most are then in time for this very frame.
func (s *Set) Update() {
	const moment = 12 * time.Millisecond
	var patience time.Time
	for _, change := range s.watcher.Changed() {
		if m := s.members[change.Key]; m != nil {
			m.reload(change.Path)
			patience = time.Now().Add(moment)
		}
	}
	for _, m := range s.members {
		m.Wait(time.Until(patience))
	}
}

// Value is something loaded from files.
type Value[T any] struct {
	// Current is the last good version. Before there is one, it is whatever a failed load gave.
	Current T
	// Version counts the good loads, and Loads all of them.
	Version, Loads int
	// Problems are those of the last load.
	Problems diag.List
	// Same, if not nil, spots a reload that changed nothing, of which no one is then told.
	Same func(before, after T) bool

	set     *Set
	key     string
	load    func(*files.Trace) (T, diag.List)
	running chan loaded[T]
	// changed is the file behind the running load, and queued the one behind the next.
	changed, queued string
}

type loaded[T any] struct {
	value    T
	problems diag.List
	trace    *files.Trace
}

// Watch starts loading a value, and loads it again whenever a file that load looked at changes.
func Watch[T any](set *Set, load func(*files.Trace) (T, diag.List)) *Value[T] {
	set.serial++
	v := &Value[T]{set: set, key: strconv.Itoa(set.serial), load: load}
	set.members[v.key] = v
	v.reload("")
	return v
}

// Close stops keeping the value up to date. A nil value needs no closing.
func (v *Value[T]) Close() {
	if v != nil {
		delete(v.set.members, v.key)
		v.set.watcher.Forget(v.key)
	}
}

func (v *Value[T]) reload(changed string) {
	if v.running != nil {
		v.queued = changed
		return
	}
	done := make(chan loaded[T], 1)
	v.running, v.changed, v.queued = done, changed, ""
	go func() {
		v.set.loaders <- struct{}{}
		defer func() { <-v.set.loaders }()
		result := loaded[T]{trace: new(files.Trace)}
		result.value, result.problems = v.load(result.trace)
		done <- result
	}()
}

// Wait gives a running load so long to finish, and reports whether any load has.
func (v *Value[T]) Wait(limit time.Duration) bool {
	if result, finished := Receive(v.running, limit); finished {
		v.take(result)
	}
	return v.Loads > 0
}

func (v *Value[T]) take(result loaded[T]) {
	v.running = nil
	v.set.watcher.Track(v.key, result.trace)
	if v.queued != "" && result.problems.HasErrors() && v.Loads > 0 {
		v.reload(v.queued) // the file was still being written
		return
	}
	if v.Same != nil && v.Version > 0 && len(v.Problems)+len(result.problems) == 0 && v.Same(v.Current, result.value) {
		v.changed = ""
	}
	v.Loads++
	v.Problems = result.problems
	if !v.Problems.HasErrors() {
		v.Current = result.value
		v.Version++
	} else if v.Version == 0 {
		v.Current = result.value
	}
	if v.changed != "" && v.set.Reloaded != nil {
		v.set.Reloaded(v.changed, v.Problems)
	}
	if v.queued != "" {
		v.reload(v.queued)
	}
}

// Receive waits up to limit for the result of work on another goroutine. A nil channel has none.
func Receive[T any](from chan T, limit time.Duration) (result T, received bool) {
	select {
	case result = <-from:
		return result, true
	default:
		if from == nil || limit <= 0 {
			return result, false
		}
	}
	select {
	case result = <-from:
		return result, true
	case <-time.After(limit):
		return result, false
	}
}
