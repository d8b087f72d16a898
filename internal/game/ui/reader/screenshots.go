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

// draw mounts a picture as a photo, over its description, so that nobody takes its buttons for real ones.
func (all *screenshots) draw(f *kit.Frame, column *kit.Rect, block guide.Block) {
	const widest, border = 540, 7
	picture, width, height := all.get(block.File), min(column.W-2*border, widest, f.Screen.H), 0.0
	if picture != nil {
		height = width * float64(picture.Rect.Dy()) / float64(picture.Rect.Dx())
	}
	caption := kit.Type{Size: 13.5, Colour: kit.Brown}
	mount := column.CutTop(height + f.ParagraphHeight(block.Text, caption, width) + 3*border)
	mount = mount.Centred(width+2*border, mount.H)
	f.Box(mount, 8, kit.Cream)
	inside := mount.Inset(border, border)
	if r := inside.CutTop(height); picture != nil {
		f.Draw(screenshotArt{picture, image.Pt(f.Pixels(r.W), f.Pixels(r.H))}, r, kit.White)
	}
	inside.CutTop(border)
	f.Paragraph(block.Text, &inside, caption)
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
