package sheet

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// widestGutter bounds the margins and spacings that are guessed.
const widestGutter = 64

// division is one way to lay cells along an axis, with no ink outside them.
type division struct {
	cell, filled int
	// offset is how far the ink lies from the cells' middles, and slack how much of a cell it
	// never reaches, both in per cent of a cell.
	offset, slack float64
}

// divisions lists the cells that fill the axis with a margin before them, a spacing between and a tail after.
func (l lines) divisions(margin, spacing, tail, fixed int) []division {
	var found []division
	room := len(l.filled) - margin - tail + spacing
	for count := 1; room/count-spacing >= smallestGuess; count++ {
		cell := room/count - spacing
		if room%count == 0 && (fixed == 0 || cell == fixed) && margin < cell && spacing <= cell {
			if d, clean := l.divide(margin, cell, spacing, count); clean {
				found = append(found, d)
			}
		}
	}
	return found
}

func (l lines) divide(margin, cell, spacing, count int) (d division, clean bool) {
	isEmpty := func(from, to int) bool {
		for from < to && l.isEmpty(from) {
			from++
		}
		return from >= to
	}
	pitch := cell + spacing
	if !isEmpty(0, margin) || !isEmpty(margin+count*pitch-spacing, len(l.filled)) {
		return d, false
	}
	for at := margin + pitch; at < margin+count*pitch; at += pitch {
		if !isEmpty(at-spacing, at) || l.joined[at] > float64(l.length/200) {
			return d, false
		}
	}
	d.cell, d.slack = cell, 100
	for start := margin; start < margin+count*pitch; start += pitch {
		before, after := 0, 0
		for before < cell && l.isEmpty(start+before) {
			before++
		}
		if before == cell {
			continue
		}
		for l.isEmpty(start + cell - 1 - after) {
			after++
		}
		d.filled++
		d.offset += math.Abs(float64(before-after)) * 50 / float64(cell)
		d.slack = min(d.slack, float64(before+after)*100/float64(cell))
	}
	d.offset /= float64(max(d.filled, 1))
	return d, d.filled > 0
}

// gutters lists the margins, or the spacings, to try.
func gutters(given image.Point, isGiven bool, most int) []image.Point {
	if isGiven {
		return []image.Point{given}
	}
	var all []image.Point
	for width := range min(most, widestGutter) + 1 {
		all = append(all, image.Pt(width, width))
	}
	return all
}

// cleanGrid finds the grid with most cells whose lines all run between the pictures. Several margins
// and spacings often do, so it takes the one that centres the pictures and that artists use most.
func (k *ink) cleanGrid(hints Hints) (Layout, bool) {
	type candidate struct {
		grid   Layout
		filled int
		cost   float64
	}
	var candidates []candidate
	// Rectangles are cut at their edges, but a plain grid's transparent room around them is kept.
	slackCost, plainSlackCost := 0.02, 0.0
	if k.isSolid() {
		slackCost = 1
		if k.img.Opaque() {
			plainSlackCost = 1
		}
	}
	for _, margin := range gutters(hints.Margin, hints.HasMargin, widestGutter) {
		for _, spacing := range gutters(hints.Spacing, hints.HasSpacing, widestGutter) {
			tails := []image.Point{margin, {}, spacing, margin.Add(spacing)}
			for i, tail := range tails {
				if slices.Contains(tails[:i], tail) {
					continue
				}
				for _, across := range k.across.divisions(margin.X, spacing.X, tail.X, hints.Cell.X) {
					for _, down := range k.down.divisions(margin.Y, spacing.Y, tail.Y, hints.Cell.Y) {
						grid := Layout{Cell: image.Pt(across.cell, down.cell), Margin: margin, Spacing: spacing}
						cost, slack := (across.offset+down.offset)/2, (across.slack+down.slack)/2
						if grid.IsPlain() {
							cost += plainSlackCost * slack
						} else {
							cost += unusualness(grid, i > 0) + slackCost*slack
						}
						if filled := across.filled * down.filled; isCompact(grid.Cell) && (filled >= 4 || grid.IsPlain() || hints.Cell == grid.Cell) {
							candidates = append(candidates, candidate{grid, filled, cost})
						}
					}
				}
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(b.filled-a.filled, cmp.Compare(a.cost, b.cost)) })
	// Those that fill as many cells differ only by a few pixels.
	for _, c := range slices.CompactFunc(candidates, func(a, b candidate) bool { return a.filled == b.filled }) {
		if k.cellsInUse(c.grid) > 0 {
			return c.grid, true
		}
	}
	return Layout{}, false
}

// unusualness weighs a grid against a plain one, in the units of a division's offset.
func unusualness(grid Layout, lopsided bool) float64 {
	cost := 1.5
	for _, unusual := range []bool{
		grid.Margin != grid.Spacing && grid.Margin != image.Point{},
		grid.Cell.X != grid.Cell.Y,
		grid.Cell.X%8 != 0,
		grid.Cell.X%2 != 0,
		lopsided,
	} {
		if unusual {
			cost++
		}
	}
	return cost
}

// isSolid reports whether the pictures are rectangles, whose edges are then those of the cells.
func (k *ink) isSolid() bool {
	inked := func(l lines) int {
		return len(slices.DeleteFunc(slices.Clone(l.filled), func(count int) bool { return count == 0 }))
	}
	return k.total*100 > 88*inked(k.across)*inked(k.down)
}

// isCompact reports whether a size has a picture's proportions.
func isCompact(size image.Point) bool { return max(size.X, size.Y) < 2*min(size.X, size.Y) }
