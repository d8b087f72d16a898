package ui

import (
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lianliankan/internal/game/ui/kit"
)

// inputReader turns Ebitengine's devices into one kit.Input a frame.
type inputReader struct {
	last    kit.Input
	cursor  kit.Vec
	fingers kit.Fingers
	sides   sidesReader
	repeats repeater
}

func (r *inputReader) read(p *page, scale float64) kit.Input {
	now := time.Now()
	in := kit.Input{
		Date: now, DeviceScale: scale, Pointer: r.last.Pointer, Touch: r.last.Touch, Gamepad: r.last.Gamepad,
		Left: mouseButton(ebiten.MouseButtonLeft), Right: mouseButton(ebiten.MouseButtonRight), Middle: mouseButton(ebiten.MouseButtonMiddle),
		Ctrl:  ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		Unfocused: !ebiten.IsFocused(), Closing: ebiten.IsWindowBeingClosed(),
	}
	if !r.last.Date.IsZero() {
		in.Elapsed = now.Sub(r.last.Date)
	}
	in.Wheel.X, in.Wheel.Y = ebiten.Wheel()
	if inBrowser {
		in.Wheel = in.Wheel.Times(0.01) // it counts pixels, not notches
	}
	if cursor := cursorPosition(); cursor != r.cursor || in.Left.Pressed {
		r.cursor, in.Pointer, in.Touch, in.Gamepad = cursor, p.inPixels(cursor), false, false
	}
	down := touches()
	for _, tap := range p.missedTaps(down) {
		r.fingers.Tap(p.inPixels(tap))
	}
	for i := range down {
		down[i].At = p.inPixels(down[i].At)
	}
	r.fingers.Read(down, &in)
	held := map[kit.Key]bool{}
	r.readKeyboard(&in, held)
	if len(in.Keys) > 0 {
		in.Touch, in.Gamepad = false, false
	}
	typed := len(in.Keys)
	r.readGamepads(&in, held)
	if len(in.Keys) > typed {
		in.Touch, in.Gamepad = false, true
	}
	const repeatDelay = 350 * time.Millisecond
	_, repeated := r.repeats.follow(held, now, repeatDelay)
	in.Keys = append(in.Keys, repeated...)
	r.sides.read(&in)
	r.last = in
	return in
}

// cursorPosition rounds off what the presenter's changes of size do to the last digits.
func cursorPosition() kit.Vec {
	const steps = 1024
	x, y := ebiten.CursorPositionF()
	return kit.Vec{X: math.Round(x*steps) / steps, Y: math.Round(y*steps) / steps}
}

func mouseButton(button ebiten.MouseButton) kit.MouseButton {
	state := kit.MouseButton{Pressed: inpututil.IsMouseButtonJustPressed(button), Released: inpututil.IsMouseButtonJustReleased(button)}
	state.Down = ebiten.IsMouseButtonPressed(button) && !state.Released
	return state
}

func touches() []kit.Touch {
	var down []kit.Touch
	for _, id := range ebiten.AppendTouchIDs(nil) {
		x, y := ebiten.TouchPositionF(id)
		down = append(down, kit.Touch{ID: int(id), At: kit.Vec{X: x, Y: y}})
	}
	return down
}

var keyAliases = strings.NewReplacer("arrow", "", "digit", "", "numpadadd", "equal", "numpadsubtract", "minus", "numpad", "")

// keyName gives letters as the keyboard's layout has them, so that Ctrl+Z is where it is printed.
func keyName(key ebiten.Key, in *kit.Input) kit.Key {
	name := ebiten.KeyName(key)
	if len(name) != 1 || name[0] < 'a' || name[0] > 'z' {
		name = keyAliases.Replace(strings.ToLower(key.String()))
	}
	if in.Shift {
		name = "shift+" + name
	}
	if in.Alt {
		name = "alt+" + name
	}
	if in.Ctrl {
		name = "ctrl+" + name
	}
	return kit.Key(name)
}

func (r *inputReader) readKeyboard(in *kit.Input, held map[kit.Key]bool) {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		in.Keys = append(in.Keys, keyName(key, in))
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		switch key {
		case ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
			ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyTab, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyZ, ebiten.KeyY:
			held[keyName(key, in)] = true
		}
	}
}
