package kit

import (
	"image"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

type pad struct {
	Frame
	area TextArea
}

func (p *pad) run(input Input) {
	input.Size, input.DeviceScale, input.Elapsed = image.Pt(900, 600), 1, time.Second
	p.Begin(input)
	p.area.Draw(&p.Frame, "area", Rect{0, 0, 240, 200})
	p.End()
}

func (p *pad) send(step string) {
	if text, isText := strings.CutPrefix(step, ":"); isText {
		p.run(Input{Text: text})
	} else {
		p.run(Input{Keys: []Key{Key(step)}})
	}
}

// padWith has the caret at the very start.
func padWith(text string) *pad {
	p := &pad{}
	p.area.SetText(text)
	p.run(Input{})
	p.run(Input{Pointer: Vec{gutter, 15}, Left: MouseButton{Pressed: true, Released: true}})
	return p
}

func TestTextAreaKeys(t *testing.T) {
	const text = "rules:\n  - ice\nsize: 4x4"
	for script, want := range map[string]string{
		"down|end|enter|:- 炸弹":                "rules:\n  - ice\n  - 炸弹\nsize: 4x4",
		"down|down|end|up|up|down|down|:!":    text + "!",
		"shift+down|ctrl+x|ctrl+end|ctrl+v":   "  - ice\nsize: 4x4rules:\n",
		"down|backspace|tab":                  "rules:    - ice\nsize: 4x4",
		":a|:b|ctrl+z":                        "a" + text,
		":a|:b|ctrl+z|ctrl+z|ctrl+y":          "a" + text,
		"ctrl+a|:one\r\ntwo\x07":              "one\ntwo ",
		"escape|:lost|backspace|enter|ctrl+a": text,
	} {
		p := padWith(text)
		for step := range strings.SplitSeq(script, "|") {
			p.send(step)
		}
		if got := p.area.Text(); got != want {
			t.Errorf("%s gives %q, want %q", script, got, want)
		}
	}
}

func TestATextAreaShowsAllItsTextAndUndoesAllEdits(t *testing.T) {
	steps := rapid.SliceOfN(rapid.SampledFrom([]string{
		":word ", ":很长的一行中文", ":e\u0301", ":\t", ":" + strings.Repeat("x", 50), "enter", "up", "down", "shift+up", "left", "ctrl+right", "home", "shift+end", "backspace", "delete", "ctrl+x", "ctrl+v",
	}), 40, 40)
	for seed := range 30 {
		p := padWith("start\n")
		for _, step := range steps.Example(seed) {
			p.send(step)
			var shown string
			for _, row := range p.area.rows {
				if row.first && row.line > 1 {
					shown += "\n"
				}
				shown += string(p.area.buffer.text[row.start:row.end])
			}
			if shown != p.area.Text() {
				t.Fatalf("seed %d: the rows hold %q of %q", seed, shown, p.area.Text())
			}
		}
		for p.area.CanUndo() {
			p.send("ctrl+z")
		}
		if p.area.Text() != "start\n" {
			t.Fatalf("seed %d: undoing all gives %q", seed, p.area.Text())
		}
	}
}
