package workshop

import (
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const verdictHeight = 116

// verdict is the one on show. It lags a little behind the document's, so that a quick check
// does not flicker.
type verdict struct {
	*shared
	editor.Verdict
	changedAt float64
	// sampling shows the sample deal in place of the layout, for as long as the text is sampled.
	sampling bool
	sampled  string
	words    *board.Words
	// previewed are the cells of the fix under the pointer.
	previewed []engine.Point
}

func (v *verdict) changed() {
	v.changedAt, v.sampling = v.f.Now, v.sampling && v.sampled == v.level.doc.Text()
}

func (v *verdict) follow() {
	const patience = 0.35 // seconds
	fresh := v.level.doc.Verdict()
	if fresh.Done || v.f.Now-v.changedAt > patience || v.Status == editor.Checking {
		v.Verdict = fresh
	}
}

func (v *verdict) sampleBoard() *engine.Board {
	if v.sampling && v.Sample != nil {
		return v.Sample.Opening.Board
	}
	return nil
}

func (v *verdict) nextSample() {
	if v.sampling {
		v.level.doc.NextSample()
	} else if level, _ := v.level.doc.Level(); level != nil {
		v.sampling, v.sampled, v.words = true, v.level.doc.Text(), board.WordsOf(level)
	}
}

func (v *verdict) freezeSample() {
	if v.report(v.level.doc.FixDeal()) {
		v.host.Tell(i18n.M("Every player now gets this deal."), "pin")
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

func (v *verdict) draw(r kit.Rect) {
	f := v.f
	v.f.SolidPanel(r, panelRadius)
	inside := r.Inset(10, 7)
	v.drawStatus(inside.CutTop(26))
	buttons := inside.CutBottom(34).Moved(0, -1)
	if len(v.Problems) > 0 {
		text := inside
		more := kit.Button{Icon: "info", Quiet: true, Tip: i18n.M("Show all problems"), Unfocusable: true}
		more.Label = i18n.Raw(strconv.Itoa(len(v.Problems)))
		if f.Button("problems", text.CutRight(52).Centred(52, min(text.H-4, 30)), more) {
			v.showProblems(nil)
		}
		text.CutRight(4)
		switch problem := worst(v.Problems); {
		case len(v.Fixes) > 0:
			v.explain(problem.Cause, text)
		case v.Status == editor.NotProven && len(v.Problems) == 1:
			v.explain(problem.Fix, text) // the heading is its cause
		default:
			v.explain(problem.Message(), text)
		}
	} else {
		v.drawRating(inside)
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
			v.fixButton(buttons.Column(i, max(count, 2), 6), i, fix)
		}
		return
	}
	sample := v.commands.Get("sample").Label
	if v.sampling {
		sample = i18n.M("Another deal")
	}
	width := buttons.W
	v.commands.Button(v.f, "sample", buttons.CutLeft(width*0.31).Inset(2, 1), kit.Button{Quiet: true, Label: sample})
	v.commands.Button(v.f, "freeze", buttons.CutLeft(width*0.31).Inset(2, 1), kit.Button{Quiet: true, Label: v.commands.Get("freeze").Label})
	v.commands.Button(v.f, "watch", buttons.Inset(2, 1), kit.Button{Quiet: true, Label: v.commands.Get("watch").Label})
}

func (v *verdict) explain(text i18n.Message, r kit.Rect) {
	v.f.Fitted(v.f.Sentence(text), r.Inset(2, 1), kit.Type{Size: 14, Align: kit.Start})
}

func (v *verdict) fixButton(r kit.Rect, index int, fix editor.Fix) bool {
	if v.f.Under(r) {
		v.previewed = fix.Cells
	}
	pressed, ink := v.f.Button("fix/"+strconv.Itoa(index), r, kit.Button{Primary: index == 0}), v.f.Colors.ButtonText
	if index == 0 {
		ink = v.f.Colors.AccentText
	}
	// A label may need two lines, which a button does not give it.
	v.f.Fitted(v.f.Say(fix.Label), r.Inset(6, 2).Moved(0, -1.5), kit.Type{Size: 14, Bold: true, Colour: ink})
	if pressed {
		v.f.Focus(canvasID) // the button is about to go
	}
	return pressed && v.report(v.level.doc.Apply(fix))
}

func (v *verdict) drawStatus(r kit.Rect) {
	f := v.f
	icon, colour := "close", f.Colors.Danger
	switch v.Status {
	case editor.Checking:
		icon, colour = "clock", kit.Colour{R: 130, G: 130, B: 140, A: 255}
	case editor.Winnable:
		icon, colour = "check", kit.Blend(f.Colors.Good, kit.Black, 0.15)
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

func (v *verdict) drawRating(r kit.Rect) {
	f, rating := v.f, v.Rating
	if rating == nil {
		if !v.Done && v.Status == editor.Winnable {
			v.explain(i18n.M("Simulated players are rating it…"), r)
		} else if v.Status == editor.Checking {
			v.explain(i18n.M("Looking for a way to win. You can go on editing."), r)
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

// showProblems lists all that is wrong, with the fixes. Once the level loads, it goes on to then, if that is not nil.
func (v *verdict) showProblems(then func()) {
	var list kit.List
	v.dialogs.Show("problems", func() {
		if now := v.level.doc.Verdict().Status; then != nil && now != editor.Checking && now != editor.Broken {
			v.dialogs.Close()
			then()
			return
		}
		v.dialogs.ListSheet(v.Status.Message(), 560, &list, func(column *kit.Rect) {
			for _, problem := range v.Problems {
				v.drawProblem(column, problem)
			}
			for i, r := range kit.Slots(column, len(v.Fixes), 2, 38) {
				if v.fixButton(r, i, v.Fixes[i]) && then == nil {
					v.dialogs.Close()
				}
			}
		})
	})
}
