package ui

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

// tidier gives memory back to the system while the game rests. Left to itself, the collector
// would keep what loading has left behind, and let the frames' garbage double the heap.
type tidier struct {
	busy sync.Mutex
	// allocated is the program's total when it was last tidied.
	allocated uint64
	next      time.Time
}

func (t *tidier) tidy() {
	const (
		afterLoading = 16 << 20
		afterFrames  = 1 << 20
		// The frames' garbage is worth no more than this fraction of the time.
		share = 500
	)
	if !t.busy.TryLock() {
		return
	}
	total := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(total)
	garbage := total[0].Value.Uint64() - t.allocated
	if garbage < afterFrames || garbage < afterLoading && time.Now().Before(t.next) {
		t.busy.Unlock()
		return
	}
	t.allocated += garbage
	go func() {
		defer t.busy.Unlock()
		if garbage >= afterLoading {
			runtime.GC() // pools let go in the second collection
		}
		began := time.Now()
		debug.FreeOSMemory()
		t.next = time.Now().Add(share * time.Since(began))
	}()
}
