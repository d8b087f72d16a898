package app

import (
	"fmt"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// problemPanel shows one problem at a time, with the lines around it.
type problemPanel struct {
	showing   string
	index     int
	dismissed bool
	excerpt   []sourceLine
}

type sourceLine struct {
	number int
	text   string
}

var (
	causeType = kit.Type{Size: 16, Bold: true, Align: kit.Start, Colour: kit.White}
	fixType   = kit.Type{Size: 15, Align: kit.Start, Colour: kit.Colour{R: 170, G: 235, B: 170, A: 255}}
	codeType  = kit.Type{Size: 13, Mono: true, Align: kit.Start, Colour: kit.Colour{R: 215, G: 215, B: 225, A: 255}}
	// slate is the ground of what authors read, whatever colours a theme has.
	slate = kit.Colour{R: 32, G: 30, B: 38, A: 246}
)

const problemHeading, codeLine = 34, 19

// show turns to a list of problems, and gives the one to draw.
func (p *problemPanel) show(problems diag.List, level *levels.Level) diag.Problem {
	if showing := problems.String(); showing != p.showing {
		*p = problemPanel{showing: showing}
		p.excerpt = excerptOf(problems[0], level)
	}
	return problems[p.index]
}

// float shows a broken file's problems at the foot of the screen, and lets play go on.
func (p *problemPanel) float(a *App, problems diag.List, level *levels.Level) {
	if len(problems) == 0 {
		*p = problemPanel{}
		return
	}
	problem := p.show(problems, level)
	if p.dismissed || a.InDialog {
		return
	}
	width := min(a.Screen.W-20, 760)
	height := p.height(a, problem, width)
	r := kit.Rect{X: (a.Screen.W - width) / 2, Y: a.Screen.H - height - 10, W: width, H: height}
	a.Float(r, func() {
		heading := p.draw(a, r, problem)
		p.dismissed = a.Button("problem/close", heading.CutRight(30), kit.Button{Icon: "close", Quiet: true, Tip: i18n.M("Hide")})
		if len(problems) > 1 {
			label := i18n.M("%d of %d", p.index+1, len(problems))
			if a.Button("problem/next", heading.CutRight(116).Inset(6, 0), kit.Button{Label: label, Icon: "next", Quiet: true}) {
				p.index = kit.Cycle(p.index, 1, len(problems))
				p.excerpt = excerptOf(problems[p.index], level)
			}
		}
	})
}

func (p *problemPanel) height(a *App, problem diag.Problem, width float64) float64 {
	return 30 + problemHeading + float64(len(p.excerpt))*codeLine +
		a.ParagraphHeight(a.Say(problem.Cause), causeType, width-32) + a.ParagraphHeight(a.fixOf(problem), fixType, width-32)
}

func (a *App) fixOf(problem diag.Problem) string {
	if problem.Fix.IsZero() {
		return ""
	}
	return a.Say(i18n.M("Fix: %s", problem.Fix))
}

// draw draws a problem, and gives the room that is left in its heading.
func (p *problemPanel) draw(a *App, r kit.Rect, problem diag.Problem) kit.Rect {
	a.Glow(r, 14, 8, kit.Faded(kit.Black, 0.4))
	a.Box(r, 14, slate)
	a.Ring(r, 14, 2, kit.Danger)
	inside := r.Inset(16, 10)
	heading := inside.CutTop(problemHeading).Inset(0, 2)
	a.Icon("warning", heading.CutLeft(28), 20, kit.Gold)
	// The end of a long path is the part that tells.
	place, t := []rune(problem.Place()), kit.Type{Size: 14, Mono: true, Align: kit.Start, Colour: kit.Gold}
	if fitting := int((heading.W - 150) / a.Width("m", t)); len(place) > fitting && fitting > 1 {
		place = append([]rune{'…'}, place[len(place)-fitting+1:]...)
	}
	a.Text(string(place), heading, t)
	for _, line := range p.excerpt {
		row := inside.CutTop(codeLine)
		text := fmt.Sprintf("  %3d  %s", line.number, line.text)
		if line.number == problem.Line {
			a.Box(row, 4, kit.Faded(kit.Danger, 0.35))
			text = ">" + text[1:]
		}
		a.Clipped(row, func() { a.Text(text, kit.Rect{X: row.X + 4, Y: row.Y, W: 4 * row.W, H: row.H}, codeType) })
	}
	inside.CutTop(6)
	a.Paragraph(a.Say(problem.Cause), &inside, causeType)
	a.Paragraph(a.fixOf(problem), &inside, fixType)
	return heading
}

// excerptOf gives a problem's line and those beside it, from the disk or else from the level's own copy.
func excerptOf(problem diag.Problem, level *levels.Level) []sourceLine {
	const longest = 120
	if problem.Line == 0 {
		return nil
	}
	text, err := files.Disk(problem.File).ReadText()
	if err != nil && level != nil {
		text = level.Source.Text(problem.File)
	}
	var excerpt []sourceLine
	for i, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
		if runes := []rune(strings.ReplaceAll(line, "\t", "  ")); i+1 >= problem.Line-1 && i+1 <= problem.Line+1 && text != "" {
			excerpt = append(excerpt, sourceLine{i + 1, string(runes[:min(len(runes), longest)])})
		}
	}
	return excerpt
}
