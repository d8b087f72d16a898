package app

import (
	"fmt"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/levels"
)

// moment is how long a frame waits for a load, so that a quick one causes no flicker.
const moment = 40 * time.Millisecond

// packs gives what is known of the content; at the very start that may be nothing.
func (a *App) packs() *content.Catalog {
	if a.catalog.Loads == 0 && !a.catalog.Wait(moment) {
		return &content.Catalog{}
	}
	return a.catalog.Current
}

// watchLevel loads a level by its name or path, and keeps it up to date.
func (a *App) watchLevel(name string) *live.Value[*levels.Level] {
	return live.Watch(a.live, func(trace *files.Trace) (*levels.Level, diag.List) {
		entry, err := a.library.FindLevel(name, trace)
		if err != nil {
			return nil, diag.List{diag.From(name, err)}
		}
		return a.library.LoadLevel(entry, trace)
	})
}

// listedLevel gives a level for the menus, which is loaded when it is first asked for.
func (a *App) listedLevel(entry content.Entry) *live.Value[*levels.Level] {
	key := entry.Path.String()
	if a.listed[key] == nil {
		a.listed[key] = live.Watch(a.live, func(trace *files.Trace) (*levels.Level, diag.List) {
			entry.Path = entry.Path.Traced(trace)
			return a.library.LoadLevel(entry, trace)
		})
	}
	return a.listed[key]
}

// forgetListed lets go of the menus' levels, so that a save reloads only what is on show.
func (a *App) forgetListed() {
	for key, level := range a.listed {
		level.Close()
		delete(a.listed, key)
	}
}

func (a *App) reloaded(path string, problems diag.List) {
	for _, problem := range problems {
		a.log(problem.In(a.Language))
	}
	if !problems.HasErrors() {
		a.log("reloaded " + path)
	}
}

// log writes a line to standard error, once: one save may reload several things.
func (a *App) log(line string) {
	const sameSave = 0.02 // seconds
	if at, seen := a.logged[line]; seen && a.Now-at < sameSave {
		return
	}
	if len(a.logged) > 100 {
		clear(a.logged)
	}
	a.logged[line] = a.Now
	fmt.Fprintln(a.options.Stderr, line)
}

func (a *App) logProblems(problems diag.List) {
	for _, problem := range problems {
		a.log(problem.In(a.Language))
	}
}
