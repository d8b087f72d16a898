package app

import (
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/levels"
)

// notices are what the game says over any screen: brief messages, and the problems of a broken file.
type notices struct {
	queue []notice
	// area is where this frame's screen wants messages, if it has a place for them.
	area     kit.Rect
	problems diag.List
	level    *levels.Level
	panel    problemPanel
}

type notice struct {
	text    i18n.Message
	icon    string
	seconds float64
	// passing notices are about a click, and give way to the next one.
	passing bool
}

// tell shows a message for long enough to be read, after those that are waiting.
func (a *App) tell(text i18n.Message, icon string) {
	const mostWaiting = 4
	n := &a.notices
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return old.passing || old.text.String() == text.String() })
	if !text.IsZero() {
		n.queue = append(n.queue[max(len(n.queue)-mostWaiting, 0):], notice{text: text, icon: icon, seconds: min(2+float64(len(text.String()))/18, 8)})
	}
}

// remark shows a message at once and briefly.
func (a *App) remark(text i18n.Message, icon string) {
	n := &a.notices
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return old.passing })
	n.queue = slices.Insert(n.queue, 0, notice{text, icon, 2.2, true})
}

// remarkAtLength is tell for the outcome of a click or a save, which must not wait behind older news.
func (a *App) remarkAtLength(text i18n.Message, icon string) {
	a.notices.queue = nil
	a.tell(text, icon)
}

// report has this frame show the errors among problems. The level, if any, supplies their source text.
func (n *notices) report(problems diag.List, level *levels.Level) {
	for _, problem := range problems {
		if problem.Severity == diag.Error {
			n.problems = append(n.problems, problem)
		}
	}
	if level != nil {
		n.level = level
	}
}

func (n *notices) draw(a *App) {
	n.panel.float(a, n.problems, n.level)
	area := n.area
	n.problems, n.level, n.area = nil, nil, kit.Rect{}
	if len(n.queue) == 0 {
		return
	}
	first := &n.queue[0]
	if area.Empty() {
		area = kit.Rect{X: 12, Y: a.Screen.H - 52, W: a.Screen.W - 24, H: 36}
	}
	a.Translucent(first.seconds*5, func() { a.drawPill(area, first.icon, a.Say(first.text)) })
	first.seconds -= min(a.Step, 0.1)
	if first.seconds <= 0 {
		n.queue = n.queue[1:]
	}
}

// drawPill draws a message in the middle of an area, growing upward if it needs more lines.
func (a *App) drawPill(area kit.Rect, icon, text string) { a.drawPillAs(skin.Card, area, icon, text) }

// drawAccentPill is drawPill for good news.
func (a *App) drawAccentPill(area kit.Rect, icon, text string) {
	a.drawPillAs(skin.PrimaryButton, area, icon, text)
}

func (a *App) drawPillAs(part skin.Part, area kit.Rect, icon, text string) {
	const iconWidth, padding, mostLines = 26, 14, 4
	t := kit.Type{Size: 15, Bold: true, Align: kit.Start}
	if a.Width(text, t) > area.W-iconWidth-2*padding {
		t.Size = 13
	}
	width := min(a.Width(text, t)+2, area.W-iconWidth-2*padding)
	lines := a.Wrap(text, t, width)
	lines = lines[:min(len(lines), mostLines)]
	height := max(float64(len(lines))*t.Size*1.2+6, area.H)
	pill := kit.Rect{X: area.Centre().X - (width+iconWidth)/2 - padding, Y: area.Bottom() - height, W: width + iconWidth + 2*padding, H: height}
	t.Colour = a.Notice(part, pill, min(height/2, 18))
	inside := pill.Inset(padding, 3)
	a.Icon(icon, inside.CutLeft(iconWidth).Moved(-4, 0), 18, t.Colour)
	for i, line := range lines {
		a.Text(line, inside.Row(i, len(lines), 0), t)
	}
}

// tellWithin has this frame's messages show in an editor's place for them, unless they would cover a dialog there.
func (a *App) tellWithin(area kit.Rect) {
	if !a.InDialog {
		a.notices.area = area
	}
}
