// Package sheet cuts a sprite sheet into pictures with real transparency, and works out
// how an undescribed sheet should be cut.
package sheet

import (
	"image"
	"image/color"

	"lianliankan/themes/internal/pixels"
)

// Side is where each picture's mask lies within the sheet.
type Side int

// The sides.
const (
	Nowhere Side = iota
	Right
	Below
)

// Polarity is the mask colour that stands for opaque.
type Polarity int

// The polarities.
const (
	Unknown Polarity = iota
	White
	Black
)

// Layout says how to cut a sheet.
type Layout struct {
	Cell image.Point
	// Margin lies around the grid, and Spacing between its cells.
	Margin, Spacing image.Point

	Mask     *image.RGBA // a mask of the whole sheet
	MaskSide Side
	Opaque   Polarity
	Key      *color.RGBA // the colour that stands for transparent
	// AroundOnly keeps the key colour where a picture encloses it.
	AroundOnly bool
	// Lossy lets colours near the key count as the key.
	Lossy bool

	// figures, if any, take the place of a grid. They were found in a sheet of one scale-th the size.
	figures []part
	scale   int
}

// ByGaps reports whether the sheet is cut by its gaps, and has no grid. Cell then holds the largest picture.
func (l Layout) ByGaps() bool { return l.figures != nil }

// IsPlain reports whether the sheet is a grid with no margin or spacing.
func (l Layout) IsPlain() bool { return !l.ByGaps() && l.Margin.Add(l.Spacing) == image.Point{} }

// WithCell gives l with a plain grid in place of its own.
func (l Layout) WithCell(cell image.Point) Layout {
	l.Cell, l.Margin, l.Spacing, l.figures = cell, image.Point{}, image.Point{}, nil
	return l
}

// Times gives the layout of the same sheet at a multiple of its size.
func (l Layout) Times(scale int) Layout {
	l.Cell, l.Margin, l.Spacing, l.scale = l.Cell.Mul(scale), l.Margin.Mul(scale), l.Spacing.Mul(scale), scale
	return l
}

// Step is the room that one picture takes in the sheet, with its mask.
func (l Layout) Step() image.Point {
	return l.Cell.Add(l.maskOffset())
}

func (l Layout) maskOffset() image.Point {
	switch l.MaskSide {
	case Right:
		return image.Pt(l.Cell.X, 0)
	case Below:
		return image.Pt(0, l.Cell.Y)
	}
	return image.Point{}
}

// Grid is how many cells fit across and down a sheet of this size.
func (l Layout) Grid(size image.Point) image.Point {
	room, pitch := size.Sub(l.Margin).Add(l.Spacing), l.Step().Add(l.Spacing)
	return image.Pt(max(room.X/pitch.X, 0), max(room.Y/pitch.Y, 0))
}

// area is where a picture lies, with its mask.
func (l Layout) area(column, row int) image.Rectangle {
	pitch := l.Step().Add(l.Spacing)
	return image.Rectangle{Max: l.Step()}.Add(l.Margin).Add(image.Pt(column*pitch.X, row*pitch.Y))
}

// end is the far corner of the last cell.
func (l Layout) end(size image.Point) image.Point {
	grid := l.Grid(size)
	return l.area(grid.X-1, grid.Y-1).Max
}

// Divides reports whether a sheet of this size is a whole number of cells. Tools differ in
// whether the last cell has a margin after it, a spacing, both or neither.
func (l Layout) Divides(size image.Point) bool {
	if l.ByGaps() {
		return true
	}
	rest, most := size.Sub(l.end(size)), l.Margin.Add(l.Spacing)
	return l.Count(size) > 0 && rest.X <= most.X && rest.Y <= most.Y
}

// Fits is Divides, but lets a sheet end in transparent room, as one padded to a power of two does.
func (l Layout) Fits(img *image.RGBA) bool {
	size := img.Rect.Max
	if l.Divides(size) || l.Count(size) == 0 {
		return l.Count(size) > 0
	}
	return pixels.Inked(img).In(image.Rectangle{Max: l.end(size)})
}

// Count is the number of cells in a sheet of this size.
func (l Layout) Count(size image.Point) int {
	if l.ByGaps() {
		return len(l.figures)
	}
	return l.Grid(size).X * l.Grid(size).Y
}

// Areas gives the places of the cells, row by row, each with its mask if that is beside it.
func (l Layout) Areas(size image.Point) []image.Rectangle {
	areas := make([]image.Rectangle, l.Count(size))
	for i := range areas {
		if l.ByGaps() {
			areas[i] = l.figures[i].bounds
		} else {
			columns := l.Grid(size).X
			areas[i] = l.area(i%columns, i/columns)
		}
	}
	return areas
}

// Cut gives the cells, row by row. It leaves img as it is.
func (l Layout) Cut(img *image.RGBA) []*image.RGBA {
	var cells []*image.RGBA
	if l.ByGaps() {
		img = l.Cleared(img)
		for i := range l.figures {
			cells = append(cells, cutFigure(img, l.figures, i, max(l.scale, 1)))
		}
		return cells
	}
	img = l.masked(img)
	if l.MaskSide != Nowhere {
		cells = Layout{Cell: l.Cell}.split(img)
	} else {
		cells = l.split(img)
	}
	if l.Key != nil {
		for i, cell := range cells {
			cells[i] = l.keyed(cell)
		}
	}
	return cells
}

// Cleared gives a whole sheet, whose masks are not beside its pictures, with real transparency.
func (l Layout) Cleared(img *image.RGBA) *image.RGBA {
	img = l.masked(img)
	if l.Key != nil {
		return l.keyed(img)
	}
	return img
}

func (l Layout) split(img *image.RGBA) []*image.RGBA {
	var cells []*image.RGBA
	for _, area := range l.Areas(img.Rect.Max) {
		cells = append(cells, pixels.Part(img, area))
	}
	return cells
}

// Join lays pictures of one size out in rows.
func Join(cells []*image.RGBA, columns int) *image.RGBA {
	cell := cells[0].Rect.Size()
	joined := pixels.New(image.Pt(columns*cell.X, (len(cells)+columns-1)/columns*cell.Y))
	for i, picture := range cells {
		pixels.Paste(joined, image.Pt(i%columns*cell.X, i/columns*cell.Y), picture)
	}
	return joined
}

// Blanks reports which cells hold no picture: those that are transparent, and those filled
// with the colour that the first picture stands on.
func Blanks(cells []*image.RGBA) []bool {
	const faint = 12
	blanks := make([]bool, len(cells))
	flat := make([]bool, len(cells))
	var ground *color.RGBA
	for i, cell := range cells {
		corner := cell.RGBAAt(0, 0)
		flat[i] = pixels.Share(cell, func(c color.RGBA) bool { return pixels.Gap(c, corner) > faint }) == 0
		if !flat[i] && ground == nil {
			ground = &corner
		}
	}
	for i, cell := range cells {
		corner := cell.RGBAAt(0, 0)
		blanks[i] = flat[i] && (corner.A <= faint || ground != nil && pixels.Gap(corner, *ground) <= faint)
	}
	return blanks
}

// Used is the number of cells up to the last that is not blank.
func Used(blanks []bool) int {
	used := len(blanks)
	for used > 0 && blanks[used-1] {
		used--
	}
	return used
}
