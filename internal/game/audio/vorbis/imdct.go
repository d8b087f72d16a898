package vorbis

import (
	"math"
	"math/bits"
	"math/cmplx"
	"sync"
)

// transform holds the tables for one block size. Its inverse MDCT is a DCT-IV of half
// that size, computed by an FFT of a quarter of it, and then unfolded.
type transform struct {
	before, after []complex128 // rotations on each side of the FFT
	roots         []complex128
	slope         []float32 // the rising half of the window
}

// transforms are made on first use, and indexed by the logarithm of the block size.
var transforms = func() (all [14]func() *transform) {
	for power := range all {
		all[power] = sync.OnceValue(func() *transform { return newTransform(1 << power) })
	}
	return all
}()

func transformFor(size int) *transform { return transforms[bits.TrailingZeros(uint(size))]() }

func newTransform(size int) *transform {
	t, half := &transform{}, float64(size/2)
	for k := range size / 4 {
		t.before = append(t.before, cmplx.Rect(1, -math.Pi*(float64(k)+0.25)/half))
		t.after = append(t.after, cmplx.Rect(1, -math.Pi*float64(k)/half))
	}
	for k := range size / 8 {
		t.roots = append(t.roots, cmplx.Rect(1, -4*math.Pi*float64(k)/half))
	}
	for i := range size / 2 {
		sine := math.Sin((float64(i) + 0.5) / half * math.Pi / 2)
		t.slope = append(t.slope, float32(math.Sin(math.Pi/2*sine*sine)))
	}
	return t
}

// inverse turns a spectrum into a block of twice its length, and overwrites it.
func (t *transform) inverse(block, spectrum []float32, work []complex128) {
	half := len(spectrum)
	quarter := half / 2
	work = work[:quarter]
	shift := 32 - bits.TrailingZeros(uint(quarter))
	for k := range work {
		pair := complex(float64(spectrum[2*k]), float64(spectrum[half-1-2*k]))
		work[bits.Reverse32(uint32(k))>>shift] = pair * t.before[k]
	}
	t.fft(work)
	for k, value := range work {
		value *= t.after[k]
		spectrum[2*k], spectrum[half-1-2*k] = float32(real(value)), float32(-imag(value))
	}
	for i := range quarter {
		block[i], block[half-1-i] = spectrum[quarter+i], -spectrum[quarter+i]
		block[half+quarter+i], block[half+quarter-1-i] = -spectrum[i], -spectrum[i]
	}
}

// fft works in place on values that are in bit-reversed order.
func (t *transform) fft(values []complex128) {
	for span := 1; span < len(values); span *= 2 {
		stride := len(t.roots) / span
		for start := 0; start < len(values); start += 2 * span {
			low, high := values[start:][:span], values[start+span:][:span]
			for k := range low {
				turned := high[k] * t.roots[k*stride]
				low[k], high[k] = low[k]+turned, low[k]-turned
			}
		}
	}
}
