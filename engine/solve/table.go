package solve

// deadTable remembers the hashes of positions that cannot be won. It grows to 32 MB and
// then starts afresh, which costs only time. What it forgets never depends on a hash's
// value, since a script's hash differs between processes and a deal must not.
type deadTable struct {
	slots []uint64
	used  int
}

const (
	smallestTable = 1 << 8
	largestTable  = 1 << 22
)

// find gives the slot that holds a key, or else the empty one where it belongs.
func (t *deadTable) find(key uint64) *uint64 {
	mask := uint64(len(t.slots) - 1)
	i := key >> 32 & mask
	for t.slots[i] != 0 && t.slots[i] != key {
		i = (i + 1) & mask
	}
	return &t.slots[i]
}

func (t *deadTable) has(hash uint64) bool { return t.used > 0 && *t.find(hash | 1) != 0 }

func (t *deadTable) add(hash uint64) {
	switch {
	case t.used*3 < len(t.slots)*2:
	case len(t.slots) == largestTable:
		clear(t.slots)
		t.used = 0
	default:
		old := t.slots
		t.slots = make([]uint64, max(4*len(old), smallestTable))
		for _, key := range old {
			if key != 0 {
				*t.find(key) = key
			}
		}
	}
	*t.find(hash | 1) = hash | 1
	t.used++
}
