package synth

import "math"

// Reverb is a room: eight echoes that feed one another and lose their treble.
type Reverb struct {
	wet     float32
	lines   [8]echo
	tail    int // frames for a sound to die away
	ringing int // frames of the tail that are left
}

type echo struct {
	samples        []float32
	at             int
	feedback, dull float32
}

// NewReverb makes a room in which a sound falls by 60 dB in so many seconds.
// Wet is the level of the echoes.
func NewReverb(seconds float64, wet float32) *Reverb {
	room := &Reverb{wet: wet, tail: frames(seconds)}
	// Prime lengths keep the echoes from falling on one another.
	for i, length := range [8]int{1009, 1237, 1523, 1811, 2153, 2531, 2969, 3463} {
		room.lines[i] = echo{
			samples:  make([]float32, length),
			feedback: float32(math.Pow(1e-3, float64(length)/(seconds*Rate))),
		}
	}
	return room
}

// Add mixes a sound and its echoes into out. A silent room costs next to nothing.
func (r *Reverb) Add(out, in []Frame) {
	for i, frame := range in {
		switch {
		case frame != Frame{}:
			r.ringing = r.tail
		case r.ringing <= 1:
			r.Silence()
			continue
		default:
			r.ringing--
		}
		var sum float32
		var echoes Frame
		for k := range r.lines {
			line := &r.lines[k]
			line.dull += 0.55 * (line.samples[line.at]*line.feedback - line.dull)
			sum += line.dull
			echoes[k&1] += line.dull * float32(1-k&2)
		}
		// Reflecting the echoes about their mean mixes them and keeps their energy.
		for k := range r.lines {
			line := &r.lines[k]
			line.samples[line.at] = frame[k&1]*0.5 + r.lines[(k+3)&7].dull - sum/4
			line.at++
			if line.at == len(line.samples) {
				line.at = 0
			}
		}
		out[i][0] += frame[0] + echoes[0]*r.wet
		out[i][1] += frame[1] + echoes[1]*r.wet
	}
}

// Silence drops the echoes.
func (r *Reverb) Silence() {
	if r.ringing == 0 {
		return
	}
	r.ringing = 0
	for k := range r.lines {
		clear(r.lines[k].samples)
		r.lines[k].dull = 0
	}
}
