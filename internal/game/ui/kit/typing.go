package kit

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// Clipboard is the system's. Where it fails, text is still copied within the game.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// typing is the one text field that has the keyboard.
type typing struct {
	id, layer string
	text      []rune
	// The selection runs from anchor to caret, and first is the first character in view.
	caret, anchor, first int
	keys                 []Key
	rect                 Rect
	seen                 bool
	clickedAt            float64
	clicks               int
	// lines is set for a TextArea.
	lines bool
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

func (t *typing) selection() (from, to int) { return min(t.caret, t.anchor), max(t.caret, t.anchor) }

func (t *typing) moveTo(index int, selecting bool) {
	t.caret = index
	if !selecting {
		t.anchor = index
	}
}

// insert puts text in place of the selection.
func (t *typing) insert(text string) {
	longest := 1 << 16
	if t.lines {
		longest = 1 << 20
	}
	runes := []rune(strings.Map(func(r rune) rune {
		if t.lines && (r == '\n' || r == '\t') {
			return r
		}
		return printable(r)
	}, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	from, to := t.selection()
	runes = runes[:min(len(runes), max(longest-len(t.text)+to-from, 0))]
	t.text = slices.Replace(t.text, from, to, runes...)
	t.moveTo(from+len(runes), false)
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// joined reports whether the character at an index is one with the one before, as an accent is.
func (t *typing) joined(index int) bool {
	const joiner = '\u200d'
	return index > 0 && index < len(t.text) && (unicode.IsMark(t.text[index]) || t.text[index] == joiner || t.text[index-1] == joiner)
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// next gives the place one character, or one word, from an index in a direction of -1 or 1.
func (t *typing) next(index, direction int, byWord bool) int {
	crossed := func() (r rune, exists bool) {
		if i := index + min(direction, 0); i >= 0 && i < len(t.text) {
			return t.text[i], true
		}
		return 0, false
	}
	if !byWord {
		for index = min(max(index+direction, 0), len(t.text)); t.joined(index); {
			index += direction
		}
		return index
	}
	for _, wanted := range [2]bool{false, true} {
		for r, exists := crossed(); exists && inWord(r) == wanted; r, exists = crossed() {
			index += direction
		}
	}
	return index
}

// press acts on a key that moves the caret or changes the text.
func (t *typing) press(f *Frame, key Key) {
	name := string(key[strings.LastIndex(string(key), "+")+1:])
	selecting := strings.Contains(string(key), "shift+")
	byWord := strings.HasPrefix(string(key), "ctrl+") || strings.HasPrefix(string(key), "alt+")
	direction := map[string]int{"left": -1, "backspace": -1, "right": 1, "delete": 1}[name]
	from, to := t.selection()
	switch {
	case key == "ctrl+a":
		t.anchor, t.caret = 0, len(t.text)
	case key == "ctrl+c" && from < to:
		f.Copy(string(t.text[from:to]))
	case key == "ctrl+x" && from < to:
		f.Copy(string(t.text[from:to]))
		t.insert("")
	case slices.Contains(pasteKeys, key):
		text := f.ClipboardText()
		if !t.lines {
			text = strings.TrimRight(text, "\r\n")
		}
		if text != "" {
			t.insert(text)
		}
	case name == "home":
		t.moveTo(0, selecting)
	case name == "end":
		t.moveTo(len(t.text), selecting)
	case name == "backspace", name == "delete":
		if from == to {
			t.caret = t.next(t.caret, direction, byWord)
		}
		t.insert("")
	case direction != 0 && from < to && !selecting && !byWord:
		t.moveTo(map[int]int{-1: from, 1: to}[direction], false)
	case direction != 0:
		t.moveTo(t.next(t.caret, direction, byWord), selecting)
	}
}

// Copy puts text on the clipboard, and reports whether other programs can paste it.
func (f *Frame) Copy(text string) bool {
	f.copied = text
	return f.Clipboard != nil && f.Clipboard.Write(text) == nil
}

var pasteKeys = []Key{"ctrl+v", "shift+insert"}

// Pasted gives the text of a paste in this frame, as it is, and uses that up. Ask before drawing
// the fields, since it takes the paste from the one that has the keyboard too.
func (f *Frame) Pasted() (text string, pasted bool) {
	t := &f.typing
	if index := slices.IndexFunc(t.keys, func(key Key) bool { return slices.Contains(pasteKeys, key) }); index >= 0 && f.Active() {
		t.keys = slices.Delete(t.keys, index, index+1)
	} else if !f.Pressed(pasteKeys...) {
		return "", false
	}
	return f.ClipboardText(), true
}

// ClipboardText is for a Paste button. A browser may ask the user first; if refused, it gives what
// was last copied within the game.
func (f *Frame) ClipboardText() string {
	if f.Clipboard != nil {
		if text, err := f.Clipboard.Read(); err == nil {
			return text
		}
	}
	return f.copied
}
