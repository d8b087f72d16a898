package kit

import (
	"errors"
	"image"
	"strings"
	"testing"
	"time"
)

// desk is a field over a button that has the shortcut B.
type desk struct {
	Frame
	value, text string
	shortcuts   int
}

var deskField = Rect{10, 10, 300, 32}

func (d *desk) run(input Input) {
	input.Size, input.DeviceScale, input.Elapsed = image.Pt(900, 600), 1, 20*time.Millisecond
	d.Colors.FieldText = Brown
	d.Begin(input)
	var ending Ending
	if d.text, ending = d.Field("field", deskField, Field{Value: d.value}); ending != NotEnded {
		d.value = d.text
	}
	if d.Button("button", Rect{10, 100, 100, 40}, Button{Icon: "play", Keys: []Key{"b", "ctrl+s"}}) {
		d.shortcuts++
	}
	d.End()
}

func (d *desk) tap(x, y float64) {
	d.run(Input{Pointer: Vec{x, y}, Left: MouseButton{Pressed: true, Released: true}})
}

// send takes keys, and text after a colon, all separated by bars.
func (d *desk) send(script string) {
	for step := range strings.SplitSeq(script, "|") {
		if text, isText := strings.CutPrefix(step, ":"); isText {
			d.run(Input{Text: text})
		} else {
			d.run(Input{Keys: []Key{Key(step)}})
		}
	}
}

func typingIn(value string) *desk {
	d := &desk{value: value}
	d.run(Input{})
	d.tap(300, 20)
	return d
}

func TestFieldKeys(t *testing.T) {
	for script, want := range map[string]string{
		":!|enter":                                      "one two three!",
		":!|escape":                                     "one two three",
		":!|ctrl+z|enter":                               "one two three",
		"backspace|home|delete|tab":                     "ne two thre",
		"ctrl+left|ctrl+left|:2 |enter":                 "one 2 two three",
		"ctrl+backspace|enter":                          "one two ",
		"home|ctrl+delete|enter":                        " two three",
		"ctrl+shift+left|:三|enter":                      "one two 三",
		"shift+home|left|:>|enter":                      ">one two three",
		"home|ctrl+shift+right|ctrl+x|end|ctrl+v|enter": " two threeone",
		"ctrl+a|:a\r\nb\tc|enter":                       "a b c",
		"ctrl+a|:xe\u0301|backspace|enter":              "x",
		"ctrl+a|delete|backspace|left|ctrl+right|enter": "",
	} {
		d := typingIn("one two three")
		d.send(script)
		if d.value != want {
			t.Errorf("%s gives %q, want %q", script, d.value, want)
		}
	}
}

func TestTypingTriggersNoShortcutButSave(t *testing.T) {
	d := typingIn("")
	d.run(Input{Keys: []Key{"b"}, Text: "b"})
	if d.shortcuts != 0 {
		t.Error("typing b pressed the button")
	}
	d.send("ctrl+s")
	if d.shortcuts != 1 || d.value != "b" {
		t.Errorf("Ctrl+S left %q, after %d presses", d.value, d.shortcuts)
	}
	d.send("b")
	if d.shortcuts != 2 {
		t.Error("the shortcut did not come back")
	}
}

func TestFieldMouse(t *testing.T) {
	d := typingIn("one two three")
	x := func(text string) float64 { return deskField.X + fieldPadding + d.Width(text, Type{Size: 16}) }
	d.tap(x("one t"), 20)
	d.tap(x("one t"), 20)
	d.send(":2")
	d.run(Input{Pointer: Vec{x(""), 20}, Left: MouseButton{Down: true, Pressed: true}})
	d.run(Input{Pointer: Vec{x("one"), 20}, Left: MouseButton{Down: true}})
	d.send(":1")
	d.tap(500, 500)
	if d.value != "1 2 three" {
		t.Errorf("a double click, a drag and a click away give %q", d.value)
	}
}

func TestACompositionIsShownButNotTaken(t *testing.T) {
	d := typingIn("a")
	d.run(Input{Composing: "bing"})
	shown := false
	for _, op := range d.Ops {
		art, _ := op.Art.(TextArt)
		shown = shown || art.Text == "abing"
	}
	if id, place := d.Typing(); !shown || d.text != "a" || id != "field" || place != image.Rect(10, 10, 310, 42) {
		t.Errorf("shown %t, text %q, in %q at %v", shown, d.text, id, place)
	}
	d.send(":冰|enter")
	if d.value != "a冰" {
		t.Errorf("the value is %q", d.value)
	}
}

type fakeClipboard struct {
	text string
	err  error
}

func (c *fakeClipboard) Read() (string, error) { return c.text, c.err }

func (c *fakeClipboard) Write(string) error { return c.err }

func TestPasteFallsBackOnTheGamesOwnCopy(t *testing.T) {
	for want, clipboard := range map[string]*fakeClipboard{"absystem": {text: "system\n"}, "abab": {err: errors.New("none")}} {
		d := typingIn("ab")
		d.Clipboard = clipboard
		d.send("ctrl+a|ctrl+c|end|ctrl+v|enter")
		if d.value != want {
			t.Errorf("pasted %q, want %q", d.value, want)
		}
	}
}

func TestTheCaretStaysInViewInALongText(t *testing.T) {
	d := typingIn(strings.Repeat("long 长 ", 500))
	for _, key := range []string{"end", "home", "ctrl+right"} {
		d.send(key)
		found := false
		for _, op := range d.Ops {
			found = found || op.Top == Brown && op.Placement == Sliced && op.Rect.W <= 2 && deskField.Has(op.Rect.Centre())
		}
		if !found {
			t.Errorf("no caret after %s", key)
		}
	}
}

func TestOneTapGoesFromAFieldToAnEarlierOne(t *testing.T) {
	var f Frame
	values := map[string]string{}
	run := func(input Input) {
		input.Size, input.DeviceScale = image.Pt(900, 600), 1
		f.Begin(input)
		for i, id := range []string{"upper", "lower"} {
			if text, ending := f.Field(id, deskField.Moved(0, 50*float64(i)), Field{Value: values[id]}); ending != NotEnded {
				values[id] = text
			}
		}
		f.End()
	}
	tap := MouseButton{Pressed: true, Released: true}
	for _, input := range []Input{{}, {Pointer: Vec{20, 70}, Left: tap}, {Text: "b"}, {Pointer: Vec{20, 20}, Left: tap}, {}, {Text: "a"}, {Keys: []Key{Enter}}} {
		run(input)
	}
	if values["upper"] != "a" || values["lower"] != "b" {
		t.Errorf("the fields hold %v", values)
	}
}
