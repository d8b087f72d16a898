package kit

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/assets"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/skin"
)

// roundedArt is a white rounded square to be sliced: filled, a ring, or blurred. Its
// lengths are in pixels.
type roundedArt struct {
	radius, blur int
	ring         float64
}

func (a roundedArt) Render() Bitmap {
	border := max(a.radius+2*a.blur, int(math.Ceil(a.ring)))
	side := 2*border + 2
	picture := image.NewAlpha(image.Rect(0, 0, side, side))
	straight := float64(side)/2 - float64(a.blur+a.radius)
	for y := range side {
		for x := range side {
			dx, dy := math.Abs(float64(x)+0.5-float64(side)/2)-straight, math.Abs(float64(y)+0.5-float64(side)/2)-straight
			outside := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - float64(a.radius)
			cover := Clamp(0.5 - outside)
			if a.blur > 0 {
				cover = EaseInOut(0.5 - outside/float64(2*a.blur))
			} else if a.ring > 0 {
				cover -= Clamp(0.5 - outside - a.ring)
			}
			picture.Pix[y*picture.Stride+x] = uint8(255*cover + 0.5)
		}
	}
	return Bitmap{Image: picture, Border: border}
}

func (f *Frame) rounded(r Rect, radius float64, art roundedArt, top, bottom Colour) {
	pixels := f.inPixels(r)
	if f.skin().Square {
		radius = 0
	}
	art.radius = max(min(f.Pixels(radius), int(min(pixels.W, pixels.H))/2-2*art.blur), 0)
	f.add(Op{Art: art, Placement: Sliced, Rect: pixels, Top: top, Bottom: bottom})
}

// Box fills a rounded rectangle.
func (f *Frame) Box(r Rect, radius float64, colour Colour) { f.Gradient(r, radius, colour, colour) }

// Gradient fills a rounded rectangle with one colour at its top and another at its bottom.
func (f *Frame) Gradient(r Rect, radius float64, top, bottom Colour) {
	f.rounded(r, radius, roundedArt{}, top, bottom)
}

// Ring outlines a rounded rectangle, on its inside.
func (f *Frame) Ring(r Rect, radius, width float64, colour Colour) {
	f.rounded(r, radius, roundedArt{ring: max(math.Round(2*width*f.Scale)/2, 1)}, colour, colour)
}

// Glow draws a rounded rectangle with its edge blurred, as for a shadow.
func (f *Frame) Glow(r Rect, radius, blur float64, colour Colour) {
	if f.skin().Square {
		f.Box(r, 0, colour)
		return
	}
	f.rounded(r.Inset(-blur, -blur), radius, roundedArt{blur: max(f.Pixels(blur), 1)}, colour, colour)
}

// assetArt is one of the interface's pictures at a width in pixels.
type assetArt struct {
	name  string
	width int
}

func (a assetArt) Render() Bitmap {
	source := assets.Image(a.name)
	if source == nil || a.width < 1 {
		return Bitmap{}
	}
	size := source.Bounds().Size()
	scaled := image.NewRGBA(image.Rect(0, 0, a.width, max((a.width*size.Y+size.X/2)/size.X, 1)))
	// The scaler is many times faster on RGBA than on a palette.
	draw.CatmullRom.Scale(scaled, scaled.Rect, imagefile.RGBA(source), source.Bounds(), draw.Src, nil)
	return Bitmap{Image: scaled}
}

// Asset gives one of the interface's pictures, such as "star-full", to be drawn at a width.
func (f *Frame) Asset(name string, width float64) Art {
	side := f.Pixels(width)
	if own := f.skin().Pictures[name]; own != nil {
		return pictureArt{own, image.Pt(side, side)}
	}
	return assetArt{name, side}
}

// Icon draws an icon of a size in the middle of r.
func (f *Frame) Icon(name string, r Rect, size float64, colour Colour) {
	f.Draw(f.Asset("icons/"+name, size), r.Centred(size, size), colour)
}

// Arrowhead draws an arrow of a size that points along a direction.
func (f *Frame) Arrowhead(centre, direction Vec, size float64, colour Colour) {
	f.DrawTurned(f.Asset("icons/arrow", size), Around(centre, size, size), colour, math.Atan2(direction.X, -direction.Y))
}

// Stars draws three stars across r, of which so many are earned.
func (f *Frame) Stars(r Rect, earned int) {
	for i := range 3 {
		name := "star-empty"
		if i < earned {
			name = "star-full"
		}
		f.Draw(f.Asset(name, r.H), r.Column(i, 3, 0).Centred(r.H, r.H), White)
	}
}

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

// strokeArt is a white band with soft edges, to be stretched along a line.
type strokeArt struct{}

func (strokeArt) Render() Bitmap {
	band := image.NewAlpha(image.Rect(0, 0, 64, 5))
	draw.Draw(band, image.Rect(0, 1, 64, 4), image.Opaque, image.Point{}, draw.Src)
	return Bitmap{Image: band}
}

// Line draws a straight line at any angle.
func (f *Frame) Line(from, to Vec, width float64, colour Colour) {
	step := to.Sub(from)
	f.DrawTurned(strokeArt{}, Around(from.Toward(to, 0.5), step.Length(), width*5/3), colour, math.Atan2(step.Y, step.X))
}
