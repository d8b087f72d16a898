package vorbis

import (
	"encoding/binary"
	"math/bits"
)

// bitReader reads a packet, low bits first. Past the end it gives zeros.
type bitReader struct {
	data     []byte
	position int
}

func (r *bitReader) overrun() bool { return r.position > 8*len(r.data) }

// abandon makes the rest of the packet unreadable.
func (r *bitReader) abandon() { r.position = 8*len(r.data) + 1 }

// peek gives at least the next 56 bits.
func (r *bitReader) peek() uint64 {
	rest := r.data[min(r.position>>3, len(r.data)):]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		rest = padded[:]
	}
	return binary.LittleEndian.Uint64(rest) >> (r.position & 7)
}

func (r *bitReader) skip(count int) { r.position += count }

// read takes up to 32 bits.
func (r *bitReader) read(count int) int {
	value := r.peek() & (1<<count - 1)
	r.skip(count)
	return int(value)
}

func (r *bitReader) flag() bool { return r.read(1) == 1 }

// bitsFor is the width of a field that holds values up to highest.
func bitsFor(highest int) int { return bits.Len(uint(highest)) }
