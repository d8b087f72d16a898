package sheet

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"lianliankan/themes/internal/pixels"
)

const (
	// mostParts bounds the work of comparing each part with every other.
	mostParts = 4000
	// dust is the most pixels that are no picture.
	dust = 4
)

// figures are the pictures of a sheet as its gaps show them.
type figures struct {
	parts []part
	// plausible is set when they are many, of like sizes, and not the repeated dots of fewer pictures.
	plausible bool
}

// findFigures gives each fragment to the picture beside it, and then joins parts that lie
// clearly closer to one another than to the rest, or that look like the pieces of one picture.
func (k *ink) findFigures(parts []part) figures {
	if len(parts) > mostParts {
		return figures{}
	}
	best := absorbFragments(parts)
	for gap, level := 1, best; gap <= widestGutter && len(level) >= 6; gap += (gap + 1) / 2 {
		level = joinWithin(level, gap)
		stable := len(level) >= 6 && len(level) < len(best) && len(joinWithin(level, 2*gap+1)) == len(level)
		if stable && evenness(level) >= evenness(best) && !hasDouble(level) {
			best = level
		}
	}
	whole := k.joinPieces(best)
	plausible := len(whole) == len(best) && len(best) >= 4 && evenness(best) >= 0.3 && typicalSide(best) >= smallestGuess &&
		!hasDouble(best) && (!abut(best) || !areWaisted(best)) && k.areDistinct(best)
	return figures{inReadingOrder(whole), plausible}
}

// areWaisted reports whether much of the ink is in parts that look like pictures which touch.
func areWaisted(parts []part) bool {
	waisted, total := 0, 0
	for _, p := range parts {
		total += p.ink
		if p.hasWaist() {
			waisted += p.ink
		}
	}
	return 10*waisted > 3*total
}

func absorbFragments(parts []part) []part {
	typical := typicalSide(parts)
	var whole []part
	for _, p := range slices.SortedStableFunc(slices.Values(parts), func(a, b part) int { return b.side() - a.side() }) {
		owner, nearest := -1, typical/4+1
		for i, other := range whole {
			shared := p.bounds.Intersect(other.bounds)
			if 10*shared.Dx()*shared.Dy() >= 8*p.bounds.Dx()*p.bounds.Dy() {
				owner = i
				break
			}
			if gap := p.gapTo(other); 4*p.side() <= typical && gap < nearest {
				owner, nearest = i, gap
			}
		}
		if owner >= 0 {
			whole[owner].take(p)
		} else if p.ink > dust {
			whole = append(whole, part{p.bounds, slices.Clone(p.runs), p.ink})
		}
	}
	return whole
}

func joinWithin(parts []part, gap int) []part {
	joined := newGroups(len(parts))
	for i, p := range parts {
		for j, other := range parts[:i] {
			if p.gapTo(other) <= gap {
				joined.join(i, j)
			}
		}
	}
	return joined.gather(func(i int) part { return parts[i] })
}

func sides(parts []part) []int {
	all := make([]int, len(parts))
	for i, p := range parts {
		all[i] = p.side()
	}
	slices.Sort(all)
	return all
}

// evenness is the smallest part's size over the largest's.
func evenness(parts []part) float64 {
	all := sides(parts)
	return float64(all[0]) / float64(all[len(all)-1])
}

// hasDouble reports whether some part looks like two pictures that touch, or most like whole rows.
func hasDouble(parts []part) bool {
	all, long := sides(parts), 0
	usual := all[len(all)*3/4-min(1, len(all)*3/4)]
	for _, p := range parts {
		if 10*p.side() > 16*usual {
			return true
		}
		if p.isThin() {
			long++
		}
	}
	return 2*long > len(parts)
}

// areDistinct reports whether most parts differ from all others, in size or in colour.
func (k *ink) areDistinct(parts []part) bool {
	colors := make([]color.RGBA, len(parts))
	for i, p := range parts {
		var red, green, blue int
		for _, r := range p.runs {
			for x := r.left; x < r.right; x++ {
				c := k.img.RGBAAt(x, r.y)
				red, green, blue = red+int(c.R), green+int(c.G), blue+int(c.B)
			}
		}
		colors[i] = color.RGBA{uint8(red / p.ink), uint8(green / p.ink), uint8(blue / p.ink), 0}
	}
	repeats := 0
	for i, p := range parts {
		for j, other := range parts[:i] {
			change := p.bounds.Size().Sub(other.bounds.Size())
			if max(change.X, -change.X, change.Y, -change.Y) <= 1 && 12*max(p.ink-other.ink, other.ink-p.ink) <= p.ink && pixels.Gap(colors[i], colors[j]) <= 10 {
				repeats++
				break
			}
		}
	}
	return 10*repeats <= 3*len(parts)
}

func inReadingOrder(parts []part) []part {
	slices.SortStableFunc(parts, func(a, b part) int { return a.bounds.Min.Y - b.bounds.Min.Y })
	for start, end := 0, 0; start < len(parts); start = end {
		for end < len(parts) && (end == start || parts[end].bounds.Min.Y < parts[start].bounds.Max.Y-parts[start].bounds.Dy()/8) {
			end++
		}
		slices.SortStableFunc(parts[start:end], func(a, b part) int { return a.bounds.Min.X - b.bounds.Min.X })
	}
	return parts
}

// fringe is how far a figure's faint edge may reach beyond its ink.
const fringe = 1

// cutFigure copies a figure out of a sheet of some scale, without the neighbours that reach into its bounds.
func cutFigure(img *image.RGBA, all []part, index, scale int) *image.RGBA {
	scaled := func(area image.Rectangle) image.Rectangle {
		return image.Rectangle{area.Min.Mul(scale), area.Max.Mul(scale)}
	}
	own := all[index]
	reach := own.bounds.Inset(-fringe)
	cut := image.NewRGBA(scaled(reach).Intersect(img.Rect))
	draw.Draw(cut, cut.Rect, img, cut.Rect.Min, draw.Src)
	for i, other := range all {
		if i != index && other.bounds.Inset(-fringe).Overlaps(reach) {
			for _, r := range other.runs {
				draw.Draw(cut, scaled(r.area().Inset(-fringe)), image.Transparent, image.Point{}, draw.Src)
			}
		}
	}
	for _, r := range own.runs {
		draw.Draw(cut, scaled(r.area()), img, scaled(r.area()).Min, draw.Src)
	}
	return pixels.Trim(pixels.Part(cut, cut.Rect))
}
