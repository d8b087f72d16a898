package vorbis

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fixture(t testing.TB, name string) []byte { return readFile(t, "testdata/"+name+".ogg") }

func decodeAll(t testing.TB, data []byte) (*Stream, []float32) {
	t.Helper()
	stream, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	var samples []float32
	decoder := stream.NewDecoder()
	for run := decoder.Next(); len(run) > 0; run = decoder.Next() {
		samples = append(samples, run...)
	}
	return stream, samples
}

// Set VORBIS_FIXTURES to check another folder of x.ogg, each with `oggdec -R` of it as x.pcm.
func TestMatchesOggdec(t *testing.T) {
	folder := os.Getenv("VORBIS_FIXTURES")
	if folder == "" {
		folder = "testdata"
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.ogg"))
	if len(paths) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			stream, got := decodeAll(t, readFile(t, path))
			want := readFile(t, strings.TrimSuffix(path, ".ogg")+".pcm")
			if len(got) != len(want)/2 || len(got) != int(stream.Frames)*stream.Channels {
				t.Fatalf("%d samples in %d frames, want %d", len(got), stream.Frames, len(want)/2)
			}
			for i, sample := range got {
				reference := float64(int16(binary.LittleEndian.Uint16(want[2*i:])))
				// The reference is rounded to 16 bits, which accounts for half a step.
				if scaled := min(max(float64(sample)*32768, -32768), 32767); !(math.Abs(scaled-reference) < 0.6) {
					t.Fatalf("sample %d is %.2f, want %.0f", i, scaled, reference)
				}
			}
		})
	}
}

func TestFixturesReachBothBlockSizesAndCoupling(t *testing.T) {
	stream, _ := decodeAll(t, fixture(t, "stereo-44k"))
	var blocks [2]int
	for i := headerPackets; i < stream.packets.count(); i++ {
		blocks[stream.readMode(&bitReader{data: stream.packets.at(i)}).block]++
	}
	mono, _ := decodeAll(t, fixture(t, "mono-8k"))
	if min(blocks[0], blocks[1]) < 2 || len(stream.mappings[0].couplings) == 0 || stream.residues[0].kind != 2 || mono.residues[0].kind != 1 {
		t.Errorf("blocks %v, couplings %v, residues %d and %d", blocks, stream.mappings[0].couplings, stream.residues[0].kind, mono.residues[0].kind)
	}
}

// writePage wraps whole packets, of under 64 KB together, in one page.
func writePage(flags byte, serial, sequence uint32, position int64, packets ...[]byte) []byte {
	page := binary.LittleEndian.AppendUint64([]byte{'O', 'g', 'g', 'S', 0, flags}, uint64(position))
	page = binary.LittleEndian.AppendUint32(page, serial)
	page = append(binary.LittleEndian.AppendUint32(page, sequence), 0, 0, 0, 0, 0)
	for _, packet := range packets {
		page = append(append(page, bytes.Repeat([]byte{255}, len(packet)/255)...), byte(len(packet)%255))
	}
	page[pageHeaderBytes-1] = byte(len(page) - pageHeaderBytes)
	page = append(page, slices.Concat(packets...)...)
	binary.LittleEndian.PutUint32(page[checksumOffset:], checksum(page))
	return page
}

func packetsOf(t testing.TB, name string) (all [][]byte) {
	stream, _ := decodeAll(t, fixture(t, name))
	for i := range stream.packets.count() {
		all = append(all, stream.packets.at(i))
	}
	return all
}

func headerPages(identification, setup []byte) []byte {
	return append(writePage(firstPage, 1, 0, 0, identification), writePage(0, 1, 1, 0, []byte("\x03vorbis"), setup)...)
}

func TestPagePositionsTrimBothEnds(t *testing.T) {
	stream, whole := decodeAll(t, fixture(t, "mono-8k"))
	all := packetsOf(t, "mono-8k")
	firstPageFrames := int64(2 * stream.blockSizes[0] / 2) // three packets of one size
	for _, origin := range []int64{-300, 0, 90000} {
		_, got := decodeAll(t, slices.Concat(
			writePage(firstPage, 7, 0, 0, []byte("fishead\x00")),
			headerPages(all[0], all[2]),
			writePage(0, 1, 2, origin+firstPageFrames, all[3:6]...),
			writePage(lastPage, 7, 1, 0, []byte("another stream")),
			writePage(lastPage, 1, 3, origin+3000, all[6:]...),
			[]byte("TAG and other trailing bytes"),
		))
		if want := whole[max(-origin, 0):3000]; !slices.Equal(got, want) {
			t.Errorf("from %d: %d samples, want %d equal ones", origin, len(got), len(want))
		}
	}
}

func TestRefusals(t *testing.T) {
	good, all := fixture(t, "mono-8k"), packetsOf(t, "mono-8k")
	with := func(data []byte, offset int, value byte) []byte {
		data = slices.Clone(data)
		data[offset] = value
		return data
	}
	file := func(identification, setup []byte) []byte {
		return append(headerPages(identification, setup), writePage(lastPage, 1, 2, 100, all[3:]...)...)
	}
	setup := func(fields ...[2]int) []byte { return append([]byte("\x05vorbis"), pack(fields...)...) }
	lull := slices.Repeat([][]byte{{0}}, 255)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"flipped byte": {with(good, len(good)-9, ^good[len(good)-9]), ErrDamaged},
		"lost page":    {append(headerPages(all[0], all[2]), writePage(lastPage, 1, 3, 100, all[3:]...)...), ErrDamaged},
		"late start":   {slices.Concat(headerPages(with(all[0], 28, 0xdd), all[2]), writePage(0, 1, 2, -1, lull...), writePage(0, 1, 3, 0, lull...), writePage(lastPage, 1, 4, 0)), ErrDamaged},
		"chain":        {slices.Concat(good, good), ErrChained},
		"opus":         {writePage(firstPage, 1, 0, 0, []byte("OpusHead")), ErrOpus},
		"flac":         {append(writePage(firstPage, 1, 0, 0, []byte("\x7fFLAC")), writePage(0, 1, 1, 0)...), ErrNotVorbis},
		"255 channels": {file(with(all[0], 11, 255), all[2]), ErrChannels},
		"huge blocks":  {file(with(all[0], 28, 0xff), all[2]), ErrDamaged},
		"half a setup": {file(all[0], all[2][:len(all[2])/2]), ErrDamaged},
		"many entries": {file(all[0], setup([][2]int{{0, 8}, {0x564342, 24}, {1, 16}, {1<<24 - 1, 24}, {1, 1}, {23, 5}, {1<<24 - 1, 24}}...)), ErrDamaged},
		"long vectors": {file(all[0], setup([][2]int{{0, 8}, {0x564342, 24}, {65535, 16}, {4096, 24}, {1, 1}, {11, 5}, {4096, 13}, {1, 4}}...)), ErrDamaged},
		"floor 0":      {file(all[0], setup([][2]int{{0, 8}, {0x564342, 24}, {1, 16}, {1, 24}, {0, 7}, {0, 4}, {0, 22}, {0, 6}, {0, 16}}...)), ErrFloor0},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse(c.data)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, c.want) || used > 4<<20 {
			t.Errorf("%s: %v after %d bytes, want %v", name, err, used, c.want)
		}
	}
	for length := range good {
		if _, err := Parse(good[:length]); !errors.Is(err, ErrTruncated) {
			t.Fatalf("the first %d bytes: %v", length, err)
		}
	}
}

// FuzzPackets changes packets and not pages, whose checksums would refuse nearly every change.
func FuzzPackets(f *testing.F) {
	for _, name := range []string{"mono-8k", "stereo-44k", "six-channels"} {
		all := packetsOf(f, name)
		f.Add(all[0], all[2], all[4], all[len(all)-1], int64(0), int64(5000))
	}
	f.Fuzz(func(t *testing.T, identification, setup, one, two []byte, first, last int64) {
		data := slices.Concat(headerPages(identification, setup), writePage(0, 1, 2, first, one, two), writePage(lastPage, 1, 3, last, two, one))
		if _, err := Parse(data); err != nil {
			return
		}
		if stream, samples := decodeAll(t, data); int64(len(samples)) != stream.Frames*int64(stream.Channels) {
			t.Errorf("%d samples for %d frames of %d channels", len(samples), stream.Frames, stream.Channels)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	stream, _ := decodeAll(b, fixture(b, "stereo-44k"))
	for b.Loop() {
		for decoder := stream.NewDecoder(); len(decoder.Next()) > 0; {
			continue
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)*float64(stream.Rate)/float64(stream.Frames), "%core")
}
