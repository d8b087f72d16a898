package main

import (
	"context"
	"os"
	"os/signal"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/watch"
	"lianliankan/internal/i18n"
)

// surveyKey is the watcher's key for the list of things to check. Each of those has its path as key.
const surveyKey = ""

// watchRun is the state of `check --watch`.
type watchRun struct {
	*cli
	inspector inspector
	args      []string
	watcher   *watch.Watcher
	items     map[string]content.Item
}

func (c *cli) checkOnChange(ctx context.Context, in inspector, args []string) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	w := watchRun{cli: c, inspector: in, args: args, watcher: watch.New(append(c.roots().Roots(), args...)...)}
	defer w.watcher.Close()
	w.round(ctx, []watch.Change{{Key: surveyKey}})
	c.tell(i18n.M("watching for changes; Ctrl+C ends"))
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		for _, notice := range w.watcher.Notices() {
			c.tell(notice)
		}
		if changes := w.watcher.Changed(); len(changes) > 0 {
			w.round(ctx, changes)
		}
	}
}

// round checks again what depends on the changes, and what is new.
func (w *watchRun) round(ctx context.Context, changes []watch.Change) {
	due := map[string]string{}
	for _, change := range changes {
		due[change.Key] = change.Path
	}
	trace, before := new(files.Trace), w.items
	items := w.inspector.survey(w.args, trace)
	w.watcher.Track(surveyKey, trace)
	w.items = map[string]content.Item{}
	announced, told := map[string]bool{"": true}, map[string]bool{}
	for _, item := range items {
		key := item.Path.String()
		w.items[key] = item
		old, known := before[key]
		changed, isDue := due[key]
		if !isDue && known && old.Kind == item.Kind && old.Problems.String() == item.Problems.String() {
			continue
		}
		if !isDue {
			changed = due[surveyKey]
		}
		trace := new(files.Trace)
		found := w.inspector.inspect(ctx, item, trace)
		if ctx.Err() != nil {
			return
		}
		w.watcher.Track(key, trace)
		if !announced[changed] && !found.problems.HasErrors() {
			announced[changed] = true               // once, however many levels depend on it
			w.tell(i18n.Raw("reloaded " + changed)) // programs read this line
		}
		w.showFinding(item, found, told)
	}
	for key := range before {
		if _, kept := w.items[key]; !kept {
			w.watcher.Forget(key)
		}
	}
}
