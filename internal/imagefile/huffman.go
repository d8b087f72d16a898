package imagefile

import "bytes"

// huffman is a table of a JPEG file. For any bits it gives the length of the code that they
// start with and then its symbol, a byte each, or 0.
type huffman struct {
	// short has the codes that are read most, and stays in the processor's nearest cache.
	short [1 << shortBits]uint16
	all   [1 << 16]uint16
}

const shortBits = 10

func (h *huffman) lookUp(bits uint64) uint16 {
	if entry := h.short[bits>>(64-shortBits)]; entry != 0 {
		return entry
	}
	return h.all[bits>>48]
}

func readHuffman(data []byte) (table *huffman, rest []byte) {
	table, rest = new(huffman), data[16:]
	next := 0
	for i, count := range data[:16] {
		length := i + 1
		for _, symbol := range rest[:count] {
			for end := next + 1<<(16-length); next < end; next++ {
				table.all[next] = uint16(length)<<8 | uint16(symbol)
				if length <= shortBits {
					table.short[next>>(16-shortBits)] = table.all[next]
				}
			}
		}
		rest = rest[count:]
	}
	return table, rest
}

// bitReader reads a scan up to its next marker, and from there gives zeros.
type bitReader struct {
	data []byte
	// held has count bits at its top, of which the last made are such zeros.
	held        uint64
	count, made int
	badCode     bool
}

func (b *bitReader) failed() bool { return b.badCode || b.count < b.made }

func (b *bitReader) fill() {
	for ; b.count <= 56; b.count += 8 {
		switch d := b.data; {
		case len(d) > 0 && d[0] != 0xff:
			b.held, b.data = b.held|uint64(d[0])<<(56-b.count), d[1:]
		case len(d) > 1 && d[1] == 0:
			b.held, b.data = b.held|0xff<<(56-b.count), d[2:]
		default:
			b.made += 8
		}
	}
}

func (b *bitReader) passMarker(marker byte) bool {
	b.fill()
	rest, found := bytes.CutPrefix(b.data, []byte{0xff, marker})
	*b = bitReader{data: rest}
	return found
}

// longestValue is the bits of a code and of the number that follows it.
const longestValue = 32

// difference reads how a block's mean differs from the last one's.
func (b *bitReader) difference(table *huffman) int {
	if b.count < longestValue {
		b.fill()
	}
	entry := table.lookUp(b.held)
	code, length := int(entry>>8), int(entry&15)
	value := int(b.held << code >> (64 - length))
	b.held, b.count, b.badCode = b.held<<(code+length), b.count-code-length, b.badCode || entry == 0
	if length > 0 && value>>(length-1) == 0 {
		value -= 1<<length - 1
	}
	return value
}

// passDetails is where nearly all the time goes, so it keeps the bits in registers.
func (b *bitReader) passDetails(table *huffman) {
	const sixteenZeros = 0xf0
	held, count := b.held, b.count
	for place := 1; place < 64; place++ {
		if count < longestValue {
			b.held, b.count = held, count
			b.fill()
			held, count = b.held, b.count
		}
		entry := table.lookUp(held)
		bits := entry>>8 + entry&15
		held, count = held<<(bits&63), count-int(bits)
		if entry&15 == 0 && entry&0xff != sixteenZeros {
			b.badCode = b.badCode || entry == 0
			break
		}
		place += int(entry >> 4 & 15)
	}
	b.held, b.count = held, count
}
