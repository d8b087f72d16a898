// Package vorbis decodes Ogg Vorbis I, all but floor 0, which only the encoder's
// first betas wrote. Whatever a file claims, the memory used is a few times its
// size plus a fixed allowance for the codebooks.
package vorbis

import (
	"bytes"
	"errors"
)

// The reasons for which Parse refuses a file.
var (
	ErrTruncated = errors.New("vorbis: the file is cut short")
	ErrDamaged   = errors.New("vorbis: the file is damaged")
	ErrChained   = errors.New("vorbis: several files are joined end to end")
	ErrFloor0    = errors.New("vorbis: floor 0 is not supported")
	ErrChannels  = errors.New("vorbis: more than 8 channels")
	ErrOpus      = errors.New("vorbis: the stream is Opus")
	ErrNotVorbis = errors.New("vorbis: the file has no Vorbis stream")
)

const (
	mostChannels  = 8
	headerPackets = 3
	// mostSkipped is all the frames that one page can hold. More would delay every start.
	mostSkipped = 255 * 4096
)

// Stream is a checked file. It never changes, so any number of decoders can share it.
type Stream struct {
	Rate, Channels int
	// Frames is exactly how many samples a Decoder gives for each channel.
	Frames int64

	blockSizes [2]int // short and long
	setup
	packets *packets
	skip    int64 // frames that are decoded before the sound starts
}

// Parse checks a whole file and reads its headers, without decoding any sound.
func Parse(data []byte) (*Stream, error) {
	all, err := readOgg(data)
	if err != nil {
		return nil, err
	}
	if all.count() < headerPackets {
		return nil, ErrDamaged
	}
	stream := &Stream{packets: all}
	if err := stream.readIdentification(header(all.at(0), 1)); err != nil {
		return nil, err
	}
	// The second header holds only comments.
	if err := stream.read(header(all.at(2), 5), stream.Channels); err != nil {
		return nil, err
	}
	stream.measure()
	if stream.skip > mostSkipped {
		return nil, ErrDamaged
	}
	return stream, nil
}

// header gives the body of a header packet, which is empty if it is of another kind.
func header(packet []byte, kind byte) *bitReader {
	body, found := bytes.CutPrefix(packet, append([]byte{kind}, "vorbis"...))
	if !found {
		return &bitReader{}
	}
	return &bitReader{data: body}
}

func (s *Stream) readIdentification(r *bitReader) error {
	version := r.read(32)
	s.Channels, s.Rate = r.read(8), r.read(32)
	r.skip(3 * 32) // bit rates
	s.blockSizes = [2]int{1 << r.read(4), 1 << r.read(4)}
	short, long := s.blockSizes[0], s.blockSizes[1]
	switch {
	case !r.flag() || version != 0 || s.Channels == 0 || s.Rate <= 0 || short < 64 || short > long || long > 8192:
		return ErrDamaged
	case s.Channels > mostChannels:
		return ErrChannels
	}
	return nil
}

// readMode starts an audio packet. It gives nil for one that is to be ignored.
func (s *Stream) readMode(r *bitReader) *mode {
	if r.flag() {
		return nil
	}
	number := r.read(bitsFor(len(s.modes) - 1))
	if number >= len(s.modes) {
		return nil
	}
	return &s.modes[number]
}

// measure counts the frames in the packets, and trims both ends as the pages' positions say.
func (s *Stream) measure() {
	var total, origin int64
	previous := 0
	for i := headerPackets; i < s.packets.count(); i++ {
		if mode := s.readMode(&bitReader{data: s.packets.at(i)}); mode != nil {
			size := s.blockSizes[mode.block]
			if previous > 0 {
				total += int64(previous+size) / 4
			}
			previous = size
		}
		if i+1 == s.packets.first.packets {
			origin = s.packets.first.position - total
		}
	}
	if end := s.packets.last.position; end >= 0 {
		total = min(total, end-origin)
	}
	s.skip = max(-origin, 0)
	s.Frames = max(total, s.skip) - s.skip
}
