package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"

	"lianliankan/engine"
)

// renderPlugins writes the pictures and sounds that lie beside the bundled plugins.
func renderPlugins(source, target string) error {
	err := renderFolders(source, target, shaded)
	for name, sound := range pluginSounds {
		file := filepath.Join(target, filepath.FromSlash(name)+".wav")
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, sound.wav(), 0o644))
	}
	return err
}

// sound is a tone that glides between two pitches, mixed with muffled noise, and dying away.
type sound struct {
	seconds, fromHz, toHz float64
	// noise is its share of the mix, and brightness, from 0 to 1, how little it is muffled.
	noise, brightness float64
	// beats is how often the whole is struck.
	beats float64
}

var pluginSounds = map[string]sound{
	"push/slide":    {seconds: 0.16, fromHz: 150, toHz: 210, noise: 0.8, brightness: 0.12, beats: 1},
	"items/boom":    {seconds: 0.55, fromHz: 130, toHz: 40, noise: 0.6, brightness: 0.06, beats: 1},
	"crates/crash":  {seconds: 0.2, fromHz: 260, toHz: 170, noise: 0.65, brightness: 0.35, beats: 2},
	"portals/warp":  {seconds: 0.3, fromHz: 300, toHz: 1400, noise: 0.1, brightness: 0.2, beats: 1},
	"rescue/chirp":  {seconds: 0.3, fromHz: 1900, toHz: 3100, beats: 2},
	"rivalry/hit":   {seconds: 0.3, fromHz: 520, toHz: 110, noise: 0.35, brightness: 0.2, beats: 1},
	"rivalry/block": {seconds: 0.32, fromHz: 1250, toHz: 1500, noise: 0.1, brightness: 0.5, beats: 2},
	"stages/onward": {seconds: 0.48, fromHz: 660, toHz: 990, beats: 3},
	"boss/splat":    {seconds: 0.28, fromHz: 420, toHz: 70, noise: 0.45, brightness: 0.18, beats: 1},
}

func (s sound) wav() []byte {
	const rate, level, attack = 11025, 0.3, 0.006
	samples := make([]int16, int(s.seconds*rate))
	random, phase, muffled := engine.Random(1), 0.0, 0.0
	for i := range samples {
		_, along := math.Modf(float64(i) / float64(len(samples)) * s.beats)
		phase += 2 * math.Pi * s.fromHz * math.Pow(s.toHz/s.fromHz, along) / rate
		muffled += s.brightness * (float64(random.Below(2001))/1000 - 1 - muffled)
		mix := (1-s.noise)*math.Sin(phase) + s.noise*muffled/math.Sqrt(max(s.brightness, 0.01))
		envelope := min(along*s.seconds/s.beats/attack, 1) * (1 - along) * (1 - along)
		samples[i] = int16(math.MaxInt16 * level * envelope * mix)
	}
	size := uint32(2 * len(samples))
	var file bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), uint16(1), uint16(1), uint32(rate), uint32(2 * rate), uint16(2), uint16(16),
		[]byte("data"), size, samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, part) // a buffer takes all
	}
	return file.Bytes()
}
