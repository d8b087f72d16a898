package workshop

import (
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const (
	gap         = 8
	panelRadius = 16
)

// layOut draws the parts. The form comes first, so that a value being typed is taken before
// any key or button acts on the document.
func (s *Screen) layOut() {
	f := s.f
	f.Box(f.Screen, 0, kit.Faded(kit.Black, 0.3))
	area := f.Screen.Inset(gap, gap)
	bar := area.CutTop(52)
	area.CutTop(gap)
	compact := area.W < 820
	switch {
	case compact && area.W > 1.25*area.H:
		s.properties.draw(area.CutRight(280), true)
		area.CutRight(gap)
	case compact:
		s.properties.draw(area.CutBottom(min(area.H*0.38, 340)), true)
		area.CutBottom(gap)
	default:
		s.properties.draw(area.CutRight(min(area.W*0.29, 290)), false)
		area.CutRight(gap)
		if s.level.editable() {
			s.box.draw(area.CutLeft(min(max(area.W*0.26, 176), 208)))
			area.CutLeft(gap)
		}
	}
	s.catchUp()
	foot := area.CutBottom(min(verdictHeight, area.H*0.4))
	area.CutBottom(gap)
	s.Messages = s.board.draw(area, s.Telling)
	s.verdict.draw(foot)
	s.drawBar(bar, compact)
}

func (s *Screen) drawBar(bar kit.Rect, compact bool) {
	f := s.f
	s.f.SolidPanel(bar, panelRadius)
	bar = bar.Inset(7, 6)
	right := func(id string, width float64, style kit.Button) {
		s.commands.Button(s.f, id, bar.CutRight(width), style)
		bar.CutRight(5)
	}
	s.commands.Button(s.f, "leave", bar.CutLeft(44), kit.Button{})
	bar.CutLeft(10)
	if compact {
		right("playtest", 46, kit.Button{Primary: true})
		right("save", 42, kit.Button{})
		right("menu", 38, kit.Button{Quiet: true})
	} else {
		right("playtest", 156, kit.Button{Primary: true, ShowsKey: true, Label: s.commands.Get("playtest").Label})
		right("save", 104, kit.Button{Label: s.commands.Get("save").Label})
		bar.CutRight(gap)
		for _, id := range []string{"help", "share", "text", "import", "open", "new"} {
			right(id, 40, kit.Button{Quiet: true})
		}
		bar.CutRight(gap)
	}
	right("redo", 38, kit.Button{Quiet: true})
	right("undo", 38, kit.Button{Quiet: true})

	f.Text(f.Say(s.level.title()), bar.CutTop(23), kit.Type{Size: 18, Bold: true, Align: kit.Start})
	state, colour := s.level.fileState(), s.f.Faint()
	if s.level.dirty {
		state, colour = i18n.M("Unsaved changes"), f.Colors.Highlight
	}
	f.Text(f.Say(state), bar, kit.Type{Size: 12, Align: kit.Start, Colour: colour})
	if !s.level.untitled {
		f.Tooltip("path", bar, s.level.doc.Path().String(), kit.Use{})
	}
}
