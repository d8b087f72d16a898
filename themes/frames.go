package themes

import (
	"image"
	"image/color"
	"math"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/pixels"
	"lianliankan/themes/internal/sheet"
	"lianliankan/themes/internal/tile"
)

// FrameState is what a tile shows of the player's attention.
type FrameState int

// The states, in the order of a frame strip.
const (
	Normal   = FrameState(tile.Normal)
	Hover    = FrameState(tile.Hover)
	Selected = FrameState(tile.Selected)
	Hinted   = FrameState(tile.Hinted)
)

var stateNames = [...]string{Normal: "normal", Hover: "hover", Selected: "selected", Hinted: "hinted"}

// frames are a theme's own images of a tile.
type frames struct {
	images        [len(stateNames)]*image.RGBA // nil for a state that is drawn on the normal frame
	face, picture image.Rectangle              // in the pixels of the normal frame
}

// Frame gives a whole tile, without its picture, at exactly this size.
func (t *Theme) Frame(state FrameState, size image.Point) image.Image {
	if t.frames == nil {
		return tile.Draw(t.tile, tile.State(state), size)
	}
	if own := t.frames.images[state]; own != nil {
		return widen(own, size, t.smooth)
	}
	frame := widen(t.frames.images[Normal], size, t.smooth)
	tile.Emphasize(frame, t.Face(size), t.tile, tile.State(state))
	return frame
}

// Face is the flat top within a frame of this size, which marks cover.
func (t *Theme) Face(size image.Point) image.Rectangle {
	if t.frames == nil {
		return tile.Face(size)
	}
	return keepMargins(t.frames.face, t.frames.images[Normal].Rect.Max, size)
}

// PictureArea is where the picture goes within a frame of this size.
func (t *Theme) PictureArea(size image.Point) image.Rectangle {
	if t.frames == nil {
		return tile.PictureArea(size)
	}
	return keepMargins(t.frames.picture, t.frames.images[Normal].Rect.Max, size)
}

// Aspect is a tile's width over its height.
func (t *Theme) Aspect() float64 {
	if t.frames == nil {
		return tile.Aspect(t.cell)
	}
	size := t.frames.images[Normal].Rect.Max
	return float64(size.X) / float64(size.Y)
}

// keepMargins moves an area from an image of one size to one of another, scaling all four
// margins alike.
func keepMargins(area image.Rectangle, from, to image.Point) image.Rectangle {
	scale := min(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*scale)), int(math.Round(float64(p.Y)*scale)))
	}
	return image.Rectangle{scaled(area.Min), to.Sub(scaled(from.Sub(area.Max)))}.Canon()
}

// widen gives img at a size. Where the proportions clearly differ, its corners keep theirs.
func widen(img *image.RGBA, size image.Point, smooth bool) *image.RGBA {
	from := img.Rect.Max
	if change := float64(size.X*from.Y) / float64(size.Y*from.X); change > 0.9 && change < 1.1 || min(size.X, size.Y) < 3 {
		return pixels.Resize(img, size, smooth)
	}
	middle := img.Rect.Inset(min(from.X, from.Y) / 4)
	return pixels.NineSlice(img, middle, size, keepMargins(middle, from, size), smooth)
}

func (l *loader) readFrames(n *yamlfile.Node) {
	fields := map[string]*yamlfile.Node{"strip": n}
	if n.Kind != yamlfile.Scalar {
		fields = l.doc.Fields(n, keyNames(frameKeys)...)
	}
	layout := sheet.Layout{}
	if key := fields["key"]; key != nil {
		layout.Key = l.key(key)
	}
	strip := l.frameStrip(fields["strip"], fields["size"], layout)
	own := &frames{}
	for state, name := range stateNames {
		value := fields[name]
		switch {
		case value == nil && state < len(strip):
			own.images[state] = strip[state]
		case value == nil || value.Is("none"):
		case len(strip) > 0 && isNumber(value):
			if place, ok := l.doc.Int(value, 1, len(strip)); ok {
				own.images[state] = strip[place-1]
			}
		default:
			if img := l.namedImage(value); img != nil {
				layout.Cell = img.Rect.Max
				own.images[state] = layout.Cut(img)[0]
			}
		}
	}
	if own.images[Normal] == nil {
		if !l.problems.HasErrors() {
			l.doc.Error(n, i18n.M("there is no normal frame"), i18n.M("name a file as `strip` or as `normal`"))
		}
		return
	}
	bounds := own.images[Normal].Rect
	own.face = l.area(fields["face"], bounds, bounds.Inset(min(bounds.Dx(), bounds.Dy())/24))
	own.picture = l.area(fields["picture"], bounds, middleOf(own.face, l.theme.cell))
	l.theme.frames = own
}

// middleOf centres a cell on a face that was drawn around it, and fits it into any other.
func middleOf(face image.Rectangle, cell image.Point) image.Rectangle {
	if spare := face.Size().Sub(cell); spare.X >= 0 && spare.Y >= 0 && min(spare.X, spare.Y) <= cell.X/3 {
		return image.Rectangle{Max: cell}.Add(face.Min).Add(spare.Div(2))
	}
	return face.Inset(min(face.Dx(), face.Dy()) / 12)
}

func (l *loader) frameStrip(name, size *yamlfile.Node, layout sheet.Layout) []*image.RGBA {
	if name == nil {
		return nil
	}
	img := l.namedImage(name)
	if img == nil {
		return nil
	}
	whole := img.Rect.Max
	layout.Cell = image.Pt(max(whole.X/len(stateNames), 1), whole.Y)
	if whole.Y > whole.X {
		layout.Cell = image.Pt(whole.X, max(whole.Y/len(stateNames), 1))
	}
	if size != nil {
		var ok bool
		layout.Cell, ok = l.size(size)
		if !ok {
			return nil
		}
	}
	if squat := max(layout.Cell.X, layout.Cell.Y) > 3*min(layout.Cell.X, layout.Cell.Y)/2; size == nil && squat ||
		!layout.Divides(whole) || layout.Count(whole) > mostPictures {
		l.doc.Error(name, i18n.M("%s is %s pixels, which is not a strip of frames of %s", diag.Quote(name.Text), sizeText(whole), sizeText(layout.Cell)),
			i18n.M("give the size of one frame, as in `frames: {strip: frames.png, size: 46x56}`"))
		return nil
	}
	return layout.Cut(img)
}

// area reads [left, top, width, height] within bounds.
func (l *loader) area(n *yamlfile.Node, bounds, otherwise image.Rectangle) image.Rectangle {
	if n == nil {
		return otherwise
	}
	if area, ok := parseArea(n, bounds); ok {
		return area
	}
	l.doc.Error(n, i18n.M("%s is not an area within the frame of %s pixels", n.Key, sizeText(bounds.Max)), i18n.M("write [left, top, width, height]"))
	return otherwise
}

// FaceColor is the colour behind the middle of a picture.
func (t *Theme) FaceColor() color.Color {
	if t.frames == nil {
		return t.tile.Face
	}
	middle := t.frames.picture.Min.Add(t.frames.picture.Max).Div(2)
	return t.frames.images[Normal].At(middle.X, middle.Y)
}
