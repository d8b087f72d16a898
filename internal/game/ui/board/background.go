package board

import (
	"image"
	"math"
	"runtime"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

type backgroundArt struct {
	theme *themes.Theme
	key   string
	size  image.Point
}

func (a backgroundArt) Render() kit.Bitmap {
	picture, tiled := a.theme.Background(a.size)
	if !tiled && runtime.GOOS != "js" { // in a browser it would hold up the first frame
		picture = reducedToCover(picture, a.size)
	}
	return kit.Bitmap{Image: picture, Tiled: tiled}
}

// reducedToCover shrinks a picture that is much larger than it needs to be to cover a size.
func reducedToCover(picture image.Image, size image.Point) image.Image {
	has := picture.Bounds().Size()
	scale := max(float64(size.X)/float64(has.X), float64(size.Y)/float64(has.Y))
	if scale > 0.8 {
		return picture
	}
	scale = max(scale, 0.5) // the quick filter would skip pixels in a longer step
	smaller := image.NewRGBA(image.Rect(0, 0, int(math.Round(float64(has.X)*scale)), int(math.Round(float64(has.Y)*scale))))
	draw.ApproxBiLinear.Scale(smaller, smaller.Rect, picture, picture.Bounds(), draw.Src, nil)
	return reducedToCover(smaller, size)
}

// Looks lets a background outlast the reloads of its theme.
func (a backgroundArt) Looks() kit.Art { return backgroundArt{key: a.key, size: a.size} }

// Background draws themes' backgrounds.
type Background struct{ art backgroundArt }

// Draw covers the screen with a theme's background.
func (b *Background) Draw(f *kit.Frame, theme *themes.Theme) {
	if b.art.theme != theme {
		b.art = backgroundArt{theme: theme, key: theme.BackgroundKey()}
	}
	b.art.size = backgroundSize(f.Input.Size)
	f.DrawBackdrop(b.art, f.Screen)
}

// backgroundSize has three answers only, so that resizing the window does not decode the image again and again.
func backgroundSize(window image.Point) image.Point {
	switch {
	case window.X <= 1280 && window.Y <= 720:
		return image.Pt(1280, 720)
	case window.X <= 2200 && window.Y <= 1300:
		return image.Pt(1920, 1080)
	}
	return image.Pt(3840, 2160)
}
