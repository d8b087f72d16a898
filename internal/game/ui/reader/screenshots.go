package reader

import (
	"image"

	"golang.org/x/image/draw"

	"lianliankan/internal/game/guide"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
)

// screenshots loads a page's pictures beside the frame loop, by their files.
type screenshots map[string]*screenshot

type screenshot struct {
	// loading is nil once it has given the picture, which is nil if the site could not be reached.
	loading chan *image.RGBA
	picture *image.RGBA
}

func (all *screenshots) get(file string) *screenshot {
	if *all == nil {
		*all = screenshots{}
	}
	shot := (*all)[file]
	if shot == nil {
		loading := make(chan *image.RGBA, 1)
		shot = &screenshot{loading: loading}
		(*all)[file] = shot
		go func() {
			defer close(loading)
			if picture, err := guide.Screenshot(file); err == nil {
				loading <- imagefile.RGBA(picture)
			}
		}()
	}
	if picture, ended := live.Receive(shot.loading, 0); ended {
		shot.loading, shot.picture = nil, picture
	}
	return shot
}

// draw mounts a picture as a photo, over its description, so that nobody takes its buttons for real ones.
func (all *screenshots) draw(f *kit.Frame, column *kit.Rect, block guide.Block) {
	const widest, border = 540, 7
	shot, width := all.get(block.File), min(column.W-2*border, widest, f.Screen.H)
	if shot.loading == nil && shot.picture == nil {
		return
	}
	height, caption := width*float64(guide.ScreenshotSize.Y)/float64(guide.ScreenshotSize.X), kit.Type{Size: 13.5, Colour: kit.Brown}
	mount := column.CutTop(height + f.ParagraphHeight(block.Text, caption, width) + 3*border)
	mount = mount.Centred(width+2*border, mount.H)
	f.Box(mount, 8, kit.Cream)
	inside := mount.Inset(border, border)
	r := inside.CutTop(height)
	if shot.picture != nil {
		f.Draw(screenshotArt{shot.picture, image.Pt(f.Pixels(r.W), f.Pixels(r.H))}, r, kit.White)
	} else {
		f.Text(f.Say(i18n.M("Loading…")), r, caption)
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
