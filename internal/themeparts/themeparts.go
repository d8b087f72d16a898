// Package themeparts is how the themes package tells the studio what a theme is made of.
package themeparts

import (
	"image"
	"image/color"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

// Parts are those of a theme, as far as it could be read.
type Parts struct {
	Pictures, LeftOut []*Picture
	// Sheet is nil unless the theme has one sheet of its own.
	Sheet *Sheet
	// Borrowed is set when the pictures are another theme's.
	Borrowed bool
	// Cell and Smooth are as they were given or guessed.
	Cell   image.Point
	Smooth bool
	// Colors are by their keys, such as "tile.face" and "colors.panel".
	Colors map[string]color.NRGBA
	// Background is the name of that image in the theme's folder, or "".
	Background string
	// Examine runs the checks, which takes a while. It is nil if the theme does not load.
	Examine func() ([]Confusion, diag.List)
}

// Picture is one of a theme's.
type Picture struct {
	// Source is what the manifest's lists call it, and Item its place in them, or nil.
	Source, Name string
	Item         *yamlfile.Node
	// Measure gives the size of the whole picture, and the area of it that is shown, in per cent.
	Measure func() (size image.Point, crop image.Rectangle)
	// Shown and Whole fit the picture into a box, with and without its crop.
	Shown, Whole func(box image.Point) image.Image
}

// Confusion is two pictures, counted from 1, that a player may take for one another.
type Confusion struct {
	First, Second int
	Why           i18n.Message
}

// Cut says how a sheet is cut, in the values of the manifest's keys. Those that are "" are not set.
type Cut struct {
	Sheet, Atlas string
	Gaps         bool
	// Boxes each hold one picture of a sheet that is cut by its gaps.
	Boxes            []image.Rectangle
	Cell             image.Point
	Margin, Spacing  image.Point
	Mask, MaskOpaque string
	Key              string
	// KeepInside keeps the key colour where a picture encloses it.
	KeepInside bool
}

// Sheet is an image, with the places of its cells.
type Sheet struct {
	Cut   Cut
	Image *image.RGBA
	Areas []image.Rectangle
	// Guess gives the cut that the importer would choose.
	Guess func() Cut
}

// Intake is files that an artist has brought, sorted by their use.
type Intake struct {
	Sheets        []NewSheet
	Pictures      []files.Path
	Background    files.Path
	Marks, Sounds []files.Path
	// Unused has no use in a theme, and Problems name what could not be read.
	Unused   []files.Path
	Problems diag.List
}

// NewSheet is a sheet that is not yet part of a theme.
type NewSheet struct {
	// Cut names Files by their base names.
	Cut   Cut
	Files []files.Path
	// Doubt, if not zero, is why the cut may be wrong.
	Doubt i18n.Message
	// Pictures are as the cut gives them, and Crisp if they are pixel art.
	Pictures []*Picture
	Crisp    bool
}
