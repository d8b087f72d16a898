package studio

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/skin"
	"lianliankan/internal/yamlfile"
)

// hsv is a colour as the picker's controls have it, each from 0 to 1.
type hsv struct{ hue, saturation, value, opacity float64 }

func (c hsv) colour() kit.Colour {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+c.hue*6, 6)
		return uint8(math.Round(255 * c.value * (1 - c.saturation*kit.Clamp(min(k, 4-k)))))
	}
	return kit.Colour{R: channel(5), G: channel(3), B: channel(1), A: uint8(math.Round(255 * c.opacity))}
}

func hsvOf(c kit.Colour) hsv {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	most := max(r, g, b)
	spread, sixths := most-min(r, g, b), 0.0
	switch {
	case spread == 0:
	case most == r:
		sixths = math.Mod((g-b)/spread+6, 6)
	case most == g:
		sixths = (b-r)/spread + 2
	default:
		sixths = (r-g)/spread + 4
	}
	return hsv{sixths / 6, spread / max(most, 1), most / 255, float64(c.A) / 255}
}

func hexOf(c kit.Colour) string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

func colorValue(c kit.Colour) *yamlfile.Node { return yamlfile.NewText(hexOf(c)) }

// shadesArt has every saturation across and every value down, for one hue.
type shadesArt struct{ hue float64 }

func (a shadesArt) Render() kit.Bitmap {
	const side = 96
	return kit.Bitmap{Image: paint(image.Pt(side, side), func(x, y int) color.Color {
		return hsv{a.hue, float64(x) / (side - 1), 1 - float64(y)/(side-1), 1}.colour()
	})}
}

type huesArt struct{}

func (huesArt) Render() kit.Bitmap {
	const width, height = 240, 16
	return kit.Bitmap{Image: paint(image.Pt(width, height), func(x, _ int) color.Color { return hsv{float64(x) / width, 1, 1, 1}.colour() })}
}

// colorRole is a colour of the theme, by its key in themeparts.Parts.Colors.
type colorRole struct {
	key   string
	label i18n.Message
	// set, if not nil, is for a colour that is not a key of the manifest by itself.
	set func(*themedoc.Edit, kit.Colour)
}

// colorPicker takes the panel's place while a colour is chosen, so that the sample stays in view.
type colorPicker struct {
	*shared
	role    colorRole
	now     hsv
	refused bool
}

func (p *colorPicker) isOpen() bool { return p.role.key != "" }

func (p *colorPicker) close() { p.role = colorRole{} }

// drawRows lists colours, each of which opens the picker.
func (p *colorPicker) drawRows(column *kit.Rect, roles ...colorRole) {
	f := p.f
	for i, r := range kit.Slots(column, len(roles), 2, rowHeight) {
		role, colour := roles[i], p.preview.shown.parts.Colors[roles[i].key]
		use := f.Sense(role.key, r, true)
		f.Box(r, 10, kit.Faded(f.Colors.Text, 0.07+0.1*f.Glint(role.key, use)))
		f.FocusRing(use, r.Inset(2, 2), 8)
		r = r.Inset(5, 5)
		drawSwatch(f, r.CutLeft(r.H), colour)
		r.CutLeft(8)
		f.Text(f.Say(role.label), r, kit.Type{Size: 14, Align: kit.Start})
		if use.Activated {
			p.role, p.now, p.refused = role, hsvOf(colour), false
		}
	}
}

func (p *colorPicker) set(next hsv) {
	if next == p.now {
		return
	}
	p.now, p.refused = next, false
	role, colour := p.role, next.colour()
	p.report(p.doc.Continue(role.key, func(e *themedoc.Edit) {
		if role.set != nil {
			role.set(e, colour)
		} else {
			e.Set(role.key, colorValue(colour))
		}
	}))
}

func (p *colorPicker) draw(r kit.Rect) {
	f := p.f
	head := r.CutTop(40).Inset(0, 4)
	p.drawHex(head.CutRight(112))
	drawSwatch(f, head.CutLeft(head.H), p.now.colour())
	head.CutLeft(8)
	f.Text(f.Say(p.role.label), head, kit.Type{Size: 17, Bold: true, Align: kit.Start})
	r = r.CutTop(min(r.H, 400))
	foot := r.CutBottom(42)
	r.CutBottom(6)
	next := p.now
	f.Slider("picker/opacity", r.CutBottom(36), i18n.M("Opacity"), &next.opacity)
	hues, shades := r.CutBottom(42).Inset(0, 8), r.Inset(0, 3)
	f.Draw(huesArt{}, hues, kit.White)
	next.hue = p.drawKnob("picker/hue", hues, kit.Vec{X: next.hue, Y: 0.5}, false).X
	f.Draw(shadesArt{math.Round(next.hue*120) / 120}, shades, kit.White)
	at := kit.Vec{X: next.saturation, Y: 1 - next.value}
	moved := p.drawKnob("picker/shade", shades, at, true)
	if moved != at {
		next.saturation, next.value = moved.X, 1-moved.Y
	}
	p.set(next)
	key := p.role.key
	automatic := kit.Button{Label: i18n.M("Automatic"), Quiet: true, Disabled: p.doc.Get(key) == nil}
	if p.role.set == nil && f.Button("picker/automatic", foot.Column(0, 2, gap), automatic) {
		p.change(func(e *themedoc.Edit) { e.Set(key, nil) })
		p.close()
	}
	if f.Button("picker/done", foot.Column(1, 2, gap), kit.Button{Label: i18n.M("Done"), Icon: "check", Primary: true}) {
		p.close()
	}
}

func (p *colorPicker) drawHex(r kit.Rect) {
	shown := hexOf(p.now.colour())
	typed, ending := p.f.Field("picker/hex", r, kit.Field{Value: shown, Centred: true, Refused: p.refused})
	if ending == kit.NotEnded || typed == shown {
		return
	}
	colour, ok := skin.ParseColor(strings.TrimSpace(typed))
	p.refused = !ok
	if ok {
		p.set(hsvOf(colour))
	}
}

// drawKnob draws a knob at shares of an area's width and height, and gives where the user has put it.
func (p *colorPicker) drawKnob(id string, r kit.Rect, at kit.Vec, upAndDown bool) kit.Vec {
	const nudge = 0.02
	f := p.f
	use := f.Sense(id, r.Inset(-4, -4), true)
	switch pointer := f.Pointer(); {
	case use.Held || use.Activated && f.Input.Left.Released:
		at.X = (pointer.X - r.X) / r.W
		if upAndDown {
			at.Y = (pointer.Y - r.Y) / r.H
		}
	case !f.Focused(id):
	case upAndDown:
		step, _ := f.Arrow()
		at = at.Add(step.Times(nudge))
	case f.Pressed(kit.Left):
		at.X -= nudge
	case f.Pressed(kit.Right):
		at.X += nudge
	}
	at = kit.Vec{X: kit.Clamp(at.X), Y: kit.Clamp(at.Y)}
	knob := kit.Around(kit.Vec{X: r.X + at.X*r.W, Y: r.Y + at.Y*r.H}, 20, 20)
	f.FocusRing(use, r, 2)
	f.Ring(knob, 10, 5, kit.Black)
	f.Ring(knob.Inset(1, 1), 9, 3, kit.White)
	return at
}

// colourOf is for the studio's own colours, which are known to be right.
func colourOf(text string) kit.Colour {
	colour, _ := skin.ParseColor(text)
	return colour
}
