package source

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// Draw runs one frame. The problems are those of the game beside it.
func (p *Panel) Draw(r kit.Rect, problems diag.List) {
	f := p.Frame
	p.followFiles()
	for _, tab := range p.tabs {
		if tab.editedAt > 0 && f.Now-tab.editedAt > pause {
			tab.save()
		}
	}
	if f.PressedAnywhere("ctrl+s") {
		p.Save()
	}
	problems = slices.Concat(p.failures(), problems)
	f.SolidPanel(r, 18)
	r = r.Inset(8, 8)
	p.drawBar(r.CutTop(BarHeight-16), len(problems) > 0)
	if p.Folded {
		return
	}
	r.CutTop(6)
	p.drawTabs(r.CutTop(32), problems)
	r.CutTop(6)
	p.shown.area.Marked = 0
	if len(problems) > 0 {
		p.drawProblem(&r, problems)
	}
	if p.shown.area.Draw(f, areaID, r) {
		p.noteEdit()
	}
}

func (p *Panel) drawBar(bar kit.Rect, broken bool) {
	f := p.Frame
	press := func(key kit.Key) func() {
		return func() {
			if p.shown.area.Press(f, key) {
				p.noteEdit()
			}
		}
	}
	button := func(id string, r kit.Rect, b kit.Button, do func()) {
		b.Unfocusable = true
		if f.Button("source/"+id, r, b) {
			do()
		}
	}
	right := func() kit.Rect { return bar.CutRight(44).Inset(2, 0) }
	button("leave", bar.CutLeft(46), kit.Button{Icon: "back", Tip: i18n.M("Back")}, p.Leave)
	fold := kit.Button{Icon: "minus", Quiet: true, Tip: i18n.M("Hide the text")}
	if p.Folded {
		fold = kit.Button{Icon: "code", Primary: true, Tip: i18n.M("Show the text")}
	}
	button("fold", right(), fold, func() { p.Folded = !p.Folded })
	button("share", right(), kit.Button{Icon: "share", Quiet: true, Tip: i18n.M("Share"), Disabled: broken}, func() {
		if p.Save() {
			p.Share()
		}
	})
	if !p.Folded {
		button("paste", right(), kit.Button{Icon: "paste", Quiet: true, Tip: i18n.M("Paste")}, press("ctrl+v"))
		button("redo", right(), kit.Button{Icon: "redo", Quiet: true, Tip: i18n.M("Redo"), Disabled: !p.shown.area.CanRedo()}, press("ctrl+y"))
		button("undo", right(), kit.Button{Icon: "undo", Quiet: true, Tip: i18n.M("Undo"), Disabled: !p.shown.area.CanUndo()}, press("ctrl+z"))
	}
	status := i18n.M("Change the text, and the game follows.")
	if p.edited {
		status = i18n.M("Saved as you type.")
	}
	if len(p.failures()) > 0 {
		status = i18n.M("Unsaved changes")
	}
	f.Fitted(f.Say(status), bar.Inset(8, 0), kit.Type{Size: 13, Align: kit.Start, Colour: f.Faint()})
}

func (p *Panel) drawTabs(row kit.Rect, problems diag.List) {
	f := p.Frame
	ownScript := func(tab *file) bool {
		return tab.path.Ext() == ".lua" && !slices.Contains(p.plugins, tab.path.Base())
	}
	if !slices.ContainsFunc(p.tabs, ownScript) && !levels.IsWordList(p.level) {
		if f.Button("source/script", row.CutRight(92), kit.Button{Label: i18n.Raw("Lua"), Icon: "plus", Quiet: true, Unfocusable: true, Tip: i18n.M("Give the level a script")}) {
			p.addScript()
		}
		row.CutRight(4)
	}
	row = row.CutLeft(min(row.W, 170*float64(len(p.tabs))))
	for i, tab := range p.tabs {
		button := kit.Button{Label: i18n.Raw(tab.path.Base()), Quiet: true, Primary: tab == p.shown, Unfocusable: true, Tip: i18n.Raw(tab.path.Base())}
		if slices.ContainsFunc(problems, tab.isNamedBy) {
			button.Icon = "warning"
		}
		if f.Button("source/tab/"+tab.path.Base(), row.Column(i, len(p.tabs), 4), button) {
			p.shown = tab
		}
	}
}

// drawProblem cuts the first problem off the foot of r. A click on it leads to its line.
func (p *Panel) drawProblem(r *kit.Rect, problems diag.List) {
	f, problem := p.Frame, problems[max(slices.IndexFunc(problems, p.shown.isNamedBy), 0)]
	home := slices.IndexFunc(p.tabs, func(tab *file) bool { return tab.isNamedBy(problem) })
	if p.shown.isNamedBy(problem) {
		p.shown.area.Marked = problem.Line
	}
	text, t := problem.WithoutFolder().In(f.Language), kit.Type{Size: 14, Align: kit.Start, Colour: kit.White}
	box := r.CutBottom(min(f.ParagraphHeight(text, t, r.W-48)+14, r.H/2))
	r.CutBottom(6)
	use := f.Sense("source/problem", box, false)
	f.Box(box, 10, kit.Blend(f.Colors.Danger, kit.Black, 0.4-0.1*f.Glint("source/problem", use)))
	inside := box.Inset(10, 7)
	f.Icon("warning", inside.CutLeft(28).Moved(-3, 0), 18, kit.White)
	f.Fitted(text, inside, t)
	if use.Activated && home >= 0 {
		p.shown = p.tabs[home]
		p.shown.area.GoTo(problem.Line)
	}
}
