package audio

import (
	"bytes"
	"hash/maphash"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/audio/synth"
	"lianliankan/internal/i18n"
)

// maxFileBytes is the size of the largest sound file that Decode takes.
const maxFileBytes = 64 << 20

const (
	mostMinutes = 10
	lowestRate  = 1000
	highestRate = 384000
)

// Clip is a theme's sound. It stays in its file's encoding and is decoded as it
// plays, so long music starts at once and takes no more memory than its file.
type Clip struct {
	rate, channels, frames int
	// open starts a pass over the clip.
	open    func() sampleReader
	content uint64
}

// sampleReader gives the next run of interleaved samples, or none at the end.
// They are valid until the next call.
type sampleReader func() []float32

// refusal is why a file cannot be played.
type refusal struct{ cause, fix i18n.Message }

var contentSeed = maphash.MakeSeed()

// Decode reads a WAV, Ogg Vorbis or MP3 file, mono or stereo, of up to 10 minutes and 64 MB.
// The clip keeps data, which must not change afterwards. The error is a diag.Problem.
func Decode(file string, data []byte) (*Clip, error) {
	clip, refused := decodeAny(data)
	if refused == nil {
		refused = clip.checkLimits()
	}
	if refused != nil {
		return nil, diag.New(file, 0, refused.cause, refused.fix)
	}
	clip.content = maphash.Bytes(contentSeed, data)
	return clip, nil
}

// decodeAny goes by the content, since files are often renamed instead of converted.
func decodeAny(data []byte) (*Clip, *refusal) {
	if len(data) > maxFileBytes {
		return nil, &refusal{
			i18n.M("the sound is larger than the limit of %d MB", maxFileBytes>>20),
			i18n.M("shorten it, or export it as Ogg Vorbis"),
		}
	}
	data, tagged := withoutID3(data)
	has := func(offset int, signature string) bool {
		return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(signature))
	}
	switch {
	case has(0, "RIFF") && (has(8, "WAVE") || len(data) < 12):
		return decodeWAV(data)
	case has(0, "OggS"):
		return decodeOgg(data)
	case has(0, "fLaC"):
		return nil, unsupported("FLAC")
	case has(0, "MThd"):
		return nil, unsupported("MIDI")
	case has(0, "FORM"):
		return nil, unsupported("AIFF")
	case has(0, "\x30\x26\xb2\x75"):
		return nil, unsupported("WMA")
	case has(4, "ftyp"), has(0, "\xff\xf1"), has(0, "\xff\xf9"):
		return nil, unsupported("MP4/AAC")
	case tagged, mp3HeaderOf(data).length() > 0:
		return decodeMP3(data)
	case len(data) == 0:
		return nil, noSound()
	}
	return nil, toConvert(i18n.M("this is not a WAV, Ogg Vorbis or MP3 sound"))
}

// withoutID3 skips the tag that music players put in front of a file.
func withoutID3(data []byte) (rest []byte, tagged bool) {
	const headerBytes = 10
	if len(data) < headerBytes || !bytes.HasPrefix(data, []byte("ID3")) {
		return data, false
	}
	size := 0
	for _, b := range data[6:headerBytes] {
		size = size<<7 | int(b&0x7f)
	}
	return data[min(headerBytes+size, len(data)):], true
}

func (c *Clip) checkLimits() *refusal {
	switch {
	case c.channels > 2:
		return tooManyChannels()
	case c.rate < lowestRate || c.rate > highestRate:
		return &refusal{
			i18n.M("the sample rate of %d Hz is outside the limits of %d to %d Hz", c.rate, lowestRate, highestRate),
			i18n.M("export it at %d Hz", synth.Rate),
		}
	case c.frames == 0:
		return noSound()
	case c.frames > mostMinutes*60*c.rate:
		return &refusal{i18n.M("the sound is longer than the limit of %d minutes", mostMinutes), i18n.M("shorten it; music repeats by itself")}
	}
	return nil
}

// same reports whether two clips, either of which may be nil, came from equal files.
func (c *Clip) same(other *Clip) bool {
	return c == other || c != nil && other != nil && c.content == other.content
}

func toConvert(cause i18n.Message) *refusal {
	return &refusal{cause, i18n.M("convert it to Ogg Vorbis or 16-bit WAV in a sound editor such as Audacity")}
}

func toExportAgain(cause i18n.Message) *refusal {
	return &refusal{cause, i18n.M("copy or export the sound again")}
}

func unsupported(format string) *refusal {
	return toConvert(i18n.M("the sound is in the %s format, which the game cannot play", format))
}

func tooManyChannels() *refusal {
	return &refusal{i18n.M("the sound has more than two channels"), i18n.M("export it as mono or stereo")}
}

func truncated() *refusal { return toExportAgain(i18n.M("the sound file is cut short")) }
func damaged() *refusal   { return toExportAgain(i18n.M("the sound file is damaged")) }
func noSound() *refusal   { return toExportAgain(i18n.M("the file holds no sound")) }
