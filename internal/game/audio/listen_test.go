package audio

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"lianliankan/internal/game/audio/synth"
)

// speaker is a fake device, which records what a player sends it.
type speaker struct {
	*Player
	mix io.Reader
}

func newSpeaker(effects, music float64) *speaker {
	s := &speaker{Player: newPlayer()}
	s.SetVolumes(effects, music)
	s.connect(func(mix io.Reader) *device {
		s.mix = mix
		return &device{}
	})
	s.listen(0.03) // the volumes glide up from 0
	return s
}

type recording []synth.Frame

func (s *speaker) listen(seconds float64) recording {
	heard := make(recording, int(math.Round(seconds*synth.Rate)))
	var raw [frameBytes]byte
	for i := range heard {
		_, _ = io.ReadFull(s.mix, raw[:])
		heard[i] = synth.Frame{math.Float32frombits(little.Uint32(raw[:])), math.Float32frombits(little.Uint32(raw[4:]))}
	}
	return heard
}

func hear(effect Effect, step int, seconds float64) recording {
	s := newSpeaker(1, 0)
	s.Play(effect, step)
	return s.listen(seconds)
}

func (r recording) between(from, to float64) recording {
	return r[int(from*synth.Rate):int(to*synth.Rate)]
}

func (r recording) peak() (peak float64) {
	for _, frame := range r {
		peak = max(peak, float64(max(frame[0], -frame[0], frame[1], -frame[1])))
	}
	return peak
}

// level is the mean power in decibels of full scale.
func (r recording) level() float64 {
	sum := 0.0
	for _, frame := range r {
		sum += float64(frame[0]*frame[0] + frame[1]*frame[1])
	}
	return 10 * math.Log10(sum/float64(2*len(r)))
}

// loudness is the level of the loudest fifth of a second, over which the ear adds sound up.
func (r recording) loudness() float64 {
	loudest := math.Inf(-1)
	for start := 0; start+synth.Rate/5 <= len(r); start += synth.Rate / 50 {
		loudest = max(loudest, r[start:start+synth.Rate/5].level())
	}
	return loudest
}

// click estimates the largest jump. A sixth difference all but removes tones below 5 kHz,
// and turns a jump into a spike ten times its size.
func (r recording) click() (largest float64) {
	for i := 6; i < len(r); i++ {
		for side := range 2 {
			sum := r[i][side] + r[i-6][side] - 6*(r[i-1][side]+r[i-5][side]) + 15*(r[i-2][side]+r[i-4][side]) - 20*r[i-3][side]
			largest = max(largest, math.Abs(float64(sum))/10)
		}
	}
	return largest
}

// pitch is the frequency of a pure tone on one side, and the mean frequency of other sounds.
func (r recording) pitch(side int) float64 {
	var power, change float64
	for i := 1; i < len(r); i++ {
		sample, difference := float64(r[i][side]), float64(r[i][side]-r[i-1][side])
		power += sample * sample
		change += difference * difference
	}
	return math.Asin(math.Sqrt(change/power)/2) * synth.Rate / math.Pi
}

// save keeps a recording as a WAV file if AUDIO_OUT names a folder, for a person to hear.
func (r recording) save(t *testing.T, name string) {
	folder := os.Getenv("AUDIO_OUT")
	if folder == "" {
		return
	}
	data := wavFile{wavInteger, 16, 2, synth.Rate, false}.of(len(r), func(i, side int) float64 { return float64(r[i][side]) })
	if err := os.WriteFile(filepath.Join(folder, name+".wav"), data, 0o644); err != nil {
		t.Error(err)
	}
}

type wavFile struct {
	encoding, bits, channels, rate int
	extensible                     bool
}

func chunk(name string, body []byte) []byte {
	data := append(little.AppendUint32([]byte(name), uint32(len(body))), body...)
	return append(data, make([]byte, len(body)%2)...)
}

func (w wavFile) of(frames int, sample func(i, side int) float64) []byte {
	width := w.bits / 8
	format := make([]byte, 16)
	little.PutUint16(format, uint16(w.encoding))
	little.PutUint16(format[2:], uint16(w.channels))
	little.PutUint32(format[4:], uint32(w.rate))
	little.PutUint32(format[8:], uint32(w.rate*w.channels*width))
	little.PutUint16(format[12:], uint16(w.channels*width))
	little.PutUint16(format[14:], uint16(w.bits))
	if w.extensible {
		format = append(format, 22, 0, byte(w.bits), 0, 0, 0, 0, 0, byte(w.encoding), 0)
		format = append(format, "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"...)
		little.PutUint16(format, wavExtensible)
	}
	var samples []byte
	for i := range frames * w.channels {
		value := sample(i/w.channels, i%w.channels)
		bits := uint64(int64(math.Round(math.Ldexp(value, w.bits-1))))
		switch {
		case w.encoding == wavFloat && w.bits == 32:
			bits = uint64(math.Float32bits(float32(value)))
		case w.encoding == wavFloat:
			bits = math.Float64bits(value)
		case w.bits == 8:
			bits += 128
		}
		samples = little.AppendUint64(samples, bits)[:len(samples)+width]
	}
	body := append([]byte("WAVE"), chunk("LIST", []byte("odd"))...)
	return chunk("RIFF", append(append(body, chunk("fmt ", format)...), chunk("data", samples)...))
}

// tone starts at its crest, and is a fifth higher on the right.
func (w wavFile) tone(hertz, seconds float64) []byte {
	return w.of(int(seconds*float64(w.rate)), func(i, side int) float64 {
		return 0.8 * math.Cos(2*math.Pi*hertz*(1+float64(side)/2)*float64(i)/float64(w.rate))
	})
}

var plainWAV = wavFile{wavInteger, 16, 1, 44100, false}

func mustDecode(t testing.TB, data []byte) *Clip {
	t.Helper()
	clip, err := Decode("sound", data)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

func near(got, want, share float64) bool { return math.Abs(got-want) <= share*math.Abs(want) }
