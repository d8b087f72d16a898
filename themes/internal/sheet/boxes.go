package sheet

import (
	"cmp"
	"image"
	"slices"
)

// withBox makes one figure of what lies in a box, which it takes from the others. A box that is
// drawn by hand is never exact, so it takes whole what is mostly in it, and leaves what it only grazes.
func withBox(figures []part, box image.Rectangle) []part {
	var boxed part
	var all []part
	for _, figure := range figures {
		if !figure.bounds.Overlaps(box) {
			all = append(all, figure)
			continue
		}
		var rest part
		for _, p := range connect(slices.SortedFunc(slices.Values(figure.runs), func(a, b run) int { return cmp.Or(a.y-b.y, a.left-b.left) })) {
			switch inside, outside := p.split(box); {
			case 5*inside.ink >= 4*p.ink:
				boxed.take(p)
			case 5*inside.ink <= p.ink:
				rest.take(p)
			default:
				boxed.take(inside)
				rest.take(outside)
			}
		}
		if rest.ink > dust {
			all = append(all, rest)
		}
	}
	if boxed.ink == 0 {
		return figures
	}
	return append(all, boxed)
}

// split parts the ink at the edges of a box.
func (p part) split(box image.Rectangle) (inside, outside part) {
	add := func(to *part, r run) {
		if r.left < r.right {
			to.take(r.part())
		}
	}
	for _, r := range p.runs {
		within := r.area().Intersect(box)
		if within.Empty() {
			add(&outside, r)
			continue
		}
		add(&outside, run{r.y, r.left, within.Min.X})
		add(&inside, run{r.y, within.Min.X, within.Max.X})
		add(&outside, run{r.y, within.Max.X, r.right})
	}
	return inside, outside
}
