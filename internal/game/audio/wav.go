package audio

import (
	"encoding/binary"
	"math"

	"lianliankan/internal/i18n"
)

// The encodings that a WAV file's format chunk can name.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavMP3        = 0x55
	wavExtensible = 0xfffe
)

var little = binary.LittleEndian

func decodeWAV(data []byte) (*Clip, *refusal) {
	format, samples, complete := wavChunks(data)
	if !complete {
		return nil, truncated()
	}
	if len(format) < 16 {
		return nil, damaged()
	}
	encoding, channels := little.Uint16(format), int(little.Uint16(format[2:]))
	rate, width := int(little.Uint32(format[4:])), (int(little.Uint16(format[14:]))+7)/8
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = little.Uint16(format[24:])
	}
	switch {
	case encoding == wavMP3:
		return decodeMP3(samples)
	case encoding != wavInteger && encoding != wavFloat:
		return nil, toConvert(i18n.M("the WAV file is compressed (ADPCM, A-law or the like)"))
	case channels == 0:
		return nil, damaged()
	}
	// Some programs pad 24-bit samples to four bytes, and only the frame's size tells.
	if encoding == wavInteger && width == 3 && int(little.Uint16(format[12:])) == 4*channels {
		width = 4
	}
	convert := wavSample(encoding, width)
	if convert == nil {
		return nil, damaged()
	}
	frames := len(samples) / (width * channels)
	open := func() sampleReader {
		rest, run := samples[:frames*width*channels], make([]float32, 1024*channels)
		return func() []float32 {
			count := min(len(run), len(rest)/width)
			for i := range count {
				run[i] = convert(rest[i*width:])
			}
			rest = rest[count*width:]
			return run[:count]
		}
	}
	return &Clip{rate: rate, channels: channels, frames: frames, open: open}, nil
}

// wavChunks finds the format and the samples, in either order, among any other chunks.
func wavChunks(data []byte) (format, samples []byte, complete bool) {
	// A program that writes to a pipe cannot go back to fill in a size, and leaves a huge one.
	const unknownSize = 0x7ff00000
	rest := data[min(12, len(data)):]
	for format == nil || samples == nil {
		if len(rest) < 8 {
			return nil, nil, false
		}
		name, size, body := string(rest[:4]), int64(little.Uint32(rest[4:])), rest[8:]
		if name == "data" && size >= unknownSize {
			size = int64(len(body))
		}
		if size > int64(len(body)) {
			return nil, nil, false
		}
		switch name {
		case "fmt ":
			format = body[:size]
		case "data":
			samples = body[:size]
		}
		rest = body[min(size+size%2, int64(len(body))):]
	}
	return format, samples, true
}

// wavSample gives the function that reads one sample of so many bytes, or nil.
func wavSample(encoding uint16, width int) func([]byte) float32 {
	switch {
	case encoding == wavFloat && width == 4:
		return func(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) }
	case encoding == wavFloat && width == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) }
	case encoding == wavFloat:
		return nil
	case width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case width == 2:
		return func(b []byte) float32 { return float32(int16(little.Uint16(b))) / (1 << 15) }
	case width == 3:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(little.Uint16(b))) / (1 << 23) }
	case width == 4:
		return func(b []byte) float32 { return float32(int32(little.Uint32(b))) / (1 << 31) }
	}
	return nil
}
