package vorbis

import (
	"math"
	"slices"
	"sync"
)

// floor is a floor of type 1: the outline of a spectrum, as straight lines on a decibel scale.
type floor struct {
	partitions []*floorClass
	multiplier int
	points     []floorPoint // in the order in which they are coded
	fromLeft   []int        // the points' numbers, by rising x
}

type floorClass struct {
	dimensions, subclassBits int
	master                   *codebook
	books                    [8]*codebook
}

// floorPoint is predicted from its nearest neighbours among the earlier points.
type floorPoint struct{ x, low, high int }

const mostFloorPoints = 65

// outline is a floor's heights in one packet. Only the bends are drawn through.
type outline struct {
	y    [mostFloorPoints]int
	bend [mostFloorPoints]bool
}

func (f *floor) read(r *bitReader, books []codebook) bool {
	var classes [16]floorClass
	classCount := 0
	for range r.read(5) {
		number := r.read(4)
		f.partitions = append(f.partitions, &classes[number])
		classCount = max(classCount, number+1)
	}
	for i := range classCount {
		class := &classes[i]
		class.dimensions, class.subclassBits = r.read(3)+1, r.read(2)
		if class.subclassBits > 0 {
			class.master = pick(r, 8, books)
		}
		for subclass := range 1 << class.subclassBits {
			if number := r.read(8); number > 0 {
				class.books[subclass] = itemAt(r, number-1, books)
			}
		}
	}
	f.multiplier = r.read(2) + 1
	width := r.read(4)
	f.points, f.fromLeft = []floorPoint{{x: 0}, {x: 1 << width}}, []int{0, 1}
	for _, class := range f.partitions {
		for range class.dimensions {
			x := r.read(width)
			place, repeated := slices.BinarySearchFunc(f.fromLeft, x, func(point, x int) int { return f.points[point].x - x })
			if repeated || len(f.points) == mostFloorPoints {
				return false
			}
			f.points = append(f.points, floorPoint{x, f.fromLeft[place-1], f.fromLeft[place]})
			f.fromLeft = slices.Insert(f.fromLeft, place, len(f.points)-1)
		}
	}
	return !r.overrun()
}

// decode reports false for a channel that is silent in this packet.
func (f *floor) decode(r *bitReader, o *outline) bool {
	if !r.flag() {
		return false
	}
	span := [4]int{256, 128, 86, 64}[f.multiplier-1]
	for i := range 2 {
		o.y[i], o.bend[i] = min(r.read(bitsFor(span-1)), span-1), true
	}
	next := 2
	for _, class := range f.partitions {
		subclasses := 0
		if class.master != nil {
			subclasses = class.master.entry(r)
		}
		for range class.dimensions {
			code := 0
			if book := class.books[subclasses&(1<<class.subclassBits-1)]; book != nil {
				code = book.entry(r)
			}
			subclasses >>= class.subclassBits
			f.place(o, next, code, span)
			next++
		}
	}
	return !r.overrun()
}

// place sets a point's height from a code for its distance from the predicted one.
func (f *floor) place(o *outline, number, code, span int) {
	point := f.points[number]
	left, right := f.points[point.low].x, f.points[point.high].x
	y := o.y[point.low] + (o.y[point.high]-o.y[point.low])*(point.x-left)/(right-left)
	o.bend[number] = code != 0
	if code != 0 {
		o.bend[point.low], o.bend[point.high] = true, true
	}
	// Codes alternate below and above until one side has no room, then go on along the other.
	below, above := y, span-y
	switch {
	case code == 0:
	case code >= 2*min(below, above) && above > below:
		y = code
	case code >= 2*min(below, above):
		y = span - 1 - code
	case code%2 == 1:
		y -= (code + 1) / 2
	default:
		y += code / 2
	}
	o.y[number] = min(max(y, 0), span-1)
}

// amplitudes are the 256 heights of a floor, evenly spread over about 140 dB.
var amplitudes = sync.OnceValue(func() *[256]float32 {
	const lowest = 1.0649863e-07
	var table [256]float32
	for i := range table {
		table[i] = float32(math.Pow(lowest, float64(255-i)/255))
	}
	return &table
})

// apply multiplies a spectrum by the outline.
func (f *floor) apply(o *outline, spectrum []float32) {
	x, y := 0, o.y[0]*f.multiplier
	for _, number := range f.fromLeft[1:] {
		if o.bend[number] {
			nextX, nextY := f.points[number].x, o.y[number]*f.multiplier
			applyLine(spectrum, x, y, nextX, nextY)
			x, y = nextX, nextY
		}
	}
	applyLine(spectrum, x, y, len(spectrum), y)
}

func applyLine(spectrum []float32, x0, y0, x1, y1 int) {
	table := amplitudes()
	for x := x0; x < min(x1, len(spectrum)); x++ {
		spectrum[x] *= table[y0+int(int32((y1-y0)*(x-x0))/int32(x1-x0))]
	}
}
