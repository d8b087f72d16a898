package audio

import (
	"math"
	"sync"

	"lianliankan/internal/game/audio/synth"
)

const (
	// clipGain leaves room for several clips that were each made as loud as they can be.
	clipGain = 0.5
	// edgeFrames is the fade that keeps an effect that was cut mid-wave from clicking.
	edgeFrames = synth.Rate / 1000

	// The filter is a windowed sinc that reaches this many frames each way,
	// tabulated at this many points a frame.
	filterReach = 12
	filterSteps = 1024
	// mostStretch bounds the filter's cost for a high rate at a high step.
	mostStretch = 4
)

var filter = sync.OnceValue(func() []float32 {
	const cutoff = 0.9
	table := make([]float32, (filterReach+2)*filterSteps)
	table[0] = cutoff
	for i := 1; i < filterReach*filterSteps; i++ {
		x := math.Pi * float64(i) / filterSteps
		window := 0.42 + 0.5*math.Cos(x/filterReach) + 0.08*math.Cos(2*x/filterReach)
		table[i] = float32(math.Sin(cutoff*x) / x * window)
	}
	return table
})

// clipSource plays a clip at the device's rate.
type clipSource struct {
	clip  *Clip
	read  sampleReader
	speed float64 // frames of the clip to one of the device
	// stretch widens the filter, to remove what would be too high for the device.
	stretch float64
	reach   int

	window   []synth.Frame // the part of the clip around the position
	position float64       // within window

	loops          bool
	played, length int // in frames of the device
}

// once plays the clip with its frequencies multiplied by pitch.
func (c *Clip) once(pitch float64) *clipSource {
	speed := pitch * float64(c.rate) / synth.Rate
	stretch := min(max(speed, 1), mostStretch)
	reach := int(math.Ceil(filterReach * stretch))
	return &clipSource{
		clip: c, read: c.open(), speed: speed, stretch: stretch, reach: reach,
		window: make([]synth.Frame, reach), position: float64(reach),
		length: int(math.Ceil(float64(c.frames) / speed)),
	}
}

// loop plays the clip for ever, its first frame straight after its last.
func (c *Clip) loop() *clipSource {
	playing := c.once(1)
	playing.loops = true
	return playing
}

func (s *clipSource) Add(out []synth.Frame) bool {
	if !s.loops {
		out = out[:min(len(out), s.length-s.played)]
	}
	s.fill(len(out))
	table := filter()
	for i := range out {
		gain := float32(clipGain)
		if !s.loops {
			gain *= float32(min(s.played, s.length-1-s.played, edgeFrames)) / edgeFrames
			s.played++
		}
		frame := s.sample(table)
		out[i][0] += frame[0] * gain
		out[i][1] += frame[1] * gain
		s.position += s.speed
	}
	return s.loops || s.played < s.length
}

func (s *clipSource) sample(table []float32) synth.Frame {
	centre := int(s.position)
	if s.speed == 1 {
		return s.window[centre]
	}
	first, stride := centre-s.reach+1, filterSteps/s.stretch
	distance := (float64(first) - s.position) * stride
	var left, right float32
	for _, frame := range s.window[first : centre+s.reach+1] {
		weight := table[int(math.Abs(distance)+0.5)]
		left += frame[0] * weight
		right += frame[1] * weight
		distance += stride
	}
	return synth.Frame{left / float32(s.stretch), right / float32(s.stretch)}
}

// fill slides the window on until it covers the next count frames of the device.
func (s *clipSource) fill(count int) {
	needed := func() int { return int(s.position+float64(count)*s.speed) + s.reach + 2 }
	if len(s.window) >= needed() {
		return
	}
	passed := int(s.position) - s.reach
	s.window = s.window[:copy(s.window, s.window[passed:])]
	s.position -= float64(passed)
	channels := s.clip.channels
	for len(s.window) < needed() {
		samples := s.read()
		if len(samples) == 0 && s.loops {
			s.read = s.clip.open()
			samples = s.read()
		}
		if len(samples) == 0 {
			s.window = append(s.window, make([]synth.Frame, needed()-len(s.window))...)
		}
		start := len(s.window)
		for i := 0; i < len(samples); i += channels {
			s.window = append(s.window, synth.Frame{bounded(samples[i]), bounded(samples[i+channels-1])})
		}
		// A tiny loop is repeated from the window, not opened thousands of times a second.
		for whole := s.window[start:]; s.loops && len(whole) == s.clip.frames && len(s.window) < needed()+synth.Rate; {
			s.window = append(s.window, whole...)
		}
	}
}

// bounded keeps a damaged file's NaN or huge sample out of the mix.
func bounded(sample float32) float32 {
	if math.IsNaN(float64(sample)) {
		return 0
	}
	return min(max(sample, -1/clipGain), 1/clipGain)
}
