package main

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf16"
)

// The measures of a font that is made of pixels, in font units.
const (
	fontPixel   = 80
	fontEm      = 1000
	fontAscent  = 11 * fontPixel
	fontDescent = 3 * fontPixel
)

// blockGlyph is a letter made of rectangles: left, bottom, right and top.
type blockGlyph struct {
	advance int
	blocks  [][4]int
}

// words writes 16-bit numbers, of which a TrueType file is nearly all made.
func words(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}

func (g blockGlyph) encode() []byte {
	if len(g.blocks) == 0 {
		return nil
	}
	var ends, xs, ys []int
	var x, y int
	for i, b := range g.blocks {
		ends = append(ends, 4*i+3)
		for _, corner := range [4][2]int{{b[0], b[1]}, {b[0], b[3]}, {b[2], b[3]}, {b[2], b[1]}} {
			xs, ys = append(xs, corner[0]-x), append(ys, corner[1]-y)
			x, y = corner[0], corner[1]
		}
	}
	onCurve := slices.Repeat([]byte{1}, len(xs))
	return slices.Concat(words(len(g.blocks), g.left(), -fontDescent, g.advance, fontAscent), words(ends...), words(0), onCurve, words(xs...), words(ys...))
}

func (g blockGlyph) left() int {
	left := g.advance
	for _, b := range g.blocks {
		left = min(left, b[0])
	}
	return left
}

// trueType writes a font with just the tables that browsers insist on.
func trueType(family string, weight int, glyphs map[rune]blockGlyph) []byte {
	characters := slices.Sorted(maps.Keys(glyphs))
	first, last, count := int(characters[0]), int(characters[len(characters)-1]), len(characters)+1
	outlines, places, metrics := []byte{}, []int{0, 0}, []int{fontEm / 2, 0} // glyph 0 is for missing characters
	var codes, deltas []int
	for i, r := range characters {
		outlines = append(outlines, glyphs[r].encode()...)
		places, metrics = append(places, len(outlines)/2), append(metrics, glyphs[r].advance, glyphs[r].left())
		codes, deltas = append(codes, int(r)), append(deltas, i+1-int(r))
	}
	codes, deltas = append(codes, 0xffff), append(deltas, 1)
	segments := slices.Concat(words(2*count), searchHints(count, 2), words(codes...), words(0), words(codes...), words(deltas...), make([]byte, 2*count))
	var name []int
	for _, unit := range utf16.Encode([]rune(family)) {
		name = append(name, int(unit))
	}
	return joinTables(map[string][]byte{
		"glyf": outlines, "loca": words(places...), "hmtx": words(metrics...),
		"cmap": append(words(0, 1, 3, 1, 0, 12, 4, 6+len(segments), 0), segments...),
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, fontEm), make([]byte, 16), words(0, -fontDescent, fontEm, fontAscent, 0, 8, 2, 0, 0)),
		"hhea": words(1, 0, fontAscent, -fontDescent, 0, fontEm, 0, 0, fontEm, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": words(1, 0, count, 256, 64, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"name": append(words(0, 2, 30, 3, 1, 0x409, 1, 2*len(name), 0, 3, 1, 0x409, 4, 2*len(name), 0), words(name...)...),
		"post": append(words(3, 0), make([]byte, 28)...),
		"OS/2": slices.Concat(words(1, fontEm/2, weight, 5), make([]byte, 54), words(0, first, last, fontAscent, -fontDescent, 0, fontAscent, fontDescent, 0, 1, 0, 0)),
	})
}

// searchHints are the three numbers that come before a list for binary search.
func searchHints(count, entrySize int) []byte {
	power := bits.Len(uint(count)) - 1
	return words(entrySize<<power, power, count*entrySize-entrySize<<power)
}

func joinTables(tables map[string][]byte) []byte {
	const headerSize, entrySize = 12, 16
	directory := append(words(1, 0, len(tables)), searchHints(len(tables), entrySize)...)
	var contents []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table := tables[tag]
		padded := append(slices.Clone(table), make([]byte, -len(table)&3)...)
		var sum uint32
		for word := range slices.Chunk(padded, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		directory = append(directory, tag...)
		for _, n := range []uint32{sum, uint32(headerSize + entrySize*len(tables) + len(contents)), uint32(len(table))} {
			directory = binary.BigEndian.AppendUint32(directory, n)
		}
		contents = append(contents, padded...)
	}
	return append(directory, contents...)
}
