package studio

import (
	"image"
	"math"
	"strconv"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
)

// The sheet is zoomed by a factor at each step, for so many steps.
const zoomStep, mostZoom = 1.6, 8

// sheetTool is what the pointer does on the sheet.
type sheetTool int

const (
	panning sheetTool = iota
	picking
	framing
)

// sheetView shows the sheet with its cells framed. It zooms and pans, picks a colour, and frames a picture.
type sheetView struct {
	*shared
	// zoom counts the steps in from the whole sheet, and pan is in its pixels, from its middle.
	zoom         float64
	pan, grabbed kit.Vec
	tool         sheetTool
	// anchor is the pixel where the frame that is being drawn began.
	anchor  image.Point
	drawing bool
	picked  func(kit.Colour)
	framed  func(image.Rectangle)
}

// toggle takes up a tool, or puts it down.
func (v *sheetView) toggle(tool sheetTool) {
	if v.tool == tool {
		tool = panning
	}
	v.tool = tool
}

func (v *sheetView) draw(r kit.Rect, sheet *themeparts.Sheet) {
	f := v.f
	f.SolidPanel(r, panelRadius)
	r = r.Inset(8, 8)
	if !sheet.Cut.Gaps && v.tool == framing {
		v.tool = panning
	}
	v.drawPrompt(&r)
	v.drawZoom(r.CutRight(36))
	r.CutRight(6)
	use := f.Sense("sheet/view", r, false)
	at := v.steer(r, use, kit.Vec{X: float64(sheet.Image.Rect.Dx()), Y: float64(sheet.Image.Rect.Dy())})
	f.Clipped(r, func() {
		seen := image.Rectangle{at.pixel(kit.Vec{X: r.X, Y: r.Y}), at.pixel(kit.Vec{X: r.Right(), Y: r.Bottom()}).Add(image.Pt(1, 1))}.Intersect(sheet.Image.Rect)
		f.DrawBackdrop(checkerArt{}, at.rect(seen))
		f.Draw(partArt{sheet.Image, seen, inPixels(f, at.rect(seen))}, at.rect(seen), kit.White)
		v.drawCells(sheet.Areas, seen, at)
		v.frame(use, at, sheet.Image.Rect)
	})
	if pixel := at.pixel(f.Pointer()); v.tool == picking && use.Activated && pixel.In(sheet.Image.Rect) {
		if c := sheet.Image.RGBAAt(pixel.X, pixel.Y); c.A == 0xff {
			v.picked(kit.Colour(c))
		} else {
			v.host.Tell(i18n.M("The sheet is transparent there already."), "info")
		}
		v.tool = panning
	}
}

func (v *sheetView) drawZoom(column kit.Rect) {
	if v.f.Button("sheet/in", column.CutTop(36), kit.Button{Icon: "zoom-in", Quiet: true, Disabled: v.zoom == mostZoom}) {
		v.zoom = min(v.zoom+1, mostZoom)
	}
	column.CutTop(4)
	if v.f.Button("sheet/out", column.CutTop(36), kit.Button{Icon: "zoom-out", Quiet: true, Disabled: v.zoom == 0}) {
		v.zoom = max(v.zoom-1, 0)
	}
}

// steer follows the wheel, a pinch and a drag, and gives where a sheet of some size then lies in r.
func (v *sheetView) steer(r kit.Rect, use kit.Use, size kit.Vec) placement {
	f := v.f
	scale := func() float64 { return min(r.W/size.X, r.H/size.Y) * math.Pow(zoomStep, v.zoom) }
	zoomAbout := func(still kit.Vec, steps float64) {
		before := scale()
		v.zoom = min(max(v.zoom+steps, 0), mostZoom)
		v.pan = v.pan.Add(still.Sub(r.Centre()).Times(1/before - 1/scale()))
	}
	switch pinch := f.Input.Pinch; {
	case pinch.Active && f.Active() && r.Has(f.PressedAt()):
		v.pan = v.pan.Sub(pinch.Pan.Times(1 / f.Scale / scale()))
		zoomAbout(pinch.Centre.Times(1/f.Scale), math.Log(pinch.Zoom)/math.Log(zoomStep))
	case f.Under(r) && f.Input.Wheel.Y != 0:
		zoomAbout(f.Pointer(), f.Input.Wheel.Y)
	case use.Held && !f.Input.Left.Pressed && v.tool == panning:
		v.pan = v.pan.Sub(f.Pointer().Sub(v.grabbed).Times(1 / scale()))
	}
	v.grabbed = f.Pointer()
	slack := kit.Vec{X: max(size.X-r.W/scale(), 0) / 2, Y: max(size.Y-r.H/scale(), 0) / 2}
	v.pan = kit.Vec{X: min(max(v.pan.X, -slack.X), slack.X), Y: min(max(v.pan.Y, -slack.Y), slack.Y)}
	return placement{r.Centre().Sub(size.Times(0.5).Add(v.pan).Times(scale())), scale()}
}

func (v *sheetView) drawPrompt(r *kit.Rect) {
	prompt := i18n.M("Choose the colour that stands for transparent")
	switch v.tool {
	case panning:
		return
	case framing:
		prompt = i18n.M("Drag a frame around one whole picture")
	}
	v.f.Text(v.f.Say(prompt), r.CutTop(26), kit.Type{Size: 15, Bold: true, Colour: v.f.Colors.Highlight})
}

// frame follows a drag of the framing tool, and hands on its box when it ends.
func (v *sheetView) frame(use kit.Use, at placement, bounds image.Rectangle) {
	f, pixel := v.f, at.pixel(v.f.Pointer())
	box := image.Rectangle{v.anchor, pixel}.Canon().Intersect(bounds)
	switch {
	case v.tool != framing || f.Input.Pinch.Active:
		v.drawing = false
	case use.Held && !v.drawing:
		v.anchor, v.drawing = pixel, true
	case use.Held:
		f.Box(at.rect(box), 0, kit.Faded(f.Colors.Accent, 0.3))
		f.Ring(at.rect(box), 1, 2, f.Colors.Accent)
	case v.drawing:
		v.drawing = false
		if min(box.Dx(), box.Dy()) >= themeparts.SmallestCell {
			v.framed(box)
		}
	}
}

func (v *sheetView) drawCells(areas []image.Rectangle, seen image.Rectangle, at placement) {
	const mostDrawn, roomForNumber = 1500, 30
	f, colour := v.f, kit.Colour{R: 0, G: 229, B: 255, A: 255}
	if v.preview.latest.theme == nil {
		colour = f.Colors.Danger
	}
	drawn := 0
	for i, area := range areas {
		if !area.Overlaps(seen) || drawn == mostDrawn {
			continue
		}
		drawn++
		r := at.rect(area)
		f.Ring(r, 1, 2.5, kit.Faded(kit.Black, 0.6))
		f.Ring(r, 1, 1.2, colour)
		if min(r.W, r.H) >= roomForNumber {
			f.Text(strconv.Itoa(i+1), kit.Rect{X: r.X + 4, Y: r.Y + 2, W: r.W, H: 14}, kit.Type{Size: 11, Bold: true, Align: kit.Start, Colour: kit.White, Edge: kit.Black})
		}
	}
}

// placement is where a sheet's first pixel is on the screen, and how large its pixels are.
type placement struct {
	origin kit.Vec
	scale  float64
}

func (p placement) rect(area image.Rectangle) kit.Rect {
	return kit.Rect{X: p.origin.X + float64(area.Min.X)*p.scale, Y: p.origin.Y + float64(area.Min.Y)*p.scale, W: float64(area.Dx()) * p.scale, H: float64(area.Dy()) * p.scale}
}

func (p placement) pixel(at kit.Vec) image.Point {
	return image.Pt(int(math.Floor((at.X-p.origin.X)/p.scale)), int(math.Floor((at.Y-p.origin.Y)/p.scale)))
}
