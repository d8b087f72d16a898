package sheet

import (
	"image"
	"slices"
	"sync"

	"lianliankan/themes/internal/pixels"
)

// plenty is a number of cells that do not all lie between the pictures by chance.
const plenty = 9

// Fault is a sign that a sheet is cut wrongly.
type Fault int

// The faults.
const (
	NoFault  Fault = iota
	Crowded        // a cell holds several separate pictures
	Severed        // a cell's edge runs through a picture
	Pieces         // a figure between gaps may be only a piece of a picture
	Touching       // such a figure may be two pictures
	Unclear        // the gaps do not show what belongs to which picture
	Formless       // nor does anything look like a grid, so that the image may be a single picture
)

// Doubt is a fault, and the first cell that has it, from 1.
type Doubt struct {
	Fault Fault
	Cell  int
}

// Judge looks for signs that a grid is wrong for a sheet. Pictures that fill their cells give none.
func Judge(img *image.RGBA, l Layout) Doubt {
	if l.ByGaps() || l.Count(img.Rect.Max) == 0 {
		return Doubt{}
	}
	pictures := l.masked(img)
	if l.MaskSide != Nowhere {
		l = Layout{Cell: l.Cell, Key: l.Key, Lossy: l.Lossy}
	}
	return newJudge(l.findInk(pictures)).judgeGiven(l)
}

// judgeGiven also looks for a finer grid, which a guess would have been.
func (j judge) judgeGiven(grid Layout) Doubt {
	if doubt := j.judge(grid); doubt.Fault != NoFault || !j.hasGround() {
		return doubt
	}
	for _, finer := range j.grids(Hints{}, false) {
		if j.cellsInUse(finer) >= 2*max(j.cellsInUse(grid), 1) && j.isConvincing(finer) && j.judge(finer).Fault == NoFault {
			return Doubt{Crowded, 1 + max(slices.IndexFunc(grid.Areas(j.size), func(area image.Rectangle) bool { return j.within(area) > 0 }), 0)}
		}
	}
	return Doubt{}
}

// judge finds a sheet's parts and figures once, for all the grids that it is asked about.
type judge struct {
	*ink
	parts   func() []part
	figures func() figures
}

func newJudge(k *ink) judge {
	parts := sync.OnceValue(k.parts)
	return judge{k, parts, sync.OnceValue(func() figures { return k.findFigures(parts()) })}
}

func (j judge) judge(grid Layout) Doubt {
	if !j.hasGround() {
		return Doubt{}
	}
	// A part that is larger than a cell, or has a waist, may be several pictures that touch.
	for _, p := range j.parts() {
		size := p.bounds.Size()
		if 4*size.X <= 5*grid.Cell.X && 4*size.Y <= 5*grid.Cell.Y && 8*p.ink >= grid.Cell.X*grid.Cell.Y {
			if cell, whole := j.home(p, grid); !whole && !p.hasWaist() && p.isBroadAt(grid.Areas(j.size)[cell]) {
				return Doubt{Severed, cell + 1}
			}
		}
	}
	if cell, found := j.firstCutThrough(grid); found {
		return Doubt{Severed, cell + 1}
	}
	if !j.figures().plausible {
		return Doubt{}
	}
	held, first := map[int]int{}, -1
	for _, p := range j.figures().parts {
		cell, whole := j.home(p, grid)
		if !whole {
			return Doubt{Severed, cell + 1}
		}
		held[cell]++
		if held[cell] == 2 && first < 0 {
			first = cell
		}
	}
	// Pictures may well be drawn in two pieces, but hardly all of them, and in pieces of one size.
	all := j.figures().parts
	if 10*len(all) >= 18*len(held) && (evenness(all) >= 0.75 || len(all) >= 3*len(held)) {
		return Doubt{Crowded, first + 1}
	}
	return Doubt{}
}

// hasGround is false where pictures fill their cells, so that their shapes say nothing.
func (k *ink) hasGround() bool { return k.share() < 0.92 && (!k.at(0, 0) || !k.at(0, k.size.Y-1)) }

// judgeGuess asks more of a grid that may fit by chance, as its cells are few or their ink lies
// anywhere in them: they must each hold one plain figure. sideKnown is set where a mask settles one side of the cell.
func (j judge) judgeGuess(grid Layout, sideKnown bool) Doubt {
	doubt := j.judge(grid)
	if doubt.Fault != NoFault || !j.hasGround() || j.isSolid() {
		return doubt
	}
	areas, filled := grid.Areas(j.size), j.cellsInUse(grid)
	// Nearly any sheet divides into oblongs somehow.
	oblong := grid.Cell.X != grid.Cell.Y && !sideKnown
	// Squares are likelier, and where their pictures touch, a few small pieces may meet across an edge.
	if crossed := j.crossed(grid); oblong && len(crossed) > 0 || len(crossed) >= 3 && 5*len(crossed) > filled {
		return Doubt{Severed, crossed[0] + 1}
	}
	// Pictures in loose rows often leave a line or two clear between them.
	columns := grid.Grid(j.size).X
	loose := oblong && (columns == 2 || columns == 3)
	regular := j.isRegular(areas)
	if regular && filled >= plenty && !loose {
		return doubt
	}
	plain := map[int]bool{}
	for _, p := range j.figures().parts {
		if cell, _ := j.home(p, grid); 100*p.ink >= 85*j.within(areas[cell]) && (!regular || !p.hasWaist()) {
			plain[cell] = true
		}
	}
	for cell, area := range areas {
		if !plain[cell] && j.within(area) > 0 && (!regular || 2*len(plain) < filled) {
			return Doubt{Crowded, cell + 1}
		}
	}
	return doubt
}

// crossed gives the cell of each part that reaches over an edge, and is too small to be two pictures.
func (j judge) crossed(grid Layout) (cells []int) {
	areas := grid.Areas(j.size)
	for _, p := range j.parts() {
		cell, _ := j.home(p, grid)
		if size := p.bounds.Size(); size.X <= grid.Cell.X && size.Y <= grid.Cell.Y && p.ink > dust && !p.bounds.In(areas[cell]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (k *ink) isConvincing(grid Layout) bool {
	return k.cellsInUse(grid) >= plenty && k.isRegular(grid.Areas(k.size))
}

// isRegular reports whether the ink has about the same place in each cell, both across and down.
func (k *ink) isRegular(areas []image.Rectangle) bool {
	var edges [3][]int
	for _, area := range areas {
		if inked := k.bounds(area).Sub(area.Min); !inked.Empty() {
			middle := inked.Min.Add(inked.Max).Div(2)
			for i, at := range [3]int{middle.X, middle.Y, inked.Max.Y} {
				edges[i] = append(edges[i], at)
			}
		}
	}
	spread := func(places []int) (total int) {
		slices.Sort(places)
		for _, at := range places {
			total += max(at-places[len(places)/2], places[len(places)/2]-at)
		}
		return total
	}
	// Pictures are centred, or else stand on one line.
	most := areas[0].Size().Mul(len(edges[0]))
	return 25*spread(edges[0]) <= most.X && 25*min(spread(edges[1]), spread(edges[2])) <= most.Y
}

// home finds the cell that has the middle of a part, and whether nearly all of the part is in it.
func (j judge) home(p part, grid Layout) (cell int, whole bool) {
	across, pitch := grid.Grid(j.size), grid.Cell.Add(grid.Spacing)
	middle := p.bounds.Min.Add(p.bounds.Max).Div(2).Sub(grid.Margin)
	column, row := min(max(middle.X/pitch.X, 0), across.X-1), min(max(middle.Y/pitch.Y, 0), across.Y-1)
	area, inside := grid.area(column, row), 0
	for _, r := range p.runs {
		inside += r.area().Intersect(area).Dx()
	}
	return row*across.X + column, 100*inside >= 96*p.ink
}

// firstCutThrough finds an edge that a broad band of ink crosses with neither a waist nor a seam.
func (j judge) firstCutThrough(grid Layout) (cell int, found bool) {
	for i, area := range grid.Areas(j.size) {
		right := j.runsOn(image.Pt(area.Max.X, area.Min.Y), image.Pt(1, 0), area.Dy(), max(area.Dx()/6, 3))
		if right || j.runsOn(image.Pt(area.Min.X, area.Max.Y), image.Pt(0, 1), area.Dx(), max(area.Dy()/6, 3)) {
			return i, true
		}
	}
	return 0, false
}

// runsOn compares an edge of some length, which is crossed by going a step, with the lines within reach of it.
func (j judge) runsOn(start, step image.Point, length, reach int) bool {
	measure := func(away int) (crossing int, change float64) {
		for i := range length {
			at := start.Add(step.Mul(away)).Add(image.Pt(step.Y, step.X).Mul(i))
			if before := at.Sub(step); j.at(at.X, at.Y) && j.at(before.X, before.Y) {
				crossing++
				change += float64(pixels.Gap(j.img.RGBAAt(at.X, at.Y), j.img.RGBAAt(before.X, before.Y)))
			}
		}
		return crossing, change / float64(max(crossing, 1))
	}
	crossing, _ := measure(0)
	if 5*crossing < 2*length {
		return false
	}
	before, changeBefore := measure(-reach)
	after, changeAfter := measure(reach)
	for away := -2; away <= 2; away++ {
		if _, change := measure(away); change > 1.5*max(changeBefore, changeAfter)+2 {
			return false
		}
	}
	return 100*crossing >= 92*min(before, after)
}
