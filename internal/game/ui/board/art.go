package board

import (
	"image"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

type frameArt struct {
	theme *themes.Theme
	state themes.FrameState
	size  image.Point
}

func (a frameArt) Render() kit.Bitmap { return kit.Bitmap{Image: a.theme.Frame(a.state, a.size)} }

type pictureArt struct {
	theme   *themes.Theme
	picture int
	pose    int
	size    image.Point
}

func (a pictureArt) Render() kit.Bitmap {
	return kit.Bitmap{Image: a.theme.Pose(a.picture, a.pose, a.size)}
}

type markArt struct {
	theme *themes.Theme
	name  string
	size  image.Point
}

func (a markArt) Render() kit.Bitmap {
	mark, _ := a.theme.Mark(a.name, a.size)
	return kit.Bitmap{Image: mark}
}

type particleArt struct {
	theme *themes.Theme
	side  int
}

func (a particleArt) Render() kit.Bitmap {
	return kit.Bitmap{Image: a.theme.Particle(image.Pt(a.side, a.side))}
}

type backgroundArt struct {
	theme *themes.Theme
	key   string
	size  image.Point
}

func (a backgroundArt) Render() kit.Bitmap {
	picture, tiled := a.theme.Background(a.size)
	return kit.Bitmap{Image: picture, Tiled: tiled}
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
	// Two sizes only, so that resizing the window does not decode the image again and again.
	b.art.size = image.Pt(1920, 1080)
	if window := f.Input.Size; window.X > 2200 || window.Y > 1300 {
		b.art.size = b.art.size.Mul(2)
	}
	f.DrawBackdrop(b.art, f.Screen)
}

func pixelSize(f *kit.Frame, r kit.Rect) image.Point {
	return image.Pt(max(f.Pixels(r.W), 1), max(f.Pixels(r.H), 1))
}
