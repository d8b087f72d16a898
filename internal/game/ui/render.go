package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/game/ui/kit"
)

// renderer draws lists of ops. The screen keeps its pixels, so it draws only where a list
// differs from the last.
type renderer struct {
	textures kit.Cache[*texture]
	drawn    []kit.Op
	screen   canvas
	vertices []ebiten.Vertex
	indices  []uint16
}

func newRenderer() *renderer {
	return &renderer{textures: kit.Cache[*texture]{Make: upload, Release: (*texture).release}}
}

// draw brings the screen up to date, and reports whether there was anything to do.
func (r *renderer) draw(screen canvas, ops []kit.Op, now float64) bool {
	damage := kit.Damage(r.drawn, ops)
	if !slices.Equal(screen, r.screen) {
		r.screen, damage = screen, screen.bounds()
	}
	if damage.Empty() {
		return false
	}
	r.drawn = append(r.drawn[:0], ops...)
	// Uploads come first, as one between two draws would split their batch.
	textures := make([]*texture, len(ops))
	for i := range ops {
		textures[i] = r.textures.Get(ops[i].Art, now)
	}
	for _, part := range screen {
		area := damage.Intersect(part.Bounds())
		var target *ebiten.Image
		for i := range ops {
			if op := &ops[i]; len(textures[i].parts) > 0 && op.Touches(area) {
				if clip := op.Clip.Intersect(area); target == nil || target.Bounds() != clip {
					target = part.SubImage(clip).(*ebiten.Image)
				}
				r.drawOp(target, op, textures[i])
			}
		}
	}
	r.textures.Sweep(now)
	return true
}

func (r *renderer) drawOp(target *ebiten.Image, op *kit.Op, t *texture) {
	options := ebiten.DrawTrianglesOptions{DisableMipmaps: true}
	to, from := op.Rect, kit.Rect{W: t.size.X, H: t.size.Y}
	switch {
	case op.Placement == kit.Anchored:
		to = kit.Rect{X: to.X - float64(t.Origin.X)*op.Zoom, Y: to.Y - float64(t.Origin.Y)*op.Zoom, W: from.W * op.Zoom, H: from.H * op.Zoom}
	case op.Placement == kit.Backdrop && t.Tiled:
		from.W, from.H, options.Address = to.W, to.H, ebiten.AddressRepeat
	case op.Placement == kit.Backdrop && max(to.W/from.W, to.H/from.H) == 1:
		from = kit.Rect{X: math.Floor((from.W - to.W) / 2), Y: math.Floor((from.H - to.H) / 2), W: to.W, H: to.H}
	case op.Placement == kit.Backdrop:
		// Half a texel in, so that the edges do not blend with what lies beyond them.
		whole := from.Inset(0.5, 0.5)
		zoom := max(to.W/max(whole.W, 0.01), to.H/max(whole.H, 0.01))
		from = whole.Centred(to.W/zoom, to.H/zoom)
	}
	columns, rows := []cut{{to.X, from.X}, {to.Right(), from.Right()}}, []cut{{to.Y, from.Y}, {to.Bottom(), from.Bottom()}}
	if op.Placement == kit.Sliced {
		columns, rows = sliced(columns, t.Border), sliced(rows, t.Border)
	} else if to.W != from.W || to.H != from.H || op.Angle != 0 {
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, op.Placement != kit.Backdrop || from.W < 2*to.W
	}
	for _, part := range t.parts {
		across, down := columns, rows
		if len(t.parts) > 1 {
			across, down = between(columns, part.shown.Min.X, part.shown.Max.X), between(rows, part.shown.Min.Y, part.shown.Max.Y)
		}
		r.mesh(op, t, to, across, down)
		target.DrawTriangles(r.vertices, r.indices, part.image, &options)
	}
}

// cut is a line across an op: its place on the screen, and in the bitmap.
type cut struct{ screen, bitmap float64 }

func sliced(ends []cut, border int) []cut {
	first, last := ends[0], ends[1]
	edge := min(float64(border), (last.screen-first.screen)/2)
	return []cut{first, {first.screen + edge, first.bitmap + float64(border)}, {last.screen - edge, last.bitmap - float64(border)}, last}
}

// between moves two cuts inwards until they lie between two lines of the bitmap.
func between(ends []cut, low, high int) []cut {
	first, last := ends[0], ends[1]
	at := func(line float64) cut {
		line = min(max(line, first.bitmap), last.bitmap)
		return cut{first.screen + (last.screen-first.screen)*(line-first.bitmap)/(last.bitmap-first.bitmap), line}
	}
	return []cut{at(float64(low)), at(float64(high))}
}

func (r *renderer) mesh(op *kit.Op, t *texture, to kit.Rect, columns, rows []cut) {
	r.vertices, r.indices = r.vertices[:0], r.indices[:0]
	sin, cos := math.Sincos(op.Angle)
	centre, stride := to.Centre(), uint16(len(columns))
	for y, row := range rows {
		tint := op.Top
		if op.Bottom != tint {
			tint = kit.Blend(tint, op.Bottom, (row.screen-to.Y)/to.H)
		}
		if t.Coloured {
			tint.R, tint.G, tint.B = 255, 255, 255
		}
		for x, column := range columns {
			dx, dy := column.screen-centre.X, row.screen-centre.Y
			if corner := uint16(len(r.vertices)); x > 0 && y > 0 {
				r.indices = append(r.indices, corner-stride-1, corner-stride, corner-1, corner-stride, corner-1, corner)
			}
			r.vertices = append(r.vertices, ebiten.Vertex{
				DstX: float32(centre.X + dx*cos - dy*sin), DstY: float32(centre.Y + dx*sin + dy*cos),
				SrcX: float32(column.bitmap), SrcY: float32(row.bitmap),
				ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
			})
		}
	}
}
