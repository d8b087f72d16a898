package vorbis

import (
	"bytes"
	"encoding/binary"
	"sync"
)

// packets are those of one logical stream, laid end to end.
type packets struct {
	data []byte
	ends []uint32
	// first is the first page to finish a packet of sound, unless that is the last page.
	first, last milestone
}

// milestone is a page's claim that so many packets decode to this position.
type milestone struct {
	packets  int
	position int64
}

func (p *packets) count() int { return len(p.ends) }

func (p *packets) at(i int) []byte {
	if i == 0 {
		return p.data[:p.ends[0]]
	}
	return p.data[p.ends[i-1]:p.ends[i]]
}

const (
	pageHeaderBytes = 27
	checksumOffset  = 22

	firstPage = 2
	lastPage  = 4
)

type page struct {
	flags            byte
	position         int64
	serial, sequence uint32
	lacing, body     []byte
}

// readOgg gathers the first Vorbis stream, and passes over others that are woven into it.
func readOgg(data []byte) (*packets, error) {
	current, rest, err := findVorbis(data)
	if err != nil {
		return nil, err
	}
	all := &packets{data: make([]byte, 0, len(data))}
	for {
		all.add(current)
		if current.flags&lastPage != 0 {
			break
		}
		previous := current
		for first := true; first || current.serial != previous.serial; first = false {
			current, rest, err = readPage(rest)
			if err != nil {
				return nil, err
			}
		}
		if current.sequence != previous.sequence+1 {
			return nil, ErrDamaged
		}
	}
	if next, _, err := readPage(rest); err == nil && next.flags&firstPage != 0 {
		return nil, ErrChained
	}
	return all, nil
}

func findVorbis(data []byte) (page, []byte, error) {
	for {
		first, rest, err := readPage(data)
		switch {
		case err != nil:
			return page{}, nil, err
		case first.flags&firstPage == 0:
			return page{}, nil, ErrNotVorbis
		case bytes.HasPrefix(first.body, []byte("OpusHead")):
			return page{}, nil, ErrOpus
		case bytes.HasPrefix(first.body, []byte("\x01vorbis")):
			return first, rest, nil
		}
		data = rest
	}
}

func (p *packets) add(from page) {
	end := uint32(len(p.data))
	p.data = append(p.data, from.body...)
	for _, size := range from.lacing {
		end += uint32(size)
		// A full segment means that the packet goes on. An empty packet holds nothing.
		if size < 255 && (p.count() == 0 || end > p.ends[p.count()-1]) {
			p.ends = append(p.ends, end)
		}
	}
	p.last = milestone{p.count(), from.position}
	if p.first.packets == 0 && p.count() > headerPackets && from.position >= 0 && from.flags&lastPage == 0 {
		p.first = p.last
	}
}

func readPage(data []byte) (page, []byte, error) {
	const signature = "OggS\x00"
	if known := min(len(data), len(signature)); string(data[:known]) != signature[:known] {
		return page{}, nil, ErrDamaged
	}
	if len(data) < pageHeaderBytes {
		return page{}, nil, ErrTruncated
	}
	bodyStart := pageHeaderBytes + int(data[pageHeaderBytes-1])
	if len(data) < bodyStart {
		return page{}, nil, ErrTruncated
	}
	lacing, end := data[pageHeaderBytes:bodyStart], bodyStart
	for _, size := range lacing {
		end += int(size)
	}
	if len(data) < end {
		return page{}, nil, ErrTruncated
	}
	if checksum(data[:end]) != binary.LittleEndian.Uint32(data[checksumOffset:]) {
		return page{}, nil, ErrDamaged
	}
	return page{
		flags:    data[5],
		position: int64(binary.LittleEndian.Uint64(data[6:])),
		serial:   binary.LittleEndian.Uint32(data[14:]),
		sequence: binary.LittleEndian.Uint32(data[18:]),
		lacing:   lacing,
		body:     data[bodyStart:end],
	}, data[end:], nil
}

// Ogg's CRC takes the high bit first, which hash/crc32 cannot do.
var checksumTable = sync.OnceValue(func() *[256]uint32 {
	var table [256]uint32
	for i := range table {
		remainder := uint32(i) << 24
		for range 8 {
			remainder = remainder<<1 ^ (remainder>>31)*0x04c11db7
		}
		table[i] = remainder
	}
	return &table
})

// checksum is that of a whole page, with its own field taken as zero.
func checksum(whole []byte) uint32 {
	table, sum := checksumTable(), uint32(0)
	for _, part := range [][]byte{whole[:checksumOffset], {0, 0, 0, 0}, whole[checksumOffset+4:]} {
		for _, b := range part {
			sum = sum<<8 ^ table[byte(sum>>24)^b]
		}
	}
	return sum
}
