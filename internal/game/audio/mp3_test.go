package audio

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func mp3Fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".mp3")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestMP3StartsAtOnceAndEndsOnTime(t *testing.T) {
	stereo := mp3Fixture(t, "stereo")
	withJunk := slices.Concat(stereo, []byte("APETAGEX\xff\xfb\x90\x00 cover art"))
	for name, data := range map[string][]byte{"stereo": stereo, "with a tag after it": withJunk} {
		heard := hearFile(t, data, 0)
		if tone := heard.between(0.05, 0.15); !near(tone.pitch(0), 400, 0.01) || !near(tone.pitch(1), 600, 0.01) {
			t.Errorf("%s: %.0f Hz and %.0f Hz", name, tone.pitch(0), tone.pitch(1))
		}
		if heard.between(0, 0.01).peak() < 0.2 || heard.between(0.19, 0.2).peak() < 0.2 || heard.between(0.21, 0.3).peak() != 0 {
			t.Errorf("%s has the encoder's silence", name)
		}
	}
	if clip := mustDecode(t, mp3Fixture(t, "mono-22k")); clip.rate != 22050 || !near(float64(clip.frames), 4410, 0.01) {
		t.Errorf("mono: %d frames at %d Hz", clip.frames, clip.rate)
	}
}

func TestDamagedMP3NeverPlaysBeyondItsLength(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		data := mp3Fixture(t, "stereo")
		for range 30 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		clip, err := Decode("a.mp3", data)
		if err != nil {
			continue
		}
		read, total := clip.open(), 0
		for run := read(); len(run) > 0; run = read() {
			total += len(run)
		}
		if total > 2*clip.frames {
			t.Fatalf("%d samples of %d", total, 2*clip.frames)
		}
	}
}
