package workshop

import (
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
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
		s.drawProperties(area.CutRight(280), true)
		area.CutRight(gap)
	case compact:
		s.drawProperties(area.CutBottom(min(area.H*0.38, 340)), true)
		area.CutBottom(gap)
	default:
		s.drawProperties(area.CutRight(min(area.W*0.29, 290)), false)
		area.CutRight(gap)
		if s.doc.Locked() == nil {
			s.drawToolbox(area.CutLeft(min(max(area.W*0.26, 176), 208)))
			area.CutLeft(gap)
		}
	}
	s.catchUp()
	foot := area.CutBottom(min(verdictHeight, area.H*0.4))
	area.CutBottom(gap)
	s.drawTable(area)
	s.drawVerdict(foot)
	s.drawBar(bar, compact)
}

// panel draws a ground that no background shows through, for small text to read well on.
func (s *Screen) panel(r kit.Rect) {
	s.f.Box(r, panelRadius, kit.Faded(kit.Blend(s.f.Colors.Panel, kit.Black, 0.15), 0.8))
	s.f.Panel(r, panelRadius)
}

func (s *Screen) faint() kit.Colour { return kit.Faded(s.f.Colors.Text, 0.78) }

func (s *Screen) drawBar(bar kit.Rect, compact bool) {
	f := s.f
	s.panel(bar)
	bar = bar.Inset(7, 6)
	right := func(id string, width float64, style kit.Button) {
		s.button(id, bar.CutRight(width), style)
		bar.CutRight(5)
	}
	s.button("leave", bar.CutLeft(44), kit.Button{})
	bar.CutLeft(10)
	if compact {
		right("playtest", 46, kit.Button{Primary: true})
		right("save", 42, kit.Button{})
		right("menu", 38, kit.Button{Quiet: true})
	} else {
		right("playtest", 156, kit.Button{Primary: true, ShowsKey: true, Label: s.command("playtest").label})
		right("save", 104, kit.Button{Label: s.command("save").label})
		bar.CutRight(gap)
		for _, id := range []string{"help", "import", "open", "new"} {
			if !s.command(id).hidden {
				right(id, 40, kit.Button{Quiet: true})
			}
		}
		bar.CutRight(gap)
	}
	right("redo", 38, kit.Button{Quiet: true})
	right("undo", 38, kit.Button{Quiet: true})

	f.Text(f.Say(s.Title()), bar.CutTop(23), kit.Type{Size: 18, Bold: true, Align: kit.Start})
	state, colour := s.fileState(), s.faint()
	if s.known.dirty {
		state, colour = i18n.M("Unsaved changes"), kit.Gold
	}
	f.Text(f.Say(state), bar, kit.Type{Size: 12, Align: kit.Start, Colour: colour})
	if !s.file.untitled {
		f.Tooltip("path", bar, s.doc.Path().String(), kit.Use{})
	}
}

// Title is the name of the level in hand, or what stands for one.
func (s *Screen) Title() i18n.Message {
	switch name := s.doc.Translation("name", s.f.Language); {
	case name != "":
		return i18n.Raw(name)
	case s.file.untitled:
		return i18n.M("New level")
	case s.doc.Locked() != nil && s.known.dressing.Source.Main == s.doc.Path().Base():
		return s.known.dressing.Name
	}
	return i18n.Raw(s.doc.Path().Stem())
}

func (s *Screen) fileState() i18n.Message {
	switch {
	case s.file.downloaded != nil:
		return i18n.M("Downloaded")
	case s.file.untitled || !s.known.hasFile:
		return i18n.M("Not saved yet")
	case s.doc.SavesAsCopy():
		return i18n.M("Saves as a copy")
	}
	return i18n.Raw(s.doc.Path().Base())
}

// scroller is a scrolling column that learns its height by being drawn.
type scroller struct {
	kit.Scroll
	height float64
}

// view has draw cut its rows off the top of a column with no end.
func (c *scroller) view(f *kit.Frame, id string, r kit.Rect, draw func(column *kit.Rect)) {
	c.View(f, id, r, c.height, func(column kit.Rect) {
		top := column.Y
		draw(&column)
		c.height = float64(int(column.Y - top + 0.5))
	})
}

func (s *Screen) heading(column *kit.Rect, text i18n.Message) {
	s.f.Text(s.f.Say(text), column.CutTop(24).Inset(2, 0), kit.Type{Size: 13, Bold: true, Align: kit.Start, Colour: s.faint()})
}

// slots cuts the rows for count things off a column, and gives each one's place.
func slots(column *kit.Rect, count, across int, height float64) []kit.Rect {
	const between = 4
	places := make([]kit.Rect, count)
	var row kit.Rect
	for i := range places {
		if i%across == 0 {
			row = column.CutTop(height)
			column.CutTop(between)
		}
		places[i] = row.Column(i%across, across, between)
	}
	return places
}
