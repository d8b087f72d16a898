// Package lzma packs the browser's game, about 30% smaller than gzip does. No browser can unpack
// anything tighter than gzip by itself, and LZMA has the shortest decoder: site/unpack.js. The Go
// modules that write LZMA take the first match they find, and gain under 5%.
package lzma

import (
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
)

// Effort says how hard to look for matches.
type Effort struct {
	// depth is how many earlier places are tried, and longEnough a match that is taken without further thought.
	depth, longEnough int
	// thorough has the places inside such a match remembered too.
	thorough bool
}

// Quick is for tests.
var (
	Quick = Effort{depth: 1, longEnough: 4}
	Best  = Effort{depth: 32, longEnough: 96, thorough: true}
)

// blockBytes lets blocks be packed and unpacked side by side, and the first while the rest download.
const blockBytes = 6 << 20

// Pack gives a series of blocks. Each is its packed and its plain length, as 32 bits with the low
// byte first, and then a raw LZMA stream with lc=3, lp=0, pb=0 and no end mark.
func Pack(data []byte, effort Effort) []byte {
	plain := slices.Collect(slices.Chunk(data, blockBytes))
	blocks, turns := make([][]byte, len(plain)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var packing sync.WaitGroup
	for i, block := range plain {
		packing.Go(func() {
			turns <- struct{}{}
			defer func() { <-turns }()
			stream := newParser(block, effort).run()
			header := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(len(stream))), uint32(len(block)))
			blocks[i] = append(header, stream...)
		})
	}
	packing.Wait()
	return slices.Concat(blocks...)
}
