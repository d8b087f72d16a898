package record

import (
	"math/bits"
	"slices"
)

// bitWriter writes numbers in few bits, the highest first. docs/challenges.md names its codes.
type bitWriter struct {
	bytes []byte
	count int
}

func (w *bitWriter) bits(value uint64, count int) {
	for place := count - 1; place >= 0; place-- {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.count/8] |= byte(value>>place&1) << (7 - w.count%8)
		w.count++
	}
}

func (w *bitWriter) flag(set bool) {
	if set {
		w.bits(1, 1)
	} else {
		w.bits(0, 1)
	}
}

// number writes an exponential Golomb code, which is shortest for values of up to so many bits.
func (w *bitWriter) number(value, order int64) {
	shifted := uint64(value) + 1<<order
	w.bits(0, bits.Len64(shifted)-1-int(order))
	w.bits(shifted, bits.Len64(shifted))
}

// shortCodes gives the bits that the first of so many choices take, and how many of them do. The rest take one more.
func shortCodes(choices int) (length, count int) {
	length = bits.Len(uint(choices)) - 1
	return length, 2<<length - choices
}

// choice writes one of so many values in the truncated binary code.
func (w *bitWriter) choice(value, choices int) {
	if length, short := shortCodes(choices); value < short {
		w.bits(uint64(value), length)
	} else {
		w.bits(uint64(value+short), length+1)
	}
}

func (w *bitWriter) text(text string) {
	w.number(int64(len(text)), 0)
	for _, b := range []byte(text) {
		w.bits(uint64(b), 8)
	}
}

// order writes, for each place, which of the tiles that are still unplaced comes there.
func (w *bitWriter) order(order []int) {
	w.number(int64(len(order)), 0)
	unplaced := upTo(len(order))
	for _, from := range order {
		i := max(slices.Index(unplaced, from), 0) // an order that was played has each tile once
		w.choice(i, len(unplaced))
		unplaced = slices.Delete(unplaced, i, i+1)
	}
}

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// bitReader reads what a bitWriter wrote. It gives zeros once it has failed.
type bitReader struct {
	bytes  []byte
	count  int
	failed bool
}

func (r *bitReader) bits(count int) (value uint64) {
	r.failed = r.failed || r.count+count > 8*len(r.bytes)
	if r.failed {
		return 0
	}
	for range count {
		value = value<<1 | uint64(r.bytes[r.count/8]>>(7-r.count%8)&1)
		r.count++
	}
	return value
}

func (r *bitReader) flag() bool { return r.bits(1) == 1 }

func (r *bitReader) number(order, most int64) int64 {
	length := int(order)
	for !r.failed && !r.flag() {
		length++
		r.failed = r.failed || length > 62
	}
	value := int64(1<<length|r.bits(length)) - 1<<order
	r.failed = r.failed || value > most
	if r.failed {
		return 0
	}
	return value
}

func (r *bitReader) upTo(most int) int { return int(r.number(0, int64(most))) }

func (r *bitReader) choice(choices int) int {
	r.failed = r.failed || choices < 1
	if r.failed {
		return 0
	}
	length, short := shortCodes(choices)
	value := int(r.bits(length))
	if value < short {
		return value
	}
	return (value<<1 | int(r.bits(1))) - short
}

func (r *bitReader) text() string {
	const longest = 1000
	text := make([]byte, r.upTo(longest))
	for i := range text {
		text[i] = byte(r.bits(8))
	}
	return string(text)
}

// longestOrder bounds the tiles of a packed shuffle.
const longestOrder = 1 << 14

func (r *bitReader) order() (order []int) {
	for unplaced := upTo(r.upTo(longestOrder)); len(unplaced) > 0 && !r.failed; {
		i := r.choice(len(unplaced))
		order, unplaced = append(order, unplaced[i]), slices.Delete(unplaced, i, i+1)
	}
	return order
}
