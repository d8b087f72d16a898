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
	Cell     image.Point
	Mask     *image.RGBA // a mask of the whole sheet
	MaskSide Side
	Opaque   Polarity
	Key      *color.RGBA // the colour that stands for transparent
	// AroundOnly keeps the key colour where a picture encloses it.
	AroundOnly bool
	// Lossy lets colours near the key count as the key.
	Lossy bool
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

// Divides reports whether a sheet of this size is a whole number of cells.
func (l Layout) Divides(size image.Point) bool {
	return size.X%l.Step().X == 0 && size.Y%l.Step().Y == 0
}

// Count is the number of cells in a sheet of this size.
func (l Layout) Count(size image.Point) int {
	return (size.X / l.Step().X) * (size.Y / l.Step().Y)
}

// Cut gives the cells, row by row. It leaves img as it is.
func (l Layout) Cut(img *image.RGBA) []*image.RGBA {
	img = l.masked(img)
	cells := split(img, l.Cell)
	if l.Key != nil {
		for i, cell := range cells {
			cells[i] = l.keyed(cell)
		}
	}
	return cells
}

func split(img *image.RGBA, cell image.Point) []*image.RGBA {
	var cells []*image.RGBA
	for y := 0; y+cell.Y <= img.Rect.Dy(); y += cell.Y {
		for x := 0; x+cell.X <= img.Rect.Dx(); x += cell.X {
			cells = append(cells, pixels.Part(img, image.Rect(x, y, x+cell.X, y+cell.Y)))
		}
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
