package ui

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"lianliankan/internal/game/ui/kit"
)

const (
	// largestTexture is a side that every graphics driver takes; Ebitengine panics past its limit.
	largestTexture = 4096
	// largestShared is in pixels. A larger image would make the shared atlas grow for good.
	largestShared = 1 << 16
)

// texture is a bitmap on the graphics card. It has no parts if there is nothing to draw.
type texture struct {
	kit.Bitmap
	parts []texturePart
	size  kit.Vec
}

// texturePart shows an area of its texture. Its image holds a little of its neighbours' too,
// so that filtering leaves no seam.
type texturePart struct {
	image *ebiten.Image
	shown image.Rectangle
}

func upload(bitmap kit.Bitmap) *texture {
	const margin, large = 4, 1 << 19
	source := bitmap.Image
	bitmap.Image = nil
	if source == nil || source.Bounds().Empty() {
		return &texture{}
	}
	source = withinLargestTexture(source)
	size := source.Bounds().Size()
	t := &texture{Bitmap: bitmap, size: kit.Vec{X: float64(size.X), Y: float64(size.Y)}}
	whole := image.Rectangle{Max: size}
	areas := []image.Rectangle{whole}
	if size.X*size.Y > large && !bitmap.Tiled && bitmap.Border == 0 {
		areas = thriftyParts(size, margin)
	}
	options := &ebiten.NewImageOptions{Unmanaged: size.X*size.Y > largestShared}
	for _, shown := range areas {
		part := texturePart{ebiten.NewImageWithOptions(shown.Inset(-margin).Intersect(whole), options), shown}
		writeInBands(part.image, source)
		t.parts = append(t.parts, part)
	}
	return t
}

func (t *texture) release() {
	for _, part := range t.parts {
		part.image.Deallocate()
	}
}

func withinLargestTexture(source image.Image) image.Image {
	size := source.Bounds().Size()
	longest := max(size.X, size.Y)
	if longest <= largestTexture {
		return source
	}
	smaller := image.NewRGBA(image.Rect(0, 0, max(size.X*largestTexture/longest, 1), max(size.Y*largestTexture/longest, 1)))
	draw.ApproxBiLinear.Scale(smaller, smaller.Rect, source, source.Bounds(), draw.Src, nil)
	return smaller
}

// writeInBands fills an image a few rows at a time. Ebitengine keeps the buffers of its last 32
// writes for good, whatever their size, and so would hold a copy of each background ever shown.
func writeInBands(target *ebiten.Image, source image.Image) {
	const bandPixels = 1 << 13
	whole := target.Bounds()
	rows := max(bandPixels/whole.Dx(), 1)
	if whole.Dx()*whole.Dy() <= largestShared {
		rows = whole.Dy()
	}
	band := image.NewRGBA(image.Rect(0, 0, whole.Dx(), rows))
	for y := whole.Min.Y; y < whole.Max.Y; y += rows {
		area := image.Rect(whole.Min.X, y, whole.Max.X, y+rows).Intersect(whole)
		draw.Draw(band, band.Rect, source, source.Bounds().Min.Add(area.Min), draw.Src)
		target.SubImage(area).(*ebiten.Image).WritePixels(band.Pix[:band.Stride*area.Dy()])
	}
}

// thriftyParts cuts a size into at most four areas that take less memory than the whole, even with
// a margin round each. Ebitengine rounds an image's sides up to powers of two, so 1080 rows cost 2048.
func thriftyParts(size image.Point, margin int) (areas []image.Rectangle) {
	edges := func(side int) []int {
		first := 1 << (bits.Len(uint(side)) - 1)
		if first == side || side-first+2*margin > first/2 {
			return []int{0, side}
		}
		return []int{0, first - margin, side}
	}
	columns, rows := edges(size.X), edges(size.Y)
	for y := range len(rows) - 1 {
		for x := range len(columns) - 1 {
			areas = append(areas, image.Rect(columns[x], rows[y], columns[x+1], rows[y+1]))
		}
	}
	return areas
}
