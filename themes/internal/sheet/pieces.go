package sheet

import (
	"math"
	"slices"
)

// Gaps alone cannot tell a knife and fork from two pictures. This file looks for the other signs.

// piece is a part with a count of its pixels in each coarse colour.
type piece struct {
	part
	colors [8 * 8 * 8]int32
}

func (k *ink) piecesOf(parts []part) []piece {
	pieces := make([]piece, len(parts))
	for i, p := range parts {
		pieces[i].take(p)
		for _, r := range p.runs {
			for x := r.left; x < r.right; x++ {
				c := k.img.RGBAAt(x, r.y)
				pieces[i].colors[int(c.R>>5)<<6|int(c.G>>5)<<3|int(c.B>>5)]++
			}
		}
	}
	return pieces
}

// likeness is the share of their colours that two pieces have in common.
func (p *piece) likeness(other *piece) (shared float64) {
	for i := range p.colors {
		shared += min(float64(p.colors[i])/float64(p.ink), float64(other.colors[i])/float64(other.ink))
	}
	return shared
}

// norms are what the figures of a sheet are like: the sides of a small one and of the
// largest, and the median gap from one to its nearest.
type norms struct{ small, largest, gap int }

func normsOf(parts []part) norms {
	all := sides(parts)
	return norms{all[len(all)/4], all[len(all)-1], nearestGaps(parts)[len(parts)/2]}
}

// nearestGaps gives the gap from each part to its nearest, in rising order.
func nearestGaps(parts []part) []int {
	nearest := make([]int, len(parts))
	for i, p := range parts {
		nearest[i] = math.MaxInt
		for j, other := range parts {
			if j != i {
				nearest[i] = min(nearest[i], p.gapTo(other))
			}
		}
	}
	slices.Sort(nearest)
	return nearest
}

// abut reports whether some parts have no room between them, so that others may touch.
func abut(parts []part) bool { return nearestGaps(parts)[0] == 0 }

// reach is how large two pieces may be together, in per cent of the largest figure, and how
// wide the gap beside a thin one, in per cent of the two.
type reach struct{ side, gap int }

// The picture that is in pieces may itself be the largest, or loosely drawn. That is reason for doubt, but not for joining.
var (
	toJoin  = reach{110, 20}
	toDoubt = reach{140, 33}
)

// areNear reports whether two parts are close and small enough to be one picture.
func (n norms) areNear(a, b part, most reach) bool {
	side := part{bounds: a.bounds.Union(b.bounds)}.side()
	if !a.isThin() && !b.isThin() {
		most.gap = toJoin.gap
	}
	return 100*side <= most.side*n.largest && 100*a.gapTo(b) <= most.gap*side
}

// areOne reports whether two near pieces look like one picture: they are thin, as halves are, or of the
// same colours, or one fits in the other's square; or they are no larger than a picture, and one is
// thin or small, or they are closer than most.
func (n norms) areOne(a, b *piece, most reach) bool {
	if !n.areNear(a.part, b.part, most) {
		return false
	}
	both, gap := part{bounds: a.bounds.Union(b.bounds)}, a.gapTo(b.part)
	if a.isThin() && b.isThin() || 10*both.side() <= 11*max(a.side(), b.side()) || !both.isThin() && a.likeness(b) >= 0.7 {
		return true
	}
	small, tight := 2*min(a.side(), b.side()) < n.small, 2*gap+1 < n.gap && 10*gap <= both.side()
	return 100*both.side() <= toJoin.side*n.largest && (a.isThin() || b.isThin() || small || tight)
}

// joinPieces joins the parts that look like one picture, the nearest first.
func (k *ink) joinPieces(parts []part) []part {
	if len(parts) < 4 {
		return parts
	}
	usual := normsOf(parts)
	var pairs [][2]int
	for i, p := range parts {
		for j, other := range parts[:i] {
			if usual.areNear(p, other, toJoin) {
				pairs = append(pairs, [2]int{i, j})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]int) int { return parts[a[0]].gapTo(parts[a[1]]) - parts[b[0]].gapTo(parts[b[1]]) })
	joined, pieces := newGroups(len(parts)), k.piecesOf(parts)
	// Two pieces that are joined may then belong with a third that was passed over.
	for range 2 {
		for _, pair := range pairs {
			from, to := joined.root(pair[0]), joined.root(pair[1])
			if from != to && usual.areOne(&pieces[from], &pieces[to], toJoin) {
				joined.join(from, to)
				pieces[to].take(pieces[from].part)
				for i, count := range pieces[from].colors {
					pieces[to].colors[i] += count
				}
			}
		}
	}
	return joined.gather(func(i int) part { return parts[i] })
}

// isSwollen reports whether a figure has grown by so many fragments that they may be a picture of dots.
func (j judge) isSwollen(figure part) bool {
	var body part
	for _, p := range j.parts() {
		if p.ink > body.ink && p.bounds.In(figure.bounds) {
			body = p
		}
	}
	_, outside := figure.split(body.bounds)
	return 10*outside.ink > figure.ink
}

// gapsDoubt says why the figures may not be the pictures.
func (j judge) gapsDoubt() Doubt {
	found := j.figures()
	if !found.plausible {
		return Doubt{Fault: Unclear}
	}
	usual, mayTouch, pieces := normsOf(found.parts), abut(found.parts), j.piecesOf(found.parts)
	for i := range pieces {
		if mayTouch && pieces[i].hasWaist() || j.isSwollen(pieces[i].part) {
			return Doubt{Touching, i + 1}
		}
		for other := i + 1; other < len(pieces); other++ {
			if usual.areOne(&pieces[i], &pieces[other], toDoubt) {
				return Doubt{Pieces, i + 1}
			}
		}
	}
	return Doubt{}
}
