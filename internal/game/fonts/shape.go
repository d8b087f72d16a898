//go:build !js

package fonts

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

func (p point) towards(q point, t float64) point {
	return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t}
}

// shape is a glyph as straight lines, in pixels from the pen, with y pointing down.
type shape struct {
	paths  [][]point
	filled bool    // the paths are closed contours, not strokes
	radius float64 // of a round pen drawn along the paths
}

func (s *shape) moveTo(p point) { s.paths = append(s.paths, []point{p}) }

// curveTo adds a line or a Bézier curve from the last point.
func (s *shape) curveTo(controls ...point) {
	if len(s.paths) == 0 {
		s.moveTo(point{})
	}
	path := &s.paths[len(s.paths)-1]
	start, end := (*path)[len(*path)-1], controls[len(controls)-1]
	if len(controls) > 1 {
		length := math.Hypot(controls[0].x-start.x, controls[0].y-start.y) + math.Hypot(end.x-controls[0].x, end.y-controls[0].y)
		steps := min(2+int(1.2*math.Sqrt(length)), 32)
		for step := 1; step < steps; step++ {
			work := [4]point{start}
			copy(work[1:], controls)
			for n := len(controls); n > 0; n-- {
				for i := range n {
					work[i] = work[i].towards(work[i+1], float64(step)/float64(steps))
				}
			}
			*path = append(*path, work[0])
		}
	}
	*path = append(*path, end)
}

// mask draws the shape moved right by shift. It is nil for an empty or absurdly large shape.
func (s *shape) mask(shift float64) *image.Alpha {
	var bounds image.Rectangle
	for _, path := range s.paths {
		for i := range path {
			path[i].x += shift
			bounds = bounds.Union(around(path[i], path[i], s.radius+0.5))
		}
	}
	if bounds.Empty() || bounds.Dx() > maxImageWidth || bounds.Dy() > maxImageHeight {
		return nil
	}
	mask := image.NewAlpha(bounds)
	if s.filled {
		s.fill(mask)
	}
	if s.radius > 0 {
		for _, path := range s.paths {
			previous := path[len(path)-1]
			for _, p := range path {
				stroke(mask, previous, p, s.radius)
				previous = p
			}
		}
	}
	return mask
}

func around(a, b point, reach float64) image.Rectangle {
	return image.Rect(
		int(math.Floor(min(a.x, b.x)-reach)), int(math.Floor(min(a.y, b.y)-reach)),
		int(math.Ceil(max(a.x, b.x)+reach)), int(math.Ceil(max(a.y, b.y)+reach)))
}

func (s *shape) fill(mask *image.Alpha) {
	rasterizer := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	left, top := float64(mask.Rect.Min.X), float64(mask.Rect.Min.Y)
	for _, path := range s.paths {
		rasterizer.MoveTo(float32(path[0].x-left), float32(path[0].y-top))
		for _, p := range path[1:] {
			rasterizer.LineTo(float32(p.x-left), float32(p.y-top))
		}
		rasterizer.ClosePath()
	}
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// stroke covers every pixel within radius of the line from a to b.
func stroke(mask *image.Alpha, a, b point, radius float64) {
	dx, dy := b.x-a.x, b.y-a.y
	inverse := 1 / max(dx*dx+dy*dy, 1e-12)
	reach := radius + 0.5
	area := around(a, b, radius).Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()]
		py := float64(y) + 0.5 - a.y
		for i, old := range row {
			if old == 0xff {
				continue
			}
			px := float64(area.Min.X+i) + 0.5 - a.x
			t := min(max((px*dx+py*dy)*inverse, 0), 1)
			ex, ey := px-t*dx, py-t*dy
			if square := ex*ex + ey*ey; square < reach*reach {
				row[i] = max(old, uint8(255*min(reach-math.Sqrt(square), 1)+0.5))
			}
		}
	}
}
