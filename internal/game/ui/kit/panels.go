package kit

import (
	"lianliankan/internal/skin"
)

// Panel draws the ground of a bar or a dialog.
func (f *Frame) Panel(r Rect, radius float64) {
	if f.Patch(skin.Panel, r, White) {
		return
	}
	f.Glow(r.Moved(0, 3), radius, 7, Faded(Black, 0.3))
	light := Blend(f.Colors.Panel, White, 0.1)
	light.A = f.Colors.Panel.A
	f.Gradient(r, radius, light, f.Colors.Panel)
	f.Ring(r, radius, 1.5, Faded(f.Colors.Text, 0.22))
}

// SolidPanel is a Panel that no background shows through, for small text to read well on.
func (f *Frame) SolidPanel(r Rect, radius float64) {
	f.underPanel(r, radius, Faded(Blend(f.Colors.Panel, Black, 0.15), 0.8))
	f.Panel(r, radius)
}

// underPanel fills what would show through a panel, and keeps within the corners of a theme's image.
func (f *Frame) underPanel(r Rect, radius float64, colour Colour) {
	if patch := f.skin().Patches[skin.Panel]; patch != nil {
		r, radius = r.Inset(float64(patch.Thickness)/2, float64(patch.Thickness)/2), float64(patch.Thickness)/2
	}
	f.Box(r, radius, colour)
}

// Well draws a hollow in a panel.
func (f *Frame) Well(r Rect, radius float64) {
	f.Box(r, radius, f.hollow(0.28))
	f.outline(r, radius)
}

// hollow is the shade of a hollow in a panel: less on a pale one, whose words are dark, and light on a black one.
func (f *Frame) hollow(depth float64) Colour {
	const nearlyBlack = 1.15
	switch {
	case skin.Contrast(Black, f.Colors.Panel) < nearlyBlack:
		return Faded(White, depth*0.4)
	case skin.IsDark(f.Colors.Panel):
		return Faded(Black, depth)
	}
	return Faded(Black, depth*depth*1.4)
}

// outline shows the edge of a flat shape on a panel, in a theme that asks for everything to be strong.
func (f *Frame) outline(r Rect, radius float64) {
	if f.skin().Strong {
		f.Ring(r, radius, 1.5, Faded(f.Colors.Text, 0.6))
	}
}

// Meter draws a hollow bar, filled to a share.
func (f *Frame) Meter(r Rect, share float64, colour Colour) {
	f.Box(r, r.H/2, f.hollow(0.4))
	f.outline(r, r.H/2)
	bar := r.Inset(min(r.H/8, 3), min(r.H/8, 3))
	f.Clipped(Rect{bar.X, bar.Y - 1, bar.W * Clamp(share), bar.H + 2}, func() {
		bar.W = max(bar.W*Clamp(share), bar.H)
		f.Gradient(bar, bar.H/2, Blend(colour, White, 0.35), Blend(colour, Black, 0.08))
		f.Box(Rect{bar.X + bar.H/3, bar.Y + bar.H/8, bar.W - 2*bar.H/3, bar.H / 4}, bar.H/8, Faded(White, 0.35))
	})
}

// Dialog dims the screen, starts a layer, and gives the inside of a panel of up to this size.
func (f *Frame) Dialog(name string, width, height float64) Rect {
	f.Layer(name)
	f.InDialog = true
	shown := f.Ease("dialog/"+name, 0, 1)
	f.Box(f.Screen, 0, Faded(Black, 0.45*shown))
	r := f.Screen.Centred(min(width, f.Screen.W-16), min(height, f.Screen.H-16)).Moved(0, 18*(1-shown))
	solid := f.Colors.Panel
	solid.A = 255
	f.underPanel(r, 22, solid)
	f.Panel(r, 22)
	return r.Inset(22, 18)
}
