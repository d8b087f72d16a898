package kit

import (
	"image"
	"time"
)

// Input is all that a frame knows of the world outside.
type Input struct {
	// Size and Pointer are in device pixels, of which DeviceScale make a system unit.
	Size        image.Point
	Pointer     Vec
	DeviceScale float64
	Elapsed     time.Duration
	Date        time.Time

	Left, Right, Middle MouseButton
	// Touch is set when the pointer is a finger, which does not hover.
	Touch bool
	Pinch Pinch
	// Wheel is in notches; positive Y scrolls up.
	Wheel Vec
	// Keys were pressed or repeated in this frame.
	Keys             []Key
	Ctrl, Shift, Alt bool
	// Text was typed in this frame, and Composing is what an input method has not yet confirmed.
	// TextEnded is set when an on-screen keyboard is put away. They come only while Frame.Typing.
	Text, Composing string
	TextEnded       bool
	// Gamepad is set while a gamepad is what the player last used.
	Gamepad bool

	// Sides, Touches and Taps tell two people's input apart. Sides has the presses of each half of the
	// keyboard with one gamepad's, all named as a gamepad's. Taps began and ended since the last frame.
	Sides     [2][]Key
	Touches   []Touch
	Taps      []Vec
	displaced *Mouse

	Unfocused bool
	// Closing is set when the window's close button was pressed.
	Closing bool
	// Dropped are the paths of files dropped on the window.
	Dropped []string
}

// MouseButton may be both pressed and released within one frame.
type MouseButton struct{ Down, Pressed, Released bool }

// Key names a key press in lower case, after any of "ctrl+", "alt+" and "shift+" in that
// order: "h", "f3", "ctrl+shift+z". On macOS, Cmd is ctrl.
type Key string

// Keys with a meaning in every screen. A gamepad's pad, A and B arrive as these too.
const (
	Up     Key = "up"
	Down   Key = "down"
	Left   Key = "left"
	Right  Key = "right"
	Enter  Key = "enter"
	Space  Key = "space"
	Escape Key = "escape"
)

// The other buttons of a gamepad.
const (
	PadX     Key = "pad-x"
	PadY     Key = "pad-y"
	PadLB    Key = "pad-lb"
	PadRB    Key = "pad-rb"
	PadStart Key = "pad-start"
	PadBack  Key = "pad-back"
)
