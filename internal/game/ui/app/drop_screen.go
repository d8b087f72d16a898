package app

import (
	"cmp"

	"lianliankan/internal/files"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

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
			problem = problem.WithoutFolder()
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
