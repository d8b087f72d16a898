package solve

import "lianliankan/engine"

// separate swaps whole couples between the walk's pairs of slots, which keeps its line a
// winning one, until equal pictures touch no more often than in a plain shuffle.
func (a *arranger) separate(order []int, units []couple) {
	width, height := a.start.Board().Size()
	stride := width + 2
	grid := make([]engine.Picture, stride*(height+2))
	cellOf := func(slot int) int { return a.items[slot].Y*stride + a.items[slot].X }
	touching := 0
	// show puts a picture in a slot's cell, keeping count of the equal neighbours.
	show := func(slot int, picture engine.Picture) {
		cell := cellOf(slot)
		if cell == 0 {
			return // in the reserve
		}
		if picture == engine.Blank {
			return
		}
		for _, beside := range [4]int{cell - 1, cell + 1, cell - stride, cell + stride} {
			if other := grid[beside]; other != 0 && other == picture {
				touching++
			}
			if other := grid[beside]; other != 0 && other == grid[cell] {
				touching--
			}
		}
		grid[cell] = picture
	}
	for slot, item := range order {
		show(slot, a.items[item].Picture)
	}
	swap := func(u, v couple) {
		for side := range u {
			order[u[side]], order[v[side]] = order[v[side]], order[u[side]]
			show(u[side], a.items[order[u[side]]].Picture)
			show(v[side], a.items[order[v[side]]].Picture)
		}
	}
	usual := a.usual
	for try := 0; touching > usual && try < 6*len(units); try++ {
		u, v := units[a.random.Below(len(units))], units[a.random.Below(len(units))]
		if a.class[u[0]] != a.class[v[0]] || a.class[u[1]] != a.class[v[1]] {
			continue
		}
		before := touching
		swap(u, v)
		if touching > before {
			swap(u, v)
		}
	}
}

// usualTouching is the mean number of equal neighbours in a plain shuffle of the items,
// rounded down.
func (a *arranger) usualTouching() int {
	board := a.start.Board()
	var highest engine.Picture
	for _, item := range a.items {
		if item.Picture != engine.Blank {
			highest = max(highest, item.Picture)
		}
	}
	copies := make([]int, int(highest)+1)
	sides, equalPairs := 0, 0
	for _, item := range a.items {
		if item.Picture == engine.Blank {
			continue
		}
		equalPairs += copies[item.Picture]
		copies[item.Picture]++
		for _, p := range [2]engine.Point{{X: item.X + 1, Y: item.Y}, {X: item.X, Y: item.Y + 1}} {
			if board.Has(p) {
				sides++
			}
		}
	}
	count := int64(len(a.items)) // the product overflows a 32-bit int
	return int(2 * int64(sides) * int64(equalPairs) / max(count*(count-1), 1))
}
