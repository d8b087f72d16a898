package studio

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

// status is the strip that says what the checks make of the theme.
type status struct{ *shared }

// problems has the errors first, and pictures that are easy to confuse last.
func (s *status) problems() diag.List {
	p := &s.preview
	all := slices.Clone(p.latest.problems)
	if all.HasErrors() {
		return slices.DeleteFunc(all, func(problem diag.Problem) bool { return problem.Severity != diag.Error })
	}
	all = append(all, p.findings.problems...)
	for _, c := range p.findings.confusions {
		all = append(all, diag.Problem{Severity: diag.Warning, Cause: c.Why, Fix: i18n.M("change the shape or the brightness of one of them")})
	}
	return all
}

func (s *status) draw(r kit.Rect) {
	f, p := s.f, &s.preview
	problems := s.problems()
	icon, colour, text := "check", f.Colors.Good, i18n.M("Loading…")
	switch {
	case problems.HasErrors():
		icon, colour, text = "warning", f.Colors.Danger, problems[0].Cause
	case p.shown.theme == nil:
		icon, colour = "clock", f.Faint()
	case len(problems) > 0:
		icon, colour, text = "warning", f.Colors.Highlight, problems[0].Cause
	case !p.hasOwnPictures():
		icon, colour, text = "info", f.Faint(), i18n.M("These pictures stand in until you add your own")
	case p.findings.theme == nil:
		icon, colour, text = "clock", f.Faint(), i18n.M("Comparing the pictures…")
	default:
		text = i18n.N(p.shown.theme.Count(), "%d picture", "%d pictures, all easy to tell apart", p.shown.theme.Count())
	}
	f.SolidPanel(r, 12)
	if len(problems) > 0 && f.Sense("problems", r, true).Activated {
		s.showProblems(i18n.M("What to look at"), s.problems)
	}
	r = r.Inset(10, 0)
	f.Icon(icon, r.CutLeft(22), 18, f.OnPanel(colour))
	r.CutLeft(6)
	if len(problems) > 0 {
		f.Icon("next", r.CutRight(16), 14, f.Faint())
	}
	if len(problems) > 1 {
		f.Text(f.Say(i18n.M("%d more", len(problems)-1)), r.CutRight(64), kit.Type{Size: 13, Colour: f.Faint()})
	}
	f.Text(f.Sentence(text), r, kit.Type{Size: 14, Align: kit.Start})
}

// showProblems lists problems under their files' names.
func (s *shared) showProblems(title i18n.Message, problems func() diag.List) {
	var list kit.List
	f := s.f
	s.dialogs.Show("problems", func() {
		s.dialogs.ListSheet(title, 560, &list, func(column *kit.Rect) {
			for _, problem := range problems() {
				if problem.File != "" {
					f.Heading(column, i18n.Raw(problem.WithoutFolder().Place()))
				}
				f.Paragraph(f.Sentence(problem.Message()), column, kit.BodyType)
				column.CutTop(10)
			}
		})
		list.FollowArrows(f)
	})
}
