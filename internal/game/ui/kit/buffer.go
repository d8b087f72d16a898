package kit

import (
	"slices"
	"strings"
	"unicode"
)

// buffer is a text that is being edited.
type buffer struct {
	text []rune
	// The selection runs from anchor to caret.
	caret, anchor int
	clickedAt     float64
	clicks        int
	// lines is set for a TextArea.
	lines bool
}

func (b *buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) moveTo(index int, selecting bool) {
	b.caret = index
	if !selecting {
		b.anchor = index
	}
}

// insert puts text in place of the selection.
func (b *buffer) insert(text string) {
	longest := 1 << 16
	if b.lines {
		longest = 1 << 20
	}
	runes := []rune(strings.Map(func(r rune) rune {
		if b.lines && (r == '\n' || r == '\t') {
			return r
		}
		return printable(r)
	}, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	from, to := b.selection()
	runes = runes[:min(len(runes), max(longest-len(b.text)+to-from, 0))]
	b.text = slices.Replace(b.text, from, to, runes...)
	b.moveTo(from+len(runes), false)
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// joined reports whether the character at an index is one with the one before, as an accent is.
func (b *buffer) joined(index int) bool {
	const joiner = '\u200d'
	return index > 0 && index < len(b.text) && (unicode.IsMark(b.text[index]) || b.text[index] == joiner || b.text[index-1] == joiner)
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// next gives the place one character, or one word, from an index in a direction of -1 or 1.
func (b *buffer) next(index, direction int, byWord bool) int {
	crossed := func() (r rune, exists bool) {
		if i := index + min(direction, 0); i >= 0 && i < len(b.text) {
			return b.text[i], true
		}
		return 0, false
	}
	if !byWord {
		for index = min(max(index+direction, 0), len(b.text)); b.joined(index); {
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
func (b *buffer) press(f *Frame, key Key) {
	name := string(key[strings.LastIndex(string(key), "+")+1:])
	selecting := strings.Contains(string(key), "shift+")
	byWord := strings.HasPrefix(string(key), "ctrl+") || strings.HasPrefix(string(key), "alt+")
	direction := map[string]int{"left": -1, "backspace": -1, "right": 1, "delete": 1}[name]
	from, to := b.selection()
	switch {
	case key == "ctrl+a":
		b.anchor, b.caret = 0, len(b.text)
	case key == "ctrl+c" && from < to:
		f.Copy(string(b.text[from:to]))
	case key == "ctrl+x" && from < to:
		f.Copy(string(b.text[from:to]))
		b.insert("")
	case slices.Contains(pasteKeys, key):
		text := f.ClipboardText()
		if !b.lines {
			text = strings.TrimRight(text, "\r\n")
		}
		if text != "" {
			b.insert(text)
		}
	case name == "home":
		b.moveTo(0, selecting)
	case name == "end":
		b.moveTo(len(b.text), selecting)
	case name == "backspace", name == "delete":
		if from == to {
			b.caret = b.next(b.caret, direction, byWord)
		}
		b.insert("")
	case direction < 0 && from < to && !selecting && !byWord:
		b.moveTo(from, false)
	case direction > 0 && from < to && !selecting && !byWord:
		b.moveTo(to, false)
	case direction != 0:
		b.moveTo(b.next(b.caret, direction, byWord), selecting)
	}
}

// click places the caret, and on a second and third click selects a word and all.
func (b *buffer) click(f *Frame, index int) {
	const doubleClick = 0.4 // seconds
	if from, to := b.selection(); f.Now-b.clickedAt > doubleClick || index < from || index > to {
		b.clicks = 0
	}
	b.clickedAt, b.clicks = f.Now, b.clicks+1
	switch b.clicks {
	case 1:
		b.moveTo(index, f.Input.Shift)
	case 2:
		b.caret = b.next(max(index-1, 0), 1, true)
		b.anchor = b.next(b.caret, -1, true)
	default:
		b.anchor, b.caret = 0, len(b.text)
	}
}
