package themes

import (
	"image"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/themeparts"
	"lianliankan/themes/internal/sheet"
)

// mostSheets is how many files are examined for being sheets. More are all single pictures.
const mostSheets = 8

// gather makes pictures of undescribed files, each of which is an atlas, a sheet or a single picture.
func (l *loader) gather(found survey, c cutting) {
	if c.NoMask {
		found.masks = nil
	}
	var cell image.Point
	add := func(pictures []picture) {
		l.theme.pictures = append(l.theme.pictures, pictures...)
		if size := cellFor(pictures); size.X*size.Y > cell.X*cell.Y {
			cell, l.theme.cell = size, size
		}
	}
	add(l.gatherAtlases(&found, c))
	if l.problems.HasErrors() && len(found.atlases) > 0 {
		return
	}
	if len(found.atlases) > 0 && c.Cell != (image.Point{}) {
		l.theme.cell = c.Cell
	}
	c.accompanied = c.accompanied || len(found.atlases) > 0
	var loose []files.Path
	for _, p := range found.pictures {
		if pictures, isSheet := l.trySheet(p, found, c.withMaskOf(p, found)); isSheet {
			add(pictures)
		} else {
			loose = append(loose, p)
		}
	}
	if len(loose) > 0 {
		l.gatherLoose(loose, found, c)
	}
	switch {
	case l.problems.HasErrors():
	case len(l.theme.pictures) == 0 && !c.accompanied:
		l.noPictures()
	default:
		l.applyCount(c)
	}
}

func (l *loader) gatherLoose(paths []files.Path, found survey, c cutting) {
	pictures := l.loosePictures(paths, found, sheet.Layout{Key: c.Key, Opaque: c.Opaque})
	if c.values == nil && c.Cell == (image.Point{}) && len(l.theme.pictures) == 0 && arePixelArt(pictures) {
		l.theme.cell = cellFor(evenOut(pictures))
	}
	l.theme.pictures = append(l.theme.pictures, pictures...)
	l.decide(i18n.N(len(pictures), "%d file is a single picture, fitted to cells of %s", "%d files are single pictures, fitted to cells of %s", len(pictures), sizeText(l.theme.cell)))
}

func (l *loader) noPictures() {
	l.problems.Error(l.theme.file, 0, i18n.M("there are no pictures here"), i18n.M("add a sprite sheet, or pictures in PNG, JPEG, GIF, WebP or BMP"))
}

func (l *loader) applyCount(c cutting) {
	switch have := len(l.theme.pictures); {
	case have == 0:
	case c.count > have && (c.values == nil || !c.accompanied):
		l.sheetError(l.dir, c, i18n.M("the count is %d, but there are only %d pictures", c.count, have), i18n.M("lower the count, or leave it out"), "count")
	case c.count > 0:
		l.theme.pictures = l.theme.pictures[:min(c.count, have)]
	case have > mostPictures:
		l.tooMany(l.theme.file, have)
	}
}

func (l *loader) decide(decision i18n.Message) { l.decided = append(l.decided, decision) }

// trySheet cuts p if it is a sheet. A lone file that cannot be read counts as a sheet of no pictures.
func (l *loader) trySheet(p files.Path, found survey, c cutting) (pictures []picture, isSheet bool) {
	alone := len(found.pictures) == 1 && !c.accompanied
	if _, numbered := numberOf(p); numbered && c.lenient || len(found.pictures) > mostSheets || !alone && !mayBeSheet(p) {
		return nil, false
	}
	if !alone {
		c.count = 0
	}
	img := l.openSheet(p, &c)
	if img == nil {
		return nil, true
	}
	size, said := img.Rect.Max, c
	var doubt sheet.Doubt
	c.Layout, doubt = sheet.Guess(img, said.Hints)
	if counted := cellFromCount(size, c); counted != (image.Point{}) && !said.isCutByHand() && (c.Cell == image.Point{} || doubt.Fault != sheet.NoFault) {
		c.Layout, doubt = c.WithCell(counted), sheet.Doubt{}
	}
	known := c.Cell != image.Point{}
	switch {
	case !alone && (!known || !c.Fits(img) || !isPlainlySheet(img, c.Layout, said.Hints, doubt)):
		const many = 12
		if !c.lenient && c.ByGaps() && c.Count(size) >= many {
			l.problems.Warn(p.String(), 0, i18n.M("this image is taken as one picture, though it has %d separate figures", c.Count(size)), i18n.M("if it is a sheet, import it alone"))
		}
		return nil, false
	case c.lenient && (!known || !c.Fits(img) || doubt.Fault == sheet.Formless):
		l.problems.Warn(p.String(), 0, i18n.M("this image is the theme's only picture"), i18n.M("add more; or, if it is a sheet, give its `sheet` and `cell` in theme.yaml"))
		return nil, false
	case !known:
		l.unsure = true
		l.problems.Error(p.String(), 0, nothingShows(size),
			i18n.M("give the size of one picture with `game theme import --cell WxH`, such as --cell %s; or, if this is a single picture, bring several together", sizeText(plausibleCell(size))))
		return nil, true
	case doubt.Fault == sheet.NoFault:
	case said.Gaps:
		l.problems.Warn(p.String(), 0, doubtText(p, doubt), i18n.M("look at the pictures; if some are in pieces or run together, %s", gapsFix()))
	case said.Cell != image.Point{}:
		l.problems.Warn(p.String(), 0, doubtText(p, doubt), cellFix(img, c))
	case c.lenient:
		l.warnOfGuess(p, doubt)
	default:
		l.unsure = true
		l.problems.Error(p.String(), 0, i18n.M("it is not clear how to cut this sheet: %s", doubtText(p, doubt)), said.refusalFix(c.Layout, size))
	}
	pictures = l.cut(p, img, c)
	if pictures != nil {
		l.describe(p, size, len(pictures), c)
	}
	return pictures, true
}

func nothingShows(size image.Point) i18n.Message {
	return i18n.M("nothing shows where this image of %s pixels divides into pictures", sizeText(size))
}

// mayBeSheet spares a camera's file, an animation and a damaged file the search for cells.
func mayBeSheet(p files.Path) bool {
	const leastPixels = 1_000_000
	file, err := imagefile.Open(p)
	if err != nil || file.Lossy && file.Size.X*file.Size.Y >= leastPixels || file.Animated() {
		return false
	}
	_, err = decodeSmall(file)
	return err == nil
}

// isPlainlySheet asks more of a file among others, because one picture may show six dots,
// or happen to divide by the cell that it is to be fitted to.
func isPlainlySheet(img *image.RGBA, layout sheet.Layout, hints sheet.Hints, doubt sheet.Doubt) bool {
	size := img.Rect.Max
	if layout.IsPlain() && (size.X == layout.Step().X || size.Y == layout.Step().Y) {
		return layout.Count(size) >= 4
	}
	if hints.Cell != (image.Point{}) || hints.Gaps {
		hints.Cell, hints.Gaps = image.Point{}, false
		guess, _ := sheet.Guess(img, hints)
		return layout.Count(size) >= 10 && guess.Cell != image.Point{}
	}
	return layout.Count(size) >= 10 && doubt.Fault != sheet.Formless
}

// cellFromCount finds the one cell of a picture's proportions that gives the count, if there is one.
func cellFromCount(size image.Point, c cutting) image.Point {
	var cells []image.Point
	for columns := 1; columns <= c.count && c.MaskSide == sheet.Nowhere; columns++ {
		rows := c.count / columns
		cell := image.Pt(size.X/columns, size.Y/rows)
		if rows*columns == c.count && size.X%columns == 0 && size.Y%rows == 0 && 2*max(cell.X, cell.Y) <= 3*min(cell.X, cell.Y) {
			cells = append(cells, cell)
		}
	}
	if square := slices.IndexFunc(cells, func(cell image.Point) bool { return cell.X == cell.Y }); square >= 0 {
		return cells[square]
	}
	if len(cells) == 1 {
		return cells[0]
	}
	return image.Point{}
}

// describe says how a sheet was cut, and which flag changes each part.
func (l *loader) describe(p files.Path, size image.Point, count int, c cutting) {
	if grid := c.Grid(size); c.ByGaps() {
		l.decide(i18n.M("%s has no grid, and its gaps part it into %d pictures (--cell)", diag.Quote(p.Base()), count))
	} else {
		l.decide(i18n.M("%s has cells of %s, %d across and %d down (--cell), of which %d are used (--count)", diag.Quote(p.Base()), sizeText(c.Cell), grid.X, grid.Y, count))
	}
	if !c.IsPlain() && !c.ByGaps() {
		l.decide(i18n.M("its margin is %s (--margin), and its spacing %s (--spacing)", themeparts.PairText(c.Margin), themeparts.PairText(c.Spacing)))
	}
	opaque := i18n.M("white is opaque (--mask-opaque)")
	if c.Opaque == sheet.Black {
		opaque = i18n.M("black is opaque (--mask-opaque)")
	}
	switch {
	case c.Mask != nil:
		l.decide(i18n.M("its mask is %s (--mask), where %s", diag.Quote(c.maskFile.Base()), opaque))
	case c.MaskSide == sheet.Right:
		l.decide(i18n.M("each picture has its mask to the right (--mask), where %s", opaque))
	case c.MaskSide == sheet.Below:
		l.decide(i18n.M("each picture has its mask below (--mask), where %s", opaque))
	case c.Key == nil:
		l.decide(i18n.M("it has no mask (--mask) or colour key (--key), so its own transparency is kept"))
	}
	if c.AroundOnly {
		l.decide(i18n.M("the colour %s is transparent around each picture, but not inside it (--key)", colorText(*c.Key)))
	} else if c.Key != nil {
		l.decide(i18n.M("the colour %s is transparent (--key)", colorText(*c.Key)))
	}
}
