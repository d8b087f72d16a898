package engine

import "math/bits"

// Links says which lines may join two tiles.
type Links struct {
	// Turns is the most corners a line may have: 0 to MaxTurns, or Free.
	Turns int
	// Outside lets lines run around the board's edge.
	Outside bool
}

// Values of Links.Turns.
const (
	MaxTurns = 4
	Free     = -1 // any two tiles go, with no line
)

// room has the positions that a line may use along a side of this length.
func (l Links) room(length int) uint64 {
	if l.Outside {
		return through(0, length+1)
	}
	return through(1, length)
}

// Linked reports whether a line joins two different cells of the board. It does not
// look at what the two hold.
func (b *Board) Linked(from, to Point, links Links) bool {
	switch {
	case links.Turns == Free,
		from.Y == to.Y && b.rows[from.Y]&between(from.X, to.X) == 0,
		from.X == to.X && b.columns[from.X]&between(from.Y, to.Y) == 0:
		return true
	case links.Turns == 0:
		return false
	case links.Turns > 2:
		var reached Cells
		b.reach(from, links, &reached)
		return reached.Has(to)
	}
	across, down := links.room(b.width), links.room(b.height)
	if links.Turns == 1 {
		across, down = bit(from.X)|bit(to.X), bit(from.Y)|bit(to.Y)
	}
	return from.Y != to.Y && crosses(b.columns, across&span(b.rows[from.Y], from.X)&span(b.rows[to.Y], to.X), between(from.Y, to.Y)) ||
		from.X != to.X && crosses(b.rows, down&span(b.columns[from.X], from.Y)&span(b.columns[to.X], to.Y), between(from.X, to.X))
}

// span has a position and the free cells on both sides of it.
func span(blocked uint64, position int) uint64 {
	below := bit(position) - 1
	above := blocked &^ (below | bit(position))
	return (above&-above - 1) &^ (bit(bits.Len64(blocked&below)) - 1)
}

// crosses reports whether any of the candidate lines is free all along the corridor.
func crosses(lines []uint64, candidates, corridor uint64) bool {
	for ; candidates != 0; candidates &= candidates - 1 {
		if lines[bits.TrailingZeros64(candidates)]&corridor == 0 {
			return true
		}
	}
	return false
}

// Reach sets tiles to the other tiles that a line from a cell can get to.
func (b *Board) Reach(from Point, links Links, tiles *Cells) {
	if links.Turns == Free {
		*tiles = b.Occupied()
	} else {
		*tiles = Cells{}
		b.reach(from, links, tiles)
		for y := range b.rows {
			tiles[y] &= b.tileRow(y)
		}
	}
	tiles.Remove(from)
}

// reach adds every cell that a line can end in. The first stretch is a cross. Each turn then
// casts rays from all the free cells lit so far, a whole row at a time.
func (b *Board) reach(from Point, links Links, ends *Cells) {
	const usualRows = 16 // clearing room for the largest board would take longer than the scan
	rows, count := b.rows, len(b.rows)
	var room []uint64
	if count <= usualRows {
		room = make([]uint64, 3*usualRows)
	} else {
		room = make([]uint64, 3*len(ends))
	}
	free, lit, next, end := room[:count], room[count:][:count], room[2*count:][:count], ends[:count]
	across, down := links.room(b.width), links.room(b.height)
	column := span(b.columns[from.X]|^down, from.Y)
	for y, blocked := range rows {
		free[y] = across &^ blocked & -(down >> (y & 63) & 1)
		lit[y] = (column >> (y & 63) & 1) << (from.X & 63)
		end[y] |= ((column<<1 | column>>1) >> (y & 63) & 1) << (from.X & 63)
	}
	lit[from.Y] = span(^free[from.Y], from.X)
	end[from.Y] |= lit[from.Y]<<1 | lit[from.Y]>>1
	for turn := range links.Turns {
		var ray uint64
		for y, seeds := range lit {
			sideways := seeds
			if turn > 0 {
				sideways = flood(seeds, free[y])
			} else if seeds != 0 {
				sideways = span(^free[y], from.X) // each row of the cross runs through its column
			}
			end[y] |= ray | sideways<<1 | sideways>>1
			ray = ray&free[y] | seeds
			next[y] = ray | sideways
		}
		ray = 0
		for y := len(lit) - 1; y >= 0; y-- {
			end[y] |= ray
			ray = ray&free[y] | lit[y]
			lit[y] = next[y] | ray
		}
	}
}

// flood has the seeds, and the free cells that run on from them to either side. It has no
// branch, because a processor cannot foretell one here.
func flood(seeds, free uint64) uint64 {
	free |= seeds
	seeds |= free &^ (free + seeds) // the carry runs to the top of each stretch
	seeds |= free & (seeds >> 1)
	free &= free >> 1
	seeds |= free & (seeds >> 2)
	free &= free >> 2
	seeds |= free & (seeds >> 4)
	free &= free >> 4
	seeds |= free & (seeds >> 8)
	free &= free >> 8
	seeds |= free & (seeds >> 16)
	free &= free >> 16
	return seeds | free&(seeds>>32)
}

// Exposed gives the tiles with a free cell beside them. Any other tile can be linked
// only to its neighbours.
func (b *Board) Exposed(links Links) (exposed Cells) {
	if links.Turns == Free {
		return b.Occupied()
	}
	across := links.room(b.width)
	for y := 1; y <= b.height; y++ {
		beside := across &^ b.rows[y]
		open := beside<<1 | beside>>1
		if y > 1 || links.Outside {
			open |= ^b.rows[y-1]
		}
		if y < b.height || links.Outside {
			open |= ^b.rows[y+1]
		}
		exposed[y] = b.tileRow(y) & open
	}
	return exposed
}
