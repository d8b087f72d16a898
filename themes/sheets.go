package themes

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/themes/internal/sheet"
)

const sheetStem = "tiles"

// cutSheet is a sheet as it was cut, for the studio to show.
type cutSheet struct {
	path, atlas, mask files.Path
	img               *image.RGBA
	layout            sheet.Layout
	areas, boxes      []image.Rectangle
}

// readPictures reads the theme's folder as the manifest, which may be nil, describes it.
func (l *loader) readPictures(values fields) {
	before := len(*l.problems)
	c, lists := l.readCutting(values), l.readArrangement(values)
	var named files.Path
	if n := values["sheet"]; n != nil {
		named, _ = l.namedFile(n)
	}
	if (*l.problems)[before:].HasErrors() || values["cell"] != nil && !c.Gaps && !isCell(values["cell"].Text) {
		return
	}
	found := takeSurvey(slices.DeleteFunc(imagesIn(l.dir), l.isNamed))
	c.accompanied = len(lists.files) > 0
	l.readStock(named, found, c)
	if (*l.problems)[before:].HasErrors() {
		return
	}
	l.arrange(lists)
	if len(l.theme.pictures) == 0 && !l.problems.HasErrors() {
		l.noPictures()
	}
	if values == nil && !l.borrowed {
		l.guessSmooth()
	}
	if values["background"] == nil {
		l.takeBackground(found)
	}
}

// readStock reads the pictures that a theme has before its lists are applied.
func (l *loader) readStock(named files.Path, found survey, c cutting) {
	if index := slices.IndexFunc(found.pictures, func(p files.Path) bool { return strings.EqualFold(p.Stem(), sheetStem) }); named.IsZero() && index >= 0 && c.atlasFile.IsZero() {
		named = found.pictures[index]
	}
	if c.values == nil && !named.IsZero() {
		if beside := atlasesFor([]files.Path{named}); len(beside) > 0 {
			c.atlasFile = beside[0]
		}
	}
	switch {
	case c.values["pictures-from"] != nil:
		l.borrow(c.values["pictures-from"], c.values)
	case !c.atlasFile.IsZero():
		l.readAtlas(named, c)
	case !named.IsZero():
		l.readSheet(named, found, c)
	case len(l.skipUnreadable(l.dir.List()))+len(found.pictures) == 0 && !c.accompanied && l.mayBorrow(c.values):
		l.takePicturesOf(files.Top(Bundled, "themes").Join(Default), c.values)
		return
	default:
		if !c.noAtlas && !c.isCutByHand() {
			found.atlases = atlasesFor(found.pictures)
		}
		if len(found.pictures) > 0 || !c.accompanied {
			l.gather(found, c)
		}
		return
	}
	if len(l.theme.pictures) > 0 {
		l.replaceNumbered(found)
	}
}

func (l *loader) readAtlas(sheetFile files.Path, c cutting) {
	a, err := openAtlas(c.atlasFile, sheetFile)
	if l.failed(c.atlasFile, err) {
		return
	}
	for _, p := range a.images {
		if name, within := nameWithin(l.dir, p.String()); within {
			l.named[p.String()] = name
		}
	}
	l.theme.pictures = l.atlasPictures(a, c)
	if c.Cell == (image.Point{}) && l.theme.pictures != nil {
		l.theme.cell = cellFor(l.theme.pictures)
	}
	l.applyCount(c)
}

func isCell(text string) bool {
	_, ok := parseCell(text)
	return ok
}

// isNamed reports whether the manifest has another use for a file, or for its plain version.
func (l *loader) isNamed(p files.Path) bool {
	stem, _ := splitScale(p.Stem())
	return l.named[p.String()] != "" || l.named[p.Dir().Join(stem+p.Ext()).String()] != ""
}

// readSheet makes p the theme's sheet. With a manifest, nothing but a mask's polarity is guessed.
func (l *loader) readSheet(p files.Path, found survey, c cutting) {
	if c.values == nil {
		c = c.withMaskOf(p, found)
	}
	img := l.openSheet(p, &c)
	if img == nil {
		return
	}
	var doubt sheet.Doubt
	if c.values == nil {
		c.Layout, doubt = sheet.Guess(img, c.Hints)
	} else if c.Gaps {
		c.Layout = c.ByItsGaps(img, c.boxes)
	}
	if c.Cell == (image.Point{}) && c.Gaps {
		l.sheetError(p, c, i18n.M("%s has no gaps between its pictures", diag.Quote(p.Base())), cellFix(img, c), "cell")
		return
	}
	c.Cell = cmp.Or(c.Cell, defaultCell)
	l.theme.cell, l.theme.pictures = c.Cell, l.cut(p, img, c)
	if doubt.Fault != sheet.NoFault {
		l.warnOfGuess(p, doubt)
	} else {
		l.judgeLater(p, img, c)
	}
}

// warnOfGuess is for a sheet that is played as it was guessed, with nobody to ask.
func (l *loader) warnOfGuess(p files.Path, doubt sheet.Doubt) {
	l.problems.Warn(p.String(), 0, doubtText(p, doubt), i18n.M("open the theme in the studio, or give its `sheet` and `cell` in theme.yaml"))
}

// judgeLater leaves it to Check to look for signs of a wrong cut, which takes a while.
func (l *loader) judgeLater(p files.Path, img *image.RGBA, c cutting) {
	place := l.blame(p, c, i18n.Message{}, i18n.Message{}, "cell")
	l.theme.doubts = append(l.theme.doubts, func() (problems diag.List) {
		if doubt := sheet.Judge(img, c.Layout); doubt.Fault != sheet.NoFault {
			problems.Warn(place.File, place.Line, doubtText(p, doubt), cellFix(img, c))
		}
		return problems
	})
}

func (c cutting) withMaskOf(p files.Path, found survey) cutting {
	if c.maskFile.IsZero() && !c.NoMask && c.MaskSide == sheet.Nowhere && c.Key == nil {
		c.maskFile = found.masks[family(p)]
	}
	return c
}

// openSheet decodes a sheet, and its mask into c. It gives nil after reporting a problem.
func (l *loader) openSheet(p files.Path, c *cutting) *image.RGBA {
	img, lossy := l.decode(p)
	c.Lossy = lossy
	if img == nil || c.maskFile.IsZero() {
		return img
	}
	c.Mask, _ = l.decode(c.maskFile)
	if c.Mask == nil {
		return nil
	}
	if c.Mask.Rect != img.Rect {
		l.sheets = append(l.sheets, cutSheet{path: p, atlas: c.atlasFile, mask: c.maskFile, img: img, layout: sheet.Layout{Cell: c.Cell, Margin: c.Margin, Spacing: c.Spacing}})
		l.sheetError(c.maskFile, *c, i18n.M("the mask is %s pixels, but %s is %s", sizeText(c.Mask.Rect.Max), diag.Quote(p.Base()), sizeText(img.Rect.Max)),
			i18n.M("make the two the same size"), "mask")
		return nil
	}
	return img
}

// cut gives a sheet's pictures, or nil after reporting a problem.
func (l *loader) cut(p files.Path, img *image.RGBA, c cutting) []picture {
	size := img.Rect.Max
	const mostCells = 16 * mostPictures // a large canvas may be mostly blank
	if c.Count(size) <= mostCells {
		l.sheets = append(l.sheets, cutSheet{path: p, mask: c.maskFile, img: img, layout: c.Layout, areas: c.Areas(size), boxes: c.boxes})
	}
	if !c.Fits(img) {
		l.sheetError(p, c, i18n.M("%s is %s pixels, which does not divide into cells of %s", diag.Quote(p.Base()), sizeText(size), sizeText(c.Step())), cellFix(img, c), "cell", "sheet")
		return nil
	}
	if c.Count(size) > mostCells {
		l.tooMany(p.String(), c.Count(size))
		return nil
	}
	cells := c.Cut(img)
	blanks := sheet.Blanks(cells)
	count := c.count
	if count == 0 {
		count = sheet.Used(blanks)
	}
	switch {
	case count > len(cells):
		l.sheetError(p, c, i18n.M("the count is %d, but the sheet has room for %d", count, len(cells)), i18n.M("lower the count, or leave it out"), "count")
		return nil
	case count > mostPictures:
		l.tooMany(p.String(), count)
		return nil
	case count == 0:
		l.sheetError(p, c, i18n.M("every cell of %s is blank", diag.Quote(p.Base())), i18n.M("draw some pictures, or check the mask and the key"), "mask-opaque", "key", "sheet")
		return nil
	}
	pictures, saved := make([]picture, count), p.Saved()
	for i := range pictures {
		pictures[i] = plainPicture(p.String(), saved, cells[i], blanks[i])
	}
	for _, sharper := range sharperFiles(p) {
		l.addSharper(pictures, sharper, size, c)
	}
	if c.ByGaps() {
		return evenOut(pictures)
	}
	return pictures
}

// addSharper gives the pictures their versions from a sheet such as tiles@2x.png.
func (l *loader) addSharper(pictures []picture, p files.Path, plainSize image.Point, c cutting) {
	file := l.open(p)
	if file == nil {
		return
	}
	_, scale := splitScale(p.Stem())
	if file.Size != plainSize.Mul(scale) {
		l.problems.Warn(p.String(), 0, i18n.M("this sheet is not used, because it is %s pixels and not %s", sizeText(file.Size), sizeText(plainSize.Mul(scale))),
			i18n.M("export it again from the same drawing, or delete it"))
		return
	}
	c.Layout = c.Times(scale)
	c.Lossy = file.Lossy
	if !c.maskFile.IsZero() {
		for _, mask := range sharperFiles(c.maskFile) {
			if _, maskScale := splitScale(mask.Stem()); maskScale == scale {
				c.Mask, _ = l.decode(mask)
			}
		}
	}
	cells := sync.OnceValues(func() ([]*image.RGBA, error) {
		img, err := file.Decode()
		if err != nil {
			return make([]*image.RGBA, len(pictures)), err
		}
		return c.Cut(imagefile.RGBA(img)), nil
	})
	l.verify(p, file, func() error { _, err := cells(); return err })
	for i := range pictures {
		pictures[i].versions = append(pictures[i].versions, version{p.String(), pictures[i].versions[0].size.Mul(scale), file.Saved, func() *image.RGBA { all, _ := cells(); return all[i] }})
	}
}
