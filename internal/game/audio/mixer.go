package audio

import (
	"encoding/binary"
	"math"
	"slices"

	"lianliankan/internal/game/audio/synth"
)

const (
	// blockFrames is how much is mixed at a time, about 5 ms.
	blockFrames = 256
	frameBytes  = 8
	// mostVoices is how many effects sound at once. One more fades the oldest out.
	mostVoices = 12
	// ceiling is the highest sample that reaches the device.
	ceiling = 0.95

	// Each of these is the largest change of gain from one frame to the next.
	quickFade   = 1 / (0.02 * synth.Rate)
	musicFade   = 1 / (0.4 * synth.Rate)
	limiterRise = 1 / (0.3 * synth.Rate)
)

// source is a sound being played.
type source interface {
	// Add mixes the next frames into out, and reports whether more will follow.
	Add(out []synth.Frame) bool
}

// fader is a gain that glides to its target, since a jump would click.
type fader struct{ gain, target, speed float32 }

func (f *fader) closed() bool { return f.gain == 0 && f.target == 0 }

func (f *fader) add(out, in []synth.Frame) {
	for i, frame := range in {
		if f.gain != f.target {
			f.gain = min(max(f.target, f.gain-f.speed), f.gain+f.speed)
		}
		out[i][0] += frame[0] * f.gain
		out[i][1] += frame[1] * f.gain
	}
}

type voice struct {
	source  source
	builtIn bool
	fader
}

// mixer is the endless stream that the device reads. Only the device's goroutine touches it.
type mixer struct {
	controls *controls

	voices        []voice
	room          *synth.Reverb // for the built-in effects; a theme's clips are left dry
	effectsVolume fader

	music       voice
	musicClip   *Clip
	musicVolume fader

	limiter                   float32
	out, bus, inRoom, scratch [blockFrames]synth.Frame
	encoded                   [blockFrames * frameBytes]byte
	unread                    []byte
}

func newMixer(controls *controls) *mixer {
	return &mixer{
		controls:      controls,
		room:          synth.NewReverb(0.9, 0.16),
		effectsVolume: fader{speed: quickFade},
		musicVolume:   fader{speed: quickFade},
		limiter:       1,
	}
}

// Read gives at most one block, so that oto queues no more than it was asked to.
func (m *mixer) Read(p []byte) (int, error) {
	if len(m.unread) == 0 {
		m.mixBlock()
		for i, frame := range m.out {
			binary.LittleEndian.PutUint32(m.encoded[i*frameBytes:], math.Float32bits(frame[0]))
			binary.LittleEndian.PutUint32(m.encoded[i*frameBytes+4:], math.Float32bits(frame[1]))
		}
		m.unread = m.encoded[:]
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

func (m *mixer) mixBlock() {
	m.effectsVolume.target = math.Float32frombits(m.controls.effects.Load())
	m.musicVolume.target = math.Float32frombits(m.controls.music.Load())
	clear(m.out[:])
	m.startRequests()
	m.mixEffects()
	m.mixMusic()
	m.limit()
}

func (m *mixer) startRequests() {
	started := make([]request, 0, mostVoices)
	for range len(m.controls.requests) {
		// The same sound twice at one instant would only be twice as loud.
		if next := <-m.controls.requests; len(started) < mostVoices && !slices.Contains(started, next) {
			started = append(started, next)
			m.start(next)
		}
	}
}

func (m *mixer) start(r request) {
	next := voice{fader: fader{gain: 1, target: 1, speed: quickFade}}
	if r.clip != nil {
		next.source = r.clip.once(synth.Interval(r.step))
	} else if notes := effectNotes(r.effect, r.step); notes != nil {
		next.source, next.builtIn = synth.Once(notes), true
	} else {
		return
	}
	m.voices = append(m.voices, next)
	for i := range len(m.voices) - mostVoices {
		m.voices[i].target = 0
	}
}

func (m *mixer) mixEffects() {
	if m.effectsVolume.closed() {
		m.voices = nil
		m.room.Silence()
		return
	}
	clear(m.bus[:])
	clear(m.inRoom[:])
	for i := range m.voices {
		if m.voices[i].builtIn {
			m.mixVoice(m.inRoom[:], &m.voices[i])
		} else {
			m.mixVoice(m.bus[:], &m.voices[i])
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.closed() })
	m.room.Add(m.bus[:], m.inRoom[:])
	m.effectsVolume.add(m.out[:], m.bus[:])
}

func (m *mixer) mixVoice(out []synth.Frame, v *voice) {
	clear(m.scratch[:])
	more := v.source.Add(m.scratch[:])
	v.add(out, m.scratch[:])
	if !more {
		v.fader = fader{}
	}
}

// mixMusic lets the old music fade out before a different one starts.
func (m *mixer) mixMusic() {
	wanted := m.controls.clip(Music)
	changed := !wanted.same(m.musicClip)
	if m.musicVolume.closed() {
		if changed {
			m.music, m.musicClip = voice{}, nil
		}
		return
	}
	switch {
	case m.music.closed():
		m.music, m.musicClip = voice{source: musicOf(wanted), fader: fader{target: 1, speed: musicFade}}, wanted
	case changed:
		m.music.target = 0
	default:
		m.music.target = 1
	}
	clear(m.bus[:])
	m.mixVoice(m.bus[:], &m.music)
	m.musicVolume.add(m.out[:], m.bus[:])
}

func musicOf(clip *Clip) source {
	if clip == nil {
		return newBuiltInMusic()
	}
	return clip.loop()
}

// limit turns a pile of loud sounds down instead of letting it clip.
func (m *mixer) limit() {
	for i, frame := range m.out {
		m.limiter = min(m.limiter+limiterRise, 1)
		if peak := max(frame[0], -frame[0], frame[1], -frame[1]); peak*m.limiter > ceiling {
			m.limiter = ceiling / peak
		}
		m.out[i] = synth.Frame{frame[0] * m.limiter, frame[1] * m.limiter}
	}
}
