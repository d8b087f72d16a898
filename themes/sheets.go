package themes

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/imagefile"
	"lianliankan/internal/base/yamlfile"
	"lianliankan/themes/internal/sheet"
)

const sheetStem = "tiles"

var sideNames = map[string]sheet.Side{"right": sheet.Right, "below": sheet.Below}

// cutting is what a manifest, or the flags of an import, say about a sheet.
type cutting struct {
	sheet.Hints
	maskFile files.Path
	count    int
	values   fields // the manifest, if that is where it was said
	// lenient takes a lone image that shows no cells as one picture.
	lenient bool
}

// setMask reads the words that a mask can be, and reports false for a file's name.
func (c *cutting) setMask(text string) bool {
	c.MaskSide, c.NoMask = sideNames[yamlfile.Word(text)], yamlfile.Word(text) == "none"
	return c.MaskSide != sheet.Nowhere || c.NoMask
}

func (l *loader) readCutting(values fields) cutting {
	c := cutting{values: values, lenient: true}
	if values["cell"] != nil {
		c.Cell = l.theme.cell
	}
	if n := values["count"]; n != nil {
		c.count, _ = l.doc.Int(n, 1, mostPictures)
	}
	if n := values["mask"]; n != nil && !c.setMask(n.Text) {
		c.maskFile, _ = l.namedFile(n)
	}
	if n := values["mask-opaque"]; n != nil {
		index, _ := l.doc.Choice(n, polarityNames...)
		c.Opaque = sheet.White + sheet.Polarity(index)
	}
	if n := values["key"]; n != nil {
		c.Key, c.NoKey = l.key(n), n.Is("none")
	}
	return c
}

// readPictures reads the theme's folder as the manifest, which may be nil, describes it.
func (l *loader) readPictures(values fields) {
	before := len(*l.problems)
	c := l.readCutting(values)
	var named files.Path
	if n := values["sheet"]; n != nil {
		named, _ = l.namedFile(n)
	}
	if (*l.problems)[before:].HasErrors() || values["cell"] != nil && !isCell(values["cell"].Text) {
		return
	}
	found := takeSurvey(slices.DeleteFunc(imagesIn(l.dir), l.isNamed))
	if index := slices.IndexFunc(found.pictures, func(p files.Path) bool { return strings.EqualFold(p.Stem(), sheetStem) }); named.IsZero() && index >= 0 {
		named = found.pictures[index]
	}
	if named.IsZero() {
		l.skipUnreadable(l.dir)
		l.gather(found, c)
	} else if l.readSheet(named, found, c) {
		l.replaceNumbered(found)
	}
	if values["background"] == nil {
		l.takeBackground(found)
	}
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
func (l *loader) readSheet(p files.Path, found survey, c cutting) bool {
	if c.values == nil {
		c = c.withMaskOf(p, found)
	}
	img := l.openSheet(p, &c)
	if img == nil {
		return false
	}
	if c.values == nil {
		c.Layout = sheet.Guess(img, c.Hints)
	}
	if c.Cell == (image.Point{}) {
		c.Cell = defaultCell
	}
	l.theme.cell, l.theme.pictures = c.Cell, l.cut(p, img, c)
	return len(l.theme.pictures) > 0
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
	if c.Lossy = lossy; img == nil || c.maskFile.IsZero() {
		return img
	}
	if c.Mask, _ = l.decode(c.maskFile); c.Mask == nil {
		return nil
	}
	if c.Mask.Rect != img.Rect {
		l.sheetError(c.maskFile, *c, i18n.M("the mask is %s pixels, but %s is %s", sizeText(c.Mask.Rect.Max), diag.Quote(p.Base()), sizeText(img.Rect.Max)),
			i18n.M("make the two the same size"), "mask")
		return nil
	}
	return img
}

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// sheetError blames the first of the keys that the manifest has, or else the file.
func (l *loader) sheetError(p files.Path, c cutting, cause, fix i18n.Message, keys ...string) {
	for _, key := range keys {
		if n := c.values[key]; n != nil {
			l.doc.Error(n, cause, fix)
			return
		}
	}
	l.problems.Error(p.String(), 0, cause, fix)
}

// cellFix tells how to give the cell's size, with the size that the pixels suggest.
func cellFix(img *image.RGBA, c cutting) i18n.Message {
	c.Cell = image.Point{}
	guess := sheet.Guess(img, c.Hints)
	switch {
	case guess.Cell == image.Point{}:
		return i18n.M("give the size of one picture, with `cell: WxH` in theme.yaml or `game theme import --cell WxH`")
	case c.values == nil:
		return i18n.M("try --cell %s", sizeText(guess.Cell))
	case guess.MaskSide != c.MaskSide:
		return i18n.M("write `cell: %s` and `mask: %s`", sizeText(guess.Cell), map[sheet.Side]string{sheet.Right: "right", sheet.Below: "below"}[guess.MaskSide])
	}
	return i18n.M("write `cell: %s`", sizeText(guess.Cell))
}

// cut gives a sheet's pictures, or nil after reporting a problem.
func (l *loader) cut(p files.Path, img *image.RGBA, c cutting) []picture {
	size := img.Rect.Max
	if !c.Divides(size) {
		l.sheetError(p, c, i18n.M("%s is %s pixels, which does not divide into cells of %s", diag.Quote(p.Base()), sizeText(size), sizeText(c.Step())), cellFix(img, c), "cell", "sheet")
		return nil
	}
	const mostCells = 16 * mostPictures // a large canvas may be mostly blank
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
	c.Cell, c.Lossy = c.Cell.Mul(scale), file.Lossy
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
		pictures[i].versions = append(pictures[i].versions, version{p.String(), c.Cell, file.Saved, func() *image.RGBA { all, _ := cells(); return all[i] }})
	}
}
