package sheet

import (
	"image"
	"image/color"
	"slices"

	"lianliankan/themes/internal/pixels"
)

const smallestGuess = 8

// profile holds a measure of the join between each line of pixels and the one before it.
type profile []float64

// profiles measures every pair of neighbouring pixels, across and down.
func profiles(img *image.RGBA, measure func(a, b color.RGBA) float64) (across, down profile) {
	size := img.Rect.Max
	across, down = make(profile, size.X), make(profile, size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := img.RGBAAt(x, y)
			across[x] += measure(c, img.RGBAAt(max(x-1, 0), y)) / float64(size.Y)
			down[y] += measure(c, img.RGBAAt(x, max(y-1, 0))) / float64(size.X)
		}
	}
	return across, down
}

// pitches lists the lengths that divide the profile and whose every boundary passes a test.
func (p profile) pitches(fixed int, isBoundary func(at int) bool) []int {
	if fixed > 0 {
		return []int{fixed}
	}
	var pitches []int
	for pitch := smallestGuess; pitch <= len(p); pitch++ {
		passes := len(p)%pitch == 0
		for at := pitch; passes && at < len(p); at += pitch {
			passes = isBoundary(at)
		}
		if passes {
			pitches = append(pitches, pitch)
		}
	}
	return pitches
}

// gaps is for a profile of ink that crosses each line: next to none crosses a boundary.
func (p profile) gaps(fixed int) []int {
	mean := 0.0
	for _, value := range p {
		mean += value / float64(len(p))
	}
	return p.pitches(fixed, func(at int) bool { return p[at] <= mean*0.3 })
}

// seams is for a profile of changes in colour: a boundary has a sudden one close by.
func (p profile) seams(fixed int) []int {
	median := slices.Sorted(slices.Values(p))[len(p)/2]
	return p.pitches(fixed, func(at int) bool { return slices.Max(p[at-1:at+2]) > 2.5*median+4 })
}

// findCell looks for gaps between the pictures, then for seams between pictures that fill their
// cells, and then takes a long strip to hold squares. It gives zero if all three fail.
func findCell(img *image.RGBA, fixed image.Point, isInk func(color.RGBA) bool) image.Point {
	across, down := profiles(img, func(a, b color.RGBA) float64 {
		if isInk(a) && isInk(b) {
			return 1
		}
		return 0
	})
	if cell, found := finest(img, across.gaps(fixed.X), down.gaps(fixed.Y), isInk); found {
		return cell
	}
	across, down = profiles(img, func(a, b color.RGBA) float64 { return float64(pixels.Gap(a, b)) })
	if cell, found := finest(img, across.seams(fixed.X), down.seams(fixed.Y), isInk); found {
		return cell
	}
	size := img.Rect.Max
	side, length := min(size.X, size.Y), max(size.X, size.Y)
	if settled := max(fixed.X, fixed.Y); settled > 0 {
		side = settled
	} else if length < 4*side {
		return image.Point{}
	}
	if side < smallestGuess || size.X%side != 0 || size.Y%side != 0 {
		return image.Point{}
	}
	return image.Pt(side, side)
}

// finest picks the smallest cell that has a picture's proportions and leaves few holes.
func finest(img *image.RGBA, widths, heights []int, isInk func(color.RGBA) bool) (image.Point, bool) {
	var cells []image.Point
	for _, width := range widths {
		for _, height := range heights {
			if max(width, height) < 2*min(width, height) {
				cells = append(cells, image.Pt(width, height))
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b image.Point) int { return a.X*a.Y - b.X*b.Y })
	for _, cell := range cells {
		filled, used := 0, 0
		for i, part := range split(img, cell) {
			if pixels.Share(part, isInk) > 0 {
				filled, used = filled+1, i+1
			}
		}
		if filled >= 2 && filled*3 >= used*2 {
			return cell, true
		}
	}
	return image.Point{}, false
}
