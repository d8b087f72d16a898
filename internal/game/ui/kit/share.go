package kit

import "slices"

// Share is one person's part of the input, where two play at one screen. A finger belongs to
// the share in whose area it landed, so two people's fingers never make a pinch.
type Share struct {
	// Mouse lets the mouse in.
	Mouse bool

	fingers Fingers
	// own says of each finger that is down whether it landed here.
	own       map[int]bool
	last      Input
	pressedAt Vec
	held      string
}

// Lend draws with only a share's fingers and mouse in an area, and some keys, for input.
func (f *Frame) Lend(s *Share, area Rect, keys []Key, draw func()) {
	whole, pointer, pressedAt, held := f.Input, f.pointer, f.pressedAt, f.held
	f.Input = s.read(whole, func(at Vec) bool { return area.Has(at.Times(1 / f.Scale)) })
	f.Input.Keys = slices.Clone(keys)
	f.pointer, f.pressedAt, f.held = f.Input.Pointer.Times(1/f.Scale), s.pressedAt, s.held
	if f.Input.Left.Pressed {
		f.pressedAt, f.held = f.pointer, ""
	}
	draw()
	s.pressedAt, s.held = f.pressedAt, ""
	if f.Input.Left.Down {
		s.held = f.held
	}
	f.Input, f.pointer, f.pressedAt, f.held = whole, pointer, pressedAt, held
}

func (s *Share) read(whole Input, inArea func(Vec) bool) Input {
	in := Input{Size: whole.Size, DeviceScale: whole.DeviceScale, Elapsed: whole.Elapsed, Date: whole.Date, Pointer: Vec{-1, -1}}
	if mouse := whole.Mouse(); s.Mouse && (!whole.Touch || mouse.Left != MouseButton{}) {
		in.Pointer, in.Left = mouse.At, mouse.Left
		if inArea(mouse.At) {
			in.Right, in.Middle, in.Wheel = whole.Right, whole.Middle, whole.Wheel
		}
	} else if s.last.Touch {
		in.Pointer, in.Touch = s.last.Pointer, true
	}
	var touches []Touch
	var own map[int]bool
	for _, touch := range whole.Touches {
		isOwn, known := s.own[touch.ID]
		if own == nil {
			own = map[int]bool{}
		}
		own[touch.ID] = isOwn || !known && inArea(touch.At)
		if own[touch.ID] {
			touches = append(touches, touch)
		}
	}
	s.own = own
	for _, tap := range whole.Taps {
		if inArea(tap) {
			s.fingers.Tap(tap)
		}
	}
	s.fingers.Read(touches, &in)
	s.last = in
	return in
}

// Mouse is the real mouse's place, in device pixels, and its left button.
type Mouse struct {
	At   Vec
	Left MouseButton
}

// Mouse gives the mouse, even while a finger stands in for it.
func (in Input) Mouse() Mouse {
	if in.displaced != nil {
		return *in.displaced
	}
	return Mouse{in.Pointer, in.Left}
}
