package engine

import "math/bits"

// Random is a seeded generator (SplitMix64) that gives the same numbers on every
// platform and in every version. Its value is its whole state.
type Random uint64

const stride = 0x9e3779b97f4a7c15

// Next gives 64 random bits.
func (r *Random) Next() uint64 {
	*r += stride
	return mix(uint64(*r))
}

// Below gives a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// Mix puts items in a random order.
func Mix[T any](r *Random, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Seeds gives the seed of a deal's Opening, and the generator that is left for the dealer.
func Seeds(deal uint64) (opening uint64, dealer Random) {
	dealer = Random(deal)
	dealer = Random(dealer.Next()) // or else near seeds would share their numbers
	opening = dealer.Next()
	return opening, dealer
}

// Seed gives the seed of the game's deal. Seeds can be undone, so no record needs to hold it.
func (s *State) Seed() uint64 { return unmix(unmix(s.seed)-stride) - stride }

// unmix undoes mix, with the inverses of its factors.
func unmix(x uint64) uint64 {
	x = (x ^ x>>31 ^ x>>62) * 0x319642b2d24d8ec3
	x = (x ^ x>>27 ^ x>>54) * 0x96de1b173f119089
	return x ^ x>>30 ^ x>>60
}

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
