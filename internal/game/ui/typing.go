//go:build !js

package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"lianliankan/internal/game/ui/kit"
)

// typist takes text from the system's input method while a field wants it.
type typist struct {
	composer textinput.Composer
	field    string
	place    image.Rectangle
	// typed and ended wait for the next frame; composing is what is not yet confirmed.
	typed, composing string
	ended, failed    bool
}

// follow opens the input method for the field that a frame left with the keyboard, or closes it.
func (t *typist) follow(frame *kit.Frame) {
	field, place := frame.Typing()
	t.place = place
	if field == t.field {
		return
	}
	t.composer.Cancel()
	t.field, t.typed, t.composing, t.ended = field, "", "", false
	t.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: t.place} }
	t.composer.OnComposition = func(c *textinput.Composition) { t.composing = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { t.typed += c.Text() }
	t.composer.OnEndByUser = func() { t.ended = true }
	if field != "" {
		t.poll() // now, so that the very next key is heard
		t.typed = ""
	}
}

func (t *typist) poll() (handled bool) {
	if t.failed {
		t.typed += string(ebiten.AppendInputChars(nil))
		return false
	}
	handled, err := t.composer.Update()
	t.failed = err != nil
	return handled
}

// read adds the text to a frame's input, and takes out the keys that steered a composition.
func (t *typist) read(in *kit.Input) {
	if t.field == "" {
		return
	}
	wasComposing := t.composing != ""
	if t.poll() && (wasComposing || t.composing != "") {
		in.Keys = nil
	}
	in.Text, in.Composing, in.TextEnded = t.typed, t.composing, t.ended
	t.typed, t.ended = "", false
}
