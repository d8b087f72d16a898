package kit

import "math"

// Scroll is a view on content that may be taller than it. The wheel, a drag, a flick, the bar,
// Page Up and Page Down move it, and it follows the focus.
type Scroll struct {
	// MouseSelects leaves a drag with the mouse to the content.
	MouseSelects bool
	// Carrying leaves even a finger's drag to the content, which has lifted something.
	Carrying bool

	target, shown float64
	dragFrom      float64
	glide         glide
}

// View draws content of a height within r.
func (s *Scroll) View(f *Frame, id string, r Rect, height float64, draw func(content Rect)) {
	const margin = 8 // room for shadows and focus rings
	most := max(height+2*margin-r.H, 0)
	s.steer(f, id, r, most)
	if s.target < 0 || s.target > most {
		s.target = min(max(s.target, 0), most)
		s.glide.stop()
	}
	s.shown = min(f.Ease("scroll/"+id, s.target, s.target), most)
	if f.held == id || s.glide.speed != 0 {
		s.shown, f.eased["scroll/"+id].value = s.target, s.target
	}
	first := len(f.focus.widgets)
	f.revealed = Rect{}
	f.Clipped(r.Inset(-margin, 0), func() { draw(Rect{r.X, r.Y + margin - s.shown, r.W, height}) })
	for _, widget := range f.focus.widgets[first:] {
		if f.focus.moved && f.Focused(widget.ID) {
			f.reveal(widget.Rect)
		}
	}
	if wanted := f.revealed; !wanted.Empty() {
		top := wanted.Y - r.Y + s.shown
		s.target, f.revealed = min(max(s.target, top+wanted.H+3*margin-r.H), top-3*margin), Rect{}
	}
	if most > 0 {
		s.bar(f, id+"/bar", Rect{r.Right() + 2, r.Y + margin, 14, r.H - 2*margin}, most)
	}
}

// To scrolls so far down the content.
func (s *Scroll) To(offset float64) { s.target = offset }

// By scrolls so much further down.
func (s *Scroll) By(distance float64) { s.target += distance }

func (f *Frame) reveal(r Rect) { f.revealed = r }

func (s *Scroll) steer(f *Frame, id string, r Rect, most float64) {
	const notch, dragStart = 70, 10
	if f.Under(r) {
		s.target -= f.Input.Wheel.Y * notch
	}
	if f.Pressed("pagedown", PadRB) {
		s.target += r.H * 0.8
	} else if f.Pressed("pageup", PadLB) {
		s.target -= r.H * 0.8
	}
	s.catch(f, id, r)
	drag := f.pointer.Sub(f.pressedAt)
	starts := f.Input.Left.Down && f.held != id && f.Active() && r.Has(f.pressedAt) && math.Abs(drag.Y) > max(dragStart, math.Abs(drag.X))
	if starts && most > 0 && !s.Carrying && (f.Input.Touch || !s.MouseSelects) {
		f.held, s.dragFrom = id, s.shown // this takes the press away from the widget under it
	}
	if f.held != id {
		s.target += s.glide.advance(f.Step)
		return
	}
	s.target = s.dragFrom - drag.Y
	if f.Input.Left.Down && f.Input.Touch && !f.Still {
		s.glide.follow(s.target-s.shown, f.Step)
	}
}

// catch ends a glide at any other input. A finger that stops a fast one presses nothing.
func (s *Scroll) catch(f *Frame, id string, r Rect) {
	in := &f.Input
	if !in.Left.Pressed && in.Wheel.Y == 0 && len(in.Keys) == 0 && f.Active() {
		return
	}
	if in.Left.Pressed && s.glide.isFast() && f.Under(r) {
		in.Left.Pressed, f.held, s.dragFrom = false, id, s.shown
	}
	s.glide.stop()
}

func (s *Scroll) bar(f *Frame, id string, track Rect, most float64) {
	length := max(track.H*track.H/(track.H+most), 30)
	use := f.sense(id, track, false, false)
	if use.Held {
		s.target = most * Clamp((f.pointer.Y-track.Y-length/2)/max(track.H-length, 1))
	}
	f.Box(track.Centred(6, track.H), 3, Faded(Black, 0.3))
	f.Box(Rect{track.Centre().X - 3, track.Y + (track.H-length)*s.shown/most, 6, length}, 3, Faded(White, 0.7+0.3*f.Glint(id, use)))
}

// FollowArrows lets the arrow keys scroll content that has no widgets to focus.
func (s *Scroll) FollowArrows(f *Frame) {
	if step, pressed := f.Arrow(); pressed {
		s.target += 60 * step.Y
	}
}

// FollowUpAndDown is FollowArrows for content with a few widgets, among which left and right then move as Tab does.
func (s *Scroll) FollowUpAndDown(f *Frame) {
	if f.Pressed(Right) {
		f.Input.Keys = append(f.Input.Keys, "tab")
	} else if f.Pressed(Left) {
		f.Input.Keys = append(f.Input.Keys, "shift+tab")
	}
	s.FollowArrows(f)
}
