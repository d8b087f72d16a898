package kit

import (
	"image"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/assets"
	"lianliankan/internal/imagefile"
)

var iconNames = sync.OnceValue(assets.IconNames)

// HasIcon reports whether Icon draws anything for a name.
func HasIcon(name string) bool { return slices.Contains(iconNames(), name) }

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
