package vorbis

// codebookAllowance is the memory for a stream's codebooks, in float32s: 16 MB.
const codebookAllowance = 4 << 20

// setup is the third header: how the audio packets are coded.
type setup struct {
	books    []codebook
	floors   []floor
	residues []residue
	mappings []mapping
	modes    []mode
}

type mode struct {
	block   int // 0 for short, 1 for long
	mapping *mapping
}

// mapping says which floor and residue each channel uses, and which channels are coupled.
type mapping struct {
	couplings []coupling
	submapOf  []int // by channel
	submaps   []submap
}

type coupling struct{ magnitude, angle int }

type submap struct {
	floor   *floor
	residue *residue
}

// pick reads a number of so many bits and gives that item. If there is none it gives
// nil and abandons the packet, so that the header is refused.
func pick[T any](r *bitReader, width int, items []T) *T {
	return itemAt(r, r.read(width), items)
}

func itemAt[T any](r *bitReader, index int, items []T) *T {
	if index >= len(items) {
		r.abandon()
		return nil
	}
	return &items[index]
}

func (s *setup) read(r *bitReader, channels int) error {
	allowance := codebookAllowance
	s.books = make([]codebook, r.read(8)+1)
	for i := range s.books {
		if !s.books[i].read(r, &allowance) {
			return ErrDamaged
		}
	}
	r.skip(16 * (r.read(6) + 1)) // placeholders for time-domain transforms
	s.floors = make([]floor, r.read(6)+1)
	for i := range s.floors {
		kind := r.read(16)
		if kind == 0 && !r.overrun() {
			return ErrFloor0
		}
		if kind != 1 || !s.floors[i].read(r, s.books) {
			return ErrDamaged
		}
	}
	s.residues = make([]residue, r.read(6)+1)
	for i := range s.residues {
		if !s.residues[i].read(r, s.books) {
			return ErrDamaged
		}
	}
	s.mappings = make([]mapping, r.read(6)+1)
	for i := range s.mappings {
		if !s.mappings[i].read(r, s, channels) {
			return ErrDamaged
		}
	}
	s.modes = make([]mode, r.read(6)+1)
	for i := range s.modes {
		s.modes[i].block = r.read(1)
		if windowAndTransform := r.read(32); windowAndTransform != 0 {
			return ErrDamaged
		}
		s.modes[i].mapping = pick(r, 8, s.mappings)
	}
	if framed := r.flag(); !framed {
		return ErrDamaged
	}
	return nil
}

func (m *mapping) read(r *bitReader, s *setup, channels int) bool {
	if kind := r.read(16); kind != 0 {
		return false
	}
	m.submaps = make([]submap, 1)
	if r.flag() {
		m.submaps = make([]submap, r.read(4)+1)
	}
	if r.flag() {
		for range r.read(8) + 1 {
			pair := coupling{r.read(bitsFor(channels - 1)), r.read(bitsFor(channels - 1))}
			if pair.magnitude == pair.angle || max(pair.magnitude, pair.angle) >= channels {
				return false
			}
			m.couplings = append(m.couplings, pair)
		}
	}
	if reserved := r.read(2); reserved != 0 {
		return false
	}
	m.submapOf = make([]int, channels)
	if len(m.submaps) > 1 {
		for channel := range m.submapOf {
			m.submapOf[channel] = r.read(4)
			if m.submapOf[channel] >= len(m.submaps) {
				return false
			}
		}
	}
	for i := range m.submaps {
		r.skip(8) // an unused time configuration
		m.submaps[i] = submap{pick(r, 8, s.floors), pick(r, 8, s.residues)}
	}
	return !r.overrun()
}
