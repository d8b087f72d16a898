package reader

import (
	"image"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/imagefile"
)

// screenshots loads a page's pictures beside the frame loop, by their files.
type screenshots map[string]*screenshot

type screenshot struct {
	loading chan *image.RGBA
	// picture is nil until it has come, and for good if the site cannot be reached.
	picture *image.RGBA
}

func (all *screenshots) get(file string) *image.RGBA {
	if *all == nil {
		*all = screenshots{}
	}
	shot := (*all)[file]
	if shot == nil {
		shot = &screenshot{loading: make(chan *image.RGBA, 1)}
		(*all)[file] = shot
		go func() {
			if picture, err := guide.Screenshot(file); err == nil {
				shot.loading <- imagefile.RGBA(picture)
			}
		}()
	}
	if picture, arrived := live.Receive(shot.loading, 0); arrived {
		shot.picture = picture
	}
	return shot.picture
}

// draw puts a picture's description in its place for as long as the picture is missing.
func (all *screenshots) draw(f *kit.Frame, column *kit.Rect, block guide.Block) {
	const widest, usualAspect = 640, 0.625
	picture, width, aspect := all.get(block.File), min(column.W, widest, 1.2*f.Screen.H), usualAspect
	if picture != nil {
		aspect = float64(picture.Rect.Dy()) / float64(picture.Rect.Dx())
	}
	r := column.CutTop(width*aspect+8).Centred(width, width*aspect)
	if picture == nil {
		f.Well(r, 12)
		f.Fitted(block.Text, r.Inset(20, 20), kit.Type{Size: 15, Colour: f.Faint()})
		return
	}
	f.Box(r.Inset(-2, -2), 3, kit.Faded(f.Colors.Text, 0.6))
	f.Draw(screenshotArt{picture, image.Pt(f.Pixels(r.W), f.Pixels(r.H))}, r, kit.White)
}

// screenshotArt is a picture at a size in pixels.
type screenshotArt struct {
	picture *image.RGBA
	size    image.Point
}

// Render leaves enlarging to the window, which does it for nothing.
func (a screenshotArt) Render() kit.Bitmap {
	if a.size.X >= a.picture.Rect.Dx() {
		return kit.Bitmap{Image: a.picture}
	}
	scaled := image.NewRGBA(image.Rectangle{Max: a.size})
	draw.CatmullRom.Scale(scaled, scaled.Rect, a.picture, a.picture.Rect, draw.Src, nil)
	return kit.Bitmap{Image: scaled}
}
