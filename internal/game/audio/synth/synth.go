// Package synth plays notes of a pentatonic scale on struck and plucked instruments.
// A note is a handful of dying sine waves, cheap enough to compute as it sounds.
package synth

import (
	"cmp"
	"math"
	"slices"
)

// Rate is the number of frames in a second.
const Rate = 48000

// Frame is a left and a right sample.
type Frame [2]float32

const (
	// tonic is the frequency of degree 0, the G below middle C.
	tonic = 196.0
	// inaudible is the amplitude, about -90 dB, at which a sound is dropped.
	inaudible = 3e-5
	// highestPartial keeps high notes from turning glassy.
	highestPartial = 7500.0
)

// Interval is the ratio of frequencies from the tonic to a degree of the major
// pentatonic scale. Degree 5 is the octave, and negative degrees lie below.
func Interval(degree int) float64 {
	semitones := [5]float64{0, 2, 4, 7, 9}
	place := (degree%5 + 5) % 5
	return math.Exp2(float64((degree-place)/5) + semitones[place]/12)
}

// Note is one stroke on an instrument.
type Note struct {
	At         float64 // seconds from the start
	Instrument *Instrument
	Degree     int
	Level      float64 // the amplitude of the fundamental
	Pan        float64 // -1 is left, 1 is right
}

// Sequence plays notes in time.
type Sequence struct {
	notes   []Note
	period  int // frames in one round of a loop, or 0
	next    int
	now     int // frames since the start of the round that the next note is in
	ringing []wave
}

// Once plays the notes and lets them die away.
func Once(notes []Note) *Sequence { return Loop(notes, 0) }

// Loop repeats the notes. Those of one round ring on into the next, so there is no seam.
func Loop(notes []Note, seconds float64) *Sequence {
	inOrder := slices.SortedStableFunc(slices.Values(notes), func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return &Sequence{notes: inOrder, period: frames(seconds)}
}

func frames(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Add mixes the next frames into out, and reports whether more will follow.
func (s *Sequence) Add(out []Frame) bool {
	for s.next < len(s.notes) {
		note := s.notes[s.next]
		delay := frames(note.At) - s.now
		if delay >= len(out) {
			break
		}
		s.ringing = note.strike(s.ringing, max(delay, 0))
		s.next++
		if s.next == len(s.notes) && s.period > 0 {
			s.next, s.now = 0, s.now-s.period
		}
	}
	s.now += len(out)
	for i := range s.ringing {
		s.ringing[i].add(out)
	}
	s.ringing = slices.DeleteFunc(s.ringing, func(w wave) bool { return w.age >= w.life })
	return len(s.ringing) > 0 || s.next < len(s.notes)
}

// strike appends the waves of a note that starts after delay frames.
func (n Note) strike(waves []wave, delay int) []wave {
	pitch := tonic * Interval(n.Degree)
	// As on real instruments, high notes are shorter. They are also played more
	// softly, since the ear favours them.
	shortening := math.Pow(440/pitch, 0.3)
	level := n.Level * min(1, math.Pow(600/pitch, 0.25))
	left, right := math.Sqrt(1-n.Pan), math.Sqrt(1+n.Pan)
	for _, p := range n.Instrument.partials {
		frequency, amplitude := pitch*p.ratio, level*p.level
		if frequency > highestPartial || amplitude <= inaudible {
			continue
		}
		decay := p.decay * shortening * Rate
		angle, damping := 2*math.Pi*frequency/Rate, math.Exp(-1/decay)
		waves = append(waves, wave{
			previous: -amplitude * math.Sin(angle) / damping,
			pull:     2 * damping * math.Cos(angle),
			drag:     damping * damping,
			left:     float32(left),
			right:    float32(right),
			age:      -delay,
			attack:   frames(n.Instrument.attack),
			life:     int(decay * math.Log(amplitude/inaudible)),
		})
	}
	return waves
}

// wave is a dying sine, in which each sample follows from the two before it.
type wave struct {
	current, previous float64
	pull, drag        float64
	left, right       float32
	age, attack, life int // in frames; the age is negative before the start
}

func (w *wave) add(out []Frame) {
	current, previous := w.current, w.previous
	for i := max(-w.age, 0); i < len(out); i++ {
		sample := float32(current)
		if age := w.age + i; age < w.attack {
			rise := float32(age) / float32(w.attack)
			sample *= rise * rise * (3 - 2*rise)
		}
		out[i][0] += sample * w.left
		out[i][1] += sample * w.right
		current, previous = w.pull*current-w.drag*previous, current
	}
	w.current, w.previous = current, previous
	w.age += len(out)
}
