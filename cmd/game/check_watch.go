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

// vigil is the state of `check --watch`.
type vigil struct {
	*cli
	inspector inspector
	args      []string
	watcher   *watch.Watcher
	items     map[string]content.Item
}

func (c *cli) checkOnChange(ctx context.Context, in inspector, args []string) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	v := vigil{cli: c, inspector: in, args: args, watcher: watch.New(append(c.roots().Roots(), args...)...)}
	defer v.watcher.Close()
	v.round(ctx, []watch.Change{{Key: surveyKey}})
	c.tell(i18n.M("watching for changes; Ctrl+C ends"))
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		for _, notice := range v.watcher.Notices() {
			c.tell(notice)
		}
		if changes := v.watcher.Changed(); len(changes) > 0 {
			v.round(ctx, changes)
		}
	}
}

// round checks again what depends on the changes, and what is new.
func (v *vigil) round(ctx context.Context, changes []watch.Change) {
	due := map[string]string{}
	for _, change := range changes {
		due[change.Key] = change.Path
	}
	trace, before := new(files.Trace), v.items
	items := v.inspector.survey(v.args, trace)
	v.watcher.Track(surveyKey, trace)
	v.items = map[string]content.Item{}
	announced, told := map[string]bool{"": true}, map[string]bool{}
	for _, item := range items {
		key := item.Path.String()
		v.items[key] = item
		old, known := before[key]
		changed, isDue := due[key]
		if !isDue && known && old.Kind == item.Kind && old.Problems.String() == item.Problems.String() {
			continue
		}
		if !isDue {
			changed = due[surveyKey]
		}
		trace := new(files.Trace)
		found := v.inspector.inspect(ctx, item, trace)
		if ctx.Err() != nil {
			return
		}
		v.watcher.Track(key, trace)
		if !announced[changed] && !found.problems.HasErrors() {
			announced[changed] = true               // once, however many levels depend on it
			v.tell(i18n.Raw("reloaded " + changed)) // programs read this line
		}
		v.showFinding(item, found, told)
	}
	for key := range before {
		if _, kept := v.items[key]; !kept {
			v.watcher.Forget(key)
		}
	}
}
