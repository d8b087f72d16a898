// Package engine holds the rules of Lianliankan. A Move goes into a State and Events
// come out; nothing else changes a game. It is deterministic: time arrives on moves,
// and chance comes from a seeded generator inside the state.
package engine

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
)

// MaxSide is the most columns or rows a board has. With the ring of cells around
// it, a row then fits one 64-bit mask.
const MaxSide = 60

// Point is a column and a row, counted from 1 at the top left. Lines that run around
// the board reach 0 and size + 1.
type Point struct{ X, Y int }

// Pair is two cells that may go together.
type Pair struct{ A, B Point }

// Picture is what a tile shows, from 1. Zero is no tile.
type Picture uint16

// MaxPicture is the highest picture that a tile can show.
const MaxPicture Picture = 9999

// Undealt marks a tile in a layout that the dealer is to give a picture.
const Undealt Picture = 0xffff

// Blank is the picture of a single tile that shows only its marks.
const Blank Picture = 0xfffe

// TileID follows one tile as it slides and is shuffled. A game's tiles are numbered
// from 1, row by row, then through the reserve.
type TileID uint32

// Tile is the content of a cell. The zero value is no tile.
type Tile struct {
	ID      TileID
	Picture Picture
	// Letter is the tile's entry in its level's legend, or 0.
	Letter byte
}

// Terrain is what a cell is made of.
type Terrain uint8

// The kinds of terrain.
const (
	Floor Terrain = iota // holds a tile, or is empty
	Wall                 // blocks lines and tiles
	Gap                  // lines cross it, and tiles never enter
)

// shape is the terrain of a board. It is replaced, never written to, so copies share it.
type shape struct {
	width, height int
	terrain       []Terrain
	walls         Cells
	lanes         [gravityCount]func() []lane
}

// Board is a grid of terrain and tiles.
type Board struct {
	*shape
	tiles []Tile
	// rows and columns have a bit set for each tile and wall.
	rows, columns []uint64
	count         int
	hash          uint64
}

// NewBoard makes a board with no tiles. Terrain runs row by row; nil is all floor.
func NewBoard(width, height int, terrain []Terrain) *Board {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		panic("engine: board size out of range")
	}
	b := &Board{
		shape:   &shape{width: width, height: height, terrain: make([]Terrain, width*height)},
		tiles:   make([]Tile, width*height),
		rows:    make([]uint64, height+2),
		columns: make([]uint64, width+2),
	}
	copy(b.terrain, terrain)
	for p := range b.Points() {
		if b.Terrain(p) == Wall {
			b.walls.Add(p)
			b.toggle(p)
		}
		if b.Terrain(p) != Floor {
			b.hash ^= terrainHash(b.index(p), b.Terrain(p))
		}
	}
	ground := &Board{shape: b.shape} // b itself may be given another shape
	for gravity := range gravityCount {
		b.lanes[gravity] = sync.OnceValue(func() []lane { return ground.findLanes(gravity) })
	}
	return b
}

// Size gives the columns and rows.
func (b *Board) Size() (width, height int) { return b.width, b.height }

// Count is the number of tiles.
func (b *Board) Count() int { return b.count }

// Contains reports whether p is a cell of the board.
func (b *Board) Contains(p Point) bool {
	return uint(p.X-1) < uint(b.width) && uint(p.Y-1) < uint(b.height)
}

// Terrain gives a cell's terrain. Everything around the board is a gap.
func (b *Board) Terrain(p Point) Terrain {
	if !b.Contains(p) {
		return Gap
	}
	return b.terrain[b.index(p)]
}

// At gives the tile in a cell, or the zero Tile.
func (b *Board) At(p Point) Tile {
	if !b.Contains(p) {
		return Tile{}
	}
	return b.tiles[b.index(p)]
}

// Has reports whether a cell holds a tile.
func (b *Board) Has(p Point) bool { return b.At(p).Picture != 0 }

// IsVacant reports whether a tile could be put in a cell.
func (b *Board) IsVacant(p Point) bool { return b.Terrain(p) == Floor && !b.Has(p) }

// Put sets the tile in a floor cell; the zero Tile empties it.
func (b *Board) Put(p Point, tile Tile) {
	if b.Terrain(p) != Floor {
		panic("engine: a tile needs a floor cell")
	}
	i := b.index(p)
	switch old := b.tiles[i]; {
	case old.Picture != 0 && tile.Picture != 0:
		b.tiles[i] = tile
		b.hash ^= cellHash(i, old) ^ cellHash(i, tile)
	case old.Picture != 0:
		b.take(p)
	case tile.Picture != 0:
		b.place(p, tile)
	}
}

// Points visits every cell, row by row.
func (b *Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := 1; y <= b.height; y++ {
			for x := 1; x <= b.width; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// Tiles visits every tile, row by row.
func (b *Board) Tiles() iter.Seq2[Point, Tile] {
	return func(yield func(Point, Tile) bool) {
		for y := 1; y <= b.height; y++ {
			for row := b.tileRow(y); row != 0; row &= row - 1 {
				p := Point{bits.TrailingZeros64(row), y}
				if !yield(p, b.tiles[b.index(p)]) {
					return
				}
			}
		}
	}
}

// Occupied gives the cells that hold tiles.
func (b *Board) Occupied() Cells {
	var cells Cells
	for y := 1; y <= b.height; y++ {
		cells[y] = b.tileRow(y)
	}
	return cells
}

// Clone gives an independent copy.
func (b *Board) Clone() *Board {
	clone := *b
	clone.tiles, clone.rows, clone.columns = slices.Clone(b.tiles), slices.Clone(b.rows), slices.Clone(b.columns)
	return &clone
}

// CopyFrom makes b the same as other, reusing b's memory.
func (b *Board) CopyFrom(other *Board) {
	b.shape, b.count, b.hash = other.shape, other.count, other.hash
	b.tiles = append(b.tiles[:0], other.tiles...)
	b.rows = append(b.rows[:0], other.rows...)
	b.columns = append(b.columns[:0], other.columns...)
}

// Rows gives the board as numbers: 0 for an empty cell or a gap, -1 for a wall, -2 for a
// Blank tile, else the picture.
func (b *Board) Rows() [][]int {
	rows := make([][]int, b.height)
	for p := range b.Points() {
		value := int(b.At(p).Picture)
		if b.Terrain(p) == Wall {
			value = -1
		} else if value == int(Blank) {
			value = -2
		}
		rows[p.Y-1] = append(rows[p.Y-1], value)
	}
	return rows
}

func (s *shape) index(p Point) int { return (p.Y-1)*s.width + p.X - 1 }

func (b *Board) tileRow(y int) uint64 { return b.rows[y] &^ b.walls[y] }

func (b *Board) toggle(p Point) {
	b.rows[p.Y] ^= bit(p.X)
	b.columns[p.X] ^= bit(p.Y)
}

func cellHash(index int, tile Tile) uint64 { return mix(uint64(index)<<16 | uint64(tile.Picture)) }

func (b *Board) place(p Point, tile Tile) {
	i := b.index(p)
	b.tiles[i] = tile
	b.toggle(p)
	b.count++
	b.hash ^= cellHash(i, tile)
}

func (b *Board) take(p Point) Tile {
	i := b.index(p)
	tile := b.tiles[i]
	b.tiles[i] = Tile{}
	b.toggle(p)
	b.count--
	b.hash ^= cellHash(i, tile)
	return tile
}
