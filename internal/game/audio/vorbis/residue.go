package vorbis

import "slices"

// residue codes the detail of spectra in partitions, each refined in up to eight passes.
// Type 0 spreads a vector across its partition, type 1 lays vectors end to end, and
// type 2 is type 1 on all channels woven into one.
type residue struct {
	kind          int
	begin, end    int
	partitionSize int
	classBook     *codebook
	books         [][passes]*codebook // by class
}

const passes = 8

// residueScratch is working memory that is kept from one packet to the next.
type residueScratch struct {
	classes []uint8
	woven   []float32
}

func (s *residue) read(r *bitReader, books []codebook) bool {
	s.kind = r.read(16)
	s.begin, s.end, s.partitionSize = r.read(24), r.read(24), r.read(24)+1
	s.books = make([][passes]*codebook, r.read(6)+1)
	s.classBook = pick(r, 8, books)
	passesUsed := make([]int, len(s.books))
	for class := range passesUsed {
		passesUsed[class] = r.read(3)
		if r.flag() {
			passesUsed[class] |= r.read(5) << 3
		}
	}
	for class, used := range passesUsed {
		for pass := range passes {
			if used>>pass&1 == 0 {
				continue
			}
			book := pick(r, 8, books)
			if book == nil || book.vectors == nil {
				return false
			}
			s.books[class][pass] = book
		}
	}
	return !r.overrun() && s.kind <= 2 && s.classBook.dimensions > 0
}

// decode fills cleared spectra, of which only the wanted ones are in the packet.
func (s *residue) decode(r *bitReader, spectra [][]float32, wanted []bool, scratch *residueScratch) {
	if !slices.Contains(wanted, true) {
		return
	}
	if s.kind != 2 {
		coded := make([][]float32, 0, mostChannels)
		for channel, spectrum := range spectra {
			if wanted[channel] {
				coded = append(coded, spectrum)
			}
		}
		s.decodePartitions(r, coded, scratch)
		return
	}
	scratch.woven = append(scratch.woven[:0], make([]float32, len(spectra)*len(spectra[0]))...)
	s.decodePartitions(r, [][]float32{scratch.woven}, scratch)
	for channel, spectrum := range spectra {
		for i := range spectrum {
			spectrum[i] = scratch.woven[i*len(spectra)+channel]
		}
	}
}

// decodePartitions stops quietly at the end of the packet, which an encoder may cut short.
func (s *residue) decodePartitions(r *bitReader, spectra [][]float32, scratch *residueScratch) {
	count := max(min(s.end, len(spectra[0]))-s.begin, 0) / s.partitionSize
	scratch.classes = append(scratch.classes[:0], make([]uint8, count*len(spectra))...)
	group := s.classBook.dimensions
	for pass := range passes {
		for partition := range count {
			if pass == 0 && partition%group == 0 {
				for channel := range spectra {
					s.readClasses(r, scratch.classes[channel*count:][partition:count])
				}
			}
			if r.overrun() {
				return
			}
			for channel, spectrum := range spectra {
				if book := s.books[scratch.classes[channel*count+partition]][pass]; book != nil {
					s.addPartition(r, book, spectrum[s.begin+partition*s.partitionSize:][:s.partitionSize])
				}
			}
		}
	}
}

// readClasses reads one codeword, whose digits are the classes of the next partitions.
func (s *residue) readClasses(r *bitReader, classes []uint8) {
	digits := s.classBook.entry(r)
	for i := s.classBook.dimensions - 1; i >= 0 && digits > 0 && len(s.books) > 1; i-- {
		if i < len(classes) {
			classes[i] = uint8(digits % len(s.books))
		}
		digits /= len(s.books)
	}
}

func (s *residue) addPartition(r *bitReader, book *codebook, partition []float32) {
	if s.kind == 0 {
		stride := len(partition) / book.dimensions
		for start := range stride {
			for i, value := range book.vector(r) {
				partition[start+i*stride] += value
			}
		}
		return
	}
	for start := 0; start < len(partition); start += book.dimensions {
		vector := book.vector(r)
		for i, value := range vector[:min(len(vector), len(partition)-start)] {
			partition[start+i] += value
		}
	}
}
