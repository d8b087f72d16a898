package imagefile

import (
	"runtime/debug"
	"sync"
)

// mostDecoding is the memory that decodings may take together. One that needs more runs alone.
const mostDecoding = 192 << 20

var decoding = struct {
	*sync.Cond
	bytes int
}{Cond: sync.NewCond(new(sync.Mutex))}

// reserve waits for room to decode in, which release gives back.
func reserve(bytes int) (release func()) {
	decoding.L.Lock()
	defer decoding.L.Unlock()
	for decoding.bytes > 0 && decoding.bytes+bytes > mostDecoding {
		decoding.Wait()
	}
	decoding.bytes += bytes
	return func() {
		if bytes > mostDecoding/2 {
			debug.FreeOSMemory() // or the next one would be laid beside this one's remains
		}
		decoding.L.Lock()
		defer decoding.L.Unlock()
		decoding.bytes -= bytes
		decoding.Broadcast()
	}
}
