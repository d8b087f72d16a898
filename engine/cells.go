package engine

import (
	"iter"
	"math/bits"
)

// Cells is a set of cells: bit x of element y.
type Cells [MaxSide + 2]uint64

// Has reports whether p is in the set.
func (c *Cells) Has(p Point) bool { return c[p.Y]&bit(p.X) != 0 }

// Add puts p in the set.
func (c *Cells) Add(p Point) { c[p.Y] |= bit(p.X) }

// Remove takes p out of the set.
func (c *Cells) Remove(p Point) { c[p.Y] &^= bit(p.X) }

// Points visits the cells row by row.
func (c *Cells) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y, row := range c {
			for ; row != 0; row &= row - 1 {
				if !yield(Point{bits.TrailingZeros64(row), y}) {
					return
				}
			}
		}
	}
}

// Neighbours gives the four cells that share a side with p.
func (p Point) Neighbours() [4]Point {
	return [4]Point{{p.X + 1, p.Y}, {p.X, p.Y + 1}, {p.X - 1, p.Y}, {p.X, p.Y - 1}}
}

// Distance is the number of steps from p to q along rows and columns.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// Is reports whether two pairs name the same cells, in either order.
func (p Pair) Is(other Pair) bool {
	return p == other || p.A == other.B && p.B == other.A
}

func bit(position int) uint64 { return 1 << (uint(position) & 63) }

// through has the bits from low to high, both included.
func through(low, high int) uint64 { return bit(high+1) - bit(low) }

// between has the bits that lie strictly between two different positions.
func between(a, b int) uint64 { return bit(max(a, b)) - bit(min(a, b)+1) }
