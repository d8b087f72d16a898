package themes

import (
	"fmt"
	"image"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes/internal/sheet"
)

// byGaps is the cell of a sheet that has no grid.
const byGaps = "gaps"

var sideNames = map[string]sheet.Side{"right": sheet.Right, "below": sheet.Below}

// cutting is what a manifest, or the flags of an import, say about a sheet.
type cutting struct {
	sheet.Hints
	boxes     []image.Rectangle
	maskFile  files.Path
	atlasFile files.Path
	noAtlas   bool
	count     int
	values    fields // the manifest, if that is where it was said
	// lenient takes a lone image that shows no cells as one picture, and a doubtful guess as it is.
	lenient bool
	// accompanied is set when the theme has other pictures than those being gathered.
	accompanied bool
}

// setMask reads the words that a mask can be, and reports false for a file's name.
func (c *cutting) setMask(text string) bool {
	c.MaskSide, c.NoMask = sideNames[yamlfile.Word(text)], yamlfile.Word(text) == "none"
	return c.MaskSide != sheet.Nowhere || c.NoMask
}

// isCutByHand reports whether the user has said how to cut, so that no atlas is looked for.
func (c cutting) isCutByHand() bool {
	return c.Cell != image.Point{} || c.Gaps || c.HasMargin || c.HasSpacing
}

func (l *loader) readCutting(values fields) cutting {
	c := cutting{values: values, lenient: true}
	if n := values["cell"]; n != nil && n.Is(byGaps) {
		c.Gaps = true
	} else if n != nil {
		c.Cell = l.theme.cell
	}
	c.boxes = l.readBoxes(values["boxes"], c.Gaps)
	c.Margin, c.HasMargin = l.gutter(values["margin"])
	c.Spacing, c.HasSpacing = l.gutter(values["spacing"])
	if n := values["atlas"]; n != nil && n.Is("none") {
		c.noAtlas = true
	} else if n != nil {
		c.atlasFile, _ = l.namedFile(n)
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
	if n := values["key-inside"]; n != nil {
		inside, _ := l.doc.Bool(n)
		c.AroundOnly = !inside
	}
	return c
}

func (l *loader) readBoxes(n *yamlfile.Node, gaps bool) (boxes []image.Rectangle) {
	if n == nil {
		return nil
	}
	if !gaps {
		l.doc.Error(n, i18n.M("only a sheet that is cut by its gaps has boxes"), i18n.M("write `cell: gaps`, or take `boxes` out"))
		return nil
	}
	if n.Kind != yamlfile.List || len(n.Items) > mostPictures {
		l.doc.Expected(n, wantedBoxes())
		return nil
	}
	for _, item := range n.Items {
		box, ok := parseArea(item, image.Rect(0, 0, imagefile.MostSide, imagefile.MostSide))
		if !ok {
			l.doc.Error(item, i18n.M("this is not a box"), i18n.M("write %s", wantedBoxes()))
			return nil
		}
		boxes = append(boxes, box)
	}
	return boxes
}

func wantedBoxes() i18n.Message {
	return i18n.M("a list of [left, top, width, height] in pixels, such as [[8, 8, 60, 60]]")
}

// parseGutter reads a margin or a spacing.
func parseGutter(text string) (image.Point, bool) { return themeparts.ParsePair(text, 0) }

func wantedGutter() i18n.Message {
	return i18n.M("a number of pixels such as 2, or 2x4 where they differ across and down")
}

func (l *loader) gutter(n *yamlfile.Node) (image.Point, bool) {
	if n == nil {
		return image.Point{}, false
	}
	gutter, ok := parseGutter(n.Text)
	if !ok {
		l.doc.Expected(n, wantedGutter())
	}
	return gutter, ok
}

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// setting is a key of the manifest, or the flag of the same name, with a value.
type setting struct{ key, value string }

// gridSettings are what gives a layout's grid, where that differs from what was said.
func gridSettings(layout sheet.Layout, said cutting) []setting {
	if layout.ByGaps() {
		return []setting{{"cell", byGaps}}
	}
	settings := []setting{{"cell", sizeText(layout.Cell)}}
	if layout.Margin != said.Margin {
		settings = append(settings, setting{"margin", themeparts.PairText(layout.Margin)})
	}
	if layout.Spacing != said.Spacing {
		settings = append(settings, setting{"spacing", themeparts.PairText(layout.Spacing)})
	}
	for name, side := range sideNames {
		if layout.MaskSide == side && said.MaskSide != side {
			settings = append(settings, setting{"mask", name})
		}
	}
	return settings
}

// advice words a layout as flags for an import, and otherwise as keys.
func (c cutting) advice(layout sheet.Layout) i18n.Message {
	var flags, keys []string
	for _, s := range gridSettings(layout, c) {
		flags, keys = append(flags, "--"+s.key+" "+s.value), append(keys, "`"+s.key+": "+s.value+"`")
	}
	if c.lenient {
		return i18n.M("write %s", strings.Join(keys, ", "))
	}
	return i18n.M("try %s", strings.Join(flags, " "))
}

// refusalFix is the way on from a guess that is in doubt. No flag can say which pieces belong together.
func (c cutting) refusalFix(guess sheet.Layout, size image.Point) i18n.Message {
	if guess.ByGaps() {
		return i18n.M("%s, which gives %d pictures, and look at them; if some are in pieces or run together, %s", c.advice(guess), guess.Count(size), gapsFix())
	}
	return i18n.M("%s, and look at the result", c.advice(guess))
}

func gapsFix() i18n.Message {
	return i18n.M("frame them by hand in the studio, or bring the sheet's atlas")
}

// cellFix tells how to cut a sheet that was cut wrongly, as its pixels suggest.
func cellFix(img *image.RGBA, c cutting) i18n.Message {
	guess, _ := sheet.Guess(img, sheet.Hints{NoMask: c.NoMask, NoKey: c.NoKey, Layout: sheet.Layout{
		Mask: c.Mask, MaskSide: c.MaskSide, Opaque: c.Opaque, Key: c.Key, Lossy: c.Lossy}})
	if guess.Cell == (image.Point{}) || guess.Cell == c.Cell && guess.Margin == c.Margin && guess.Spacing == c.Spacing {
		return i18n.M("give the size of one picture, with `cell: WxH` in theme.yaml or `game theme import --cell WxH`")
	}
	return c.advice(guess)
}

func doubtText(p files.Path, doubt sheet.Doubt) i18n.Message {
	switch name := diag.Quote(p.Base()); doubt.Fault {
	case sheet.Crowded:
		return i18n.M("cell %d of %s holds several separate pictures", doubt.Cell, name)
	case sheet.Severed:
		return i18n.M("the edge of cell %d of %s cuts through a picture", doubt.Cell, name)
	case sheet.Pieces:
		return i18n.M("%s has no grid, and its picture %d may be only a piece of one", name, doubt.Cell)
	case sheet.Touching:
		return i18n.M("%s has no grid, and its picture %d may be two that run together", name, doubt.Cell)
	default:
		return i18n.M("%s has no grid, and its gaps leave it unclear where each picture ends", name)
	}
}

// blame makes a problem on the line of the first of the keys that the manifest has, or else with the file.
func (l *loader) blame(p files.Path, c cutting, cause, fix i18n.Message, keys ...string) diag.Problem {
	for _, key := range keys {
		if n := c.values[key]; n != nil {
			return diag.New(l.doc.File, n.Line, cause, fix)
		}
	}
	return diag.New(p.String(), 0, cause, fix)
}

func (l *loader) sheetError(p files.Path, c cutting, cause, fix i18n.Message, keys ...string) {
	l.problems.Add(l.blame(p, c, cause, fix, keys...))
}

// plausibleCell is a cell that divides a sheet, for a user who has to try one.
func plausibleCell(size image.Point) image.Point {
	for _, side := range []int{40, 48, 32, 64, 50, 60, 16} {
		if size.X%side == 0 && size.Y%side == 0 {
			return image.Pt(side, side)
		}
	}
	divisor := func(length int) int {
		for parts := 2; length/parts >= smallestCell; parts++ {
			if length%parts == 0 && length/parts <= largestCell {
				return length / parts
			}
		}
		return length
	}
	return image.Pt(divisor(size.X), divisor(size.Y))
}
