package audio

import (
	"math"
	"strings"
	"testing"

	"lianliankan/internal/game/audio/synth"
)

// faintestClick is -60 dB.
const faintestClick = 0.001

func TestEffectsAreCleanAndMatchedInLoudness(t *testing.T) {
	for _, effect := range Effects() {
		if effect == Music {
			continue
		}
		want := -21.0
		switch effect {
		case Select, Button:
			want = -26
		case Win:
			want = -19
		}
		for _, step := range []int{0, 2, highestStep} {
			heard := hear(effect, step, 2)
			t.Logf("%s %d: %.1f dB, peak %.2f, click %.5f", effect, step, heard.loudness(), heard.peak(), heard.click())
			if slack := 1.5 + 0.4*float64(step); math.Abs(heard.loudness()-want) > slack || heard.peak() > 0.5 {
				t.Errorf("%s at step %d: %.1f dB with a peak of %.2f, want %.0f dB", effect, step, heard.loudness(), heard.peak(), want)
			}
		}
		whole := hear(effect, 0, 11)
		whole.between(0, 4).save(t, string(effect))
		if whole.click() > faintestClick || whole.between(10, 11).peak() != 0 {
			t.Errorf("%s: a click of %g, and a peak of %g after 10 s", effect, whole.click(), whole.between(10, 11).peak())
		}
	}
}

// The pitch is that of the first note, before the room colours it.
func TestEachStepIsHigher(t *testing.T) {
	for _, effect := range []Effect{Link, Combo, Star} {
		previous := 0.0
		for step := range highestStep + 1 {
			pitch := hear(effect, step, 0.02).pitch(0)
			if pitch < previous*1.03 {
				t.Errorf("%s: step %d is at %.0f Hz, after %.0f Hz", effect, step, pitch, previous)
			}
			previous = pitch
		}
		if hear(effect, math.MaxInt, 0.02).pitch(0) != previous || hear(effect, -3, 0.02).pitch(0) != hear(effect, 0, 0.02).pitch(0) {
			t.Errorf("%s: a step out of range is not the nearest one in range", effect)
		}
	}
}

func TestScoreHasWholeBarsOfPentatonicNotes(t *testing.T) {
	for number, part := range piece {
		for _, tune := range []string{part.tune, part.reply} {
			bars := strings.Split(tune, "|")
			if tune != "" && len(bars) != len(strings.Fields(part.chords)) {
				t.Errorf("section %d has %d bars for the chords %s", number, len(bars), part.chords)
			}
			for _, bar := range bars {
				signs := strings.Fields(bar)
				if len(signs) != 8 && strings.Trim(bar, " .") != "" || strings.Trim(bar, "12356',. \t\n") != "" {
					t.Errorf("section %d has the bar %q", number, bar)
				}
			}
		}
	}
}

func TestMusicIsQuietAndLoopsWithoutASeam(t *testing.T) {
	_, length := compose()
	if length < 60 {
		t.Fatalf("the music lasts %.0f s", length)
	}
	heard := newSpeaker(0, 1).listen(length + 16)
	heard.save(t, "music")
	t.Logf("%.1f dB, loudest %.1f dB, peak %.2f, click %.5f", heard.level(), heard.loudness(), heard.peak(), heard.click())
	if level := heard.level(); level < -33 || level > -27 || heard.peak() > 0.25 || heard.click() > faintestClick {
		t.Errorf("%.1f dB, a peak of %.2f and a click of %g", level, heard.peak(), heard.click())
	}
	for second := 1.0; second < length+15; second++ {
		if level := heard.between(second, second+1).level(); level < -42 {
			t.Errorf("the music sinks to %.0f dB at %.0f s", level, second)
		}
	}
	// Once the last chord has died away, the second round is the first, to the sample.
	first, second := heard.between(12, 15), heard[int(math.Round((length+12)*synth.Rate)):]
	for i := range first {
		if math.Abs(float64(first[i][0]-second[i][0])) > 1e-3 {
			t.Fatalf("the rounds differ at frame %d", i)
		}
	}
}

func BenchmarkMix(b *testing.B) {
	ogg := mustDecode(b, oggFixture(b, "stereo-44k"))
	for _, c := range []struct {
		name  string
		music float64
		clips map[Effect]*Clip
		combo bool
	}{{name: "silence"}, {name: "music", music: 1}, {"ogg music", 1, map[Effect]*Clip{Music: ogg}, false}, {"music and 4 combos a second", 1, nil, true}} {
		b.Run(c.name, func(b *testing.B) {
			s, second := newSpeaker(1, c.music), make([]byte, synth.Rate*frameBytes)
			s.Replace(c.clips)
			for b.Loop() {
				for quarter := range 4 {
					if c.combo {
						s.Play(Combo, quarter)
					}
					for rest := second[:len(second)/4]; len(rest) > 0; {
						n, _ := s.mix.Read(rest)
						rest = rest[n:]
					}
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
