package kit

import (
	"strings"
	"unicode/utf8"

	"lianliankan/internal/i18n"
)

// List is a scrolling column that learns its height by being drawn.
type List struct {
	Scroll
	// Height is that of its rows in the last frame.
	Height float64
}

// Rows has draw cut its rows off the top of a column with no end.
func (l *List) Rows(f *Frame, id string, r Rect, draw func(column *Rect)) {
	l.View(f, id, r, l.Height, func(column Rect) {
		top := column.Y
		draw(&column)
		l.Height = float64(int(column.Y - top + 0.5))
	})
}

// Slots cuts the rows for count things off a column, and gives each one's place.
func Slots(column *Rect, count, across int, height float64) []Rect {
	const between = 4
	places := make([]Rect, count)
	var row Rect
	for i := range places {
		if i%across == 0 {
			row = column.CutTop(height)
			column.CutTop(between)
		}
		places[i] = row.Column(i%across, across, between)
	}
	return places
}

// BodyType is for running text.
var BodyType = Type{Size: 15, Align: Start}

// Heading names the rows that follow it in a column.
func (f *Frame) Heading(column *Rect, text i18n.Message) {
	f.Text(f.Say(text), column.CutTop(24).Inset(2, 0), Type{Size: 13, Bold: true, Align: Start, Colour: f.Faint()})
}

// ListRow draws one line of a list, with a note at its end, and reports whether it was chosen.
func (f *Frame) ListRow(id string, column *Rect, icon, text, note string) bool {
	r := column.CutTop(38).Inset(0, 2)
	use := f.Sense(id, r, true)
	if f.Visible(r) {
		f.Box(r, 9, Faded(f.Colors.Text, 0.08+0.14*f.Glint(id, use)))
		f.FocusRing(use, r.Inset(3, 3), 7)
		r = r.Inset(8, 0)
		f.Icon(icon, r.CutLeft(24), 18, f.OnPanel(f.Colors.Accent))
		r.CutLeft(6)
		t := Type{Size: 13, Align: End, Colour: f.Faint()}
		f.Text(note, r.CutRight(min(f.Width(note, t)+8, r.W/2)), t)
		f.Text(text, r, BodyType)
	}
	return use.Activated
}

// Refusal says, under a control, why its value was not taken. The zero Message takes no room.
func (f *Frame) Refusal(column *Rect, why i18n.Message) {
	if why.IsZero() {
		return
	}
	ground := Blend(f.Colors.Danger, Black, 0.3)
	t := Type{Size: 13, Align: Start, Colour: InkOn(ground)}
	r := column.CutTop(f.ParagraphHeight(f.Sentence(why), t, column.W-16) + 10)
	f.refusal.show(f, why.String(), r)
	f.Box(r, 8, ground)
	r = r.Inset(8, 5)
	f.Paragraph(f.Sentence(why), &r, t)
	column.CutTop(6)
}

// refusal is the last reason that was shown, since when, and the time of its last frame.
type refusal struct {
	text        string
	since, seen float64
}

// show scrolls a new reason into view, with its control.
func (s *refusal) show(f *Frame, text string, r Rect) {
	const control, settling = 44, 0.3 // a list learns its new height a frame late
	if text != s.text || s.seen < f.Now-f.Step-0.001 {
		s.text, s.since = text, f.Now
	}
	s.seen = f.Now
	if f.Now-s.since < settling+2*f.Step {
		f.reveal(Rect{r.X, r.Y - control, r.W, r.H + control})
	}
}

// Sentence is Say with a capital, which messages written to follow a file's name lack.
func (f *Frame) Sentence(message i18n.Message) string {
	text := f.Say(message)
	first, _, _ := strings.Cut(text, " ")
	if text != "" && !strings.ContainsAny(first, ".:") && text[0] < utf8.RuneSelf {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}
