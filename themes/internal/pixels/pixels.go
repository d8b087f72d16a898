// Package pixels scales and combines images.
package pixels

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

// New makes a transparent image of at least one pixel.
func New(size image.Point) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
}

// Part is a view of some of img's pixels, which starts at (0, 0).
func Part(img *image.RGBA, area image.Rectangle) *image.RGBA {
	part := img.SubImage(area).(*image.RGBA)
	return &image.RGBA{Pix: part.Pix, Stride: part.Stride, Rect: image.Rectangle{Max: part.Rect.Size()}}
}

// Paste draws src over dst, with its top left corner at a point.
func Paste(dst *image.RGBA, at image.Point, src image.Image) {
	draw.Draw(dst, image.Rectangle{at, at.Add(src.Bounds().Size())}, src, src.Bounds().Min, draw.Over)
}

// Fill paints an area of dst.
func Fill(dst *image.RGBA, area image.Rectangle, paint color.Color) {
	draw.Draw(dst, area, image.NewUniform(paint), image.Point{}, draw.Over)
}

// Within is the largest area with the proportions of size that fits in the middle of box.
func Within(size, box image.Point) image.Rectangle {
	scale := min(float64(box.X)/float64(size.X), float64(box.Y)/float64(size.Y))
	fitted := image.Pt(max(1, int(math.Round(float64(size.X)*scale))), max(1, int(math.Round(float64(size.Y)*scale))))
	return image.Rectangle{Max: fitted}.Add(box.Sub(fitted).Div(2))
}

// stretch fills an area of dst with src. Unless smooth, enlarged pixels stay crisp squares.
func stretch(dst *image.RGBA, area image.Rectangle, src *image.RGBA, smooth bool) {
	if area.Empty() || src.Rect.Empty() {
		return
	}
	if size := src.Rect.Size(); !smooth {
		// A whole multiple, then a slight reduction, keeps all the squares equally wide.
		blocky := New(image.Pt((area.Dx()+size.X-1)/size.X*size.X, (area.Dy()+size.Y-1)/size.Y*size.Y))
		draw.NearestNeighbor.Scale(blocky, blocky.Rect, src, src.Rect, draw.Src, nil)
		src = blocky
	}
	switch {
	case area.Size() == src.Rect.Size():
		draw.Draw(dst, area, src, src.Rect.Min, draw.Src)
	case smooth:
		draw.CatmullRom.Scale(dst, area, src, src.Rect, draw.Src, nil)
	default:
		draw.BiLinear.Scale(dst, area, src, src.Rect, draw.Src, nil)
	}
}

// Resize gives src at exactly a size.
func Resize(src *image.RGBA, size image.Point, smooth bool) *image.RGBA {
	resized := New(size)
	stretch(resized, resized.Rect, src, smooth)
	return resized
}

// Fit gives an image of size box, with all of src in its middle.
func Fit(src *image.RGBA, box image.Point, smooth bool) *image.RGBA {
	fitted := New(box)
	stretch(fitted, Within(src.Rect.Size(), fitted.Rect.Max), src, smooth)
	return fitted
}

// NineSlice gives src at a size, stretching the part called middle to fill the area to, and
// the eight parts around it to fill the rest.
func NineSlice(src *image.RGBA, middle image.Rectangle, size image.Point, to image.Rectangle, smooth bool) *image.RGBA {
	sliced := New(size)
	band := func(inner image.Rectangle, outer image.Point, column, row int) image.Rectangle {
		xs, ys := [4]int{0, inner.Min.X, inner.Max.X, outer.X}, [4]int{0, inner.Min.Y, inner.Max.Y, outer.Y}
		return image.Rect(xs[column], ys[row], xs[column+1], ys[row+1])
	}
	for i := range 9 {
		stretch(sliced, band(to, size, i%3, i/3), Part(src, band(middle, src.Rect.Max, i%3, i/3)), smooth)
	}
	return sliced
}

// Mix is the colour a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	share = min(max(share, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Gradient runs through the colours from top to bottom.
func Gradient(stops []color.NRGBA, size image.Point) *image.RGBA {
	img := New(size)
	for y := range img.Rect.Dy() {
		position := float64(y) / float64(max(img.Rect.Dy()-1, 1)) * float64(len(stops)-1)
		stop := int(position)
		Fill(img, image.Rect(0, y, img.Rect.Dx(), y+1), Mix(stops[stop], stops[min(stop+1, len(stops)-1)], position-float64(stop)))
	}
	return img
}

// Gap is the largest difference between two colours in any channel.
func Gap(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}

// Share is the fraction of img's pixels that pass a test.
func Share(img *image.RGBA, test func(color.RGBA) bool) float64 {
	passed := 0
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if test(img.RGBAAt(x, y)) {
				passed++
			}
		}
	}
	return float64(passed) / float64(img.Rect.Dx()*img.Rect.Dy())
}
