package sheet

import (
	"image"
	"image/color"

	"lianliankan/themes/internal/pixels"
)

// Hints is the part of a Layout that the user gave. Zero values are left to Guess.
type Hints struct {
	Layout
	NoMask, NoKey         bool
	HasMargin, HasSpacing bool
	// Gaps asks for the pictures to be found by their gaps, with no grid.
	Gaps bool
}

// Guess completes a layout from the pixels. Its Cell is zero if nothing shows where the
// pictures part. With a doubt, the layout is the likeliest of those that were found.
func Guess(img *image.RGBA, hints Hints) (Layout, Doubt) {
	l := hints.Layout
	var fixed image.Point // the side of the cell that a mask beside it settles
	if l.IsPlain() && !hints.Gaps && (l.MaskSide != Nowhere && l.Cell == fixed || l.MaskSide == Nowhere && l.Mask == nil && l.Key == nil && !hints.NoMask && img.Opaque()) {
		l.MaskSide, fixed = findMaskBeside(img, l)
	}
	bands := l
	if l.Cell == (image.Point{}) {
		bands.Cell = band(img.Rect.Max, fixed)
	}
	if l.MaskSide != Nowhere && !bands.Divides(img.Rect.Max) {
		return l, Doubt{}
	}
	pictures, mask := bands.separate(img)
	if mask != nil && l.Opaque == Unknown {
		l.Opaque = guessPolarity(pictures, mask)
	}
	pictures = bands.masked(img)
	if mask == nil && l.Key == nil && !hints.NoKey && pictures.Opaque() {
		l.guessKey(pictures)
	}
	if l.MaskSide != Nowhere {
		if l.Cell != (image.Point{}) {
			return l, Judge(img, l)
		}
		hints = Hints{Layout: Layout{Cell: fixed}, HasMargin: true, HasSpacing: true}
	}
	j := newJudge(l.findInk(pictures))
	cut, doubt := j.bestCut(hints, l.MaskSide == Nowhere)
	l.Cell, l.Margin, l.Spacing, l.figures = cut.Cell, cut.Margin, cut.Spacing, cut.figures
	// The white between photos is not the white in them.
	if hints.Key == nil && l.Spacing != (image.Point{}) && j.isSolid() {
		l.Key, l.AroundOnly = nil, false
	}
	return l, doubt
}

func (l *Layout) guessKey(pictures *image.RGBA) {
	const leastShare = 0.1 // less is an outline, and not a ground
	probe := Layout{Key: borderColor(pictures), Lossy: l.Lossy}
	// Pictures may cover much of the border, and leave the key to the gutters.
	if probe.Key == nil {
		if gutters := groundColor(pictures); gutters != nil && isVivid(*gutters) {
			probe.Key = gutters
		}
	}
	if probe.Key != nil && pixels.Share(pictures, probe.isKey) >= leastShare {
		l.Key, l.AroundOnly = probe.Key, !isVivid(*probe.Key)
	}
}

// ByItsGaps gives l with the figures of a sheet in place of a grid. What lies in each of the
// boxes is one figure, whatever its gaps. Its Cell is zero if there are none.
func (l Layout) ByItsGaps(img *image.RGBA, boxes []image.Rectangle) Layout {
	l.MaskSide = Nowhere
	figures := newJudge(l.findInk(l.masked(img))).figures().parts
	for _, box := range boxes {
		figures = inReadingOrder(withBox(figures, box))
	}
	cut := layoutOf(figures)
	l.Cell, l.Margin, l.Spacing, l.figures = cut.Cell, image.Point{}, image.Point{}, cut.figures
	return l
}

func layoutOf(figures []part) Layout {
	l := Layout{figures: figures}
	for _, p := range figures {
		l.Cell = image.Pt(max(l.Cell.X, p.bounds.Dx()), max(l.Cell.Y, p.bounds.Dy()))
	}
	return l
}

// bestCut takes the first grid that the judge passes, and failing that the gaps.
func (j judge) bestCut(hints Hints, mayUseGaps bool) (Layout, Doubt) {
	if hints.Gaps {
		return layoutOf(j.figures().parts), j.gapsDoubt()
	}
	cellGiven := hints.Cell.X > 0 && hints.Cell.Y > 0
	judge := func(grid Layout) Doubt { return j.judgeGuess(grid, hints.Cell != image.Point{}) }
	if cellGiven {
		judge = j.judgeGiven
	}
	var doubted Layout
	var doubt Doubt
	for _, grid := range j.grids(hints, cellGiven) {
		found := judge(grid)
		if found.Fault == NoFault {
			return grid, found
		}
		if doubt.Fault == NoFault {
			doubted, doubt = grid, found
		}
	}
	if cellGiven && doubt.Fault == NoFault {
		return hints.Layout, doubt
	}
	figures := j.figures().parts
	switch {
	case cellGiven || !mayUseGaps || len(figures) < 2:
		return doubted, doubt
	case j.figures().plausible && (doubt.Fault == NoFault || !j.isConvincing(doubted) || evenness(figures) >= 0.75) && !hints.HasMargin && !hints.HasSpacing:
		return layoutOf(figures), j.gapsDoubt()
	case doubt.Fault == NoFault:
		return layoutOf(figures), Doubt{Fault: Formless}
	case doubt.Fault == Severed && 3*len(figures) < 2*j.cellsInUse(doubted):
		return doubted, doubt
	}
	return layoutOf(figures), Doubt{Fault: Unclear}
}

// grids lists the grids that the sheet may have, the likeliest first.
func (j judge) grids(hints Hints, cellGiven bool) (grids []Layout) {
	if given := (Layout{Cell: hints.Cell, Margin: hints.Margin, Spacing: hints.Spacing}); cellGiven && given.Fits(j.img) {
		grids = append(grids, given)
	}
	clean, isClean := j.cleanGrid(hints)
	if hints.Spacing == (image.Point{}) {
		// A few pictures that touch leave only every second or third line clean.
		touching, found := j.touchingGrid(hints)
		if found && (!isClean || j.cellsInUse(touching) > j.cellsInUse(clean) && (j.cellsInUse(clean) < plenty || j.isConvincing(touching))) {
			grids = append(grids, touching)
		}
	}
	if isClean {
		grids = append(grids, clean)
	}
	if cellGiven || !hints.IsPlain() {
		return grids
	}
	if len(grids) == 0 {
		if seamed, found := j.seamedGrid(hints); found {
			grids = append(grids, seamed)
		}
	}
	if squares, found := j.squaresInStrip(hints); found {
		grids = append(grids, squares)
	}
	return grids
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

// isMaskOf reports whether mask is black and white, and hides only a flat ground, or one with shadows on it.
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
	leastFlatness := 0.97
	if pixels.Share(pictures, isGrey) < 0.9 { // colours on one side alone are no accident
		leastFlatness = 0.4
	}
	return shown.total > area/40 && hidden.total > area/100 && hidden.flatness() > leastFlatness &&
		shown.counts[hidden.commonest] < shown.total*3/4
}
