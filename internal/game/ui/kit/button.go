package kit

import (
	"slices"

	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
)

// Button describes a button. It needs a label, an icon or both.
type Button struct {
	Label i18n.Message
	Icon  string
	// Picture, if not nil, draws in place of a Stacked button's icon.
	Picture func(r Rect, ink Colour)
	// Primary is for the likeliest choice, or the chosen one of a set. Quiet buttons lie flat on a panel.
	Primary, Quiet bool
	Disabled       bool
	// Stacked puts the icon above the label.
	Stacked bool
	// Keys press the button from anywhere in its layer.
	Keys []Key
	// ShowsKey writes the first key on the button; otherwise it is in the tooltip.
	ShowsKey bool
	// Count is shown on a badge.
	Count string
	Tip   i18n.Message
	// Unfocusable leaves the arrow keys to the screen.
	Unfocusable bool
}

// Button draws a button, and reports whether it was pressed.
func (f *Frame) Button(id string, r Rect, b Button) bool {
	var use Use
	if !b.Disabled {
		use = f.sense(id, r, !b.Unfocusable, !slices.Contains(b.Keys, Escape))
		use.Activated = use.Activated || f.Pressed(b.Keys...)
	}
	radius := min(r.H*0.3, 16)
	face, part := r, skin.Button
	if b.Primary {
		part = skin.PrimaryButton
	}
	_, ink := f.ground(part)
	switch {
	case b.Disabled:
		// Flat, so that it does not rely on colour alone.
		ink = Faded(f.Colors.Text, 0.45)
		f.Box(r, radius, Faded(Blend(f.Colors.Panel, f.Colors.Text, 0.06), 0.85))
	case b.Quiet && !b.Primary:
		ink = f.Colors.Text
		f.Box(r, radius, Faded(ink, 0.1+0.12*f.Glint(id, use)))
		f.outline(r, radius)
	default:
		face = f.raisedPart(part, id, r, radius, use)
	}
	f.buttonContent(face, b, ink)
	if b.Count != "" {
		f.Badge(b.Count, Vec{face.Right() - 7, face.Y + 6}, 22)
	}
	f.FocusRing(use, r, radius)
	if tip := f.Say(b.Tip); tip != "" {
		if key := f.KeyName(b.Keys); key != "" {
			tip += "  (" + key + ")"
		}
		f.Tooltip(id, r, tip, use)
	}
	return use.Activated
}

// Glint rises to 1 while a widget is hovered or has the keys.
func (f *Frame) Glint(id string, use Use) float64 {
	if use.Hovered || use.Ringed {
		return f.Ease("glint/"+id, 0, 1)
	}
	return f.Ease("glint/"+id, 0, 0)
}

// raised draws a slab that lifts under the pointer and sinks when pressed, and gives its face.
func (f *Frame) raised(id string, r Rect, radius float64, ground Colour, use Use) Rect {
	depth := min(r.H*0.09, 5)
	glint := f.Glint(id, use)
	face := Rect{r.X, r.Y - 1.5*glint, r.W, r.H - depth}
	if use.Held {
		face.Y = r.Y + depth*0.7
	}
	side := Blend(ground, Colour{R: 130, G: 60, B: 10, A: 255}, 0.45)
	light := sheen(ground)
	if light < 1 {
		side = Blend(ground, Black, 0.5)
	}
	f.Glow(r.Moved(0, 2), radius, 4, Faded(Black, 0.28))
	f.Box(Rect{r.X, face.Y + 2, r.W, r.Bottom() - face.Y - 2}, radius, side)
	f.Gradient(face, radius, Blend(ground, White, light*(0.35+0.3*glint)), Blend(Blend(ground, side, 0.14), White, light*0.25*glint))
	f.Ring(face, radius, 1.5, Faded(White, 0.15+0.4*light))
	return face
}

func (f *Frame) buttonContent(face Rect, b Button, ink Colour) {
	label, key := f.Say(b.Label), ""
	if b.ShowsKey && !f.Input.Touch {
		key = f.KeyName(b.Keys)
	}
	keyType := Type{Size: 11, Bold: true, Colour: f.Softened(ink, 0.7)}
	if b.Stacked {
		inside := face.Inset(4, 5)
		if key != "" {
			f.Text(key, inside.CutBottom(13), keyType)
		}
		f.Text(label, inside.CutBottom(18), Type{Size: 14, Bold: true, Colour: ink})
		if side := min(inside.H+4, 40); b.Picture != nil {
			b.Picture(inside.Centred(side, side), ink)
		} else {
			f.Icon(b.Icon, inside, min(inside.H-2, 32), ink)
		}
		return
	}
	t := Type{Size: min(max(face.H*0.44, min(face.H*0.56, 14)), 24), Bold: true, Colour: ink, Align: Start}
	if label == "" {
		f.Icon(b.Icon, face, min(face.W, face.H)*0.6, ink)
		return
	}
	inside := face.Inset(min(face.H*0.25, 12), 0)
	if key != "" {
		keycap := inside.CutRight(f.Width(key, keyType) + 12)
		f.Box(keycap.Centred(keycap.W, 19), 5, Faded(ink, 0.14))
		f.Text(key, keycap, keyType)
		inside.CutRight(4)
	}
	iconWidth := 0.0
	if b.Icon != "" {
		iconWidth = t.Size * 1.55
	}
	inside = inside.Centred(min(iconWidth+f.Width(label, t), inside.W), inside.H)
	if b.Icon != "" {
		f.Icon(b.Icon, inside.CutLeft(iconWidth).Moved(-t.Size*0.2, 0), t.Size*1.15, ink)
	}
	f.Text(label, inside, t)
}

// Badge draws a short text on a small disc of this height.
func (f *Frame) Badge(text string, centre Vec, height float64) {
	t := Type{Size: height * 0.62, Bold: true, Colour: InkOn(Blend(f.Colors.Danger, Black, 0.05))}
	r := Around(centre, max(f.Width(text, t)+height*0.45, height), height)
	f.Box(r, height/2, White)
	f.Gradient(r.Inset(height/14, height/14), height/2, Blend(f.Colors.Danger, White, 0.1), Blend(f.Colors.Danger, Black, 0.2))
	f.Text(text, r, t)
}
