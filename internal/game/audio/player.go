// Package audio plays the game's effects and music: the built-in ones, which are
// synthesized as they sound, and a theme's own WAV, Ogg Vorbis and MP3 clips.
package audio

import (
	"io"
	"maps"
	"math"
	"sync/atomic"
)

// Effect names a sound, as a theme file does.
type Effect string

// The sounds. Music plays by itself, in a loop; the others wait for Play.
const (
	Select  Effect = "select"
	Link    Effect = "link"
	Blocked Effect = "blocked"
	Combo   Effect = "combo"
	Shuffle Effect = "shuffle"
	Hint    Effect = "hint"
	Undo    Effect = "undo"
	Button  Effect = "button"
	Star    Effect = "star"
	LowTime Effect = "low-time"
	Win     Effect = "win"
	Lose    Effect = "lose"
	Music   Effect = "music"
)

// Effects lists every sound that a theme can replace.
func Effects() []Effect {
	return []Effect{Select, Link, Blocked, Combo, Shuffle, Hint, Undo, Button, Star, LowTime, Win, Lose, Music}
}

// highestStep is two octaves up. Beyond it a long combo would turn shrill.
const highestStep = 10

// Player is safe for concurrent use. A nil *Player is silent.
type Player struct {
	controls *controls
	// device is nil until sound can be heard. oto stops a stream that nothing refers to.
	device atomic.Pointer[device]
}

// controls is all that the game shares with the mixer, so that neither waits for the other.
type controls struct {
	requests       chan request
	effects, music atomic.Uint32 // gains, as float32 bits
	clips          atomic.Pointer[map[Effect]*Clip]
}

type request struct {
	effect Effect
	step   int
	clip   *Clip // nil for the built-in sound
}

// Open returns at once, with both volumes at 1, and opens the sound device in the
// background. With no device the player stays silent. A process can open it only
// once, and it sounds for as long as something refers to it.
func Open() *Player {
	player := newPlayer()
	go player.connect(openDevice)
	return player
}

func newPlayer() *Player {
	player := &Player{controls: &controls{requests: make(chan request, 2*mostVoices)}}
	player.SetVolumes(1, 1)
	player.Replace(nil)
	return player
}

func (p *Player) connect(open func(io.Reader) *device) {
	p.device.Store(open(newMixer(p.controls)))
}

// Play starts an effect, raised by step notes of the pentatonic scale (0 to 10).
// It never blocks: a sound that cannot be heard now is dropped, not played late.
func (p *Player) Play(effect Effect, step int) {
	if p != nil && effect != Music {
		p.send(request{effect, min(max(step, 0), highestStep), p.controls.clip(effect)})
	}
}

// PlayClip is Play for a sound that is none of the game's effects, such as a plugin's. Nil is silent.
func (p *Player) PlayClip(clip *Clip) {
	if p != nil && clip != nil {
		p.send(request{clip: clip})
	}
}

func (p *Player) send(r request) {
	if p.device.Load() == nil || p.controls.effects.Load() == 0 {
		return
	}
	select {
	case p.controls.requests <- r:
	default:
	}
}

// SetVolumes takes slider positions from 0 to 1. At 0 that sound is not computed
// at all, and the music keeps its place.
func (p *Player) SetVolumes(effects, music float64) {
	if p == nil {
		return
	}
	p.controls.effects.Store(math.Float32bits(gainOf(effects)))
	p.controls.music.Store(math.Float32bits(gainOf(music)))
}

// gainOf squares a slider's position, which makes half way sound about half as loud.
func gainOf(volume float64) float32 {
	if volume <= 0 || math.IsNaN(volume) {
		return 0
	}
	return float32(min(volume*volume, 1))
}

// Replace sets a theme's sounds; the rest are the built-in ones. The music plays
// on if its file has the same content as before.
func (p *Player) Replace(clips map[Effect]*Clip) {
	if p == nil {
		return
	}
	own := maps.Clone(clips)
	p.controls.clips.Store(&own)
}

func (c *controls) clip(effect Effect) *Clip { return (*c.clips.Load())[effect] }
