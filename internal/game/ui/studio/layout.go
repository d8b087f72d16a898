package studio

import (
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const (
	gap         = 8
	panelRadius = 16
)

// tab is one page of the panel.
type tab struct {
	id    string
	label i18n.Message
	icon  string
	draw  func(r kit.Rect)
}

// The places of the tabs that show more than the sample beside them.
const (
	picturesTab = iota
	sheetTab
	coloursTab
	styleTab
)

func (s *Screen) newTabs() []tab {
	all := &s.shared
	colours := &colorsPane{shared: all, picker: &s.picker, intake: &s.intake}
	style := &stylePane{shared: all, picker: &s.picker, intake: &s.intake}
	marks, sounds := &marksPane{shared: all, intake: &s.intake}, &soundsPane{shared: all, intake: &s.intake}
	return []tab{
		{"pictures", i18n.M("Gallery"), "tiles", s.pictures.draw},
		{"sheet", i18n.M("Grid"), "levels", s.sheet.draw},
		{"colours", i18n.M("Colours"), "palette", colours.draw},
		{"style", i18n.M("Style"), "brush", style.draw},
		{"marks", i18n.M("Marks"), "lock", marks.draw},
		{"sounds", i18n.M("Sounds"), "music", sounds.draw},
	}
}

func (s *Screen) showTab(index int) {
	s.tab = index
	s.closeTools()
	s.form.ForgetRefusal()
}

// closeTools ends whatever is being picked, moved or cropped, and reports whether anything was.
func (s *Screen) closeTools() bool {
	open := s.picker.isOpen() || s.pictures.cropper.isOpen() || s.pictures.moving || s.pictures.drag.lifted || s.sheet.view.tool != panning
	s.picker.close()
	s.pictures.cropper.close()
	s.pictures.drag.cancel()
	s.pictures.moving, s.sheet.view.tool = false, panning
	return open
}

func (s *Screen) newCommands() editing.Commands {
	loads := func() bool { return s.preview.latest.theme != nil }
	travel := func(step func()) func() {
		return func() {
			s.closeTools()
			step()
		}
	}
	return editing.Commands{
		{ID: "leave", Label: i18n.M("Back"), Icon: "back", Keys: []kit.Key{kit.Escape}, Do: func() {
			if !s.closeTools() {
				s.AskFirst(s.host.Leave)
			}
		}},
		{ID: "play", Label: i18n.M("Play"), Tip: i18n.M("Save, and play with this theme"), Icon: "play", Keys: []kit.Key{"f5"}, Do: s.saver.play, Possible: loads},
		{ID: "save", Label: i18n.M("Save"), Icon: "save", Keys: []kit.Key{"ctrl+s"}, Do: func() { s.saver.Save(nil) }},
		{ID: "undo", Label: i18n.M("Undo"), Icon: "undo", Keys: []kit.Key{"ctrl+z"}, Do: travel(s.doc.Undo), Possible: s.doc.CanUndo},
		{ID: "redo", Label: i18n.M("Redo"), Icon: "redo", Keys: []kit.Key{"ctrl+y", "ctrl+shift+z"}, Do: travel(s.doc.Redo), Possible: s.doc.CanRedo},
		{ID: "add", Label: i18n.M("Add pictures"), Icon: "plus", Keys: []kit.Key{"ctrl+o"}, Do: s.intake.choosePictures},
		{ID: "export", Label: i18n.M("Export as a zip"), Icon: "import", Keys: []kit.Key{"ctrl+e"}, Do: s.saver.export, Possible: loads},
		{ID: "folder", Label: i18n.M("Open its folder"), Icon: "folder", Do: s.saver.showFolder, Hidden: s.host.ShowFolder == nil},
		{ID: "help", Label: i18n.M("Help"), Icon: "help", Keys: []kit.Key{"f1"}, Do: s.showHelp},
		editing.Guide(s.host.ShowGuide),
		{ID: "menu", Label: i18n.M("More"), Icon: "sliders", Do: func() { s.commands.ShowMenu(&s.dialogs, s.saver.Title(), "export", "folder", "help") }},
	}
}

func (s *Screen) showHelp() {
	s.commands.ShowHelp(&s.dialogs, i18n.M("Theme studio"),
		editing.Gesture{Label: i18n.M("Add any files"), How: i18n.M("Drop them here")},
		editing.Gesture{Label: i18n.M("Try the theme"), How: i18n.M("Play the sample")},
		editing.Gesture{Label: i18n.M("Move a picture"), How: i18n.M("Drag it, or %s", kit.CommandKey+"+← →")},
		editing.Gesture{Label: i18n.M("Leave out"), How: i18n.Raw("Delete")})
}

// layOut draws the parts. The panel comes before the bar, so that a value being typed is taken
// before any key or button acts on the document.
func (s *Screen) layOut() {
	f := s.f
	s.sample.drawBackground()
	area := f.Screen.Inset(gap, gap)
	bar := area.CutTop(52)
	area.CutTop(gap)
	if area.W > area.H {
		s.drawPanel(area.CutRight(min(max(area.W*0.36, 330), 420)))
		area.CutRight(gap)
	} else {
		s.drawPanel(area.CutBottom(min(area.H*0.56, 520)))
		area.CutBottom(gap)
	}
	s.status.draw(area.CutBottom(34))
	area.CutBottom(gap)
	s.Messages = kit.Rect{X: area.X, Y: area.Bottom() - 36, W: area.W, H: 36}
	s.drawStage(area)
	s.drawBar(bar, bar.W < 720)
}

func (s *Screen) drawStage(r kit.Rect) {
	const roomForBoth = 420
	s.sample.showsLine = s.tab == coloursTab || s.tab == styleTab
	switch {
	case s.pictures.cropper.isOpen():
		s.pictures.cropper.draw(r)
	case s.tab == sheetTab && s.sheet.sheet() != nil:
		if r.H > roomForBoth && s.sheet.view.tool != framing {
			s.sample.drawBoard(r.CutBottom(r.H*0.34), 0)
			r.CutBottom(gap)
		}
		s.sheet.view.draw(r, s.sheet.sheet())
	default:
		s.sample.drawWidgets(&r, s.tab == coloursTab)
		s.sample.drawBoard(r.Inset(r.W*0.06, r.H*0.04), s.pictures.selected)
	}
}

func (s *Screen) drawPanel(r kit.Rect) {
	f := s.f
	f.SolidPanel(r, panelRadius)
	r = r.Inset(8, 8)
	row := r.CutTop(52)
	for i, t := range s.tabs {
		if f.Button("tab/"+t.id, row.Column(i, len(s.tabs), 3), kit.Button{Label: t.label, Icon: t.icon, Stacked: true, Quiet: true, Primary: i == s.tab}) {
			s.showTab(i)
		}
	}
	r.CutTop(4)
	r = r.Inset(6, 0)
	if s.picker.isOpen() {
		s.picker.draw(r)
	} else {
		s.tabs[s.tab].draw(r)
	}
}

func (s *Screen) drawBar(bar kit.Rect, compact bool) {
	f := s.f
	f.SolidPanel(bar, panelRadius)
	bar = bar.Inset(7, 6)
	right := func(id string, width float64, style kit.Button) {
		if !s.commands.Get(id).Hidden {
			s.commands.Button(f, id, bar.CutRight(width), style)
			bar.CutRight(5)
		}
	}
	s.commands.Button(f, "leave", bar.CutLeft(44), kit.Button{})
	bar.CutLeft(10)
	quiet := kit.Button{Quiet: true}
	if compact {
		right("play", 46, kit.Button{Primary: true})
		right("save", 42, kit.Button{})
		right("menu", 38, quiet)
	} else {
		right("play", 120, kit.Button{Primary: true, Label: s.commands.Get("play").Label})
		right("save", 104, kit.Button{Label: s.commands.Get("save").Label})
		bar.CutRight(gap)
		for _, id := range []string{"help", "export", "folder"} {
			right(id, 40, quiet)
		}
		bar.CutRight(gap)
	}
	right("redo", 38, quiet)
	right("undo", 38, quiet)

	f.Text(f.Say(s.saver.Title()), bar.CutTop(23), kit.Type{Size: 18, Bold: true, Align: kit.Start})
	colour := f.Faint()
	if s.doc.Dirty() {
		colour = f.Colors.Highlight
	}
	f.Text(f.Say(s.saver.state()), bar, kit.Type{Size: 12, Align: kit.Start, Colour: colour})
}
