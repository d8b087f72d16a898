package sandbox

import (
	"runtime/metrics"
	"time"

	"lianliankan/internal/i18n"
)

// backstop catches time and memory that the host's functions use without accounting for
// them. A call that is over within one slice never reads the clock.
type backstop struct {
	sliceStart time.Time
	sliceStep  int
	slow       time.Duration
	heapReadAt time.Time
	heapMark   uint64
}

const (
	sliceSteps   = 256
	slowStep     = 2 * time.Microsecond // about a hundred times the usual
	sliceCredit  = 50 * time.Millisecond
	maxSlowTime  = 700 * time.Millisecond
	heapInterval = time.Millisecond
	longestTurn  = 100 * time.Millisecond
	heapStride   = 24 << 20
	maxHeldBytes = 80 << 20 // more than a script can hold within the counted limits
)

// tooSlow takes the end of a slice. A pause of any length spoils only the slice that it
// falls in, and one quick slice makes up for that, so only steady slowness adds up.
func (b *backstop) tooSlow(now time.Time, step int) bool {
	if !b.sliceStart.IsZero() {
		if took := now.Sub(b.sliceStart); took > time.Duration(step-b.sliceStep)*slowStep {
			b.slow += min(took, sliceCredit)
		} else {
			b.slow = max(b.slow-sliceCredit, 0)
		}
	}
	b.sliceStart, b.sliceStep = now, step
	return b.slow > maxSlowTime
}

// heapGrew reports whether the process has allocated enough to make weighing worthwhile.
func (b *backstop) heapGrew(now time.Time) bool {
	if b.heapReadAt.IsZero() {
		b.heapReadAt = now
	}
	if now.Sub(b.heapReadAt) < heapInterval {
		return false
	}
	b.heapReadAt = now
	if b.heapMark == 0 {
		b.heapMark = heapAllocated()
	}
	return heapAllocated()-b.heapMark > heapStride
}

// surveyed discounts a survey's own time and memory, or one survey would set off the
// next. The script then gets a turn as long as the survey's, however fast the heap grows.
func (b *backstop) surveyed(began time.Time) {
	now := time.Now()
	b.sliceStart, b.heapMark = now, heapAllocated()
	b.heapReadAt = now.Add(min(now.Sub(began), longestTurn))
}

func heapAllocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (m *machine) checkBackstops() {
	now := time.Now()
	if m.backstop.tooSlow(now, m.steps) {
		m.abort(i18n.M("the script ran for too long"), i18n.M("look for a loop that never ends, or do less at a time"))
	}
	// The process's heap says only when to look. The verdict rests on what this script holds.
	if m.backstop.heapGrew(now) {
		if m.world.survey(m.vm.reg.array[:m.vm.reg.top]).bytes > maxHeldBytes {
			m.outOfMemory()
		}
		m.backstop.surveyed(now)
	}
}
