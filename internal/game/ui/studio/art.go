package studio

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/themeparts"
)

func inPixels(f *kit.Frame, r kit.Rect) image.Point {
	return image.Pt(max(f.Pixels(r.W), 1), max(f.Pixels(r.H), 1))
}

type pictureArt struct {
	picture *themeparts.Picture
	whole   bool
	size    image.Point
}

func (a pictureArt) Render() kit.Bitmap {
	if a.whole {
		return kit.Bitmap{Image: a.picture.Whole(a.size)}
	}
	return kit.Bitmap{Image: a.picture.Shown(a.size)}
}

// partArt is an area of a sheet, whose pixels stay crisp when it is enlarged.
type partArt struct {
	img  *image.RGBA
	area image.Rectangle
	size image.Point
}

func (a partArt) Render() kit.Bitmap {
	scaled, scaler := image.NewRGBA(image.Rectangle{Max: a.size}), draw.ApproxBiLinear
	if a.size.X >= 2*a.area.Dx() {
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(scaled, scaled.Rect, a.img, a.area, draw.Src, nil)
	return kit.Bitmap{Image: scaled}
}

// checkerArt is the ground that shows what is transparent.
type checkerArt struct{}

func (checkerArt) Render() kit.Bitmap {
	const side, square = 128, 8
	return kit.Bitmap{Tiled: true, Image: paint(image.Pt(side, side), func(x, y int) color.Color {
		return color.Gray{[2]uint8{0xb4, 0x9c}[(x/square+y/square)%2]}
	})}
}

func paint(size image.Point, at func(x, y int) color.Color) image.Image {
	img := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		img.Set(i%size.X, i/size.X, at(i%size.X, i/size.X))
	}
	return img
}
