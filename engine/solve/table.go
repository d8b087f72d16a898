package solve

// deadTable remembers the hashes of positions that cannot be won. It grows to 32 MB and
// then forgets old entries, which costs only time.
type deadTable struct {
	slots []uint64
	used  int
}

const (
	smallestTable = 1 << 8
	largestTable  = 1 << 22
	bucketSize    = 4
)

func (t *deadTable) bucket(key uint64) []uint64 {
	first := int(key>>32) & (len(t.slots) - 1) &^ (bucketSize - 1)
	return t.slots[first : first+bucketSize]
}

func (t *deadTable) has(hash uint64) bool {
	if t.used == 0 {
		return false
	}
	key := hash | 1
	bucket := t.bucket(key)
	return bucket[0] == key || bucket[1] == key || bucket[2] == key || bucket[3] == key
}

func (t *deadTable) add(hash uint64) {
	if t.used*2 >= len(t.slots) && len(t.slots) < largestTable {
		old := t.slots
		t.slots, t.used = make([]uint64, max(4*len(old), smallestTable)), 0
		for _, key := range old {
			if key != 0 {
				t.add(key)
			}
		}
	}
	key := hash | 1
	bucket := t.bucket(key)
	copy(bucket[1:], bucket)
	bucket[0] = key
	t.used++
}
