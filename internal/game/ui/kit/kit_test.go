package kit

import (
	"image"
	"testing"
	"time"

	"lianliankan/internal/i18n"
)

func frameOf(f *Frame, input Input, draw func()) {
	input.Size, input.DeviceScale, input.Elapsed = image.Pt(900, 600), 1, time.Second
	f.Begin(input)
	draw()
	f.End()
}

func TestOnlyTheTopLayerTakesInput(t *testing.T) {
	var f Frame
	var pressed []string
	draw := func() {
		for _, layer := range []string{"below", "above"} {
			f.Layer(layer)
			if f.Button(layer, Rect{10, 10, 100, 40}, Button{Label: i18n.Raw(layer), Keys: []Key{"k"}}) {
				pressed = append(pressed, layer)
			}
		}
	}
	frameOf(&f, Input{}, draw)
	frameOf(&f, Input{Pointer: Vec{20, 20}, Left: MouseButton{Pressed: true, Released: true}}, draw)
	frameOf(&f, Input{Keys: []Key{"k"}}, draw)
	frameOf(&f, Input{Keys: []Key{Enter}}, draw)
	if len(pressed) != 3 || pressed[0] != "above" || pressed[1] != "above" || pressed[2] != "above" {
		t.Errorf("pressed %v", pressed)
	}
}

// Only the damage is drawn again, so it must hold every pixel of a changed op.
func TestDamageCoversTextAsItIsRendered(t *testing.T) {
	var f Frame
	for _, text := range []string{"Wj", "连连看", "ÅÉgy", "|"} {
		frameOf(&f, Input{}, func() { f.Text(text, Rect{200, 200, 400, 60}, Type{Size: 40, Bold: true, Edge: Black}) })
		damage := Damage(nil, f.Ops)
		for _, op := range f.Ops {
			bitmap := op.Art.Render()
			drawn := bitmap.Image.Bounds().Add(image.Pt(int(op.Rect.X), int(op.Rect.Y)).Sub(bitmap.Origin))
			if !drawn.In(damage) {
				t.Errorf("%q is drawn in %v, but the damage is %v", text, drawn, damage)
			}
		}
		if same := Damage(f.Ops, f.Ops); !same.Empty() {
			t.Errorf("an unchanged list has the damage %v", same)
		}
	}
}

func TestKeyNamesFollowTheDevice(t *testing.T) {
	var f Frame
	keys := []Key{"alt+shift+←", PadX}
	keyboard := f.KeyName(keys)
	if f.Input.Gamepad = true; keyboard != "Alt+Shift+←" || f.KeyName(keys) != "X" {
		t.Errorf("got %q and %q", keyboard, f.KeyName(keys))
	}
}

func TestAMacMutesWithControl(t *testing.T) {
	defer func(name string) { CommandKey = name }(CommandKey)
	CommandKey = "Cmd"
	var f Frame
	if save, mute := f.KeyName([]Key{"ctrl+s"}), f.KeyName([]Key{MuteKey}); save != "Cmd+S" || mute != "Ctrl+M" {
		t.Errorf("the keys are %s and %s", save, mute)
	}
}
