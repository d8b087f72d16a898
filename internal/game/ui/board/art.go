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

// MarkArt is a theme's mark with no tile under it.
func MarkArt(theme *themes.Theme, name string, size image.Point) kit.Art {
	return markArt{theme, name, size}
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

func pixelSize(f *kit.Frame, r kit.Rect) image.Point {
	return image.Pt(max(f.Pixels(r.W), 1), max(f.Pixels(r.H), 1))
}
