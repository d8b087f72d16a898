package kit

import (
	"math"

	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
)

// FormRow draws a row of a form with its label, and gives the room for its control.
func (f *Frame) FormRow(id string, r Rect, label i18n.Message, use Use, controlWidth float64) Rect {
	f.Box(r, 10, Faded(f.Colors.Text, 0.07+0.08*f.Glint(id, use)))
	f.FocusRing(use, r.Inset(2, 2), 8)
	inside := r.Inset(12, 0)
	control := inside.CutRight(min(controlWidth, inside.W*0.62))
	inside.CutRight(6)
	f.Text(f.Say(label), inside, Type{Size: min(r.H*0.42, 17), Align: Start})
	return control
}

// Toggle draws a switch, and reports whether it was flipped.
func (f *Frame) Toggle(id string, r Rect, label i18n.Message, on *bool) bool {
	use := f.Sense(id, r, true)
	if use.Activated {
		*on = !*on
	}
	height := min(r.H-10, 26)
	track := f.FormRow(id, r, label, use, 2*height).Centred(2*height, height)
	target := 0.0
	if *on {
		target = 1
	}
	slid := f.Ease("switch/"+id, target, target)
	f.Box(track, height/2, Blend(f.hollow(0.45), f.Colors.Accent, slid))
	knob := Rect{track.X + height*slid, track.Y, height, height}.Inset(3, 3)
	const leastContrast = 1.5
	paint := White
	if *on && skin.Contrast(White, f.Colors.Accent) < leastContrast {
		paint = f.Colors.AccentText
	}
	f.Box(knob, height/2, paint)
	if *on {
		f.Icon("check", knob, knob.H*0.65, InkOn(paint))
	}
	return use.Activated
}

// Slider draws a share from 0 to 1, and reports whether it was changed.
func (f *Frame) Slider(id string, r Rect, label i18n.Message, share *float64) bool {
	const notches = 20
	use := f.Sense(id, r, true)
	control := f.FormRow(id, r, label, use, 220)
	track := control.Inset(10, 0)
	before := *share
	switch {
	case (use.Held || use.Activated && f.Input.Left.Released) && f.pressedAt.X >= control.X:
		*share = math.Round(Clamp((f.pointer.X-track.X)/track.W)*notches) / notches
	case f.Focused(id) && f.Pressed(Left):
		*share = Clamp(math.Round(*share*notches-2) / notches)
	case f.Focused(id) && f.Pressed(Right):
		*share = Clamp(math.Round(*share*notches+2) / notches)
	}
	f.Track(track, *share)
	return *share != before
}

// Track draws a slider's rail, with its knob at a share of it.
func (f *Frame) Track(track Rect, share float64) {
	f.Meter(track.Centred(track.W, 12), share, f.Colors.Accent)
	knob := Around(Vec{track.X + track.W*share, track.Centre().Y}, 22, 22)
	f.Glow(knob.Moved(0, 1), 11, 2, Faded(Black, 0.4))
	f.Box(knob, 11, White)
}

// Stepper draws a value between two arrows, and gives the step asked for: -1, 0 or 1.
func (f *Frame) Stepper(id string, r Rect, label, value i18n.Message) int {
	use := f.Sense(id, r, true)
	control := f.FormRow(id, r, label, use, 220)
	middle := control.Centre().X
	side := min(r.H-8, 30)
	for i, arrow := range [2]Rect{control.CutLeft(side).Centred(side, side), control.CutRight(side).Centred(side, side)} {
		ground := Faded(f.Colors.Text, 0.14)
		if use.Hovered && (f.pointer.X > middle) == (i == 1) && f.pointer.X > control.X-side {
			ground = Faded(f.Colors.Text, 0.3)
		}
		f.Box(arrow, 8, ground)
		f.Icon([2]string{"back", "next"}[i], arrow, side*0.55, f.Colors.Text)
	}
	f.Text(f.Say(value), control.Inset(3, 0), Type{Size: min(r.H*0.42, 17), Bold: true})
	clicked := use.Activated && f.Input.Left.Released
	switch {
	case clicked && f.pointer.X < control.X-side-6:
		return 0
	case clicked && f.pointer.X < middle, f.Focused(id) && f.Pressed(Left):
		return -1
	case use.Activated, f.Focused(id) && f.Pressed(Right):
		return 1
	}
	return 0
}

// Cycle gives the index a step away among count, going round at the ends.
func Cycle(index, step, count int) int { return ((index+step)%count + count) % count }
