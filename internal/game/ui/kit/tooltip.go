package kit

type tooltip struct {
	id, text    string
	anchor      Rect
	since, seen float64
}

// Tooltip explains a widget once the pointer or the focus has rested on it.
func (f *Frame) Tooltip(id string, anchor Rect, text string, use Use) {
	if f.Input.Left.Down || !use.Ringed && (f.Input.Touch || !f.Under(anchor)) {
		return
	}
	if f.tip.seen == f.Now && !f.Under(anchor) {
		return
	}
	if f.tip.id != id {
		f.tip.since = f.Now
	}
	f.tip.id, f.tip.text, f.tip.anchor, f.tip.seen = id, text, anchor, f.Now
}

func (f *Frame) drawTooltip() {
	const delay, widest = 0.4, 320
	if f.tip.seen != f.Now {
		f.tip = tooltip{}
	}
	// It would cover the text being typed, or the reason why that was refused.
	busy := f.typing.id != "" || f.refusal.text != "" && f.refusal.seen == f.Now
	if f.tip.id == "" || f.Now-f.tip.since < delay || busy {
		return
	}
	t := Type{Size: 13, Colour: Cream}
	width := min(f.Width(f.tip.text, t)+2, widest)
	r := Rect{f.tip.anchor.Centre().X - width/2 - 9, f.tip.anchor.Bottom() + 8, width + 18, f.ParagraphHeight(f.tip.text, t, width) + 10}
	if r.Bottom() > f.Screen.H-4 {
		r.Y = f.tip.anchor.Y - 8 - r.H
	}
	r.X = max(min(r.X, f.Screen.W-r.W-4), 4)
	f.Box(r, 8, f.Softened(Black, 0.88))
	f.outline(r, 8)
	inside := r.Inset(9, 5)
	f.Paragraph(f.tip.text, &inside, t)
}
