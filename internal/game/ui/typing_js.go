package ui

import (
	"encoding/json"
	"image"
	"slices"
	"strings"

	"lianliankan/internal/browser"
	"lianliankan/internal/game/ui/kit"
)

var keyboard = browser.Page.Get("typing")

// typist takes text from the page's own textarea. Ebitengine's takes the focus too late, and
// leaves shortcuts to the browser.
type typist struct {
	field  string
	place  image.Rectangle
	boxes  []image.Rectangle
	events []typedEvent
	// idleFrames counts those in which the page had the keyboard, and no field wanted it.
	idleFrames int
	// press, at pressedAt, waits for what was typed before it.
	press     kit.MouseButton
	pressedAt kit.Vec
}

// typedEvent is one of a key, a text, the keyboard being put away, and a press of the pointer.
type typedEvent struct {
	Key            kit.Key
	Text           string
	Ended, Pressed bool
}

// framesBetweenFields is how long typing waits for a field: one opens a frame or two after a click or a Tab.
const framesBetweenFields = 4

// follow tells the page where the fields are, and which has the keyboard.
func (t *typist) follow(frame *kit.Frame) {
	if boxes := frame.TextBoxes(); !slices.Equal(boxes, t.boxes) {
		t.boxes = boxes
		list := make([]any, len(boxes))
		for i, box := range boxes {
			list[i] = edges(box)
		}
		keyboard.Call("setFields", list)
	}
	field, place := frame.Typing()
	if field != t.field {
		keyboard.Call("restart")
	}
	switch {
	case field != "":
		if field != t.field || place != t.place {
			keyboard.Call("open", edges(place))
		}
		t.idleFrames = 0
	case frame.Input.Left != (kit.MouseButton{}) || !keyboard.Call("isOpen").Bool():
		t.idleFrames = 0
	case t.idleFrames < framesBetweenFields:
		t.idleFrames++
	default:
		keyboard.Call("close")
	}
	t.field, t.place = field, place
}

func edges(r image.Rectangle) []any { return []any{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// read adds to a frame's input as much of what was typed as one frame takes in the right order.
func (t *typist) read(in *kit.Input) {
	var news struct {
		Events    []typedEvent
		Composing string
	}
	if taken := keyboard.Call("take"); taken.Truthy() && json.Unmarshal([]byte(taken.String()), &news) == nil {
		t.events = append(t.events, news.Events...)
	}
	if t.press.Pressed {
		in.Left.Pressed, in.Left.Released, in.Pointer = true, in.Left.Released || t.press.Released, t.pressedAt
		t.press = kit.MouseButton{}
	}
	switch {
	case t.field != "":
		reachedPress := t.feedField(in)
		if len(t.events) == 0 {
			in.Composing = news.Composing
		}
		if in.Left.Pressed && !reachedPress && slices.ContainsFunc(t.events, func(e typedEvent) bool { return e.Pressed }) {
			t.press, t.pressedAt, in.Left = in.Left, in.Pointer, kit.MouseButton{}
		}
	case len(t.events) > 0 && !keyboard.Call("isOpen").Bool():
		for _, event := range t.events {
			if len(event.Text) == 1 {
				event.Key = kit.Key(strings.ToLower(event.Text)) // a shortcut, hard on the heels of Enter
			}
			if event.Key != "" {
				in.Keys = append(in.Keys, event.Key)
			}
		}
		t.events = nil
	}
}

// feedField stops where the order would be lost, as a field takes its keys before its text, and
// after whatever may lead to another field.
func (t *typist) feedField(in *kit.Input) (reachedPress bool) {
	for len(t.events) > 0 && (t.events[0].Key == "" || in.Text == "") {
		event := t.events[0]
		t.events = t.events[1:]
		in.Text, in.TextEnded = in.Text+event.Text, event.Ended
		if event.Key != "" {
			in.Keys = append(in.Keys, event.Key)
		}
		if event.Pressed && in.Left.Pressed {
			return true
		}
		if event.Ended || kit.MayEndTyping(event.Key) {
			break
		}
	}
	return false
}
