package studio

import (
	"image"
	"math"

	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
)

// leastCrop is the smallest side of a crop, in per cent.
const leastCrop = 8

// cropper shows one picture whole, with a frame to drag over it. Each drag is an edit.
type cropper struct {
	*shared
	opened bool
	place  int
	size   image.Point
	// area is in per cent, and dragged is what it was when a drag began at grabbed.
	area, dragged kit.Rect
	grabbed       kit.Vec
	// unsaved is set from a change of area until the document has it.
	unsaved bool
}

func (c *cropper) isOpen() bool {
	return c.opened && c.preview.hasOwnPictures() && c.place < len(c.preview.shown.parts.Pictures)
}

func (c *cropper) close() { c.opened = false }

func (c *cropper) picture() *themeparts.Picture { return c.preview.shown.parts.Pictures[c.place] }

func (c *cropper) open(place int) {
	c.preview.settle()
	c.opened, c.place, c.unsaved = true, place, false
	if !c.isOpen() {
		c.close()
		return
	}
	size, crop := c.picture().Measure()
	c.size = size
	c.area = kit.Rect{X: float64(crop.Min.X), Y: float64(crop.Min.Y), W: float64(crop.Dx()), H: float64(crop.Dy())}
}

// setArea keeps the frame within the picture.
func (c *cropper) setArea(area kit.Rect) {
	area.W, area.H = min(max(area.W, leastCrop), 100), min(max(area.H, leastCrop), 100)
	area.X, area.Y = min(max(area.X, 0), 100-area.W), min(max(area.Y, 0), 100-area.H)
	c.unsaved, c.area = c.unsaved || area != c.area, area
}

// largest is the size of the largest frame that has the proportions of the theme's cell.
func (c *cropper) largest() kit.Vec {
	cell, size := c.preview.shown.theme.Cell(), c.size
	across := float64(cell.X*size.Y) / float64(cell.Y*size.X)
	return kit.Vec{X: 100 * min(across, 1), Y: 100 * min(1/across, 1)}
}

func (c *cropper) drawControls(r kit.Rect) {
	f, largest := c.f, c.largest()
	r.CutTop(6)
	c.note(&r, i18n.M("Drag the frame, or its corners, over the part of picture %d to show.", c.place+1))
	zoom := kit.Clamp((1 - c.area.W/largest.X) / 0.8)
	if f.Slider("crop/zoom", r.CutTop(42), i18n.M("Zoom"), &zoom) {
		c.setArea(kit.Around(c.area.Centre(), largest.X*(1-0.8*zoom), largest.Y*(1-0.8*zoom)))
	}
	r.CutTop(10)
	row := r.CutTop(44)
	if f.Button("crop/reset", row.Column(0, 2, gap), kit.Button{Label: i18n.M("Reset"), Icon: "restart", Quiet: true}) {
		c.changePictures(func(all *themedoc.Pictures) { all.Crop(c.place, image.Rectangle{}) })
		c.open(c.place)
	}
	if f.Button("crop/done", row.Column(1, 2, gap), kit.Button{Label: i18n.M("Done"), Icon: "check", Primary: true}) {
		c.close()
	}
	r.CutTop(12)
	c.drawTile(r.CutTop(min(r.H, 108)), tileOf(c.place))
}

func (c *cropper) draw(r kit.Rect) {
	f, picture := c.f, c.picture()
	f.SolidPanel(r, panelRadius)
	r = r.Inset(18, 18)
	scale := min(r.W/float64(c.size.X), r.H/float64(c.size.Y))
	whole := r.Centred(scale*float64(c.size.X), scale*float64(c.size.Y))
	f.DrawBackdrop(checkerArt{}, whole)
	f.Draw(pictureArt{picture, true, inPixels(f, whole)}, whole, kit.White)
	c.steer(whole)
	frame := onScreen(c.area, whole)
	shade, rest := kit.Faded(kit.Black, 0.55), whole
	for _, side := range []kit.Rect{rest.CutTop(frame.Y - whole.Y), rest.CutBottom(whole.Bottom() - frame.Bottom()), rest.CutLeft(frame.X - whole.X), rest.CutRight(whole.Right() - frame.Right())} {
		f.Box(side, 0, shade)
	}
	f.Ring(frame, 1, 2, kit.White)
	for corner := range 4 {
		at := cornerOf(frame, corner)
		f.Box(kit.Around(at, 20, 20), 10, kit.Black)
		f.Box(kit.Around(at, 16, 16), 8, kit.White)
	}
	if c.unsaved && !f.Input.Left.Down {
		c.commit()
	}
}

func onScreen(area, whole kit.Rect) kit.Rect {
	return kit.Rect{X: whole.X + area.X*whole.W/100, Y: whole.Y + area.Y*whole.H/100, W: area.W * whole.W / 100, H: area.H * whole.H / 100}
}

func cornerOf(r kit.Rect, corner int) kit.Vec {
	return kit.Vec{X: r.X + r.W*float64(corner%2), Y: r.Y + r.H*float64(corner/2)}
}

// steer moves the frame with the pointer or the arrow keys. A corner sizes it, with the cell's proportions.
func (c *cropper) steer(whole kit.Rect) {
	f := c.f
	pointer := kit.Vec{X: (f.Pointer().X - whole.X) * 100 / whole.W, Y: (f.Pointer().Y - whole.Y) * 100 / whole.H}
	if f.Input.Left.Pressed {
		c.dragged, c.grabbed = c.area, pointer
	}
	// Of two widgets under a press, the later takes it.
	body := f.Sense("crop/frame", whole, true)
	held := -1
	for corner, name := range []string{"top-left", "top-right", "bottom-left", "bottom-right"} {
		if f.Sense("crop/"+name, kit.Around(cornerOf(onScreen(c.area, whole), corner), 40, 40), false).Held {
			held = corner
		}
	}
	switch {
	case held >= 0 && pointer != c.grabbed:
		anchor, largest := cornerOf(c.dragged, 3-held), c.largest()
		outward := kit.Vec{X: float64(2*(held%2) - 1), Y: float64(2*(held/2) - 1)}
		share := max((pointer.X-anchor.X)*outward.X/largest.X, (pointer.Y-anchor.Y)*outward.Y/largest.Y)
		size := largest.Times(min(max(share, leastCrop/min(largest.X, largest.Y)), 1))
		c.setArea(kit.Around(anchor.Add(kit.Vec{X: size.X * outward.X / 2, Y: size.Y * outward.Y / 2}), size.X, size.Y))
	case held < 0 && body.Held:
		c.setArea(c.dragged.Moved(pointer.X-c.grabbed.X, pointer.Y-c.grabbed.Y))
	case f.Focused("crop/frame"):
		step, _ := f.Arrow()
		c.setArea(c.area.Moved(2*step.X, 2*step.Y))
	}
	f.FocusRing(body, whole, 2)
}

func (c *cropper) commit() {
	whole := func(percent float64) int { return int(math.Round(percent)) }
	area := image.Rect(0, 0, whole(c.area.W), whole(c.area.H)).Add(image.Pt(whole(c.area.X), whole(c.area.Y))).Intersect(image.Rect(0, 0, 100, 100))
	c.unsaved = false
	c.changePictures(func(all *themedoc.Pictures) { all.Crop(c.place, area) })
}
