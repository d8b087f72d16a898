package audio

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/hajimehoshi/go-mp3"

	"lianliankan/internal/i18n"
)

// mp3Header is the first four bytes of a frame.
type mp3Header uint32

const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3
)

func (h mp3Header) version() int { return int(h >> 19 & 3) }

func (h mp3Header) rate() int {
	return [4]int{44100, 48000, 32000}[h>>10&3] / [4]int{mpeg25: 4, 1: 1, mpeg2: 2, mpeg1: 1}[h.version()]
}

func (h mp3Header) samples() int {
	if h.version() == mpeg1 {
		return 1152
	}
	return 576
}

// length is the frame's size in bytes, or 0 if this is no header of Layer III.
func (h mp3Header) length() int {
	const layer3 = 1
	kilobits := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[h>>12&15]
	if h.version() == mpeg1 {
		kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[h>>12&15]
	}
	if h>>21 != 0x7ff || h.version() == 1 || h>>17&3 != layer3 || kilobits == 0 || h.rate() == 0 {
		return 0
	}
	return h.samples()*125*kilobits/h.rate() + int(h>>9&1)
}

func mp3HeaderOf(data []byte) mp3Header {
	if len(data) < 4 {
		return 0
	}
	return mp3Header(binary.BigEndian.Uint32(data))
}

// mp3Frames finds the frames among tags and padding, which the library would take for damage.
func mp3Frames(data []byte) (frames [][]byte) {
	inStep := false
	for len(data) >= 4 {
		header := mp3HeaderOf(data)
		length := header.length()
		whole := length > 0 && length <= len(data) && (frames == nil || header.rate() == mp3HeaderOf(frames[0]).rate())
		// A tag's bytes may look like one header, but hardly like two in a row.
		inStep = whole && (inStep || mp3HeaderOf(data[length:]).length() > 0)
		if !inStep {
			data = data[1:]
			continue
		}
		frames, data = append(frames, data[:length]), data[length:]
	}
	return frames
}

// mp3Summary is what an encoder says of a file, in a silent first frame.
type mp3Summary struct {
	frames         int
	delay, padding int // the samples that it added at each end
}

func readMP3Summary(frame []byte) (summary mp3Summary, found bool) {
	head := frame[:min(len(frame), 42)]
	at := max(bytes.Index(head, []byte("Xing")), bytes.Index(head, []byte("Info")))
	if at < 0 || len(frame) < at+12 {
		return summary, false
	}
	const allFields, gapsAt = 15, 141
	fields := frame[at+7]
	if fields&1 != 0 {
		summary.frames = int(binary.BigEndian.Uint32(frame[at+8:]))
	}
	if gaps := frame[min(at+gapsAt, len(frame)):]; fields == allFields && len(gaps) >= 3 {
		summary.delay, summary.padding = int(gaps[0])<<4|int(gaps[1])>>4, int(gaps[1]&15)<<8|int(gaps[2])
	}
	return summary, true
}

// decodeMP3 leaves out the encoder's silence, so that a click is prompt and music loops without a gap.
func decodeMP3(data []byte) (*Clip, *refusal) {
	const decoderDelay = 529
	frames := mp3Frames(data)
	if len(frames) == 0 {
		return nil, truncated()
	}
	header := mp3HeaderOf(frames[0])
	if header.version() == mpeg25 {
		return nil, toConvert(i18n.M("the MP3 file has a sample rate below 16,000 Hz"))
	}
	summary, summarized := readMP3Summary(frames[0])
	if summarized {
		frames = frames[1:]
	}
	if len(frames) < summary.frames-1 {
		return nil, truncated()
	}
	skip := summary.delay + decoderDelay
	length := max(len(frames)*header.samples()-summary.delay-max(summary.padding, decoderDelay), 0)
	clip := &Clip{rate: header.rate(), channels: 2, frames: length, open: func() sampleReader { return readMP3(frames, skip, length) }}
	if length > 0 && len(clip.open()()) == 0 {
		return nil, damaged()
	}
	return clip, nil
}

// readMP3 gives length pairs of samples from skip on, and ends early at damage.
func readMP3(frames [][]byte, skip, length int) sampleReader {
	const pairBytes = 4
	var decoded io.Reader
	raw, run := make([]byte, 1024*pairBytes), make([]float32, 2*1024)
	return func() (samples []float32) {
		defer func() {
			if recover() != nil { // the library indexes its tables with a damaged frame's bits
				decoded, samples = bytes.NewReader(nil), nil
			}
		}()
		if decoded == nil {
			decoder, err := mp3.NewDecoder(&frameReader{frames: frames})
			if err != nil {
				return nil
			}
			_, _ = io.CopyN(io.Discard, decoder, int64(skip)*pairBytes) // a failure shows again below
			decoded = io.LimitReader(decoder, int64(length)*pairBytes)
		}
		count, _ := io.ReadFull(decoded, raw)
		for i := range count / 2 {
			run[i] = float32(int16(little.Uint16(raw[2*i:]))) / (1 << 15)
		}
		return run[:count/pairBytes*2]
	}
}

// frameReader reads frames end to end.
type frameReader struct {
	rest   []byte
	frames [][]byte
}

func (r *frameReader) Read(into []byte) (int, error) {
	if len(r.rest) == 0 {
		if len(r.frames) == 0 {
			return 0, io.EOF
		}
		r.rest, r.frames = r.frames[0], r.frames[1:]
	}
	count := copy(into, r.rest)
	r.rest = r.rest[count:]
	return count, nil
}
