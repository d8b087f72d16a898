package sheet

import (
	"cmp"
	"image"
	"slices"

	"lianliankan/themes/internal/pixels"
)

const smallestGuess = 8

// profile holds a measure of the join between each line of pixels and the one before it.
type profile []float64

// pitch is a length that divides a profile. Its cost is lower the clearer its boundaries are.
type pitch struct {
	length int
	cost   float64
}

// pitches lists the lengths that divide the profile and whose boundaries pass a test.
func (p profile) pitches(fixed int, judge func(length int) (cost float64, passes bool)) []pitch {
	if fixed > 0 && len(p)%fixed == 0 {
		return []pitch{{length: fixed}}
	}
	var pitches []pitch
	for length := smallestGuess; length <= len(p) && fixed == 0; length++ {
		if len(p)%length != 0 {
			continue
		}
		if cost, passes := judge(length); passes {
			pitches = append(pitches, pitch{length, cost})
		}
	}
	return pitches
}

// waists is for a profile of the ink that crosses each line: pictures that touch are narrow where they do.
func (p profile) waists(fixed int) []pitch {
	return p.pitches(fixed, func(length int) (float64, bool) {
		count, wide, sum := len(p)/length-1, 0, 0.0
		for at := length; at < len(p); at += length {
			body := min(slices.Max(p[at-length+1:at]), slices.Max(p[at+1:at+length]))
			share := min(p[at]/max(body, 1), 1)
			sum += share
			if share > 0.75 {
				wide++
			}
		}
		mean := sum / float64(max(count, 1))
		return mean, wide*6 <= count && mean <= 0.62
	})
}

// seams is for a profile of changes in colour: a boundary has a sudden one close by.
func (p profile) seams(fixed int) []pitch {
	median := slices.Sorted(slices.Values(p))[len(p)/2]
	return p.pitches(fixed, func(length int) (float64, bool) {
		for at := length; at < len(p); at += length {
			if slices.Max(p[at-1:at+2]) <= 2.5*median+4 {
				return 0, false
			}
		}
		return 0, true
	})
}

// ranked is a grid with what orders it among others.
type ranked struct {
	grid  Layout
	cells int
	cost  float64
}

func (k *ink) combine(margin image.Point, widths, heights []pitch) (grids []ranked) {
	for _, width := range widths {
		for _, height := range heights {
			if grid := (Layout{Cell: image.Pt(width.length, height.length), Margin: margin}); isCompact(grid.Cell) && max(margin.X, margin.Y) < width.length {
				grids = append(grids, ranked{grid, grid.Count(k.size), width.cost + height.cost})
			}
		}
	}
	return grids
}

// finest picks the grid with most cells that leaves few holes.
func (k *ink) finest(grids []ranked) (Layout, bool) {
	slices.SortStableFunc(grids, func(a, b ranked) int { return cmp.Or(b.cells-a.cells, cmp.Compare(a.cost, b.cost)) })
	for _, r := range slices.CompactFunc(grids, func(a, b ranked) bool { return a.cells == b.cells }) {
		if k.cellsInUse(r.grid) > 0 {
			return r.grid, true
		}
	}
	return Layout{}, false
}

// touchingGrid finds cells whose pictures touch one another.
func (k *ink) touchingGrid(hints Hints) (Layout, bool) {
	var grids []ranked
	for _, margin := range gutters(hints.Margin, hints.HasMargin, min(k.across.emptyEnds(), k.down.emptyEnds())) {
		if inner := k.size.Sub(margin.Mul(2)); min(inner.X, inner.Y) >= smallestGuess {
			across, down := k.across.joined[margin.X:][:inner.X], k.down.joined[margin.Y:][:inner.Y]
			grids = append(grids, k.combine(margin, across.waists(hints.Cell.X), down.waists(hints.Cell.Y))...)
		}
	}
	return k.finest(grids)
}

// seamedGrid finds cells that their pictures fill.
func (k *ink) seamedGrid(hints Hints) (Layout, bool) {
	if k.share() < 0.6 && !k.img.Opaque() {
		return Layout{}, false
	}
	across, down := make(profile, k.size.X), make(profile, k.size.Y)
	for y := range k.size.Y {
		for x := range k.size.X {
			c := k.img.RGBAAt(x, y)
			across[x] += float64(pixels.Gap(c, k.img.RGBAAt(max(x-1, 0), y))) / float64(k.size.Y)
			down[y] += float64(pixels.Gap(c, k.img.RGBAAt(x, max(y-1, 0)))) / float64(k.size.X)
		}
	}
	return k.finest(k.combine(image.Point{}, across.seams(hints.Cell.X), down.seams(hints.Cell.Y)))
}

// squaresInStrip takes a long strip to hold squares.
func (k *ink) squaresInStrip(hints Hints) (Layout, bool) {
	side, length := min(k.size.X, k.size.Y), max(k.size.X, k.size.Y)
	if settled := max(hints.Cell.X, hints.Cell.Y); settled > 0 {
		side = settled
	} else if length < 4*side {
		return Layout{}, false
	}
	return Layout{Cell: image.Pt(side, side)}, side >= smallestGuess && k.size.X%side == 0 && k.size.Y%side == 0
}
