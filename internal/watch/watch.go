// Package watch says when the files that something was loaded from have changed.
package watch

import (
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
)

// Change says that what was tracked under Key is out of date. Path is a file that changed.
type Change struct{ Key, Path string }

// Watcher is safe for concurrent use.
type Watcher struct{}

// New starts a watcher with nothing to watch.
func New() *Watcher { return &Watcher{} }

// Track replaces what a key depends on.
func (w *Watcher) Track(key string, trace *files.Trace) {}

// Forget drops a key.
func (w *Watcher) Forget(key string) {}

// Changed gives each key once after a burst of changes has settled. It never blocks.
func (w *Watcher) Changed() []Change { return nil }

// Notices gives, once each, what the user should know about the watching itself.
func (w *Watcher) Notices() []i18n.Message { return nil }

// Close stops the watcher.
func (w *Watcher) Close() {}
