package app

import (
	"cmp"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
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

// dropScreen says what was made of dropped files.
type dropScreen struct {
	dropped
	// title, if set, replaces the one about the files.
	title  i18n.Message
	scroll kit.Scroll
}

func (s *dropScreen) frame(a *App) {
	a.keepTheme()
	title := i18n.M("Added to your games")
	switch {
	case !s.title.IsZero():
		title = s.title
	case s.Progress != nil:
		title = i18n.M("The backup is restored")
	case s.Theme != "":
		title = i18n.M("Your new theme is in use")
	case len(s.Said) == 0 && s.Level == "" && s.Pack == "":
		title = i18n.M("Nothing was added")
	}
	var lines []string
	for _, said := range s.Said {
		lines = append(lines, a.Say(said))
	}
	for _, problem := range s.problems {
		if files.InMemory(problem.File) { // a browser's made-up folders would tell the user nothing
			problem.File = files.Disk(problem.File).Base()
		}
		lines = append(lines, problem.In(a.Language))
	}
	t, height := kit.Type{Size: 15, Align: kit.Start}, 0.0
	for _, line := range lines {
		height += a.ParagraphHeight(line, t, min(600, a.Screen.W-16)-44) + 6
	}
	inside := a.Dialog("dropped", 600, height+170)
	a.Text(a.Say(title), inside.CutTop(44), headingType)
	if a.Button("ok", inside.CutBottom(50).Centred(220, 50), kit.Button{Label: i18n.M("OK"), Primary: true, Keys: []kit.Key{kit.Escape}}) {
		a.pop()
		if s.Unsure != nil {
			a.openStudio(themedoc.New()).Drop(s.Unsure)
		} else if s.Level != "" || s.Pack != "" {
			a.open(cmp.Or(s.Pack, s.Level), nil)
		}
	}
	s.scroll.View(&a.Frame, "said", inside, height, func(r kit.Rect) {
		for _, line := range lines {
			a.Paragraph(line, &r, t)
			r.CutTop(6)
		}
	})
}
