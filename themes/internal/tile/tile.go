// Package tile draws the rounded tile that pictures stand on, at any size.
package tile

import (
	"image"
	"image/color"
	"math"

	"lianliankan/internal/skin"
	"lianliankan/themes/internal/pixels"
)

// State is what a tile shows of the player's attention.
type State int

// The states, in the order of a frame strip.
const (
	Normal State = iota
	Hover
	Selected
	Hinted
)

// Colors are the paints of a tile.
type Colors struct{ Face, Side, Outline, Hover, Selected, Hinted color.NRGBA }

// A tile's parts, as shares of the width of a tile around a square picture.
const (
	gapShare     = 0.022
	depthShare   = 0.085
	shadowShare  = 0.035
	paddingShare = 0.06
	radiusShare  = 0.15
	extraHeight  = depthShare + shadowShare - gapShare
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
)

// Aspect is the width over the height of a tile whose picture area has the proportions of cell.
func Aspect(cell image.Point) float64 {
	const margins = 2 * (gapShare + paddingShare)
	scale := (1 - margins) / float64(min(cell.X, cell.Y))
	return (float64(cell.X)*scale + margins) / (float64(cell.Y)*scale + margins + extraHeight)
}

func unit(size image.Point) float64 {
	return min(float64(size.X), float64(size.Y)/(1+extraHeight))
}

// whole rounds a part to whole pixels, which keeps straight edges sharp.
func whole(size image.Point, share float64) int { return int(math.Round(unit(size) * share)) }

func body(size image.Point) image.Rectangle {
	gap := whole(size, gapShare)
	return image.Rect(gap, gap, size.X-gap, size.Y-whole(size, shadowShare))
}

// Face is the flat top of a tile of this size.
func Face(size image.Point) image.Rectangle {
	face := body(size)
	face.Max.Y -= whole(size, depthShare)
	return face
}

// PictureArea is the part of the face that a picture may fill.
func PictureArea(size image.Point) image.Rectangle {
	return Face(size).Inset(whole(size, paddingShare))
}

// rounded is a rectangle with round corners.
type rounded struct{ centreX, centreY, halfWidth, halfHeight, radius float64 }

func round(area image.Rectangle, radius float64) rounded {
	halfWidth, halfHeight := float64(area.Dx())/2, float64(area.Dy())/2
	return rounded{float64(area.Min.X) + halfWidth, float64(area.Min.Y) + halfHeight, halfWidth, halfHeight, min(radius, halfWidth, halfHeight)}
}

// depth is how far inside the shape a point lies; it is negative outside.
func (r rounded) depth(x, y float64) float64 {
	dx, dy := math.Abs(x-r.centreX)-r.halfWidth+r.radius, math.Abs(y-r.centreY)-r.halfHeight+r.radius
	if dx > 0 && dy > 0 {
		return r.radius - math.Sqrt(dx*dx+dy*dy)
	}
	return r.radius - max(dx, dy)
}

// cover is how much of a pixel is inside an edge that lies depth from its centre.
func cover(depth float64) float64 { return min(max(depth+0.5, 0), 1) }

// brush paints layers on one pixel.
type brush struct{ r, g, b, a float64 }

func (p *brush) paint(c color.NRGBA, amount float64) {
	amount *= float64(c.A) / 255
	if amount > 0 {
		keep := 1 - amount
		*p = brush{p.r*keep + float64(c.R)*amount, p.g*keep + float64(c.G)*amount, p.b*keep + float64(c.B)*amount, p.a*keep + 255*amount}
	}
}

func eachPixel(img *image.RGBA, paint func(pixel *brush, x, y float64)) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			was := img.RGBAAt(x, y)
			pixel := brush{float64(was.R), float64(was.G), float64(was.B), float64(was.A)}
			paint(&pixel, float64(x)+0.5, float64(y)+0.5)
			img.SetRGBA(x, y, color.RGBA{uint8(pixel.r + 0.5), uint8(pixel.g + 0.5), uint8(pixel.b + 0.5), uint8(pixel.a + 0.5)})
		}
	}
}

// Draw gives a whole tile.
func Draw(colors Colors, state State, size image.Point) *image.RGBA {
	img := pixels.New(size)
	size = img.Rect.Max
	u := unit(size)
	face, solid := round(Face(size), u*radiusShare), round(body(size), u*radiusShare)
	line, bevel := max(1, math.Round(u*0.012)), max(1, u*0.028)
	lineStrength := min(1, 0.35+u/80)
	blur, drop := max(1, u*gapShare*1.4), u*shadowShare*0.45
	if state == Selected {
		colors.Side = pixels.Mix(colors.Selected, black, 0.18)
		colors.Outline = pixels.Mix(colors.Selected, black, 0.5)
	}
	sheen := 1.0
	if skin.IsDark(colors.Face) { // it must stay dark under its light pictures and words
		sheen = 0.2
	}
	top, bottom := pixels.Mix(colors.Face, white, 0.55*sheen), pixels.Mix(colors.Face, colors.Side, 0.1)
	sideTop, sideBottom := pixels.Mix(colors.Side, white, 0.12), pixels.Mix(colors.Side, colors.Outline, 0.45)
	lip := pixels.Mix(colors.Face, colors.Side, 0.45)
	eachPixel(img, func(pixel *brush, x, y float64) {
		inSolid, inFace := solid.depth(x, y), face.depth(x, y)
		shadow := min(max(solid.depth(x, y-drop)/blur+0.75, 0), 1)
		pixel.paint(black, 0.34*shadow*shadow*(1-cover(inSolid-line)))
		pixel.paint(pixels.Mix(sideTop, sideBottom, -inFace/(u*depthShare+0.01)), cover(inSolid)*(1-cover(inFace-line-1)))
		surface := pixels.Mix(top, bottom, (y-face.centreY+face.halfHeight)/(2*face.halfHeight+0.01))
		surface = pixels.Mix(surface, lip, 0.8*(1-cover((face.depth(x, y+bevel)-bevel*0.6)/bevel)))
		surface = pixels.Mix(surface, white, 0.85*sheen*(1-cover(face.depth(x, y-bevel)-line)))
		pixel.paint(surface, cover(inFace))
		pixel.paint(colors.Outline, (cover(inSolid)-cover(inSolid-line))*lineStrength)
	})
	Emphasize(img, Face(size), colors, state)
	return img
}

// Emphasize draws a state on a normal tile's face: a thin ring for Hover, a thick one for
// Selected and corner brackets for Hinted, so that hue is never the only sign.
func Emphasize(img *image.RGBA, area image.Rectangle, colors Colors, state State) {
	if state == Normal {
		return
	}
	u := unit(img.Rect.Max)
	face := round(area, u*radiusShare)
	paint, tint, width := colors.Hover, 0.2, max(1, math.Round(u*0.03))
	switch state {
	case Selected:
		paint, tint, width = colors.Selected, 0.4, max(2, math.Round(u*0.075))
	case Hinted:
		paint, tint, width = colors.Hinted, 0.4, max(2, math.Round(u*0.085))
	}
	rim, rimWidth := pixels.Mix(paint, black, 0.45), min(math.Round(u*0.012), width-1)
	glow, arm := pixels.Mix(brightest(paint), white, 0.2), math.Round(u*0.33)
	eachPixel(img, func(pixel *brush, x, y float64) {
		depth := face.depth(x, y)
		pixel.paint(glow, cover(depth-max(rimWidth, 1))*tint*(0.8+0.9*max(0, 1-depth/(u*0.25))))
		// The ring is a stroke along a middle line, which a bracket ends with a round cap.
		beyond := 0.0
		if state == Hinted {
			beyond = max(0, max(face.halfWidth-math.Abs(x-face.centreX), face.halfHeight-math.Abs(y-face.centreY))-arm+width/2)
		}
		inRing := width/2 - math.Hypot(depth-width/2, beyond)
		if state != Hover {
			pixel.paint(white, 0.8*cover(inRing+rimWidth)*cover(depth-rimWidth))
		}
		pixel.paint(paint, cover(inRing))
		pixel.paint(rim, cover(inRing)*(1-cover(depth-rimWidth)))
	})
}

// brightest is a colour's hue at full strength, which tints a warm face without greying it.
func brightest(c color.NRGBA) color.NRGBA {
	top := max(int(max(c.R, c.G, c.B)), 1)
	raise := func(v uint8) uint8 { return uint8(255 * math.Sqrt(float64(v)/float64(top))) }
	return color.NRGBA{raise(c.R), raise(c.G), raise(c.B), c.A}
}
