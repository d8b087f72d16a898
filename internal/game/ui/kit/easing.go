package kit

import "math"

// Clamp limits a share to the range from 0 to 1.
func Clamp(share float64) float64 { return min(max(share, 0), 1) }

// EaseOut starts fast and comes gently to rest, for progress from 0 to 1.
func EaseOut(progress float64) float64 {
	rest := 1 - Clamp(progress)
	return 1 - rest*rest*rest
}

// EaseInOut starts and ends gently.
func EaseInOut(progress float64) float64 {
	p := Clamp(progress)
	return p * p * (3 - 2*p)
}

// Overshoot passes its goal a little before it comes to rest.
func Overshoot(progress float64) float64 {
	rest := Clamp(progress) - 1
	return 1 + rest*rest*(2.7*rest+1.7)
}

type easedValue struct{ value, seen float64 }

// Ease gives a value that follows target smoothly, and comes to rest exactly on it. It
// begins at start, and is forgotten after a frame in which it is not asked for.
func (f *Frame) Ease(id string, start, target float64) float64 {
	const rate, closeEnough = 18, 0.01
	eased := f.eased[id]
	if eased == nil {
		if f.eased == nil {
			f.eased = map[string]*easedValue{}
		}
		eased = &easedValue{value: start}
		f.eased[id] = eased
	}
	eased.value += (target - eased.value) * (1 - math.Exp(-rate*f.Step))
	eased.seen = f.Now
	if f.Still || math.Abs(target-eased.value) < closeEnough {
		eased.value = target
	}
	return eased.value
}
