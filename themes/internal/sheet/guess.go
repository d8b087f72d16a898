package sheet

import (
	"image"
	"image/color"

	"lianliankan/themes/internal/pixels"
)

// Hints is the part of a Layout that the user gave. Zero values are left to Guess.
type Hints struct {
	Layout
	NoMask, NoKey bool
}

// Guess completes a layout from the pixels. Its Cell is zero if nothing shows where the
// pictures part.
func Guess(img *image.RGBA, hints Hints) Layout {
	l := hints.Layout
	var fixed image.Point // the side of the cell that a mask beside it settles
	if l.MaskSide != Nowhere && l.Cell == fixed || l.MaskSide == Nowhere && l.Mask == nil && l.Key == nil && !hints.NoMask && img.Opaque() {
		l.MaskSide, fixed = findMaskBeside(img, l)
	}
	bands := l
	if l.Cell == (image.Point{}) {
		bands.Cell = band(img.Rect.Max, fixed)
	}
	if !bands.Divides(img.Rect.Max) {
		return l
	}
	pictures, mask := bands.separate(img)
	if mask != nil && l.Opaque == Unknown {
		l.Opaque = guessPolarity(pictures, mask)
	}
	pictures = bands.masked(img)
	probe := l
	if mask == nil && l.Key == nil && pictures.Opaque() {
		probe.Key = borderColor(pictures)
		const leastShare = 0.1 // less is an outline, and not a ground
		if probe.Key != nil && !hints.NoKey && pixels.Share(pictures, probe.isKey) >= leastShare {
			l.Key, l.AroundOnly = probe.Key, !isVivid(*probe.Key)
		}
	}
	if l.Cell == (image.Point{}) {
		l.Cell = findCell(pictures, fixed, func(c color.RGBA) bool { return c.A > 48 && (probe.Key == nil || !probe.isKey(c)) })
	}
	return l
}

// band is a whole column or row of cells, of which only the width or height is known.
func band(whole, fixed image.Point) image.Point {
	switch {
	case fixed.X > 0:
		return image.Pt(fixed.X, whole.Y)
	case fixed.Y > 0:
		return image.Pt(whole.X, fixed.Y)
	}
	return whole
}

// isVivid tells a colour chosen as a key, like teal or magenta, from paper white or black,
// which pictures use too.
func isVivid(c color.RGBA) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) >= 96 }

// borderColor is the colour of the first corner if most of the border has it, or else nil.
func borderColor(img *image.RGBA) *color.RGBA {
	corner, size := img.RGBAAt(0, 0), img.Rect.Max
	alike := 0
	count := func(x, y int) {
		if pixels.Gap(img.RGBAAt(x, y), corner) <= 12 {
			alike++
		}
	}
	for x := range size.X {
		count(x, 0)
		count(x, size.Y-1)
	}
	for y := range size.Y {
		count(0, y)
		count(size.X-1, y)
	}
	if float64(alike) < 0.6*float64(2*(size.X+size.Y)) {
		return nil
	}
	return &corner
}

func isBlackOrWhite(c color.RGBA) bool { return max(c.R, c.G, c.B) < 32 || min(c.R, c.G, c.B) > 223 }

// findMaskBeside tries each way of reading the sheet as columns, or rows, of pictures and
// masks in turn. It gives their side, and their width or height.
func findMaskBeside(img *image.RGBA, given Layout) (Side, image.Point) {
	const mostPairs = 32
	whole := img.Rect.Max
	halves := map[Side]image.Point{Right: {X: whole.X / 2}, Below: {Y: whole.Y / 2}}
	if pixels.Share(img, isBlackOrWhite) < 0.3 {
		return given.MaskSide, halves[given.MaskSide]
	}
	for _, side := range []Side{Right, Below} {
		for pairs := 1; pairs <= mostPairs && (given.MaskSide == Nowhere || given.MaskSide == side); pairs++ {
			fixed := halves[side].Div(pairs)
			trial := Layout{Cell: band(whole, fixed), MaskSide: side}
			agrees := given.Cell == image.Point{} || given.Cell.X == fixed.X || given.Cell.Y == fixed.Y
			if agrees && max(fixed.X, fixed.Y) >= smallestGuess && trial.Divides(whole) && isMaskOf(trial.separate(img)) {
				return side, fixed
			}
		}
	}
	return given.MaskSide, halves[given.MaskSide]
}

// isMaskOf reports whether mask is black and white, and hides only a flat ground.
func isMaskOf(pictures, mask *image.RGBA) bool {
	isGrey := func(c color.RGBA) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 32 }
	if pixels.Share(mask, isGrey) < 0.995 || pixels.Share(mask, isBlackOrWhite) < 0.6 {
		return false
	}
	shown, hidden := under(pictures, mask)
	if guessPolarity(pictures, mask) == Black {
		shown, hidden = hidden, shown
	}
	area := mask.Rect.Dx() * mask.Rect.Dy()
	return shown.total > area/40 && hidden.total > area/100 && hidden.flatness() > 0.97 &&
		shown.counts[hidden.commonest] < shown.total*3/4
}
