package engine

import "slices"

// pathStep is one cell of a line being searched for.
type pathStep struct {
	x, y, heading, turns int8
	previous             int32
}

func (s pathStep) point() Point { return Point{int(s.x), int(s.y)} }

// Path gives the ends and corners of the line to show between two cells: a shortest
// one, and among those one with the fewest turns. It is nil where there is no line.
func (b *Board) Path(from, to Point, links Links) []Point {
	if links.Turns == Free {
		return nil
	}
	across, down := links.room(b.width), links.room(b.height)
	// spare is, for each cell and heading, one more than the most turns left on arriving there.
	spare := make([][4]int8, len(b.rows)*len(b.columns))
	steps := make([]pathStep, 1, 64)
	steps[0] = pathStep{x: int8(from.X), y: int8(from.Y), heading: -1, previous: -1}
	for first := 0; first < len(steps); {
		arrival := pathStep{turns: MaxTurns + 1}
		for last := len(steps); first < last; first++ {
			step := steps[first]
			for heading, p := range step.point().Neighbours() {
				next := pathStep{int8(p.X), int8(p.Y), int8(heading), step.turns, int32(first)}
				if step.heading >= 0 && next.heading != step.heading {
					next.turns++
				}
				left := int8(links.Turns) + 1 - next.turns
				if left == 0 || across&bit(p.X) == 0 || down&bit(p.Y) == 0 {
					continue
				}
				known := &spare[p.Y*len(b.columns)+p.X][heading]
				if p == to && next.turns < arrival.turns {
					arrival = next
				} else if b.rows[p.Y]&bit(p.X) == 0 && left > *known {
					*known = left
					steps = append(steps, next)
				}
			}
		}
		if arrival.turns <= MaxTurns {
			return corners(steps, arrival)
		}
	}
	return nil
}

func corners(steps []pathStep, end pathStep) []Point {
	path := []Point{end.point()}
	for step := end; step.previous >= 0; step = steps[step.previous] {
		if before := steps[step.previous]; before.heading != step.heading {
			path = append(path, before.point())
		}
	}
	slices.Reverse(path)
	return path
}
