package editing

import (
	"strconv"
	"strings"

	"lianliankan/editor"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Control is one row of a form, such as a level's key or a plugin's option, as text.
type Control struct {
	editor.Field
	ID, Value string
	Set       func(typed string) error
	// Step, if not nil, takes the place of counting by one.
	Step func(by int) error
	// Words are a file format's, as the form shows them. Either spelling may be typed.
	Words map[string]i18n.Message
}

// Form draws controls, each by its Kind, and says under one why its value was not taken.
type Form struct {
	Frame *kit.Frame

	// refused is the control whose last value was not taken, for the reason in refusal.
	refused string
	refusal i18n.Message
}

const rowHeight = 34

func (m *Form) word(c Control, text string) string {
	if label, known := c.ChoiceLabels[text]; known && c.Kind == editor.Choice {
		return m.Frame.Say(label)
	}
	if word, known := c.Words[text]; known && (text == c.Word || c.Kind == editor.Choice) {
		return m.Frame.Say(word)
	}
	return text
}

// WholeNumber is a control for a number within a field's range.
func WholeNumber(id string, field editor.Field, value int, set func(int) error) Control {
	field.Kind = editor.Number
	return Control{Field: field, ID: id, Value: strconv.Itoa(value), Set: func(typed string) error {
		n, whole := yamlfile.ParseInt(strings.TrimSpace(typed))
		if !whole || n < field.Min || n > field.Max {
			return diag.New("", 0, i18n.M("type a whole number from %d to %d", field.Min, field.Max), i18n.Message{})
		}
		return set(n)
	}}
}

// Switch is a control for something that is on or off.
func Switch(id string, label i18n.Message, on bool, set func(bool) error) Control {
	field := editor.Field{Kind: editor.Switch, Label: label}
	return Control{Field: field, ID: id, Value: strconv.FormatBool(on), Set: func(typed string) error { return set(typed == "true") }}
}

// stepped gives the value beside a number. A key's word lies beyond both ends of its range.
func (c Control) stepped(by int) string {
	const handful = 9
	n, err := strconv.ParseFloat(c.Value, 64)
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

// ForgetRefusal is for when what is edited has changed.
func (m *Form) ForgetRefusal() { m.refused = "" }

// Take notes how a control's edit went.
func (m *Form) Take(c Control, err error) {
	m.ForgetRefusal()
	if err != nil {
		m.refused, m.refusal = c.ID, diag.From("", err).Message()
	}
}

// Draw cuts a control off the top of a column.
func (m *Form) Draw(column *kit.Rect, c Control) {
	f := m.Frame
	switch c.Kind {
	case editor.Switch:
		r, on := column.CutTop(rowHeight), c.Value == "true"
		if f.Toggle(c.ID, r, c.Label, &on) {
			m.Take(c, c.Set(strconv.FormatBool(on)))
		}
		m.explainControl(r, c)
		column.CutTop(4)
	case editor.Choice:
		m.Label(column, c)
		for i, r := range kit.Slots(column, len(c.Choices), min(len(c.Choices), 3), 31) {
			choice := c.Choices[i]
			if f.Button(c.ID+"/"+choice, r, kit.Button{Label: i18n.Raw(m.word(c, choice)), Quiet: true, Primary: choice == c.Value}) && choice != c.Value {
				m.Take(c, c.Set(choice))
			}
		}
	case editor.Number, editor.Decimal, editor.Duration:
		if c.Step == nil {
			c.Step = func(by int) error { return c.Set(c.stepped(by)) }
		}
		m.drawEntry(m.drawNumberLabel(column, c), c, [2]string{"minus", "plus"})
		column.CutTop(4)
	default:
		m.Label(column, c)
		m.drawEntry(column.CutTop(30), c, [2]string{"back", "next"})
		column.CutTop(6)
	}
	m.End(column, c)
}

// drawNumberLabel gives the place for a number: beside its label, or under one too long for that.
func (m *Form) drawNumberLabel(column *kit.Rect, c Control) kit.Rect {
	const numberWidth, margins, smallestLabel = 124, 30, 12
	room := column.W - margins - min(numberWidth, (column.W-margins)*0.62)
	if m.Frame.Width(m.Frame.Say(c.Label), kit.Type{Size: smallestLabel}) > room {
		m.Label(column, c)
		return column.CutTop(30)
	}
	r := column.CutTop(rowHeight)
	place := m.Frame.FormRow(c.ID+"/row", r, c.Label, kit.Use{}, numberWidth)
	place.W += 9
	m.explainControl(kit.Rect{X: r.X, Y: r.Y, W: place.X - r.X, H: r.H}, c)
	return place.Inset(0, 3)
}

func (m *Form) explainControl(r kit.Rect, c Control) {
	if !c.Help.IsZero() {
		m.Frame.Tooltip(c.ID+"/help", r, m.Frame.Say(c.Help), kit.Use{})
	}
}

// Label names a control that needs the whole width, and gives the label's line.
func (m *Form) Label(column *kit.Rect, c Control) kit.Rect {
	r := column.CutTop(23).Inset(4, 0).Moved(0, -1)
	m.Frame.Text(m.Frame.Say(c.Label), r, kit.Type{Size: 14, Align: kit.Start})
	m.explainControl(r, c)
	return r
}

// drawEntry draws a text field, between two buttons if the control has steps.
func (m *Form) drawEntry(r kit.Rect, c Control, icons [2]string) {
	f := m.Frame
	var sides [2]kit.Rect
	if c.Step != nil {
		sides = [2]kit.Rect{r.CutLeft(27), r.CutRight(27)}
		r = r.Inset(3, 0)
	}
	shown := m.word(c, c.Value)
	field := kit.Field{Value: shown, Placeholder: f.Say(c.Placeholder), Centred: c.Step != nil, Refused: m.refused == c.ID}
	typed, ending := f.Field(c.ID, r, field)
	if ending != kit.NotEnded && typed != shown {
		if c.Word != "" && strings.TrimSpace(typed) == m.word(c, c.Word) {
			typed = c.Word
		}
		m.Take(c, c.Set(typed))
	} else if ending != kit.NotEnded && field.Refused {
		m.ForgetRefusal()
	}
	for i, name := range [2]string{"less", "more"} {
		if c.Step != nil && f.Button(c.ID+"/"+name, sides[i], kit.Button{Icon: icons[i], Quiet: true, Unfocusable: true}) {
			m.Take(c, c.Step(2*i-1))
		}
	}
}

// End follows a control that its screen draws itself.
func (m *Form) End(column *kit.Rect, c Control) {
	if m.refused == c.ID {
		m.Frame.Refusal(column, m.refusal)
	}
}
