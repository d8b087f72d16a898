package workshop

import (
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

const verdictHeight = 116

// verdict is the one on show. It lags a little behind the document's, so that a quick check
// does not flicker.
type verdict struct {
	editor.Verdict
	changedAt float64
	// sampling shows the sample deal in place of the layout, for as long as the text is sampled.
	sampling bool
	sampled  string
	words    []string
	// previewed are the cells of the fix under the pointer.
	previewed []engine.Point
}

func (v *verdict) changed(s *Screen) {
	v.changedAt, v.sampling = s.f.Now, v.sampling && v.sampled == s.doc.Text()
}

func (s *Screen) followVerdict() {
	const patience = 0.35 // seconds
	v, fresh := &s.verdict, s.doc.Verdict()
	if fresh.Done || s.f.Now-v.changedAt > patience || v.Status == editor.Checking {
		v.Verdict = fresh
	}
}

func (s *Screen) sampleBoard() *engine.Board {
	if v := &s.verdict; v.sampling && v.Sample != nil {
		return v.Sample.Opening.Board
	}
	return nil
}

func (s *Screen) nextSample() {
	v := &s.verdict
	if v.sampling {
		s.doc.NextSample()
	} else if level, _ := s.doc.Level(); level != nil {
		v.sampling, v.sampled, v.words = true, s.doc.Text(), level.Words
	}
}

func (s *Screen) freezeSample() {
	if s.report(s.doc.FixDeal()) {
		s.host.Tell(i18n.M("Every player now gets this deal."), "pin")
	}
}

// worst is the problem to show first.
func worst(problems diag.List) diag.Problem {
	for _, marked := range []bool{true, false} { // the fixes for marked cells come first too
		for _, problem := range problems {
			if problem.Severity == diag.Error && marked == (len(problem.Cells) > 0) {
				return problem
			}
		}
	}
	return problems[0]
}

func (s *Screen) drawVerdict(r kit.Rect) {
	f, v := s.f, &s.verdict
	s.panel(r)
	inside := r.Inset(10, 7)
	s.drawStatus(inside.CutTop(26))
	buttons := inside.CutBottom(34).Moved(0, -1)
	if len(v.Problems) > 0 {
		text := inside
		more := kit.Button{Icon: "info", Quiet: true, Tip: i18n.M("Show all problems"), Unfocusable: true}
		more.Label = i18n.Raw(strconv.Itoa(len(v.Problems)))
		if f.Button("problems", text.CutRight(52).Centred(52, min(text.H-4, 30)), more) {
			s.showProblems(nil)
		}
		text.CutRight(4)
		switch problem := worst(v.Problems); {
		case len(v.Fixes) > 0:
			s.explain(problem.Cause, text)
		case v.Status == editor.NotProven && len(v.Problems) == 1:
			s.explain(problem.Fix, text) // the heading is its cause
		default:
			s.explain(problem.Message(), text)
		}
	} else {
		s.drawRating(inside)
	}
	// An odd count has no one cell at fault, so those that its fixes would change stand in.
	v.previewed = nil
	for _, fix := range v.Fixes {
		if len(fix.Cells) == 1 {
			v.previewed = append(v.previewed, fix.Cells...)
		}
	}
	if count := min(len(v.Fixes), 3); count > 0 {
		for i, fix := range v.Fixes[:count] {
			s.fixButton(buttons.Column(i, max(count, 2), 6), i, fix)
		}
		return
	}
	sample := s.command("sample").label
	if v.sampling {
		sample = i18n.M("Another deal")
	}
	width := buttons.W
	s.button("sample", buttons.CutLeft(width*0.31).Inset(2, 1), kit.Button{Quiet: true, Label: sample})
	s.button("freeze", buttons.CutLeft(width*0.31).Inset(2, 1), kit.Button{Quiet: true, Label: s.command("freeze").label})
	s.button("watch", buttons.Inset(2, 1), kit.Button{Quiet: true, Label: s.command("watch").label})
}

func (s *Screen) explain(text i18n.Message, r kit.Rect) {
	s.f.Fitted(s.sentence(text), r.Inset(2, 1), kit.Type{Size: 14, Align: kit.Start})
}

func (s *Screen) fixButton(r kit.Rect, index int, fix editor.Fix) bool {
	if s.f.Under(r) {
		s.verdict.previewed = fix.Cells
	}
	pressed, ground := s.f.Button("fix/"+strconv.Itoa(index), r, kit.Button{Primary: index == 0}), kit.Cream
	if index == 0 {
		ground = s.f.Colors.Accent
	}
	// A label may need two lines, which a button does not give it.
	s.f.Fitted(s.f.Say(fix.Label), r.Inset(6, 2).Moved(0, -1.5), kit.Type{Size: 14, Bold: true, Colour: kit.InkOn(ground)})
	if pressed {
		s.f.Focus(canvasID) // the button is about to go
	}
	return pressed && s.report(s.doc.Apply(fix))
}

func (s *Screen) drawStatus(r kit.Rect) {
	f, v := s.f, &s.verdict
	icon, colour := "close", kit.Danger
	switch v.Status {
	case editor.Checking:
		icon, colour = "clock", kit.Colour{R: 130, G: 130, B: 140, A: 255}
	case editor.Winnable:
		icon, colour = "check", kit.Blend(kit.Good, kit.Black, 0.15)
	case editor.NotProven:
		icon, colour = "warning", kit.Colour{R: 230, G: 140, B: 20, A: 255}
	case editor.Broken, editor.Impossible:
	}
	disc := r.CutLeft(32).Centred(24, 24).Moved(-3, 0)
	f.Box(disc, 12, colour)
	f.Icon(icon, disc, 14, kit.White)
	count := i18n.N(v.Tiles, "%d tile", "%d tiles", v.Tiles)
	f.Text(f.Say(count), r.CutRight(100).Inset(2, 0), kit.Type{Size: 15, Bold: true, Align: kit.End})
	f.Text(f.Say(v.Status.Message()), r, kit.Type{Size: 18, Bold: true, Align: kit.Start})
}

func (s *Screen) drawRating(r kit.Rect) {
	f, rating := s.f, s.verdict.Rating
	if rating == nil {
		if v := &s.verdict; !v.Done && v.Status == editor.Winnable {
			s.explain(i18n.M("Simulated players are rating it…"), r)
		} else if v.Status == editor.Checking {
			s.explain(i18n.M("Looking for a way to win. You can go on editing."), r)
		}
		return
	}
	r = r.Inset(2, 0)
	f.Tooltip("rating", r, f.Say(i18n.M("Simulated players had %.0f pairs to choose from on average, and ran out of moves in %.0f%% of %d games.",
		rating.Moves, 100*rating.DeadEnds, rating.Deals)), kit.Use{})
	t, label := kit.Type{Size: 14, Align: kit.Start}, f.Say(i18n.M("Difficulty %.0f of 100", rating.Difficulty))
	f.Text(label, r.CutLeft(150), t)
	share := rating.Difficulty / 100
	f.Meter(r.Centred(r.W, 14), share, kit.Blend(kit.Blend(kit.Good, kit.Gold, 2*share), kit.Danger, 2*share-1))
}

func (s *Screen) drawProblem(column *kit.Rect, problem diag.Problem) {
	if problem.Line > 0 && (!s.file.untitled || baseName(problem.File) != starterName) {
		problem.File = baseName(problem.File)
		s.f.Text(problem.Place(), column.CutTop(18), kit.Type{Size: 12, Mono: true, Align: kit.Start, Colour: kit.Gold})
	}
	s.f.Paragraph(s.sentence(problem.Cause), column, bodyType)
	s.f.Paragraph(s.sentence(problem.Fix), column, kit.Type{Size: 14, Align: kit.Start, Colour: s.faint()})
	column.CutTop(12)
}

// showProblems lists all that is wrong, with the fixes. Once the level loads, it goes on to then, if that is not nil.
func (s *Screen) showProblems(then func()) {
	var list scroller
	s.show(func() {
		v := s.verdict
		if now := s.doc.Verdict().Status; then != nil && now != editor.Checking && now != editor.Broken {
			s.dialog = nil
			then()
			return
		}
		s.listSheet("problems", v.Status.Message(), 560, &list, func(column *kit.Rect) {
			for _, problem := range v.Problems {
				s.drawProblem(column, problem)
			}
			for i, r := range slots(column, len(v.Fixes), 2, 38) {
				if s.fixButton(r, i, v.Fixes[i]) && then == nil {
					s.dialog = nil
				}
			}
		})
	})
}
