package kit

import (
	"slices"
)

// Clipboard is the system's. Where it fails, text is still copied within the game.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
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
