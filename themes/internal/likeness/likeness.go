// Package likeness judges whether two pictures can be told apart at a glance, with full
// colour vision and with each kind of colour blindness.
package likeness

import (
	"image"
	"image/color"
	"math"

	"lianliankan/internal/skin"
	"lianliankan/themes/internal/pixels"
)

// Size is the size at which pictures are given to Of.
var Size = image.Pt(2*side, 2*side)

// side is the width of the blurred copy that is compared; a glance takes in little more.
const side = 20

// Verdict says how alike two pictures are. The worst comes first.
type Verdict int

// The verdicts.
const (
	Same Verdict = iota
	Alike
	AlikeWithoutGreen
	AlikeWithoutRed
	AlikeWithoutBlue
	Distinct
)

// Limits on the difference of two pictures, in CIELAB units.
const (
	sameLimit    = 1
	alikeLimit   = 11
	redrawnLimit = 16
	// starkest caps one pixel's difference, so that a speck cannot tell two pictures apart.
	starkest = 35
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (product [3]float64) {
	for i, row := range m {
		product[i] = min(max(row[0]*v[0]+row[1]*v[1]+row[2]*v[2], 0), 1)
	}
	return product
}

// visions act on linear RGB, in the order of the verdicts from Alike. The last three are
// the models of Machado, Oliveira and Fernandes (2009) at full severity.
var visions = [...]matrix{
	{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.147}, {0.005, 0.691, 0.304}},
}

// toXYZ is scaled so that white is 1, 1, 1.
var toXYZ = matrix{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}

func lab(rgb [3]float64) [3]float32 {
	f := toXYZ.times(rgb)
	for i, v := range f {
		f[i] = math.Cbrt(v)
		if v < 0.008856 {
			f[i] = 7.787*v + 16.0/116
		}
	}
	return [3]float32{float32(116*f[1] - 16), float32(500 * (f[0] - f[1])), float32(200 * (f[1] - f[2]))}
}

type glance [side * side][3]float32

// View is a picture prepared for comparing.
type View struct {
	asDrawn, centred *[len(visions)]glance
	offset           image.Point // from the middle of the cell to the middle of the drawing
}

// Of prepares a picture of size Size, as it looks on a tile's face.
func Of(picture *image.RGBA, face color.Color) *View {
	var drawn image.Rectangle
	for y := range Size.Y {
		for x := range Size.X {
			if c, corner := picture.RGBAAt(x, y), picture.RGBAAt(0, 0); pixels.Gap(c, corner) > 96 {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	view := &View{asDrawn: look(picture, face, image.Point{})}
	view.centred = view.asDrawn
	if !drawn.Empty() {
		view.offset = drawn.Min.Add(drawn.Max).Div(2).Sub(Size.Div(2))
	}
	if view.offset != (image.Point{}) {
		view.centred = look(picture, face, view.offset)
	}
	return view
}

func look(picture *image.RGBA, face color.Color, offset image.Point) *[len(visions)]glance {
	tile := pixels.New(Size)
	pixels.Fill(tile, tile.Rect, face)
	if picture.Opaque() {
		pixels.Fill(tile, tile.Rect, picture.RGBAAt(0, 0))
	}
	pixels.Paste(tile, offset.Mul(-1), picture)
	small := pixels.Resize(tile, image.Pt(side, side), true)
	var seen [len(visions)]glance
	for i := range side * side {
		c := small.RGBAAt(i%side, i/side)
		rgb := [3]float64{skin.Linear(c.R), skin.Linear(c.G), skin.Linear(c.B)}
		for v, vision := range visions {
			seen[v][i] = lab(vision.times(rgb))
		}
	}
	return &seen
}

// within compares by the fourth-power mean of the colour differences, so that one bold
// stroke counts for as much as a mild change of the whole.
func within(a, b *glance, limit float32) bool {
	budget := limit * limit * limit * limit * side * side
	for i := range a {
		l, u, v := a[i][0]-b[i][0], a[i][1]-b[i][1], a[i][2]-b[i][2]
		squared := min(l*l+u*u+v*v, starkest*starkest)
		budget -= squared * squared
		if budget < 0 {
			return false
		}
	}
	return true
}

// near overlooks a shift of up to two pixels, as the eye does.
func near(a, b *View, vision int, limit float32) bool {
	return within(&a.asDrawn[vision], &b.asDrawn[vision], limit) ||
		a.offset.Sub(b.offset).In(image.Rect(-2, -2, 3, 3)) && within(&a.centred[vision], &b.centred[vision], limit)
}

// Compare gives the worst verdict that holds for two pictures.
func Compare(a, b *View) Verdict {
	if near(a, b, 0, sameLimit) {
		return Same
	}
	for vision := range visions {
		if near(a, b, vision, alikeLimit) {
			return Alike + Verdict(vision)
		}
	}
	return Distinct
}

// Redrawn reports whether two pictures differ by more than their sharpness can explain.
func Redrawn(a, b *View) bool { return !near(a, b, 0, redrawnLimit) }
