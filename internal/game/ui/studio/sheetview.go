package studio

import (
	"image"
	"math"
	"strconv"

	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
)

// sheetView shows the sheet with its cells framed. It zooms and pans, and picks a colour.
type sheetView struct {
	*shared
	// zoom counts the steps in from the whole sheet, and pan is in its pixels, from its middle.
	zoom         int
	pan, grabbed kit.Vec
	picking      bool
}

func (v *sheetView) draw(r kit.Rect, sheet *themeparts.Sheet, picked func(kit.Colour)) {
	const step, mostSteps = 1.6, 8
	f := v.f
	f.SolidPanel(r, panelRadius)
	r = r.Inset(8, 8)
	tools := r.CutRight(36)
	r.CutRight(6)
	if f.Button("sheet/in", tools.CutTop(36), kit.Button{Icon: "zoom-in", Quiet: true, Disabled: v.zoom == mostSteps}) || f.Under(r) && f.Input.Wheel.Y > 0 {
		v.zoom = min(v.zoom+1, mostSteps)
	}
	tools.CutTop(4)
	if f.Button("sheet/out", tools.CutTop(36), kit.Button{Icon: "zoom-out", Quiet: true, Disabled: v.zoom == 0}) || f.Under(r) && f.Input.Wheel.Y < 0 {
		v.zoom = max(v.zoom-1, 0)
	}
	size := kit.Vec{X: float64(sheet.Image.Rect.Dx()), Y: float64(sheet.Image.Rect.Dy())}
	scale := min(r.W/size.X, r.H/size.Y) * math.Pow(step, float64(v.zoom))
	use := f.Sense("sheet/view", r, false)
	if use.Held && !f.Input.Left.Pressed && !v.picking {
		v.pan = v.pan.Sub(f.Pointer().Sub(v.grabbed).Times(1 / scale))
	}
	v.grabbed = f.Pointer()
	slack := kit.Vec{X: max(size.X-r.W/scale, 0) / 2, Y: max(size.Y-r.H/scale, 0) / 2}
	v.pan = kit.Vec{X: min(max(v.pan.X, -slack.X), slack.X), Y: min(max(v.pan.Y, -slack.Y), slack.Y)}
	at := placement{r.Centre().Sub(size.Times(0.5).Add(v.pan).Times(scale)), scale}
	f.Clipped(r, func() {
		seen := image.Rectangle{at.pixel(kit.Vec{X: r.X, Y: r.Y}), at.pixel(kit.Vec{X: r.Right(), Y: r.Bottom()}).Add(image.Pt(1, 1))}.Intersect(sheet.Image.Rect)
		f.DrawBackdrop(checkerArt{}, at.rect(seen))
		f.Draw(partArt{sheet.Image, seen, inPixels(f, at.rect(seen))}, at.rect(seen), kit.White)
		v.drawCells(sheet.Areas, seen, at)
	})
	if !v.picking {
		return
	}
	f.Text(f.Say(i18n.M("Choose the colour that stands for transparent")), r.CutTop(30), kit.Type{Size: 16, Bold: true, Colour: kit.White, Edge: kit.Black})
	if pixel := at.pixel(f.Pointer()); use.Activated && pixel.In(sheet.Image.Rect) {
		if c := sheet.Image.RGBAAt(pixel.X, pixel.Y); c.A == 0xff {
			picked(kit.Colour(c))
		} else {
			v.host.Tell(i18n.M("The sheet is transparent there already."), "info")
		}
		v.picking = false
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
