package sheet

import (
	"image"
	"image/color"
	"slices"

	"lianliankan/themes/internal/pixels"
)

// ink says which pixels of a sheet belong to pictures, and which to the ground.
type ink struct {
	img   *image.RGBA
	size  image.Point
	on    []bool
	total int
	// across has a line for each column of pixels, and down one for each row.
	across, down lines
}

// lines measure the ink along one axis.
type lines struct {
	length int     // of each line
	filled []int   // the ink on each line
	joined profile // the ink that runs into each line from the one before
}

// findInk takes the key for the ground, or else the colour that an opaque sheet stands on.
func (l Layout) findInk(pictures *image.RGBA) *ink {
	const faint = 48
	if l.Key == nil && pictures.Opaque() {
		l.Key = groundColor(pictures)
	}
	size := pictures.Rect.Max
	k := &ink{img: pictures, size: size, on: make([]bool, size.X*size.Y),
		across: lines{size.Y, make([]int, size.X), make(profile, size.X)}, down: lines{size.X, make([]int, size.Y), make(profile, size.Y)}}
	for y := range size.Y {
		for x := range size.X {
			if c := pictures.RGBAAt(x, y); c.A <= faint || l.Key != nil && l.isKey(c) {
				continue
			}
			k.on[y*size.X+x] = true
			k.total++
			k.across.filled[x]++
			k.down.filled[y]++
			if k.at(x-1, y) {
				k.across.joined[x]++
			}
			if k.at(x, y-1) {
				k.down.joined[y]++
			}
		}
	}
	return k
}

func (k *ink) at(x, y int) bool {
	return x >= 0 && y >= 0 && x < k.size.X && y < k.size.Y && k.on[y*k.size.X+x]
}

// share is how much of the sheet is ink.
func (k *ink) share() float64 { return float64(k.total) / float64(len(k.on)) }

// within counts the ink in an area.
func (k *ink) within(area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, on := range k.on[y*k.size.X+area.Min.X : y*k.size.X+area.Max.X] {
			if on {
				count++
			}
		}
	}
	return count
}

// bounds is the smallest area that has all the ink of another.
func (k *ink) bounds(area image.Rectangle) (inked image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := k.on[y*k.size.X+area.Min.X : y*k.size.X+area.Max.X]
		if first := slices.Index(row, true); first >= 0 {
			last := len(row)
			for !row[last-1] {
				last--
			}
			inked = inked.Union(image.Rect(area.Min.X+first, y, area.Min.X+last, y+1))
		}
	}
	return inked
}

// cellsInUse counts the cells that have ink, and gives 0 if they leave too many holes to be a grid.
func (k *ink) cellsInUse(grid Layout) int {
	filled, used := 0, 0
	for i, area := range grid.Areas(k.size) {
		if k.within(area) > 0 {
			filled, used = filled+1, i+1
		}
	}
	if filled < 2 || filled*3 < used*2 {
		return 0
	}
	return filled
}

// isEmpty allows for a speck of dust or of JPEG's noise.
func (l lines) isEmpty(at int) bool { return l.filled[at] <= l.length/200 }

// emptyEnds is how many lines are empty at both ends.
func (l lines) emptyEnds() (count int) {
	for count < len(l.filled)/2 && l.isEmpty(count) && l.isEmpty(len(l.filled)-1-count) {
		count++
	}
	return count
}

// groundColor is that of an opaque sheet's border, or else of the gutters that run right across it both ways.
func groundColor(img *image.RGBA) *color.RGBA {
	if border := borderColor(img); border != nil {
		return border
	}
	isFlat := func(area image.Rectangle, paint color.RGBA) bool {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if pixels.Gap(img.RGBAAt(x, y), paint) > 12 {
					return false
				}
			}
		}
		return true
	}
	size := img.Rect.Max
	for x := range size.X {
		if paint := img.RGBAAt(x, 0); isFlat(image.Rect(x, 0, x+1, size.Y), paint) {
			for y := range size.Y {
				if isFlat(image.Rect(0, y, size.X, y+1), paint) {
					return &paint
				}
			}
		}
	}
	return nil
}
