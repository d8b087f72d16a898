package themes

import (
	"image"
	"slices"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/themes/internal/sheet"
)

// mostSheets is how many files are examined for being sheets. More are all single pictures.
const mostSheets = 8

// gather makes pictures of undescribed files, each of which is a sheet or a single picture.
func (l *loader) gather(found survey, c cutting) {
	if len(found.pictures) == 0 {
		l.problems.Error(l.theme.file, 0, i18n.M("there are no pictures here"), i18n.M("add a sprite sheet, or pictures in PNG, JPEG, GIF, WebP or BMP"))
		return
	}
	if c.NoMask {
		found.masks = nil
	}
	var loose []files.Path
	var cell image.Point
	for _, p := range found.pictures {
		pictures, isSheet := l.trySheet(p, found, c.withMaskOf(p, found))
		if !isSheet {
			loose = append(loose, p)
		} else if len(pictures) > 0 {
			l.theme.pictures = append(l.theme.pictures, pictures...)
			if size := pictures[0].versions[0].size; size.X*size.Y > cell.X*cell.Y {
				cell, l.theme.cell = size, size
			}
		}
	}
	if len(loose) > 0 {
		l.theme.pictures = append(l.theme.pictures, l.loosePictures(loose, found, sheet.Layout{Key: c.Key, Opaque: c.Opaque})...)
		l.decide(i18n.N(len(loose), "%d file is a single picture, fitted to cells of %s", "%d files are single pictures, fitted to cells of %s", len(loose), sizeText(l.theme.cell)))
	}
	switch have := len(l.theme.pictures); {
	case l.problems.HasErrors():
	case c.count > have:
		l.sheetError(l.dir, c, i18n.M("the count is %d, but there are only %d pictures", c.count, have), i18n.M("lower the count, or leave it out"), "count")
	case c.count > 0:
		l.theme.pictures = l.theme.pictures[:c.count]
	case have > mostPictures:
		l.tooMany(l.theme.file, have)
	}
}

func (l *loader) decide(decision i18n.Message) { l.decided = append(l.decided, decision) }

// trySheet cuts p if it is a sheet. A file that cannot be read counts as a sheet of no pictures.
func (l *loader) trySheet(p files.Path, found survey, c cutting) (pictures []picture, isSheet bool) {
	alone := len(found.pictures) == 1
	if _, numbered := numberOf(p); numbered && c.lenient || len(found.pictures) > mostSheets || !alone && isPhoto(p) {
		return nil, false
	}
	if !alone {
		c.count = 0
	}
	img := l.openSheet(p, &c)
	if img == nil {
		return nil, true
	}
	size := img.Rect.Max
	hints := c.Hints
	if c.Layout = sheet.Guess(img, hints); c.Cell == (image.Point{}) {
		c.Cell = cellFromCount(size, c)
	}
	known := c.Cell != image.Point{}
	switch {
	case !alone && (!known || !c.Divides(size) || !isPlainlySheet(img, c.Layout, hints)):
		return nil, false
	case c.lenient && (!known || !c.Divides(size)):
		l.problems.Warn(p.String(), 0, i18n.M("this image is the theme's only picture"), i18n.M("add more; or, if it is a sheet, give its `sheet` and `cell` in theme.yaml"))
		return nil, false
	case !known:
		l.problems.Error(p.String(), 0, i18n.M("nothing shows where this image of %s pixels divides into pictures", sizeText(size)),
			i18n.M("give the size of one picture with `game theme import --cell WxH`; or, if this is a single picture, bring several together"))
		return nil, true
	}
	if pictures = l.cut(p, img, c); pictures != nil {
		l.describe(p, size, len(pictures), c)
	}
	return pictures, true
}

// isPhoto spares a camera's file the search for cells.
func isPhoto(p files.Path) bool {
	const leastPixels = 1_000_000
	file, err := imagefile.Open(p)
	return err == nil && file.Lossy && file.Size.X*file.Size.Y >= leastPixels
}

// isPlainlySheet asks more of a file among others, because one picture may show six dots,
// or happen to divide by the cell that it is to be fitted to.
func isPlainlySheet(img *image.RGBA, layout sheet.Layout, hints sheet.Hints) bool {
	size := img.Rect.Max
	if size.X == layout.Step().X || size.Y == layout.Step().Y {
		return layout.Count(size) >= 4
	}
	hints.Cell = image.Point{}
	return layout.Count(size) >= 10 && sheet.Guess(img, hints).Cell != image.Point{}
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
	l.decide(i18n.M("%s has cells of %s, %d across and %d down (--cell), of which %d are used (--count)",
		diag.Quote(p.Base()), sizeText(c.Cell), size.X/c.Step().X, size.Y/c.Step().Y, count))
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
