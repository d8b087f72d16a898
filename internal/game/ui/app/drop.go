package app

import (
	"cmp"
	"time"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/i18n"
)

// dropped is what came of files dropped on the window.
type dropped struct {
	content.Installed
	problems diag.List
}

// add tells of a later drop together with this one.
func (d *dropped) add(later dropped) {
	if later.Level != "" || later.Pack != "" {
		d.Level, d.Pack = later.Level, later.Pack
	}
	if later.Unsure != nil {
		d.Unsure = later.Unsure
	}
	d.Theme, d.Said, d.problems = cmp.Or(later.Theme, d.Theme), append(d.Said, later.Said...), append(d.problems, later.problems...)
}

// dropTaker is a screen that has its own use for dropped files.
type dropTaker interface {
	takeDrop(a *App, paths []string) bool
}

// imports are the drops that are being installed, one at a time.
type imports struct {
	running chan dropped
	waiting [][]string
}

// finish waits for the import that has begun, so that quitting leaves no half of a pack.
func (q *imports) finish() {
	const patience = 30 * time.Second
	live.Receive(q.running, patience)
	*q = imports{}
}

func (a *App) takeDrops() {
	paths := a.Input.Dropped
	if taker, takes := a.top().(dropTaker); len(paths) > 0 && (!takes || !taker.takeDrop(a, paths)) {
		a.install(paths)
	}
	q := &a.imports
	if result, finished := live.Receive(q.running, 0); finished {
		q.running = nil
		if result.Progress != nil {
			a.restoreProgress(&result)
		}
		a.logProblems(result.problems)
		if result.Theme != "" {
			a.chooseTheme(result.Theme)
		}
		if result.Unsure != nil && len(result.Said) == 0 {
			a.openStudio(themedoc.New()).Drop(result.Unsure)
		} else if earlier, shown := a.top().(*dropScreen); shown && earlier.title.IsZero() {
			earlier.add(result)
		} else {
			a.push(&dropScreen{dropped: result})
		}
	}
	if q.running == nil && len(q.waiting) > 0 {
		done, next := make(chan dropped, 1), q.waiting[0]
		q.running, q.waiting = done, q.waiting[1:]
		go func() {
			installed, problems := a.library.Install(next)
			done <- dropped{installed, problems}
		}()
	}
	if q.running != nil {
		a.remark(i18n.M("Importing…"), "import")
	}
}

// RefuseDrop says why dropped files did not arrive.
func (a *App) RefuseDrop(err error) { a.transfer.Refuse(err) }

// install copies files into the library, after any that are on their way there.
// A challenge among them is opened, and not kept.
func (a *App) install(paths []string) {
	paths = a.openChallengeAmong(paths)
	if len(paths) > 0 {
		a.imports.waiting = append(a.imports.waiting, paths)
	}
}
