package lzma

import (
	"math"
	"math/bits"
)

const (
	shortestMatch, longestMatch = 2, 273
	// States from afterMatch on follow a match of some kind.
	states, afterMatch = 12, 7
	probabilityBits    = 11
)

// probability is that of a 0 bit, less a half, so that the zero value is where each starts.
type probability int16

func (p probability) ofZero() uint32 { return uint32(p + 1<<probabilityBits/2) }

// prices are in sixteenths of a bit.
var prices = func() (table [1 << probabilityBits]uint32) {
	for i := 1; i < len(table); i++ {
		table[i] = uint32(-16*math.Log2(float64(i)/float64(len(table))) + 0.5)
	}
	return table
}()

// coder is the range coder. While pricing it writes and learns nothing, and only adds up the price.
type coder struct {
	pricing bool
	price   uint32

	low   uint64
	width uint32
	out   []byte
}

func (c *coder) bit(p *probability, bit uint32) {
	const adaptation = 5
	ofZero := p.ofZero()
	if c.pricing {
		c.price += p.price(bit)
		return
	}
	if bound := c.width >> probabilityBits * ofZero; bit == 0 {
		c.width = bound
		*p += probability((1<<probabilityBits - ofZero) >> adaptation)
	} else {
		c.low, c.width = c.low+uint64(bound), c.width-bound
		*p -= probability(ofZero >> adaptation)
	}
	c.normalize()
}

func (p probability) price(bit uint32) uint32 {
	if bit == 0 {
		return prices[p.ofZero()]
	}
	return prices[1<<probabilityBits-p.ofZero()]
}

func (c *coder) normalize() {
	if c.width < 1<<24 {
		c.width <<= 8
		c.shift()
	}
}

// shift writes the top byte of low, and carries into those before it. The stream starts with a zero for that.
func (c *coder) shift() {
	for i := len(c.out) - 1; c.low>>32 != 0; i-- {
		c.out[i]++
		if c.out[i] != 0 {
			break
		}
	}
	c.out, c.low = append(c.out, byte(c.low>>24)), c.low&0xffffff<<8
}

func (c *coder) evenBits(value uint32, count int) {
	if c.pricing {
		c.price += 16 * uint32(count)
		return
	}
	for count--; count >= 0; count-- {
		c.width >>= 1
		c.low += uint64(c.width * (value >> count & 1))
		c.normalize()
	}
}

func (c *coder) tree(tree []probability, value uint32, count int) {
	for node := uint32(1); count > 0; count-- {
		bit := value >> (count - 1) & 1
		c.bit(&tree[node], bit)
		node = node<<1 | bit
	}
}

func (c *coder) reversedTree(tree []probability, value uint32, count int) {
	c.tree(tree, bits.Reverse32(value)>>(32-count), count)
}

// model is what has been learnt of the data so far.
type model struct {
	isMatch, isRepeat, isNotLatest, isNotSecond, isFourth, isLong [states]probability

	literals             [8][0x300]probability
	slots                [4][64]probability
	near                 [115]probability
	aligned              [16]probability
	length, repeatLength lengthModel
}

type lengthModel struct {
	isNotShort, isLong probability
	short, middle      [8]probability
	long               [256]probability
}

func (c *coder) length(m *lengthModel, length int) {
	value := uint32(length - shortestMatch)
	c.bit(&m.isNotShort, min(value/8, 1))
	if value < 8 {
		c.tree(m.short[:], value, 3)
		return
	}
	c.bit(&m.isLong, min(value/16, 1))
	if value < 16 {
		c.tree(m.middle[:], value-8, 3)
	} else {
		c.tree(m.long[:], value-16, 8)
	}
}

// distance takes one less than the real distance, as all distances here are.
func (c *coder) distance(m *model, distance uint32, length int) {
	const firstFarSlot, alignedBits = 14, 4
	slots := m.slots[min(length-shortestMatch, 3)][:]
	if distance < 4 {
		c.tree(slots, distance, 6)
		return
	}
	extra := bits.Len32(distance) - 2
	slot := uint32(2*extra+2) | distance>>extra&1
	base := distance >> extra << extra
	c.tree(slots, slot, 6)
	if slot < firstFarSlot {
		c.reversedTree(m.near[base-slot:], distance-base, extra)
		return
	}
	c.evenBits((distance-base)>>alignedBits, extra-alignedBits)
	c.reversedTree(m.aligned[:], distance, alignedBits)
}

// literal codes the byte at a place. After a match, the byte that the match would have gone on with is its context.
func (c *coder) literal(m *model, data []byte, at int, ctx context) {
	var before byte
	if at > 0 {
		before = data[at-1]
	}
	tree, value := &m.literals[before>>5], uint32(data[at])
	var expected, agreeing uint32
	if ctx.state >= afterMatch {
		expected, agreeing = uint32(data[at-1-int(ctx.recent[0])]), 0x100
	}
	for node, shift := uint32(1), 7; shift >= 0; shift-- {
		bit, expectedBit := value>>shift&1, expected>>shift&1
		c.bit(&tree[agreeing<<expectedBit+node], bit)
		node = node<<1 | bit
		if bit != expectedBit {
			agreeing = 0
		}
	}
}

// step is a literal, a match at a new distance, or a repeat of one of the four latest distances.
type step struct {
	kind     kind
	length   int32
	distance uint32 // for a repeat, which of the four
}

type kind uint8

const (
	literal kind = iota
	match
	repeat
)

// context is what the steps so far mean for the next.
type context struct {
	state  uint8
	recent [4]uint32
}

func (ctx context) after(s step) context {
	choose := func(afterLiteral, otherwise uint8) uint8 {
		if ctx.state < afterMatch {
			return afterLiteral
		}
		return otherwise
	}
	switch {
	case s.kind == literal:
		ctx.state = [states]uint8{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}[ctx.state]
	case s.kind == match:
		ctx.state, ctx.recent = choose(7, 10), [4]uint32{s.distance, ctx.recent[0], ctx.recent[1], ctx.recent[2]}
	case s.length == 1:
		ctx.state = choose(9, 11)
	default:
		distance := ctx.recent[s.distance]
		copy(ctx.recent[1:s.distance+1], ctx.recent[:])
		ctx.state, ctx.recent[0] = choose(8, 11), distance
	}
	return ctx
}

// opening codes the bits that say what kind a step is.
func (c *coder) opening(m *model, state uint8, s step) {
	c.bit(&m.isMatch[state], min(uint32(s.kind), 1))
	if s.kind == literal {
		return
	}
	c.bit(&m.isRepeat[state], uint32(s.kind-match))
	if s.kind == match {
		return
	}
	c.bit(&m.isNotLatest[state], min(s.distance, 1))
	if s.distance == 0 {
		c.bit(&m.isLong[state], min(uint32(s.length-1), 1))
		return
	}
	c.bit(&m.isNotSecond[state], min(s.distance-1, 1))
	if s.distance > 1 {
		c.bit(&m.isFourth[state], s.distance-2)
	}
}

func (c *coder) step(m *model, data []byte, at int, ctx context, s step) {
	c.opening(m, ctx.state, s)
	switch {
	case s.kind == literal:
		c.literal(m, data, at, ctx)
	case s.kind == match:
		c.length(&m.length, int(s.length))
		c.distance(m, s.distance, int(s.length))
	case s.length > 1:
		c.length(&m.repeatLength, int(s.length))
	}
}
