package kit

import (
	"image"
	"slices"
)

// typing is the one text field that has the keyboard.
type typing struct {
	id, layer string
	// A TextArea has a buffer of its own, and sets only lines in this one.
	buffer
	// first is the first character in view.
	first int
	keys  []Key
	rect  Rect
	seen  bool
}

// leavingKeys confirm a field and then do what they always do. It keeps all other keys to itself.
// A TextArea lets only commandKeys through.
var (
	leavingKeys = append([]Key{"tab", "shift+tab", Up, Down}, commandKeys...)
	commandKeys = []Key{"ctrl+s", "ctrl+shift+s", "ctrl+q", "f1", "f5", "f11"}
)

// MayEndTyping reports whether a key may take the keyboard from the field that has it.
func MayEndTyping(key Key) bool {
	return key == Enter || key == Escape || slices.Contains(leavingKeys, key)
}

func (t *typing) begin(f *Frame) {
	if !t.seen {
		*t = typing{}
		return
	}
	f.nextField = ""
	t.seen, t.keys = false, slices.Clone(f.Input.Keys)
	passing := leavingKeys
	if t.lines {
		passing = append([]Key{"pageup", "pagedown"}, commandKeys...)
	}
	f.Input.Keys = slices.DeleteFunc(f.Input.Keys, func(key Key) bool { return !slices.Contains(passing, key) })
}

// Typing gives the field that wants text, or "", and its place in pixels for an input method.
func (f *Frame) Typing() (id string, place image.Rectangle) {
	return f.typing.id, f.pixelBox(f.typing.rect)
}

// TextBoxes gives the places, in pixels, where a click would start typing after the last frame.
func (f *Frame) TextBoxes() (boxes []image.Rectangle) {
	for _, widget := range f.focus.widgets {
		if widget.layer == f.layer && !widget.typable.Empty() {
			boxes = append(boxes, f.pixelBox(widget.typable))
		}
	}
	return boxes
}

// senseText is Sense for a widget that takes text.
func (f *Frame) senseText(id string, r Rect) Use {
	hand := f.Hand
	use := f.Sense(id, r, true)
	f.Hand, f.focus.widgets[len(f.focus.widgets)-1].typable = hand, r.Within(f.clip)
	return use
}

func (f *Frame) pixelBox(r Rect) image.Rectangle {
	r = f.inPixels(r)
	return image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))
}
