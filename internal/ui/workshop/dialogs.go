package workshop

import (
	"path/filepath"

	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

var (
	titleType = kit.Type{Size: 22, Bold: true}
	bodyType  = kit.Type{Size: 15, Align: kit.Start}
)

// answer is a button of a dialog. Its do may be nil.
type answer struct {
	id    string
	label i18n.Message
	do    func()
}

func cancel() answer { return answer{"cancel", i18n.M("Cancel"), nil} }

// show opens a dialog on its first widget.
func (s *Screen) show(dialog func()) {
	for _, layer := range []string{"question", "name", "problems", "help", "levels", "import", "menu"} {
		s.f.ForgetFocus(layer)
	}
	s.dialog, s.questioning, s.canvas.drag = dialog, false, nil
}

// ask puts a question. Enter gives the first answer, and Escape the one that is named safe.
func (s *Screen) ask(title, text i18n.Message, safe string, answers ...answer) {
	const width = 520
	s.show(func() {
		f, t := s.f, kit.Type{Size: 16}
		inside := f.Dialog("question", width, f.ParagraphHeight(s.sentence(text), t, min(width, f.Screen.W-16)-44)+146)
		f.Text(f.Say(title), inside.CutTop(44), titleType)
		s.drawAnswers(inside.CutBottom(44), safe, answers)
		f.Paragraph(s.sentence(text), &inside, t)
	})
	s.questioning = true
}

func (s *Screen) drawAnswers(row kit.Rect, safe string, answers []answer) {
	row = row.Centred(min(row.W, 200*float64(len(answers))), row.H)
	for i, a := range answers {
		button := kit.Button{Label: a.label, Primary: i == 0}
		if a.id == safe {
			button.Keys = keys(kit.Escape)
		}
		if s.f.Button(a.id, row.Column(i, len(answers), gap), button) {
			if s.dialog = nil; a.do != nil {
				a.do()
			}
		}
	}
}

// alert says why something could not be done.
func (s *Screen) alert(title, why i18n.Message, others ...answer) {
	s.ask(title, why, "ok", append([]answer{{"ok", i18n.M("OK"), nil}}, others...)...)
}

// sheet draws a dialog with a title and a way to close it, and gives the room for a content of this height.
func (s *Screen) sheet(layer string, title i18n.Message, width, height float64) kit.Rect {
	f := s.f
	inside := f.Dialog(layer, width, height+80)
	heading := inside.CutTop(44)
	closing := kit.Button{Icon: "close", Quiet: true, Keys: keys(kit.Escape), Tip: i18n.M("Close"), Unfocusable: true}
	if f.Button("close", heading.CutRight(38).Centred(38, 38).Moved(0, -4), closing) {
		s.dialog = nil
	}
	heading.CutLeft(38)
	f.Text(f.Say(title), heading.Moved(0, -4), titleType)
	return inside
}

// listSheet is a sheet as tall as its rows, which scroll if the window is not.
func (s *Screen) listSheet(layer string, title i18n.Message, width float64, list *scroller, draw func(column *kit.Rect)) {
	if list.height == 0 { // measure them unseen, so that the sheet opens at its size
		s.f.Clipped(kit.Rect{}, func() { list.view(s.f, layer, kit.Rect{W: min(width, s.f.Screen.W-16) - 44}, draw) })
	}
	list.view(s.f, layer+"/list", s.sheet(layer, title, width, list.height+16), draw)
}

// showMenu holds the commands that a narrow bar has no room for.
func (s *Screen) showMenu() {
	var offered []*command
	for _, id := range []string{"new", "open", "import", "save-copy", "help"} {
		if c := s.command(id); c.isPossible() {
			offered = append(offered, c)
		}
	}
	s.show(func() {
		inside := s.sheet("menu", s.Title(), 340, 52*float64(len(offered)))
		for _, c := range offered {
			if s.f.Button(c.id, inside.CutTop(52).Inset(0, 3), kit.Button{Label: c.label, Icon: c.icon}) {
				s.dialog = nil
				c.do()
			}
		}
	})
}

func (s *Screen) showHelp() {
	var list scroller
	s.show(func() {
		f := s.f
		type entry struct {
			label i18n.Message
			key   string
		}
		entries := []entry{
			{i18n.M("Paint"), f.Say(i18n.M("Left button"))}, {i18n.M("Erase"), f.Say(i18n.M("Right button"))},
			{i18n.M("Zoom"), f.Say(i18n.M("Wheel"))}, {i18n.M("Move the view"), f.Say(i18n.M("Middle button"))},
			{i18n.M("Pick from the board"), f.Say(i18n.M("Alt+click"))}, {i18n.M("Choose what to paint"), "1 – 9"},
			{i18n.M("Move the cursor"), "← ↑ ↓ →"}, {i18n.M("Paint at the cursor"), f.KeyName(keys(kit.Space))},
		}
		for _, c := range s.commands {
			if len(c.keys) > 0 && !c.hidden {
				entries = append(entries, entry{c.label, f.KeyName(c.keys)})
			}
		}
		s.listSheet("help", i18n.M("Editor keys"), 900, &list, func(column *kit.Rect) {
			for i, r := range slots(column, len(entries), max(int(column.W/260), 1), 26) {
				f.Well(r, 7)
				r = r.Inset(9, 0)
				t := kit.Type{Size: 13, Bold: true, Colour: kit.Gold, Align: kit.End}
				f.Text(entries[i].key, r.CutRight(f.Width(entries[i].key, t)+8), t)
				f.Text(f.Say(entries[i].label), r, kit.Type{Size: 13.5, Align: kit.Start})
			}
		})
		if list.FollowArrows(f); f.Pressed("f1") {
			s.dialog = nil
		}
	})
}

func baseName(path string) string { return filepath.Base(filepath.FromSlash(path)) }
