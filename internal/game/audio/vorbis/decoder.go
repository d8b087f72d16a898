package vorbis

import "slices"

// Decoder makes one pass over a stream, a packet at a time.
type Decoder struct {
	stream   *Stream
	next     int   // packet
	position int64 // frames decoded so far, with those to be skipped
	previous int   // the size of the last block, or 0
	channels []channel

	block, out []float32
	work       []complex128
	scratch    residueScratch
}

type channel struct {
	outline  outline
	audible  bool // it has a floor in this packet
	wanted   bool // it, or a channel coupled to it, is audible
	spectrum []float32
	tail     []float32 // the second half of the last block, without its window
}

// NewDecoder starts at the beginning of the sound.
func (s *Stream) NewDecoder() *Decoder {
	long := s.blockSizes[1]
	d := &Decoder{
		stream: s, next: headerPackets, channels: make([]channel, s.Channels),
		block: make([]float32, long), out: make([]float32, long/2*s.Channels), work: make([]complex128, long/4),
	}
	for i := range d.channels {
		d.channels[i].spectrum, d.channels[i].tail = make([]float32, long/2), make([]float32, long/2)
	}
	return d
}

// Next gives the next run of interleaved samples, valid until the next call, or none
// at the end. It cannot fail: a packet that makes no sense is decoded as far as it does.
func (d *Decoder) Next() []float32 {
	s := d.stream
	for s.Frames > 0 && d.position-s.skip < s.Frames && d.next < s.packets.count() {
		start := d.position - s.skip
		count := int64(d.decodePacket(&bitReader{data: s.packets.at(d.next)}))
		d.next++
		d.position += count
		if from, to := max(-start, 0), min(s.Frames-start, count); from < to {
			return d.out[int(from)*s.Channels : int(to)*s.Channels]
		}
	}
	return nil
}

// decodePacket fills d.out, and gives the number of frames.
func (d *Decoder) decodePacket(r *bitReader) int {
	mode := d.stream.readMode(r)
	if mode == nil {
		return 0
	}
	// A long block names its neighbours' sizes, but overlap goes by the real ones.
	r.skip(2 * mode.block)
	size := d.stream.blockSizes[mode.block]
	d.decodeSpectra(r, mode.mapping, size/2)
	block := d.block[:size]
	for i := range d.channels {
		transformFor(size).inverse(block, d.channels[i].spectrum, d.work)
		if d.previous > 0 {
			d.overlap(i, block)
		}
		copy(d.channels[i].tail, block[size/2:])
	}
	previous := d.previous
	d.previous = size
	if previous == 0 {
		return 0
	}
	return (previous + size) / 4
}

func (d *Decoder) decodeSpectra(r *bitReader, m *mapping, length int) {
	for i := range d.channels {
		c := &d.channels[i]
		c.spectrum = c.spectrum[:length]
		clear(c.spectrum)
		c.audible = m.submaps[m.submapOf[i]].floor.decode(r, &c.outline)
		c.wanted = c.audible
	}
	for _, pair := range m.couplings {
		if a, b := &d.channels[pair.magnitude], &d.channels[pair.angle]; a.wanted || b.wanted {
			a.wanted, b.wanted = true, true
		}
	}
	for number, submap := range m.submaps {
		spectra, wanted := make([][]float32, 0, mostChannels), make([]bool, 0, mostChannels)
		for i := range d.channels {
			if m.submapOf[i] == number {
				spectra, wanted = append(spectra, d.channels[i].spectrum), append(wanted, d.channels[i].wanted)
			}
		}
		submap.residue.decode(r, spectra, wanted, &d.scratch)
	}
	for _, pair := range slices.Backward(m.couplings) {
		uncouple(d.channels[pair.magnitude].spectrum, d.channels[pair.angle].spectrum)
	}
	for i := range d.channels {
		if c := &d.channels[i]; c.audible {
			m.submaps[m.submapOf[i]].floor.apply(&c.outline, c.spectrum)
		} else {
			clear(c.spectrum)
		}
	}
}

// uncouple turns the larger of two values, and their difference, back into the two.
func uncouple(magnitudes, angles []float32) {
	for i, magnitude := range magnitudes {
		angle := angles[i]
		difference := angle
		if magnitude <= 0 {
			difference = -angle
		}
		if angle > 0 {
			angles[i] = magnitude - difference
		} else {
			magnitudes[i], angles[i] = magnitude+difference, magnitude
		}
	}
}

// overlap writes one channel's frames from the middle of the last block to the middle
// of this one. The two cross-fade over half of the shorter.
func (d *Decoder) overlap(number int, block []float32) {
	slope := transformFor(min(d.previous, len(block))).slope
	width := len(slope)
	tail, head := d.channels[number].tail, block[len(block)/4-width/2:len(block)/2]
	before, stride := d.previous/4-width/2, len(d.channels)
	for i, sample := range tail[:before] {
		d.out[i*stride+number] = sample
	}
	for i, sample := range head {
		if i < width {
			sample = sample*slope[i] + tail[before+i]*slope[width-1-i]
		}
		d.out[(before+i)*stride+number] = sample
	}
}
