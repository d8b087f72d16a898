package kit

import (
	"slices"
	"sort"
	"strings"
)

// Field describes a box for one line of text.
type Field struct {
	Value, Placeholder string
	Centred            bool
	// Eager fields take the keyboard as soon as they have the focus, as the first of a dialog does.
	Eager bool
	// Refused marks a value that was not accepted. What was last typed then stays in the field.
	Refused bool
}

// Ending is how typing in a field came to an end in this frame.
type Ending uint8

// The endings.
const (
	NotEnded  Ending = iota
	Blurred          // by a click elsewhere, Tab, or the like
	Entered          // by Enter
	Cancelled        // by Escape; the text is the field's Value again
)

const fieldPadding = 8

var selectionColour = Colour{R: 90, G: 160, B: 255, A: 120}

// Field draws a text field, and gives its text as typed so far. While it has the keyboard,
// no shortcut sees the keys. Draw it before anything that acts on its value.
func (f *Frame) Field(id string, r Rect, field Field) (text string, ending Ending) {
	t, use := &f.typing, f.senseText(id, r)
	style := Type{Size: min(r.H*0.5, 16), Align: Start, Colour: f.Colors.FieldText}
	inside := r.Inset(fieldPadding, 0)
	text = field.Value
	shown := f.entered.kept(id, field)
	switch clicked := use.Activated && f.Input.Left.Released || f.nextField == id; {
	case t.id == id && t.layer == f.layer:
		ending = t.update(f, inside, style, field, use)
		text = string(t.text)
		if ending == Cancelled {
			text = field.Value
		}
		shown = text
		if ending != NotEnded {
			*t, f.entered = typing{}, entered{id, text, field.Value}
		}
	case t.id != "":
		if use.Activated {
			f.nextField = id // the field that has the keys is drawn later, and ends then
		}
	case clicked || use.Activated, f.Focused(id) && f.focus.moved && f.focus.shown && !f.Input.Gamepad, field.Eager && f.Focused(id) && !f.Input.Left.Down && !f.Input.Touch:
		runes := []rune(shown)
		*t, f.nextField = typing{id: id, layer: f.layer, buffer: buffer{text: runes, caret: len(runes)}}, ""
		f.Focus(id)
		if clicked && !field.Centred && !field.Eager && r.Has(f.pointer) {
			t.moveTo(t.indexAt(f, inside, style), false)
			t.clickedAt, t.clicks = f.Now, 1
		}
	}
	f.fieldGround(r, f.Glint(id, use))
	switch {
	case t.id == id && t.layer == f.layer:
		t.seen, t.rect = true, r
		f.Ring(r.Inset(-1.5, -1.5), 9.5, 3, f.Colors.Accent)
		if len(t.text) == 0 && f.Input.Composing == "" && !field.Centred {
			f.restingText("", inside.Moved(3, 0), style, field)
		}
		f.Clipped(inside.Inset(-2, 0), func() { t.draw(f, inside, style) })
		return text, ending
	case field.Refused:
		f.Ring(r.Inset(-1.5, -1.5), 9.5, 3, f.Colors.Danger)
	}
	f.FocusRing(use, r, 8)
	f.restingText(shown, inside, style, field)
	return text, ending
}

// StartTyping gives a field the keyboard, as soon as it is drawn and no other has it.
func (f *Frame) StartTyping(id string) { f.nextField = id }

// entered is the text with which a field last ended, and the value that it was to replace.
type entered struct{ id, text, replaced string }

// kept gives what a field shows: its value, or the text that was refused in place of that.
func (e *entered) kept(id string, field Field) string {
	if e.id != id {
		return field.Value
	}
	if !field.Refused || field.Value != e.replaced {
		*e = entered{}
		return field.Value
	}
	return e.text
}

func (f *Frame) restingText(text string, inside Rect, style Type, field Field) {
	if text == "" {
		text, style.Colour = field.Placeholder, Faded(style.Colour, 0.55)
	}
	text = shownText([]rune(text))
	if field.Centred {
		style.Align = Centre
		f.Text(text, inside.Inset(-5, 0), style)
		return
	}
	f.Text(f.shortened(text, style, inside.W-1), inside, style)
}

// mostShown is more characters than any field has room for.
const mostShown = 200

func shownText(runes []rune) string {
	return strings.Map(printable, string(runes[:min(len(runes), mostShown)]))
}

func (t *typing) update(f *Frame, inside Rect, style Type, field Field, use Use) Ending {
	for _, key := range t.keys {
		t.press(f, key)
		if key == "ctrl+z" {
			t.text = []rune(field.Value)
			t.anchor, t.caret = 0, len(t.text)
		}
	}
	if f.Input.Text != "" {
		t.insert(f.Input.Text)
	}
	t.first = min(t.first, len(t.text))
	pressedHere := f.Input.Left.Pressed && f.held == t.id
	if pressedHere {
		t.click(f, t.indexAt(f, inside, style))
	} else if use.Held && t.clicks == 1 {
		t.caret = t.indexAt(f, inside, style)
	}
	clickedAway := (f.Input.Left.Pressed || f.Input.Right.Pressed) && !f.Under(t.rect)
	switch {
	case slices.Contains(t.keys, Escape):
		return Cancelled
	case slices.Contains(t.keys, Enter):
		return Entered
	case clickedAway, f.Input.Closing, f.Input.TextEnded, !f.Active(), slices.ContainsFunc(t.keys, func(key Key) bool { return slices.Contains(leavingKeys, key) }):
		if f.Input.Composing != "" {
			t.insert(f.Input.Composing)
		}
		return Blurred
	}
	return NotEnded
}

// indexAt gives the place between characters that is nearest to the pointer.
func (t *typing) indexAt(f *Frame, inside Rect, style Type) int {
	x, visible := f.pointer.X-inside.X, t.text[t.first:]
	if x < -fieldPadding {
		return t.next(t.first, -1, false) // a drag past the edge scrolls
	}
	index := t.first + sort.Search(min(len(visible), mostShown), func(n int) bool {
		return f.Width(shownText(visible[:n]), style)+f.Width(shownText(visible[:n+1]), style) > 2*x
	})
	for t.joined(index) {
		index++
	}
	return index
}

// draw shows the text around the caret. The caret does not blink, so an idle screen is not redrawn.
func (t *typing) draw(f *Frame, inside Rect, style Type) {
	shown, caret := t.text, t.caret
	from, to := t.selection()
	if composing := []rune(f.Input.Composing); len(composing) > 0 {
		shown = slices.Concat(t.text[:from], composing, t.text[to:])
		to = from + len(composing)
		caret = to
	}
	// The view starts no later than it must to show the end, and always holds the caret.
	firstToShow := func(end int) int {
		start := max(end-mostShown, 0)
		return start + sort.Search(end-start, func(n int) bool { return f.Width(shownText(shown[start+n:end]), style) <= inside.W })
	}
	first := max(min(t.first, caret, firstToShow(len(shown))), firstToShow(caret))
	t.first = min(first, len(t.text))
	x := func(index int) float64 { return inside.X + f.Width(shownText(shown[first:max(index, first)]), style) }
	line := inside.Centred(inside.W, style.Size*1.35)
	if marked := (Rect{x(from), line.Y, x(to) - x(from), line.H}); f.Input.Composing != "" {
		f.Box(marked.CutBottom(1.5), 0, style.Colour)
	} else {
		f.Box(marked, 2, selectionColour)
	}
	text := shownText(shown[first:])
	f.Text(text, Rect{inside.X, inside.Y, f.Width(text, style) + 2, inside.H}, style)
	f.Box(Rect{x(caret) - 0.5, line.Y, 1.6, line.H}, 0, style.Colour)
}
