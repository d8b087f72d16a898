package vorbis

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// pack writes fields, each a value and its width in bits.
func pack(fields ...[2]int) (data []byte) {
	position := 0
	for _, field := range fields {
		for bit := range field[1] {
			if position%8 == 0 {
				data = append(data, 0)
			}
			data[position/8] |= byte(field[0]>>bit&1) << (position % 8)
			position++
		}
	}
	return data
}

func TestCodewordsAreTheLowestFreeOnes(t *testing.T) {
	var book codebook
	if !book.buildTree([]uint8{2, 4, 0, 4, 3, 2, 12, 3}) {
		t.Fatal("refused")
	}
	for want, word := range map[int]string{0: "00", 1: "0100", 3: "0101", 4: "011", 5: "10", 6: "110000000000", 7: "111"} {
		var fields [][2]int
		for _, bit := range word {
			fields = append(fields, [2]int{int(bit - '0'), 1})
		}
		r := &bitReader{data: pack(fields...)}
		if got := book.entry(r); got != want || r.position != len(word) {
			t.Errorf("%s is entry %d after %d bits, want %d", word, got, r.position, want)
		}
	}
	unassigned := &bitReader{data: []byte{0b1011, 0}}
	book.entry(unassigned)
	if !unassigned.overrun() {
		t.Error("a codeword of no entry was read")
	}
	if book.buildTree([]uint8{1, 1, 1}) {
		t.Error("three codewords of one bit were accepted")
	}
}

// oggenc writes neither residue 0 nor listed or cumulative vectors, so no fixture has them.
func TestResidueLayouts(t *testing.T) {
	const one = 788<<21 | 1
	var classes, values codebook
	allowance := codebookAllowance
	r := &bitReader{data: pack([][2]int{
		{0x564342, 24}, {1, 16}, {1, 24}, {0, 2}, {0, 5}, {0, 4},
		// Two entries of one bit, which add up to (1, 3) and (5, 11).
		{0x564342, 24}, {2, 16}, {2, 24}, {0, 2}, {0, 5}, {0, 5},
		{2, 4}, {one, 32}, {one, 32}, {3, 4}, {1, 1}, {0, 4}, {1, 4}, {4, 4}, {5, 4},
	}...)}
	if !classes.read(r, &allowance) || !values.read(r, &allowance) {
		t.Fatal("refused")
	}
	for kind, want := range [][]float32{
		{1, 5, 3, 11, 0, 0, 0, 0},
		{1, 3, 5, 11, 0, 0, 0, 0},
		{1, 5, 0, 0, 3, 11, 0, 0},
	} {
		s := residue{kind: kind, end: 4, partitionSize: 4, classBook: &classes, books: [][passes]*codebook{{&values}}}
		got := make([]float32, 8)
		s.decode(&bitReader{data: []byte{0b100}}, [][]float32{got[:4], got[4:]}, []bool{true, false}, &residueScratch{})
		if !slices.Equal(got, want) {
			t.Errorf("residue %d gives %v, want %v", kind, got, want)
		}
	}
}

func TestInverseTransformMatchesItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := 64; size <= 8192; size *= 2 {
		spectrum, block := make([]float32, size/2), make([]float32, size)
		for k := range spectrum {
			spectrum[k] = random.Float32() - 0.5
		}
		transformFor(size).inverse(block, slices.Clone(spectrum), make([]complex128, size/4))
		for n := 0; n < size; n += 1 + size/100 {
			want := 0.0
			for k, value := range spectrum {
				want += float64(value) * math.Cos(2*math.Pi/float64(size)*(float64(n+size/4)+0.5)*(float64(k)+0.5))
			}
			if math.Abs(float64(block[n])-want) > 1e-4 {
				t.Fatalf("size %d: sample %d is %g, want %g", size, n, block[n], want)
			}
		}
	}
}
