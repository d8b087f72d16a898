package audio

import (
	"bytes"
	"errors"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/audio/synth"
)

func oggFixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("vorbis/testdata/" + name + ".ogg")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func hearFile(t *testing.T, data []byte, step int) recording {
	t.Helper()
	s := newSpeaker(1, 0)
	s.Replace(map[Effect]*Clip{Link: mustDecode(t, data)})
	s.Play(Link, step)
	return s.listen(0.3)
}

func TestEveryKindOfWAVSoundsTheSame(t *testing.T) {
	for _, kind := range []wavFile{
		{wavInteger, 8, 1, 8000, false}, {wavInteger, 16, 2, 48000, false}, {wavInteger, 16, 1, 11025, true},
		{wavInteger, 24, 2, 96000, true}, {wavInteger, 24, 1, 44100, false}, {wavInteger, 32, 2, 22050, false},
		{wavFloat, 32, 2, 44100, true}, {wavFloat, 32, 1, 384000, false}, {wavFloat, 64, 2, 12345, false},
	} {
		heard := hearFile(t, kind.tone(400, 0.2), 0)
		tone, right := heard.between(0.05, 0.15), 200+200*float64(kind.channels)
		if !near(tone.pitch(0), 400, 0.005) || !near(tone.pitch(1), right, 0.005) || !near(tone.peak(), 0.8*clipGain, 0.015) {
			t.Errorf("%v: %.0f Hz and %.0f Hz at %.3f", kind, tone.pitch(0), tone.pitch(1), tone.peak())
		}
		// The tone is cut at its crests, so only the fades keep its ends from clicking.
		if heard.between(0.19, 0.2).peak() < 0.3 || heard.between(0.21, 0.3).peak() != 0 || heard.click() > 0.01 {
			t.Errorf("%v: the wrong length, or a click of %g", kind, heard.click())
		}
	}
}

func TestFilesAsProgramsSaveThem(t *testing.T) {
	clean, ogg := plainWAV.tone(400, 0.2), oggFixture(t, "stereo-44k")
	samplesAt, formatAt := bytes.Index(clean, []byte("data")), bytes.Index(clean, []byte("fmt "))
	piped := slices.Clone(clean)
	little.PutUint32(piped[samplesAt+4:], math.MaxUint32)
	wide := wavFile{wavInteger, 32, 1, 44100, false}.tone(400, 0.2)
	padded := slices.Clone(wide)
	padded[formatAt+22] = 24
	for name, pair := range map[string][2][]byte{
		"piped":         {piped, clean},
		"trailing junk": {slices.Concat(clean, []byte("id3 \xff\xff")), clean},
		"format last":   {slices.Concat(clean[:formatAt], clean[samplesAt:], clean[formatAt:samplesAt]), clean},
		"24 bits in 32": {padded, wide},
		"tagged Ogg":    {slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x02ab"), ogg), ogg},
	} {
		if heard := hearFile(t, pair[0], 0); heard.peak() < 0.1 || !slices.Equal(heard, hearFile(t, pair[1], 0)) {
			t.Errorf("%s: it sounds different from a clean file", name)
		}
	}
}

func TestTonesRaisedOutOfHearingDoNotFoldBack(t *testing.T) {
	if peak := hearFile(t, plainWAV.tone(10000, 1), highestStep).between(0.05, 0.2).peak(); peak > 0.001 {
		t.Errorf("a peak of %g", peak)
	}
}

func TestWildSamplesStayOutOfTheMix(t *testing.T) {
	wild := []float64{math.NaN(), math.Inf(1), -1e30, 0.5}
	data := wavFile{wavFloat, 32, 1, 44100, false}.of(4000, func(i, _ int) float64 { return wild[i%4] })
	if peak := hearFile(t, data, 0).peak(); !(peak > 0 && peak <= 1) {
		t.Errorf("a peak of %g", peak)
	}
}

func TestRefusalsNameTheFileCauseAndFix(t *testing.T) {
	wav, ogg := plainWAV.tone(400, 0.1), oggFixture(t, "mono-8k")
	const opus = "OggS\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\x55\x17\x37\x91\x01\x08OpusHead"
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"cut short", []byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f")},
		{"cut short", []byte("\xff\xfb\x90\x00")},
		{"cut short", mp3Fixture(t, "stereo")[:1500]},
		{"below 16,000 Hz", mp3Fixture(t, "mono-8k")},
		{"Opus format", []byte(opus)},
		{"FLAC format", []byte("fLaC\x00")},
		{"MIDI format", []byte("MThd\x00")},
		{"AAC format", []byte("\x00\x00\x00\x20ftypM4A ")},
		{"not a WAV, Ogg", []byte("<html>")},
		{"no sound", nil},
		{"no sound", plainWAV.tone(400, 0)},
		{"cut short", wav[:len(wav)-100]},
		{"cut short", wav[:30]},
		{"cut short", ogg[:len(ogg)-100]},
		{"damaged", slices.Concat(ogg[:200], []byte("x"), ogg[200:])},
		{"damaged", wavFile{wavInteger, 16, 0, 44100, false}.tone(400, 0.1)},
		{"joined", slices.Concat(ogg, ogg)},
		{"ADPCM", wavFile{2, 8, 1, 44100, false}.tone(400, 0.1)},
		{"two channels", oggFixture(t, "six-channels")},
		{"two channels", wavFile{wavInteger, 16, 3, 44100, true}.tone(400, 0.1)},
		{"rate of 0 Hz", wavFile{wavInteger, 16, 1, 0, false}.tone(400, 1)},
		{"10 minutes", wavFile{wavInteger, 8, 1, 1000, false}.tone(100, 601)},
		{"64 MB", make([]byte, maxFileBytes+1)},
	} {
		clip, err := Decode("sounds/link.wav", c.data)
		problem, _ := errors.AsType[diag.Problem](err)
		if clip != nil || problem.File != "sounds/link.wav" || !strings.Contains(problem.Cause.String(), c.want) || problem.Fix.IsZero() {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestLongMusicIsNotUnpacked(t *testing.T) {
	data := wavFile{wavInteger, 8, 1, 1000, false}.tone(100, 600)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	playing, block := mustDecode(t, data).loop(), make(recording, blockFrames)
	for range 100 {
		playing.Add(block)
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(data)) || block.peak() == 0 {
		t.Errorf("%d bytes to play a file of %d, at a peak of %g", used, len(data), block.peak())
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(oggFixture(f, "mono-8k"))
	f.Add(wavFile{wavFloat, 32, 2, 384000, true}.tone(400, 0.00001))
	f.Add(wavFile{wavInteger, 24, 1, 1000, false}.tone(400, 0.02))
	f.Fuzz(func(t *testing.T, data []byte) {
		clip, err := Decode("sound", data)
		if err != nil {
			return
		}
		for _, playing := range []source{clip.loop(), clip.once(synth.Interval(highestStep))} {
			for range 8 {
				block := make(recording, blockFrames)
				playing.Add(block)
				if !(block.peak() < 4) {
					t.Fatalf("a peak of %g", block.peak())
				}
			}
		}
	})
}
