package editor

import (
	"image"
	"image/color"
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
)

// silhouette fits a picture's subject into so many cells. A cell that it half covers is a tile.
func silhouette(source files.Path, mostAcross, mostDown int) (Grid, diag.List) {
	if err := checkSize(mostAcross, mostDown); err != nil {
		return Grid{}, diag.List{diag.From("", err)}
	}
	picture, err := readReduced(source)
	if err != nil {
		return Grid{}, diag.List{diag.From(source.String(), err)}
	}
	isSubject := subjectTest(picture)
	var box image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if isSubject(picture.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	// A small picture is not enlarged: each pixel is then a cell.
	scale := min(1, float64(mostAcross)/float64(box.Dx()), float64(mostDown)/float64(box.Dy()))
	across, down := max(int(float64(box.Dx())*scale+0.5), 1), max(int(float64(box.Dy())*scale+0.5), 1)
	return drawn(across, down, func(p engine.Point) Cell {
		// Both edges round outward, so that a symmetric picture gives a symmetric shape.
		lead := 0
		for y := (p.Y - 1) * box.Dy() / down; y*down < p.Y*box.Dy(); y++ {
			for x := (p.X - 1) * box.Dx() / across; x*across < p.X*box.Dx(); x++ {
				lead--
				if isSubject(picture.RGBAAt(box.Min.X+x, box.Min.Y+y)) {
					lead += 2
				}
			}
		}
		if lead >= 0 && !box.Empty() {
			return Dealt
		}
		return Gap
	}), nil
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > engine.MaxSide {
		return diag.New("", 0, i18n.M("a board cannot be %dx%d", width, height), i18n.M("use from 1 to %d columns and rows", engine.MaxSide))
	}
	return nil
}

func readReduced(source files.Path) (*image.RGBA, error) {
	const enoughPixels = 600
	file, err := imagefile.Open(source)
	if err != nil {
		return nil, err
	}
	decoded, err := file.DecodeReduced(max(max(file.Size.X, file.Size.Y)/enoughPixels, 1))
	if err != nil {
		return nil, err
	}
	return imagefile.RGBA(decoded), nil
}

// subjectTest tells the subject by its opacity, or in an opaque picture by how it differs
// from the colour at the corners.
func subjectTest(picture *image.RGBA) func(color.RGBA) bool {
	const half, tolerance = 128, 96
	for i := 3; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] < half {
			return func(c color.RGBA) bool { return c.A >= half }
		}
	}
	right, bottom := picture.Rect.Dx()-1, picture.Rect.Dy()-1
	corners := []color.RGBA{picture.RGBAAt(0, 0), picture.RGBAAt(right, 0), picture.RGBAAt(0, bottom), picture.RGBAAt(right, bottom)}
	// The second lightest: a subject may fill one or two corners, and paper is light.
	slices.SortFunc(corners, func(a, b color.RGBA) int { return distance(b, color.RGBA{}) - distance(a, color.RGBA{}) })
	return func(c color.RGBA) bool { return distance(c, corners[1]) > tolerance }
}

func distance(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
}
