package workshop

import (
	"strconv"
	"strings"

	"lianliankan/editor"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/yamlfile"
	"lianliankan/internal/ui/kit"
)

// control is one row of the form: a level's key or a plugin's option, as text.
type control struct {
	editor.Field
	id, value   string
	placeholder i18n.Message
	set         func(typed string) error
	// step, if not nil, takes the place of counting by one.
	step func(by int) error
}

const rowHeight = 34

// words are the format's, as the form shows them. Either spelling may be typed.
var words = map[string]i18n.Message{
	"none": i18n.M("no limit"), "free": i18n.M("no line"), "endless": i18n.M("endless"), "unlimited": i18n.M("unlimited"), "daily": i18n.M("daily"),
	"shuffle": i18n.M("Shuffle"), "lose": i18n.M("Lose"), "clear": i18n.M("Clear all"), "score": i18n.M("Score"), "pairs": i18n.M("Pairs"),
}

func (s *Screen) word(c control, text string) string {
	if label, known := c.ChoiceLabels[text]; known && c.Kind == editor.Choice {
		return s.f.Say(label)
	}
	if word, known := words[text]; known && strings.HasPrefix(c.id, "key/") && (text == c.Word || c.Kind == editor.Choice) {
		return s.f.Say(word)
	}
	return text
}

func wholeNumber(id string, field editor.Field, value int, set func(int) error) control {
	field.Kind = editor.Number
	return control{Field: field, id: id, value: strconv.Itoa(value), set: func(typed string) error {
		n, whole := yamlfile.ParseInt(strings.TrimSpace(typed))
		if !whole || n < field.Min || n > field.Max {
			return diag.New("", 0, i18n.M("type a whole number from %d to %d", field.Min, field.Max), i18n.Message{})
		}
		return set(n)
	}}
}

func switchText(on bool) string { return strconv.FormatBool(on) }

func listed(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}

// stepped gives the value beside a number. A key's word lies beyond both ends of its range.
func (c control) stepped(by int) string {
	const handful = 9
	n, err := strconv.ParseFloat(c.value, 64)
	next := n + float64(by)
	switch {
	case err != nil && by < 0:
		next = min(float64(c.Max), handful)
	case err != nil:
		next = float64(c.Min)
	case c.Word != "" && (next < float64(c.Min) || next > float64(c.Max)):
		return c.Word
	}
	return strconv.FormatFloat(min(max(next, float64(c.Min)), float64(c.Max)), 'g', 12, 64)
}

// take notes how a control's edit went.
func (s *Screen) take(c control, err error) {
	if s.form.refused = ""; err != nil {
		s.form.refused, s.form.refusal = c.id, messageOf(err)
	}
}

func (s *Screen) drawControl(column *kit.Rect, c control) {
	f := s.f
	switch c.Kind {
	case editor.Switch:
		r, on := column.CutTop(rowHeight), c.value == switchText(true)
		if f.Toggle(c.id, r, c.Label, &on) {
			s.take(c, c.set(switchText(on)))
		}
		s.explainControl(r, c)
		column.CutTop(4)
	case editor.Choice:
		s.drawLabel(column, c)
		for i, r := range slots(column, len(c.Choices), min(len(c.Choices), 3), 31) {
			choice := c.Choices[i]
			if f.Button(c.id+"/"+choice, r, kit.Button{Label: i18n.Raw(s.word(c, choice)), Quiet: true, Primary: choice == c.value}) && choice != c.value {
				s.take(c, c.set(choice))
			}
		}
	case editor.Number, editor.Decimal, editor.Duration:
		if c.step == nil {
			c.step = func(by int) error { return c.set(c.stepped(by)) }
		}
		s.drawEntry(s.drawNumberLabel(column, c), c, [2]string{"minus", "plus"})
		column.CutTop(4)
	default:
		s.drawLabel(column, c)
		s.drawEntry(column.CutTop(30), c, [2]string{"back", "next"})
		column.CutTop(6)
	}
	s.endControl(column, c)
}

// drawNumberLabel gives the place for a number: beside its label, or under one too long for that.
func (s *Screen) drawNumberLabel(column *kit.Rect, c control) kit.Rect {
	const numberWidth, margins, smallestLabel = 124, 30, 12
	room := column.W - margins - min(numberWidth, (column.W-margins)*0.62)
	if s.f.Width(s.f.Say(c.Label), kit.Type{Size: smallestLabel}) > room {
		s.drawLabel(column, c)
		return column.CutTop(30)
	}
	r := column.CutTop(rowHeight)
	place := s.f.FormRow(c.id+"/row", r, c.Label, kit.Use{}, numberWidth)
	place.W += 9
	s.explainControl(kit.Rect{X: r.X, Y: r.Y, W: place.X - r.X, H: r.H}, c)
	return place.Inset(0, 3)
}

func (s *Screen) explainControl(r kit.Rect, c control) {
	if !c.Help.IsZero() {
		s.f.Tooltip(c.id+"/help", r, s.f.Say(c.Help), kit.Use{})
	}
}

// drawLabel names a control that needs the whole width, and gives the label's line.
func (s *Screen) drawLabel(column *kit.Rect, c control) kit.Rect {
	r := column.CutTop(23).Inset(4, 0).Moved(0, -1)
	s.f.Text(s.f.Say(c.Label), r, kit.Type{Size: 14, Align: kit.Start})
	s.explainControl(r, c)
	return r
}

// drawEntry draws a text field, between two buttons if the control has steps.
func (s *Screen) drawEntry(r kit.Rect, c control, icons [2]string) {
	f := s.f
	var sides [2]kit.Rect
	if c.step != nil {
		sides = [2]kit.Rect{r.CutLeft(27), r.CutRight(27)}
		r = r.Inset(3, 0)
	}
	shown := s.word(c, c.value)
	field := kit.Field{Value: shown, Placeholder: f.Say(c.placeholder), Centred: c.step != nil, Refused: s.form.refused == c.id}
	typed, ending := f.Field(c.id, r, field)
	if ending != kit.NotEnded && typed != shown {
		if c.Word != "" && strings.TrimSpace(typed) == s.word(c, c.Word) {
			typed = c.Word
		}
		s.take(c, c.set(typed))
	}
	for i, name := range [2]string{"less", "more"} {
		if c.step != nil && f.Button(c.id+"/"+name, sides[i], kit.Button{Icon: icons[i], Quiet: true, Unfocusable: true}) {
			s.take(c, c.step(2*i-1))
		}
	}
}

func (s *Screen) endControl(column *kit.Rect, c control) {
	if s.form.refused == c.id {
		s.drawRefusal(column, s.form.refusal)
	}
}

// drawRefusal says, under a control, why its value was not taken.
func (s *Screen) drawRefusal(column *kit.Rect, why i18n.Message) {
	if why.IsZero() {
		return
	}
	f, t := s.f, kit.Type{Size: 13, Align: kit.Start, Colour: kit.White}
	r := column.CutTop(f.ParagraphHeight(s.sentence(why), t, column.W-16) + 10)
	f.Box(r, 8, kit.Blend(kit.Danger, kit.Black, 0.3))
	r = r.Inset(8, 5)
	f.Paragraph(s.sentence(why), &r, t)
	column.CutTop(6)
}
