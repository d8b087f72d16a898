package sheet

import (
	"image"
	"slices"
)

// mostRuns gives up on a sheet of noise or dither.
const mostRuns = 1 << 20

// run is a row of ink, from left up to right.
type run struct{ y, left, right int }

func (r run) area() image.Rectangle { return image.Rect(r.left, r.y, r.right, r.y+1) }

func (r run) part() part { return part{r.area(), []run{r}, r.right - r.left} }

// part is ink that hangs together, or several such that are taken as one.
type part struct {
	bounds image.Rectangle
	runs   []run
	ink    int
}

func (p part) side() int { return max(p.bounds.Dx(), p.bounds.Dy()) }

func (p part) isThin() bool { return !isCompact(p.bounds.Size()) }

func (p *part) take(other part) {
	p.bounds, p.runs, p.ink = p.bounds.Union(other.bounds), append(p.runs, other.runs...), p.ink+other.ink
}

// gapTo is the width of the gap between two parts' bounds.
func (p part) gapTo(other part) int {
	a, b := p.bounds, other.bounds
	return max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y, 0)
}

// hasWaist reports whether the part is narrow somewhere between two bodies.
func (p part) hasWaist() bool {
	across, down := make([]int, p.bounds.Dx()), make([]int, p.bounds.Dy())
	for _, r := range p.runs {
		down[r.y-p.bounds.Min.Y] += r.right - r.left
		for x := r.left; x < r.right; x++ {
			across[x-p.bounds.Min.X]++
		}
	}
	for _, widths := range [][]int{across, down} {
		for at := len(widths)/4 + 1; at < len(widths)*3/4; at++ {
			if body := min(slices.Max(widths[:at]), slices.Max(widths[at:])); 5*widths[at] <= 3*body && 2*body >= slices.Max(widths) {
				return true
			}
		}
	}
	return false
}

// isBroadAt reports whether the part leaves an area by more than a corner or a stalk.
func (p part) isBroadAt(area image.Rectangle) bool {
	leaving := 0
	for _, r := range p.runs {
		leaving += r.area().Intersect(area.Inset(-1)).Dx() - r.area().Intersect(area).Dx()
	}
	return 2*leaving >= min(p.bounds.Dx(), p.bounds.Dy())
}

// groups is a union-find forest over indices.
type groups []int

func newGroups(count int) groups {
	g := make(groups, count)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) root(i int) int {
	for g[i] != i {
		g[i], i = g[g[i]], g[g[i]]
	}
	return i
}

func (g groups) join(a, b int) { g[g.root(a)] = g.root(b) }

// gather makes one part of each group's members.
func (g groups) gather(member func(i int) part) []part {
	var parts []part
	places := map[int]int{}
	for i := range g {
		place, known := places[g.root(i)]
		if !known {
			place, parts = len(parts), append(parts, part{})
			places[g.root(i)] = place
		}
		parts[place].take(member(i))
	}
	return parts
}

func (k *ink) runs() (runs []run) {
	for y := 0; y < k.size.Y && len(runs) <= mostRuns; y++ {
		for x := 0; x < k.size.X; x++ {
			left := x
			for k.at(x, y) {
				x++
			}
			if x > left {
				runs = append(runs, run{y, left, x})
			}
		}
	}
	return runs
}

// parts finds the ink that hangs together, also by a corner.
func (k *ink) parts() []part {
	runs := k.runs()
	if len(runs) > mostRuns {
		return nil
	}
	return connect(runs)
}

// connect gathers runs, which are in reading order, into the parts that hang together.
func connect(runs []run) []part {
	joined, above := newGroups(len(runs)), 0
	for i, r := range runs {
		for runs[above].y < r.y-1 || runs[above].y == r.y-1 && runs[above].right < r.left {
			above++
		}
		for j := above; runs[j].y == r.y-1 && runs[j].left <= r.right; j++ {
			joined.join(i, j)
		}
	}
	return joined.gather(func(i int) part { return runs[i].part() })
}

// typicalSide is the size of the part in which the median pixel of ink lies.
func typicalSide(parts []part) int {
	total := 0
	for _, p := range parts {
		total += p.ink
	}
	seen := 0
	for _, p := range slices.SortedFunc(slices.Values(parts), func(a, b part) int { return a.side() - b.side() }) {
		seen += p.ink
		if 2*seen >= total {
			return p.side()
		}
	}
	return 0
}
