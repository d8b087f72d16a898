package kit

import (
	"image"

	"lianliankan/internal/game/fonts"
	"lianliankan/internal/skin"
	"lianliankan/themes"
)

// look is what a frame keeps of its theme, beside the colours.
type look struct {
	skin          *skin.Skin
	regular, bold *fonts.Font
}

// SetTheme gives all that is drawn from now on a theme's colours, images and font.
func (f *Frame) SetTheme(theme *themes.Theme) {
	f.Colors = theme.Colors
	if s := theme.Skin(); s != f.look.skin {
		f.look = look{s, fonts.Open(s.Font.Regular, false), fonts.Open(s.Font.Bold, true)}
	}
}

// Themed draws one part of a screen in another theme, as for a sample of it.
func (f *Frame) Themed(theme *themes.Theme, draw func()) {
	colors, look := f.Colors, f.look
	f.Colors = theme.Colors
	if f.sampled.skin != theme.Skin() {
		f.SetTheme(theme)
		f.sampled = f.look
	}
	f.look = f.sampled
	draw()
	f.Colors, f.look = colors, look
}

func (f *Frame) skin() *skin.Skin {
	if f.look.skin == nil {
		return &skin.Default
	}
	return f.look.skin
}

func (f *Frame) fontStyle(t Type) fonts.Style {
	style := fonts.Style{Bold: t.Bold || f.skin().Strong, Mono: t.Mono}
	switch {
	case t.Mono:
	case style.Bold && f.look.bold.Ready():
		style.Font = f.look.bold
	case f.look.regular.Ready():
		style.Font = f.look.regular
	}
	return style
}

// InkOn gives a colour for bold text on a ground that has no role in the theme.
func InkOn(ground Colour) Colour { return skin.Ink(Brown, White, skin.ForLargeText, ground) }

// OnPanel gives a colour, such as the accent, made strong enough for an icon or a word on a panel.
func (f *Frame) OnPanel(colour Colour) Colour {
	return skin.Legible(colour, skin.ForLargeText, f.Colors.Panel)
}

// Faint is the colour of remarks on a panel.
func (f *Frame) Faint() Colour { return f.Softened(f.Colors.Text, 0.78) }

// Softened fades an ink for words of less weight, unless the theme asks for every word to be strong.
func (f *Frame) Softened(ink Colour, opacity float64) Colour {
	if f.skin().Strong {
		return ink
	}
	return Faded(ink, opacity)
}

// patchArt is a nine-slice image with corners of so many pixels.
type patchArt struct {
	patch  *skin.Patch
	border int
}

func (a patchArt) Render() Bitmap { return Bitmap{Image: a.patch.Scaled(a.border), Border: a.border} }

// Patch draws the theme's image for a part over r, and reports false if it has none.
func (f *Frame) Patch(part skin.Part, r Rect, tint Colour) bool {
	patch := f.skin().Patches[part]
	if patch == nil {
		return false
	}
	pixels := f.inPixels(r)
	wanted, room := f.Pixels(float64(patch.Thickness)), int(min(pixels.W, pixels.H))/2
	border := min(wanted, room)
	if patch.Crisp && border >= patch.Border {
		border = patch.Border * min((wanted+patch.Border/2)/patch.Border, room/patch.Border)
	}
	f.add(Op{Art: patchArt{patch, max(border, 1)}, Placement: Sliced, Rect: pixels, Top: tint, Bottom: tint})
	return true
}

// pictureArt is a theme's own logo or star.
type pictureArt struct {
	picture *skin.Picture
	box     image.Point
}

func (a pictureArt) Render() Bitmap { return Bitmap{Image: a.picture.Fit(a.box)} }

// Logo draws the theme's logo, or else the game's, as large as fits the middle of r.
func (f *Frame) Logo(r Rect) {
	if own := f.skin().Pictures["logo"]; own != nil {
		f.Draw(pictureArt{own, image.Pt(f.Pixels(r.W), f.Pixels(r.H))}, r, White)
		return
	}
	width := min(r.W, r.H*LogoAspect)
	f.Draw(f.Asset("logo", width), r.Centred(width, width/LogoAspect), White)
}

// LogoAspect is the width over the height of the game's own logo.
const LogoAspect = 1200.0 / 520

// ground gives the colour of a raised part, and that of the words on it.
func (f *Frame) ground(part skin.Part) (ground, ink Colour) {
	switch part {
	case skin.PrimaryButton:
		return f.Colors.Accent, f.Colors.AccentText
	case skin.Card:
		return f.Colors.Card, f.Colors.CardText
	default:
		return f.Colors.Button, f.Colors.ButtonText
	}
}

// Card draws a raised card, for words in Colors.CardText, and gives its face.
func (f *Frame) Card(id string, r Rect, use Use) Rect { return f.raisedPart(skin.Card, id, r, 16, use) }

// Notice draws a part that lies flat, and gives the colour for its words.
func (f *Frame) Notice(part skin.Part, r Rect, radius float64) Colour {
	ground, ink := f.ground(part)
	if !f.Patch(part, r, White) {
		f.Glow(r.Moved(0, 2), radius, 4, Faded(Black, 0.25))
		f.Box(r, radius, ground)
	}
	return ink
}

// raisedPart is raised in the theme's image or colour for a part.
func (f *Frame) raisedPart(part skin.Part, id string, r Rect, radius float64, use Use) Rect {
	ground, ink := f.ground(part)
	if f.skin().Patches[part] == nil {
		return f.raised(id, r, radius, ground, use)
	}
	glint, tint := f.Glint(id, use), White
	r.Y -= 1.5 * glint
	if use.Held {
		r.Y, tint = r.Y+3, Blend(White, Black, 0.15)
	}
	f.Patch(part, r, tint)
	f.Box(r.Inset(4, 4), radius*0.7, Faded(ink, 0.1*glint))
	r.H -= min(r.H*0.05, 3)
	return r
}

func (f *Frame) fieldGround(r Rect, glint float64) {
	if !f.Patch(skin.Field, r, White) {
		f.Box(r, 8, Blend(f.Colors.Field, White, glint*sheen(f.Colors.Field)))
	}
}

// sheen scales the white that lights a ground up, so that a dark one stays dark under its light words.
func sheen(ground Colour) float64 {
	if skin.IsDark(ground) {
		return 0.25
	}
	return 1
}
