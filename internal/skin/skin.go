// Package skin is what a theme says of the widgets, the link line and the particles, beyond
// their colours. Themes read it, and the window draws with it.
package skin

import "image"

// Part is a kind of widget that a theme can give an image.
type Part uint8

// The parts.
const (
	Panel Part = iota
	Button
	PrimaryButton
	Card
	Field
	Board
	Parts // their number
)

// Skin is not changed once its theme has loaded. Start from Default.
type Skin struct {
	// Patches are nil for the parts that the game draws itself.
	Patches [Parts]*Patch
	// Square takes the roundness and the blur out of every shape.
	Square bool
	// Strong is for low vision: every word is bold and unfaded, and flat shapes have an outline.
	Strong bool
	// Pictures stand in for the interface's own, by their names: logo, star-full and star-empty.
	Pictures  map[string]*Picture
	Font      Font
	Line      Line
	Particles Particles
}

// Default is the skin of a theme that sets none.
var Default = Skin{Line: Line{Width: 13}, Particles: Particles{Count: 9, Size: 36, Spin: true}}

// Patch is a nine-slice image: its corners keep their shape, and the rest stretches.
type Patch struct {
	// Border is the width of its corners, in the image's pixels, and Thickness in layout units.
	Border, Thickness int
	// Crisp asks for a whole number of the screen's pixels to each of the image's.
	Crisp bool
	// Scaled gives the image with corners of so many pixels.
	Scaled func(border int) image.Image
}

// Picture is an image to be fitted into a box.
type Picture struct {
	Size image.Point
	Fit  func(box image.Point) image.Image
}

// Font holds the contents of font files. Its zero value is the game's own font.
type Font struct {
	// Bold may be nil, and Regular is then thickened.
	Regular, Bold []byte
}

// LineStyle is a way to draw a link.
type LineStyle uint8

// The styles, in the order of LineStyles.
const (
	Glossy LineStyle = iota
	Flat
	Dotted
)

// LineStyles are the styles' names in a theme's file.
var LineStyles = []string{"glossy", "flat", "dotted"}

// Line is the link between two tiles. Its Width is in percent of a tile's height.
type Line struct {
	Style LineStyle
	Width int
}

// Motion is the way that particles fly.
type Motion uint8

// The motions, in the order of Motions.
const (
	Burst Motion = iota
	Rise
	Fountain
)

// Motions are the motions' names in a theme's file.
var Motions = []string{"burst", "rise", "fountain"}

// Particles fly from each tile of a linked pair. Their Size is in percent of a tile's height.
type Particles struct {
	Count, Size int
	Motion      Motion
	Spin        bool
}
