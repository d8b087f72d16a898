package studio

import (
	"strconv"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

const rowHeight = 38

func tileOf(place int) board.Tile { return board.Tile{Picture: engine.Picture(place + 1)} }

// note cuts a remark off the top of a column.
func (s *shared) note(column *kit.Rect, text i18n.Message) {
	s.f.Paragraph(s.f.Sentence(text), column, kit.Type{Size: 14, Align: kit.Start, Colour: s.f.Faint()})
	column.CutTop(8)
}

// fileRow is a part of a theme that a file of the artist's can replace.
type fileRow struct {
	id    string
	label i18n.Message
	// own is set when the theme has a file for it, which reset takes away.
	own           bool
	choose, reset func()
	// lead, if not nil, draws in a square before the label.
	lead func(kit.Rect)
}

func (s *shared) drawFileRow(column *kit.Rect, height float64, row fileRow) {
	f := s.f
	r := column.CutTop(height)
	column.CutTop(4)
	f.Box(r, 10, kit.Faded(f.Colors.Text, 0.07))
	r = r.Inset(4, 3)
	if row.lead != nil {
		row.lead(r.CutLeft(r.H))
	}
	r.CutLeft(8)
	label := i18n.M("Choose…")
	if row.own {
		label = i18n.M("Change…")
	}
	if f.Button(row.id+"/choose", r.CutRight(92).Centred(92, 32), kit.Button{Label: label, Quiet: true}) {
		row.choose()
	}
	r.CutRight(4)
	if row.own && f.Button(row.id+"/reset", r.CutRight(34).Centred(34, 32), kit.Button{Icon: "close", Quiet: true, Tip: i18n.M("Use the game's own")}) {
		row.reset()
	}
	t := kit.Type{Size: 15, Align: kit.Start}
	if row.own {
		t.Bold, t.Colour = true, f.Colors.Highlight
	}
	f.Text(f.Say(row.label), r, t)
}

// drawImageRow is a fileRow for a key that names an image.
func (in *intake) drawImageRow(column *kit.Rect, key string, label i18n.Message) {
	in.drawFileRow(column, rowHeight, fileRow{id: key, label: label, own: in.doc.Get(key) != nil,
		choose: func() {
			in.chooseImage(label, themedoc.OwnSize, func(file themedoc.File) { in.change(func(e *themedoc.Edit) { e.SetFile(key, file) }) })
		},
		reset: func() { in.change(func(e *themedoc.Edit) { e.Clear(key) }) }})
}

// option is one value of a choice.
type option struct {
	word  string
	label i18n.Message
}

// drawOptions offers a few values, of which one may be current.
func (s *shared) drawOptions(column *kit.Rect, id string, label i18n.Message, current string, set func(word string), options ...option) {
	control := editing.Control{Field: editor.Field{Kind: editor.Choice, Label: label}, ID: id, Value: current, Words: map[string]i18n.Message{},
		Set: func(word string) error { set(word); return nil }}
	for _, o := range options {
		control.Choices, control.Words[o.word] = append(control.Choices, o.word), o.label
	}
	s.form.Draw(column, control)
}

// drawChoice is drawOptions for a key. The first option is its default.
func (s *shared) drawChoice(column *kit.Rect, key string, label i18n.Message, options ...option) {
	current := s.doc.Text(key)
	if current == "" {
		current = options[0].word
	}
	s.drawOptions(column, key, label, current, func(word string) {
		if word == options[0].word {
			word = ""
		}
		s.change(func(e *themedoc.Edit) { e.SetWord(key, word) })
	}, options...)
}

func (s *shared) drawSwitch(column *kit.Rect, id string, label i18n.Message, on bool, set func(e *themedoc.Edit, on bool)) {
	s.form.Draw(column, editing.Switch(id, label, on, func(on bool) error {
		return s.doc.Change(func(e *themedoc.Edit) { set(e, on) })
	}))
}

// drawFlag is drawSwitch for a key that is false unless it is set.
func (s *shared) drawFlag(column *kit.Rect, key string, label i18n.Message) {
	n := s.doc.Get(key)
	s.drawSwitch(column, key, label, n != nil && n.Is("true", "yes", "on"), func(e *themedoc.Edit, on bool) { e.SetWord(key, strconv.FormatBool(on)) })
}

func drawSwatch(f *kit.Frame, r kit.Rect, colour kit.Colour) {
	if colour.A < 0xff {
		f.DrawBackdrop(checkerArt{}, r.Inset(3, 3))
	}
	f.Box(r, 7, colour)
	f.Ring(r, 7, 1.5, kit.Faded(f.Colors.Text, 0.6))
}
