package audio

import (
	"io"
	"math"
	"slices"
	"testing"
)

func TestSilentPlayersTakeEveryCall(t *testing.T) {
	absent := newPlayer()
	absent.connect(func(io.Reader) *device { return nil })
	for _, player := range []*Player{nil, absent} {
		player.SetVolumes(1, 1)
		player.Replace(map[Effect]*Clip{Link: nil})
		player.Play(Link, 0)
	}
	if len(absent.controls.requests) > 0 {
		t.Error("a sound waits for a device that is not there, and would be played late")
	}
}

func TestPlayIgnoresWhatIsNotAnEffect(t *testing.T) {
	s := newSpeaker(1, 0)
	s.Replace(map[Effect]*Clip{Music: mustDecode(t, plainWAV.tone(440, 1))})
	s.Play(Music, 0)
	s.Play("trumpet", 0)
	if peak := s.listen(0.1).peak(); peak != 0 {
		t.Errorf("a peak of %g", peak)
	}
}

func TestAFloodNeitherBlocksNorClips(t *testing.T) {
	s := newSpeaker(1, 1)
	s.Replace(map[Effect]*Clip{Link: mustDecode(t, plainWAV.tone(200, 2))})
	var heard recording
	for range 50 {
		for i := range 1000 {
			s.Play(Link, i%11)
		}
		heard = append(heard, s.listen(0.01)...)
	}
	if peak := heard.peak(); peak < 0.9 || peak > ceiling+1e-6 {
		t.Errorf("a peak of %g", peak)
	}
	s.listen(0.05)
	if voices := len(s.mix.(*mixer).voices); voices != mostVoices {
		t.Errorf("%d voices are left, want %d", voices, mostVoices)
	}
}

func TestOneSoundTwiceAtOnceIsPlayedOnce(t *testing.T) {
	s := newSpeaker(1, 0)
	s.Play(Link, 0)
	s.Play(Link, 0)
	if !slices.Equal(s.listen(0.2), hear(Link, 0, 0.2)) {
		t.Error("it differs from one")
	}
}

func TestVolumeIsPerceptual(t *testing.T) {
	full := hear(Link, 0, 0.3).peak()
	for volume, gain := range map[float64]float64{0.5: 0.25, 7: 1, 0: 0, -1: 0, math.NaN(): 0} {
		s := newSpeaker(volume, 0)
		s.Play(Link, 0)
		if got := s.listen(0.3).peak() / full; !near(got, gain, 0.001) {
			t.Errorf("volume %g has a gain of %g, want %g", volume, got, gain)
		}
	}
}

func TestMutingFadesAndThenStopsTheWork(t *testing.T) {
	clip := mustDecode(t, plainWAV.tone(200, 5))
	open, opens, reads := clip.open, 0, 0
	clip.open = func() sampleReader {
		opens++
		read := open()
		return func() []float32 { reads++; return read() }
	}
	s := newSpeaker(1, 0)
	s.Replace(map[Effect]*Clip{Music: clip, Link: clip})
	s.SetVolumes(1, 1)
	s.Play(Link, 0)
	heard := s.listen(0.5).between(0.1, 0.5)
	s.SetVolumes(0, 0)
	heard = append(heard, s.listen(0.05)...)
	reads = 0
	s.Play(Link, 0)
	if peak := s.listen(1).peak(); peak != 0 || reads != 0 || heard.click() > faintestClick {
		t.Errorf("a click of %g, then a peak of %g and %d reads", heard.click(), peak, reads)
	}
	s.SetVolumes(1, 1)
	if peak := s.listen(0.2).peak(); !near(peak, 0.8*clipGain, 0.01) || opens != 2 {
		t.Errorf("a peak of %g after %d starts, want the music alone, from where it was", peak, opens)
	}
}

func TestReplaceChangesOnlyTheNamedEffects(t *testing.T) {
	clips := map[Effect]*Clip{Link: mustDecode(t, plainWAV.tone(300, 1)), Hint: nil}
	for step, semitones := range []float64{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24} {
		s := newSpeaker(1, 0)
		s.Replace(clips)
		s.Play(Link, step)
		if got, want := s.listen(0.2).pitch(0), 300*math.Exp2(semitones/12); !near(got, want, 0.01) {
			t.Errorf("step %d is at %.0f Hz, want %.0f", step, got, want)
		}
	}
	s := newSpeaker(1, 0)
	s.Replace(clips)
	s.Play(Hint, 0)
	if !slices.Equal(s.listen(0.2), hear(Hint, 0, 0.2)) {
		t.Error("the hint is not the built-in one")
	}
}

func TestUnchangedMusicPlaysOn(t *testing.T) {
	for name, theme := range map[string]func() map[Effect]*Clip{
		"built-in":   func() map[Effect]*Clip { return map[Effect]*Clip{Link: mustDecode(t, plainWAV.tone(300, 1))} },
		"read again": func() map[Effect]*Clip { return map[Effect]*Clip{Music: mustDecode(t, plainWAV.tone(300, 1))} },
	} {
		steady, reloaded := newSpeaker(1, 1), newSpeaker(1, 1)
		steady.Replace(theme())
		for range 3 {
			reloaded.Replace(theme())
			if !slices.Equal(steady.listen(0.3), reloaded.listen(0.3)) {
				t.Errorf("%s: the music was disturbed", name)
			}
		}
	}
}

func TestNewMusicFadesInAndLoopsWithoutASeam(t *testing.T) {
	s := newSpeaker(1, 1)
	heard := s.listen(0.5)
	for _, c := range []struct{ hertz, seconds float64 }{{300, 0.2}, {900, 0.01}} {
		s.Replace(map[Effect]*Clip{Music: mustDecode(t, plainWAV.tone(c.hertz, c.seconds))})
		heard = append(heard, s.listen(2.5)...)
		if end := heard[len(heard)-9600:]; !near(end.pitch(0), c.hertz, 0.01) || !near(end.peak(), 0.8*clipGain, 0.01) {
			t.Errorf("the music is at %.0f Hz and %g, want %.0f Hz", end.pitch(0), end.peak(), c.hertz)
		}
	}
	if heard.click() > faintestClick {
		t.Errorf("a click of %g", heard.click())
	}
}
