package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"lianliankan/internal/game/ui/kit"
)

// largestTexture is a side that every graphics driver takes; Ebitengine panics past its limit.
const largestTexture = 4096

// texture is a bitmap on the graphics card.
type texture struct {
	kit.Bitmap
	image *ebiten.Image
	size  kit.Vec
}

// renderer draws lists of ops. The screen keeps its pixels, so it draws only where a list
// differs from the last.
type renderer struct {
	textures kit.Cache[*texture]
	drawn    []kit.Op
	screen   *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint16
}

func newRenderer() *renderer {
	return &renderer{textures: kit.Cache[*texture]{Make: upload, Release: func(t *texture) {
		if t.image != nil {
			t.image.Deallocate()
		}
	}}}
}

func upload(bitmap kit.Bitmap) *texture {
	source := bitmap.Image
	bitmap.Image = nil
	if source == nil || source.Bounds().Empty() {
		return &texture{}
	}
	size := source.Bounds().Size()
	if longest := max(size.X, size.Y); longest > largestTexture {
		size = image.Pt(max(size.X*largestTexture/longest, 1), max(size.Y*largestTexture/longest, 1))
		smaller := image.NewRGBA(image.Rectangle{Max: size})
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, source, source.Bounds(), draw.Src, nil)
		source = smaller
	}
	// A large image would make the shared atlas grow for good.
	options := &ebiten.NewImageFromImageOptions{Unmanaged: size.X*size.Y > 1<<16}
	return &texture{bitmap, ebiten.NewImageFromImageWithOptions(source, options), kit.Vec{X: float64(size.X), Y: float64(size.Y)}}
}

// draw brings the screen up to date, and reports whether there was anything to do.
func (r *renderer) draw(screen *ebiten.Image, ops []kit.Op, now float64) bool {
	damage := kit.Damage(r.drawn, ops)
	if screen != r.screen {
		r.screen, damage = screen, screen.Bounds()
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
	var target *ebiten.Image
	for i := range ops {
		if op := &ops[i]; textures[i].image != nil && op.Touches(damage) {
			if clip := op.Clip.Intersect(damage); target == nil || target.Bounds() != clip {
				target = screen.SubImage(clip).(*ebiten.Image)
			}
			r.drawOp(target, op, textures[i])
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
	r.mesh(op, t, to, columns, rows)
	target.DrawTriangles(r.vertices, r.indices, t.image, &options)
}

// cut is a line across an op: its place on the screen, and in the bitmap.
type cut struct{ screen, bitmap float64 }

func sliced(ends []cut, border int) []cut {
	first, last := ends[0], ends[1]
	edge := min(float64(border), (last.screen-first.screen)/2)
	return []cut{first, {first.screen + edge, first.bitmap + float64(border)}, {last.screen - edge, last.bitmap - float64(border)}, last}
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
