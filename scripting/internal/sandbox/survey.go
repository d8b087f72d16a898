package sandbox

import (
	"hash/maphash"
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

// survey is one walk over a World, which both hashes and weighs it. Objects are numbered
// in the order they are met, so the hash sees their sharing but not their addresses.
type survey struct {
	labels   map[lua.LValue]int
	numbers  map[lua.LValue]uint64
	upvalues map[*lua.Upvalue]uint64
	texts    map[stringPlace]uint64 // the hashes of long strings, which are weighed once
	queue    []lua.LValue
	deleted  []lua.LValue // keys, which still take memory
	hash     uint64
	bytes    int
}

var hashSeed = maphash.MakeSeed()

// Hash is equal for Worlds that hold equal values, shared in the same way, with the same
// pairs order and with functions from the same Chunks. It differs from run to run.
func (w *World) Hash() uint64 { return w.survey(nil).hash }

func (w *World) survey(held []lua.LValue) survey {
	const usual = 32
	s := survey{labels: w.labels, numbers: make(map[lua.LValue]uint64, usual), queue: make([]lua.LValue, 0, usual)}
	s.mix(uint64(w.lastLabel))
	for _, roots := range [][]lua.LValue{w.roots, held} {
		for _, root := range roots {
			s.value(root)
		}
	}
	s.drain()
	hash := s.hash
	for i := 0; i < len(s.deleted); i++ {
		s.value(s.deleted[i])
		s.drain()
	}
	s.hash = hash
	return s
}

func (s *survey) drain() {
	for i := 0; i < len(s.queue); i++ {
		switch object := s.queue[i].(type) {
		case *lua.LTable:
			s.table(object)
		case *lua.LFunction:
			s.function(object)
		}
	}
	s.queue = s.queue[:0]
}

func (s *survey) reached(object lua.LValue) bool { return s.numbers[object] != 0 }

func (s *survey) mix(word uint64) {
	high, low := bits.Mul64(s.hash^word^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	s.hash = (high ^ low) + bits.RotateLeft64(s.hash, 23)
}

func (s *survey) value(value lua.LValue) {
	if value == nil { // an unused register
		return
	}
	s.mix(uint64(value.Type()))
	switch v := value.(type) {
	case lua.LBool:
		if v {
			s.mix(1)
		}
	case lua.LNumber:
		s.mix(math.Float64bits(float64(v)))
	case lua.LString:
		s.text(v)
	case *lua.LTable, *lua.LFunction, *lua.LUserData:
		s.object(value)
	}
}

func (s *survey) text(text lua.LString) {
	const long = 16
	if len(text) < long {
		s.bytes += len(text)
		s.mix(maphash.String(hashSeed, string(text)))
		return
	}
	if s.texts == nil {
		s.texts = map[stringPlace]uint64{}
	}
	hash, known := s.texts[placeOf(text)]
	if !known {
		hash = maphash.String(hashSeed, string(text))
		s.texts[placeOf(text)] = hash
		s.bytes += len(text)
	}
	s.mix(hash)
}

func (s *survey) object(object lua.LValue) {
	if known := s.numbers[object]; known != 0 {
		s.mix(known)
		return
	}
	s.numbers[object] = uint64(len(s.numbers) + 1)
	s.mix(uint64(len(s.numbers)))
	s.mix(uint64(s.labels[object]))
	if data, isData := object.(*lua.LUserData); isData {
		s.bytes += tableBytes
		s.mix(maphash.Comparable(hashSeed, data.Value))
		s.value(data.Metatable)
	} else if owned(object) {
		s.queue = append(s.queue, object)
	} else {
		s.mix(maphash.Comparable(hashSeed, object))
	}
}

func (s *survey) table(public *lua.LTable) {
	t := inside(public)
	s.bytes += tableBytes + len(t.array)*slotBytes + len(t.keys)*entryBytes
	if t.keys != nil {
		s.bytes += hashPartBytes
	}
	s.value(t.Metatable)
	items := t.used()
	s.mix(uint64(len(items)))
	s.mix(uint64(t.entries()))
	for _, value := range items {
		s.value(value)
	}
	for _, key := range t.keys {
		if value := public.RawGetH(key); value != lua.LNil {
			s.value(key)
			s.value(value)
		} else {
			s.deleted = append(s.deleted, key)
		}
	}
}

func (s *survey) function(fn *lua.LFunction) {
	s.bytes += functionBytes + len(fn.Upvalues)*upvalueBytes
	if !fn.IsG {
		s.mix(address(fn.Proto))
		s.value(fn.Env)
	}
	if s.upvalues == nil && len(fn.Upvalues) > 0 {
		s.upvalues = map[*lua.Upvalue]uint64{}
	}
	for _, captured := range fn.Upvalues {
		if s.upvalues[captured] == 0 {
			s.upvalues[captured] = uint64(len(s.upvalues) + 1)
			s.value(captured.Value())
		}
		s.mix(s.upvalues[captured])
	}
}
