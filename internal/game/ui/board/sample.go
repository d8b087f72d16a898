package board

import (
	"image"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/themes"
)

// Sample is a picture of a theme's background and some of its tiles. It is art that does not hold on to the theme.
type Sample struct{ picture *image.RGBA }

// Render gives the picture.
func (s *Sample) Render() kit.Bitmap { return kit.Bitmap{Image: s.picture} }

// NewSample may take a while, and can run beside the frame loop.
func NewSample(theme *themes.Theme, size image.Point) *Sample {
	const columns, rows = 6, 2
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	paintBackground(canvas, theme)
	height := min(float64(size.Y)*0.84/rows, float64(size.X)*0.94/columns/theme.Aspect())
	cell := image.Pt(max(int(height*theme.Aspect()), 1), max(int(height), 1))
	origin := size.Sub(image.Pt(columns*cell.X, rows*cell.Y)).Div(2)
	frame, area := theme.Frame(themes.Normal, cell), theme.PictureArea(cell)
	shown := min(columns*rows, theme.Count())
	for i := range shown {
		corner := origin.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		draw.Draw(canvas, image.Rectangle{Max: cell}.Add(corner), frame, image.Point{}, draw.Over)
		draw.Draw(canvas, area.Add(corner), theme.Picture(1+i*theme.Count()/shown, area.Size()), image.Point{}, draw.Over)
	}
	return &Sample{canvas}
}

func paintBackground(canvas *image.RGBA, theme *themes.Theme) {
	size := canvas.Rect.Max
	source, tiled := theme.Background(size)
	whole := source.Bounds()
	if tiled {
		for y := 0; y < size.Y; y += whole.Dy() {
			for x := 0; x < size.X; x += whole.Dx() {
				draw.Draw(canvas, whole.Add(image.Pt(x, y)), source, image.Point{}, draw.Src)
			}
		}
		return
	}
	zoom := max(float64(size.X)/float64(whole.Dx()), float64(size.Y)/float64(whole.Dy()))
	seen := image.Pt(max(int(float64(size.X)/zoom), 1), max(int(float64(size.Y)/zoom), 1))
	// By way of twice the size, which is nearly as smooth as a true filter and many times quicker.
	double := image.NewRGBA(image.Rectangle{Max: size.Mul(2)})
	draw.ApproxBiLinear.Scale(double, double.Rect, source, image.Rectangle{Max: seen}.Add(whole.Max.Sub(seen).Div(2)), draw.Src, nil)
	draw.ApproxBiLinear.Scale(canvas, canvas.Rect, double, double.Rect, draw.Src, nil)
}
