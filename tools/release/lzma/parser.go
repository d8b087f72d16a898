package lzma

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// window bounds how far ahead the cheapest way is planned.
const window = 2048

// parser finds a cheap series of steps through a block, and codes it.
type parser struct {
	data   []byte
	finder finder
	model  model
	out    coder
	pricer coder
	// ways has the cheapest way found to each place from where the plan starts.
	ways [window + longestMatch + 1]way
	// The prices of lengths are worked out now and then, at pricedAt.
	lengthPrices, repeatPrices [longestMatch + 1]uint32
	pricedAt                   int
}

type way struct {
	price uint32
	last  step
	ctx   context
}

func newParser(data []byte, effort Effort) *parser {
	return &parser{
		data: data, out: coder{width: math.MaxUint32, out: []byte{0}}, pricer: coder{pricing: true}, pricedAt: -window,
		finder: finder{data: data, Effort: effort, roots: make([]int32, 1<<hashBits), triples: make([]int32, 1<<hashBits), children: make([]int32, 2*len(data))},
	}
}

func (p *parser) run() []byte {
	var ctx context
	var steps []step
	for at := 0; at < len(p.data); {
		steps = steps[:0]
		for end := p.plan(at, ctx); end > 0; end -= int(p.ways[end].last.length) {
			steps = append(steps, p.ways[end].last)
		}
		for i := len(steps) - 1; i >= 0; i-- {
			p.out.step(&p.model, p.data, at, ctx, steps[i])
			at, ctx = at+int(steps[i].length), ctx.after(steps[i])
		}
	}
	for range 4 {
		p.out.shift()
	}
	return p.out.out
}

// plan fills ways up to a place that every way passes through, and gives how far that is.
func (p *parser) plan(start int, ctx context) int {
	p.priceLengths(start)
	p.ways[0] = way{ctx: ctx}
	reach := 0
	offer := func(from int, s step, price uint32) {
		to := from + int(s.length)
		for ; reach < to; reach++ {
			p.ways[reach+1].price = math.MaxUint32
		}
		price += p.ways[from].price
		if price < p.ways[to].price {
			p.ways[to].price, p.ways[to].last = price, s
		}
	}
	for i := 0; i == 0 || i < min(reach, window); i++ {
		here, at := &p.ways[i], start+i
		if i > 0 {
			here.ctx = p.ways[i-int(here.last.length)].ctx.after(here.last)
		}
		longest := step{literal, 1, 0}
		offer(i, longest, p.priceOf(at, here.ctx, longest))
		for which, distance := range here.ctx.recent {
			if int(distance) >= at {
				continue
			}
			s := step{repeat, int32(commonLength(p.data, at, at-1-int(distance), 0, longestMatch)), uint32(which)}
			if which == 0 && s.length > 0 {
				offer(i, step{repeat, 1, 0}, p.priceOf(at, here.ctx, step{repeat, 1, 0}))
			}
			if s.length < shortestMatch {
				continue
			}
			if s.length > longest.length {
				longest = s
			}
			for price := p.openingPrice(here.ctx, s); int(longest.length) < p.finder.longEnough && s.length >= shortestMatch; s.length-- {
				offer(i, s, price+p.repeatPrices[s.length])
			}
		}
		length := max(longest.length+1, shortestMatch) // a repeat is cheaper as far as it goes
		for _, found := range p.finder.find(at) {
			if found.length < length {
				continue
			}
			longest = found
			var price uint32
			for first := length; length <= found.length && int(found.length) < p.finder.longEnough; length++ {
				if length == first || length <= shortestMatch+3 { // longer ones code their distances alike
					price = p.openingPrice(here.ctx, found) + p.distancePrice(found.distance, int(length))
				}
				offer(i, step{match, length, found.distance}, price+p.lengthPrices[length])
			}
		}
		if int(longest.length) >= p.finder.longEnough {
			end := i + int(longest.length)
			for skipped := i + 1; skipped < end && p.finder.thorough; skipped++ {
				p.finder.find(start + skipped)
			}
			p.ways[end].last = longest
			return end
		}
	}
	return min(reach, window)
}

func (p *parser) priceOf(at int, ctx context, s step) uint32 {
	p.pricer.price = 0
	p.pricer.step(&p.model, p.data, at, ctx, s)
	return p.pricer.price
}

func (p *parser) openingPrice(ctx context, s step) uint32 {
	p.pricer.price = 0
	p.pricer.opening(&p.model, ctx.state, s)
	return p.pricer.price
}

func (p *parser) distancePrice(distance uint32, length int) uint32 {
	p.pricer.price = 0
	p.pricer.distance(&p.model, distance, length)
	return p.pricer.price
}

func (p *parser) priceLengths(at int) {
	if at-p.pricedAt < window {
		return
	}
	p.pricedAt = at
	for length := shortestMatch; length <= longestMatch; length++ {
		p.pricer.price = 0
		p.pricer.length(&p.model.length, length)
		p.lengthPrices[length], p.pricer.price = p.pricer.price, 0
		p.pricer.length(&p.model.repeatLength, length)
		p.repeatPrices[length] = p.pricer.price
	}
}

// commonLength is how far the texts at two places agree, of which so much is known.
func commonLength(data []byte, later, earlier, known, most int) int {
	most = min(most, len(data)-later)
	for ; known+8 <= most; known += 8 {
		if differing := binary.LittleEndian.Uint64(data[later+known:]) ^ binary.LittleEndian.Uint64(data[earlier+known:]); differing != 0 {
			return known + bits.TrailingZeros64(differing)/8
		}
	}
	for known < most && data[later+known] == data[earlier+known] {
		known++
	}
	return known
}

const hashBits = 18

// finder keeps the places that start with the same four bytes in a binary tree, ordered by the text
// that follows them, with the latest at the root. It stores a place plus one, so that zero is none.
type finder struct {
	data []byte
	Effort
	roots, triples []int32
	children       []int32
	found          []step
}

// find adds a place, and gives its matches, each longer and further than the one before. Places must come in order.
func (f *finder) find(at int) []step {
	f.found = f.found[:0]
	if at+4 > len(f.data) {
		return nil
	}
	best := 0
	note := func(earlier, length int) {
		if length > max(best, 2) {
			best, f.found = length, append(f.found, step{match, int32(commonLength(f.data, at, earlier, length, longestMatch)), uint32(at - earlier - 1)})
		}
	}
	hash := func(value uint32) uint32 { return value * 2654435761 >> (32 - hashBits) }
	start := binary.LittleEndian.Uint32(f.data[at:])
	triple, root := &f.triples[hash(start<<8)], &f.roots[hash(start)]
	if *triple > 0 {
		note(int(*triple-1), commonLength(f.data, at, int(*triple-1), 0, f.longEnough))
	}
	node := *root
	*triple, *root = int32(at+1), int32(at+1)
	smaller, larger := &f.children[2*at], &f.children[2*at+1]
	smallerLength, largerLength := 0, 0
	for depth := f.depth; node > 0 && depth > 0; depth-- {
		earlier := int(node - 1)
		length := commonLength(f.data, at, earlier, min(smallerLength, largerLength), f.longEnough)
		note(earlier, length)
		switch {
		case length == f.longEnough || at+length == len(f.data): // the new place takes the old one's
			*smaller, *larger = f.children[2*earlier], f.children[2*earlier+1]
			return f.found
		case f.data[earlier+length] < f.data[at+length]:
			*smaller, smaller, smallerLength = node, &f.children[2*earlier+1], length
			node = *smaller
		default:
			*larger, larger, largerLength = node, &f.children[2*earlier], length
			node = *larger
		}
	}
	*smaller, *larger = 0, 0
	return f.found
}
