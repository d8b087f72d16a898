package board

import (
	"lianliankan/engine"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/skin"
)

// coat is one stroke of a line; each is drawn over the last.
type coat struct {
	width  float64
	colour kit.Colour
}

// DrawLine draws the first share of a link's line.
func (l *Look) DrawLine(f *kit.Frame, g Geometry, path []engine.Point, share float64) {
	style, colour := l.Theme.Skin().Line, l.Theme.Colors.Line
	width := max(g.Cell.Y*float64(style.Width)/100, min(float64(style.Width)/3, 4))
	edge := kit.Blend(colour, kit.Black, 0.6)
	coats := []coat{{width + 3, edge}, {width, colour}}
	if style.Style == skin.Glossy {
		coats = append(coats, coat{width * 0.36, kit.Blend(colour, kit.White, 0.85)})
	}
	for _, c := range coats {
		length := share * g.length(path)
		for i := 1; i < len(path) && length > 0; i++ {
			if jumps(path, i) {
				continue
			}
			from, to := g.corner(path[i-1]), g.corner(path[i])
			whole := to.Sub(from).Length()
			if style.Style == skin.Dotted {
				c.drawDots(f, from, to, max(int(whole/(width*1.7)), 1), length/whole)
			} else if slanted := path[i-1].X != path[i].X && path[i-1].Y != path[i].Y; slanted {
				c.drawDots(f, from, to, max(int(4*whole/width), 1), length/whole) // so close that they run together
			} else {
				c.drawStroke(f, from, from.Toward(to, min(length/whole, 1)))
			}
			length -= whole
		}
	}
}

// drawStroke is for a stroke that is level or upright.
func (c coat) drawStroke(f *kit.Frame, from, to kit.Vec) {
	r := kit.Around(from.Toward(to, 0.5), max(from.X-to.X, to.X-from.X)+c.width, max(from.Y-to.Y, to.Y-from.Y)+c.width)
	f.Box(r, c.width/2, c.colour)
}

func (c coat) drawDots(f *kit.Frame, from, to kit.Vec, gaps int, share float64) {
	for dot := range min(int(share*float64(gaps)), gaps) + 1 {
		at := from.Toward(to, float64(dot)/float64(gaps))
		c.drawStroke(f, at, at)
	}
}

// drawTrail draws a link's line as dots, for a move that is only suggested.
func (l *Look) drawTrail(f *kit.Frame, g Geometry, path []engine.Point) {
	size := max(g.Cell.Y*0.13, 5)
	for i := 1; i < len(path); i++ {
		if jumps(path, i) {
			continue
		}
		from, to := g.corner(path[i-1]), g.corner(path[i])
		dots := max(int(to.Sub(from).Length()/(size*2)), 1)
		// No dot covers the tile or the portal at either end of a stretch.
		starts, ends := i == 1 || path[i-2] == engine.Jump, i == len(path)-1 || path[i+1] == engine.Jump
		for dot := range dots {
			at := from.Toward(to, float64(dot)/float64(dots))
			if covers := starts && g.Rect(path[i-1]).Has(at) || ends && g.Rect(path[i]).Has(at); !covers {
				f.Box(kit.Around(at, size+2, size+2), size, kit.Faded(kit.Black, 0.55))
				f.Box(kit.Around(at, size, size), size, kit.White)
			}
		}
	}
}

// jumps reports whether there is nothing to draw on the way to a point of a path.
func jumps(path []engine.Point, i int) bool {
	return path[i-1] == engine.Jump || path[i] == engine.Jump || path[i-1] == path[i]
}

func (g Geometry) length(path []engine.Point) float64 {
	length := 0.0
	for i := 1; i < len(path); i++ {
		if !jumps(path, i) {
			length += g.corner(path[i]).Sub(g.corner(path[i-1])).Length()
		}
	}
	return length
}
