package vorbis

import "math"

// codebook is a Huffman code for entries, each of which may stand for a vector.
type codebook struct {
	dimensions int
	vectors    []float32 // nil if the entries are plain numbers
	// tree holds each node's two links: a later node, ^entry for a leaf, or 0 for nothing.
	tree [][2]int32
	// shortcuts says where the next few bits lead.
	shortcuts [1 << shortcutBits]shortcut
}

const shortcutBits = 8

type shortcut struct{ link, length int32 }

// read takes the book's size from allowance, because a few bytes can ask for gigabytes.
func (b *codebook) read(r *bitReader, allowance *int) bool {
	const signature = 0x564342
	if r.read(24) != signature {
		return false
	}
	b.dimensions = r.read(16)
	entries := r.read(24)
	const costOfEntry = 4 // in float32s: its length and its share of the tree
	*allowance -= entries * costOfEntry
	if *allowance < 0 {
		return false
	}
	lengths, ok := readLengths(r, entries)
	if !ok || !b.buildTree(lengths) {
		return false
	}
	kind := r.read(4)
	if kind == 0 {
		return true
	}
	if kind > 2 || b.dimensions == 0 || entries == 0 || entries > *allowance/b.dimensions {
		return false
	}
	*allowance -= entries * b.dimensions
	b.readVectors(r, entries, kind == 1)
	return !r.overrun()
}

// readLengths gives each entry's codeword length, 0 for an unused one.
func readLengths(r *bitReader, entries int) ([]uint8, bool) {
	lengths := make([]uint8, entries)
	if ordered := r.flag(); !ordered {
		sparse := r.flag()
		for i := range lengths {
			if !sparse || r.flag() {
				lengths[i] = uint8(r.read(5) + 1)
			}
		}
		return lengths, !r.overrun()
	}
	for rest, length := lengths, r.read(5)+1; len(rest) > 0; length++ {
		count := r.read(bitsFor(len(rest)))
		if length > 32 || count > len(rest) {
			return nil, false
		}
		for i := range count {
			rest[i] = uint8(length)
		}
		rest = rest[count:]
	}
	return lengths, !r.overrun()
}

// buildTree gives each entry in turn the lowest free codeword of its length.
func (b *codebook) buildTree(lengths []uint8) bool {
	// Filling from the left leaves at most one free branch at each depth.
	type branch struct {
		node, side int32
		free       bool
	}
	var branches [33]branch
	b.tree = make([][2]int32, 1, len(lengths)+len(branches))
	used := 0
	for entry, length := range lengths {
		if length == 0 {
			continue
		}
		depth, at := 1, branch{}
		used++
		if used == 1 {
			branches[1] = branch{0, 1, true}
		} else {
			for depth = int(length); depth > 0 && !branches[depth].free; {
				depth--
			}
			if depth == 0 {
				return false
			}
			at, branches[depth] = branches[depth], branch{}
		}
		for ; depth < int(length); depth++ {
			node := int32(len(b.tree))
			b.tree = append(b.tree, [2]int32{})
			b.tree[at.node][at.side] = node
			at, branches[depth+1] = branch{node: node}, branch{node, 1, true}
		}
		b.tree[at.node][at.side] = ^int32(entry)
	}
	if used == 1 { // a lone entry answers to either bit
		b.tree[0][1] = b.tree[0][0]
	}
	for bits := range b.shortcuts {
		b.shortcuts[bits] = b.descend(shortcut{b.tree[0][bits&1], 1}, uint64(bits), shortcutBits)
	}
	return true
}

// descend follows bits down the tree, to a leaf, a dead end or the depth limit.
func (b *codebook) descend(from shortcut, bits uint64, limit int32) shortcut {
	for from.link > 0 && from.length < limit {
		from = shortcut{b.tree[from.link][bits>>from.length&1], from.length + 1}
	}
	return from
}

// readVectors reads a value for each place of each entry, or else a lattice: one short
// list of values, from which an entry's number picks as digits.
func (b *codebook) readVectors(r *bitReader, entries int, lattice bool) {
	lowest, delta := readFloat(r), readFloat(r)
	width, cumulative := r.read(4)+1, r.flag()
	count := entries * b.dimensions
	if lattice {
		// The nudge keeps an exact root from being rounded down.
		count = int(math.Pow(float64(entries)+0.5, 1/float64(b.dimensions)))
	}
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(r.read(width))*delta + lowest
	}
	b.vectors = values
	if lattice {
		b.vectors = make([]float32, entries*b.dimensions)
	}
	for entry := range entries {
		vector, digits := b.vectors[entry*b.dimensions:][:b.dimensions], entry
		for i := range vector {
			if lattice {
				vector[i] = values[digits%count]
				digits /= count
			}
			if cumulative && i > 0 {
				vector[i] += vector[i-1]
			}
		}
	}
}

func readFloat(r *bitReader) float32 {
	mantissa, exponent := float64(r.read(21)), r.read(10)
	if r.flag() {
		mantissa = -mantissa
	}
	return float32(math.Ldexp(mantissa, exponent-788))
}

// entry reads a codeword. After a failure the reader is overrun.
func (b *codebook) entry(r *bitReader) int {
	bits := r.peek()
	found := b.descend(b.shortcuts[bits%(1<<shortcutBits)], bits, 32)
	if found.link >= 0 {
		r.abandon()
		return 0
	}
	r.skip(int(found.length))
	return int(^found.link)
}

// vector reads a codeword and gives its vector, or nil at the end of the packet.
func (b *codebook) vector(r *bitReader) []float32 {
	entry := b.entry(r)
	if r.overrun() {
		return nil
	}
	return b.vectors[entry*b.dimensions:][:b.dimensions]
}
