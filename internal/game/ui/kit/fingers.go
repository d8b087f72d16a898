package kit

import "slices"

// Touch is a finger on the screen, in device pixels.
type Touch struct {
	ID int
	At Vec
}

// Pinch is what two fingers have done since the last frame, in device pixels.
type Pinch struct {
	// Active holds from when the fingers become a gesture until the last lifts. The press of the
	// first then ends with no release, and whatever it began must be given up.
	Active bool
	// Zoom is a factor about Centre, which has moved by Pan.
	Zoom        float64
	Centre, Pan Vec
}

// tapSlack is how far a finger may stray and still tap, in system units.
const tapSlack = 10

// Fingers tells taps and drags, which it gives as the left button, from pinches. Two fingers
// that overlap without moving are two taps, so two thumbs can take turns.
type Fingers struct {
	// down are in the order in which they landed. The first stands for the mouse once it is pressed.
	down     []finger
	pressed  bool
	pinching bool
	// taps are over, and wait for a frame each.
	taps []Vec
	// missed are those that Tap has added since the last frame.
	missed []Vec
}

type finger struct {
	Touch
	landed Vec
	// spent is set for a finger whose tap has been given, though it is still down.
	spent bool
}

// Tap adds one that began and ended between two frames.
func (f *Fingers) Tap(at Vec) {
	f.missed = append(f.missed, at)
	if !f.pinching {
		f.taps = append(f.taps, at)
	}
}

// Read sets a frame's pointer, left button and pinch from the fingers that are down.
func (f *Fingers) Read(touches []Touch, in *Input) {
	before := slices.Clone(f.down)
	lifted := f.follow(touches)
	in.Touches, in.Taps, in.displaced, f.missed = touches, f.missed, nil, nil
	if len(before)+len(f.down)+len(f.taps) == 0 {
		return
	}
	in.displaced = &Mouse{in.Pointer, in.Left}
	in.Touch, in.Gamepad, in.Left = true, false, MouseButton{}
	strays := func(one finger) bool { return one.At.Sub(one.landed).Length() > tapSlack*max(in.DeviceScale, 1) }
	if len(f.down) >= 2 && slices.ContainsFunc(f.down, strays) {
		f.pinching, f.pressed, f.taps = true, false, nil
	}
	if f.pinching {
		in.Pinch, f.pinching = pinchOf(before, f.down), len(f.down) > 0
		return
	}
	f.tap(before, lifted, in)
}

// follow moves, adds and removes fingers, and gives those that have lifted.
func (f *Fingers) follow(touches []Touch) (lifted []finger) {
	var down []finger
	for _, known := range f.down {
		if i := slices.IndexFunc(touches, func(t Touch) bool { return t.ID == known.ID }); i >= 0 {
			known.Touch = touches[i]
			down = append(down, known)
		} else {
			lifted = append(lifted, known)
		}
	}
	for _, touch := range touches {
		if !slices.ContainsFunc(down, func(known finger) bool { return known.ID == touch.ID }) {
			down = append(down, finger{Touch: touch, landed: touch.At})
		}
	}
	f.down = down
	return lifted
}

func (f *Fingers) tap(before, lifted []finger, in *Input) {
	isLive := func(one finger) bool { return !one.spent }
	lifted = slices.DeleteFunc(lifted, func(one finger) bool { return one.spent })
	var held finger
	if f.pressed {
		held = before[slices.IndexFunc(before, isLive)]
	}
	for _, one := range lifted {
		if !f.pressed || one.ID != held.ID {
			f.taps = append(f.taps, one.At)
		}
	}
	first := slices.IndexFunc(f.down, isLive)
	switch {
	case f.pressed && len(lifted)+len(f.taps) > 0:
		// Taps count in the order in which they began.
		if first >= 0 && f.down[first].ID == held.ID {
			f.down[first].spent = true
		}
		f.pressed, in.Pointer, in.Left.Released = false, held.At, true
	case len(f.taps) > 0:
		in.Pointer, in.Left, f.taps = f.taps[0], MouseButton{Pressed: true, Released: true}, f.taps[1:]
	case first >= 0:
		in.Pointer, in.Left, f.pressed = f.down[first].At, MouseButton{Down: true, Pressed: !f.pressed}, true
	}
}

// pinchOf compares the first two fingers of two frames. One that is left goes on panning.
func pinchOf(before, now []finger) Pinch {
	pinch, count := Pinch{Active: true, Zoom: 1}, min(len(now), 2)
	if count == 0 {
		return pinch
	}
	middle := func(fingers []finger) Vec { return fingers[0].At.Toward(fingers[count-1].At, 0.5) }
	span := func(fingers []finger) float64 { return max(fingers[0].At.Sub(fingers[count-1].At).Length(), 1) }
	pinch.Centre = middle(now)
	if len(before) == len(now) && before[0].ID == now[0].ID && before[count-1].ID == now[count-1].ID {
		pinch.Zoom, pinch.Pan = span(now)/span(before), pinch.Centre.Sub(middle(before))
	}
	return pinch
}

// Strayed reports whether the pointer has gone too far since it was pressed to be a tap.
func (f *Frame) Strayed() bool {
	return f.pointer.Sub(f.pressedAt).Length()*f.Scale > tapSlack*max(f.Input.DeviceScale, 1)
}

// PressedAt is where the left button last came down.
func (f *Frame) PressedAt() Vec { return f.pressedAt }
