// Package kit is the widget set of the menus and the editor. It works in immediate mode:
// each frame, screens read Input and describe all that is visible as a list of Ops. It needs
// no window, so tests drive it directly, and a list that has not changed is not drawn again.
package kit

import (
	"math"
	"slices"

	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

// Frame is the state of the interface, and the list being built.
type Frame struct {
	Input    Input
	Language i18n.Language
	// Colors are those of the last SetTheme.
	Colors themes.Colors
	// Still turns animation off.
	Still bool
	// Clicked is called when a widget is used, for its sound.
	Clicked func()
	// Clipboard may be nil.
	Clipboard Clipboard

	// Screen is the window in layout units, each Scale pixels long.
	Screen Rect
	Scale  float64
	// Now and Step are in seconds.
	Now, Step float64
	// Ops is what to draw, in order.
	Ops []Op
	// Hand is set when the pointer is over something that can be clicked.
	Hand bool
	// InDialog is set once a dialog has been drawn in this frame.
	InDialog bool

	pointer, pressedAt Vec
	pointerMoved       bool
	clip               Rect
	opacity            float64
	layer, topLayer    string
	blocks, lastBlocks []Rect
	floating           bool
	held               string
	focus              focus
	eased              map[string]*easedValue
	tip                tooltip
	measures           measures
	typing             typing
	copied             string
	entered            entered
	// nextField was clicked while another had the keys.
	nextField string
	refusal   refusal
	// revealed is what the Scroll that is being drawn should bring into view.
	revealed      Rect
	look, sampled look
}

// Begin starts a frame.
func (f *Frame) Begin(input Input) {
	input.Keys = slices.Clone(input.Keys)
	f.pointerMoved = input.Pointer != f.Input.Pointer
	f.Input, f.Step = input, input.Elapsed.Seconds()
	f.Now += f.Step
	f.Scale = scaleFor(float64(input.Size.X), float64(input.Size.Y), input.DeviceScale)
	f.Screen = Rect{0, 0, float64(input.Size.X) / f.Scale, float64(input.Size.Y) / f.Scale}
	f.pointer = input.Pointer.Times(1 / f.Scale)
	if input.Left.Pressed {
		f.pressedAt, f.held = f.pointer, ""
	}
	f.Ops, f.opacity, f.Hand, f.clip, f.layer = f.Ops[:0], 1, false, f.Screen, ""
	f.blocks, f.lastBlocks, f.InDialog = f.lastBlocks[:0], f.blocks, false
	f.focus.begin(f)
	f.typing.begin(f)
}

// End finishes a frame.
func (f *Frame) End() {
	f.focus.end(f)
	f.drawTooltip()
	f.topLayer = f.layer
	if !f.Input.Left.Down {
		f.held = ""
	}
	for id, value := range f.eased {
		if value.seen != f.Now {
			delete(f.eased, id)
		}
	}
}

// scaleFor sizes the interface with the window, but less than in proportion, so that a
// large window gives its room to the board and a small one stays readable.
func scaleFor(width, height, device float64) float64 {
	device = max(device, 0.5)
	fit := min(width/900, height/600) / device
	if height > width {
		fit = min(width/430, height/740) / device
	}
	if fit > 1 {
		fit = 1 + (fit-1)*0.7
	}
	smallest := min(0.78, width/device/400, height/device/460)
	return max(fit, smallest, 0.05) * device
}

// Narrow reports whether the window is too narrow for things to stand side by side.
func (f *Frame) Narrow() bool { return f.Screen.W < 700 }

// Pixels gives a length as a whole number of pixels.
func (f *Frame) Pixels(length float64) int { return int(math.Round(length * f.Scale)) }

// Points gives a length in the system's units, such as a browser's CSS pixels.
func (f *Frame) Points(length float64) float64 {
	return length * f.Scale / max(f.Input.DeviceScale, 0.5)
}

// Say gives a message in the player's language.
func (f *Frame) Say(message i18n.Message) string { return message.In(f.Language) }

// Layer starts a screen or a dialog. Only the last one of a frame takes input.
func (f *Frame) Layer(name string) { f.layer = name }

// Active reports whether the present layer takes input.
func (f *Frame) Active() bool { return f.layer == f.topLayer }

// Float draws something over the layers that takes the pointer within r, and leaves them
// the rest of the input.
func (f *Frame) Float(r Rect, draw func()) {
	f.blocks, f.floating = append(f.blocks, r), true
	draw()
	f.floating = false
}

// Clipped draws within r alone.
func (f *Frame) Clipped(r Rect, draw func()) {
	outer := f.clip
	f.clip = r.Within(outer)
	draw()
	f.clip = outer
}

// Translucent draws with less opacity, from 0 to 1.
func (f *Frame) Translucent(opacity float64, draw func()) {
	outer := f.opacity
	f.opacity *= Clamp(opacity)
	draw()
	f.opacity = outer
}

// Visible reports whether any of r would be seen.
func (f *Frame) Visible(r Rect) bool { return !r.Within(f.clip).Empty() }

// Pointer is where the mouse or finger is.
func (f *Frame) Pointer() Vec { return f.pointer }

// PointerMoved reports whether the pointer has moved since the last frame.
func (f *Frame) PointerMoved() bool { return f.pointerMoved }

// Under reports whether the pointer is in r, with nothing in the way.
func (f *Frame) Under(r Rect) bool {
	if !r.Has(f.pointer) || !f.clip.Has(f.pointer) {
		return false
	}
	return f.floating || f.Active() && !slices.ContainsFunc(f.lastBlocks, func(block Rect) bool { return block.Has(f.pointer) })
}

// Pressed reports whether one of the keys was pressed, and uses that press up.
func (f *Frame) Pressed(keys ...Key) bool { return f.Active() && f.PressedAnywhere(keys...) }

// PressedAnywhere is Pressed for keys that work under any dialog.
func (f *Frame) PressedAnywhere(keys ...Key) bool {
	index := slices.IndexFunc(f.Input.Keys, func(key Key) bool { return slices.Contains(keys, key) })
	if index >= 0 {
		f.Input.Keys = slices.Delete(f.Input.Keys, index, index+1)
	}
	return index >= 0
}

// Arrow gives the step of an arrow key that was pressed, and uses that press up.
func (f *Frame) Arrow() (step Vec, pressed bool) {
	for i, key := range [4]Key{Right, Down, Left, Up} {
		if f.Pressed(key) {
			return [4]Vec{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[i], true
		}
	}
	return step, false
}
