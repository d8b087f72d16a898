package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

// frozenMark is the first key of a frozen table. It has no value, so it reads as deleted.
var frozenMark lua.LValue = &lua.LUserData{}

func (t *table) frozen() bool { return len(t.keys) > 0 && t.keys[0] == frozenMark }

func (t *table) entries() int { return len(t.strdict) + len(t.dict) }

// used is the array without the nils that the host may have left at its end.
func (t *table) used() []lua.LValue {
	size := len(t.array)
	for size > 0 && t.array[size-1] == lua.LNil {
		size--
	}
	return t.array[:size]
}

// arrayIndex is the position, from 1, of a key that belongs in the array.
func arrayIndex(key lua.LValue) (int, bool) {
	n, isNumber := key.(lua.LNumber)
	if !isNumber || !(n >= 1 && n < arrayLimit) {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

func item(t *lua.LTable, index int) lua.LValue {
	if index >= 1 && index < arrayLimit {
		return t.RawGetInt(index)
	}
	return t.RawGetH(lua.LNumber(index))
}

func (m *machine) newTable() *lua.LTable {
	m.allocate(tableBytes)
	t := &lua.LTable{Metatable: lua.LNil}
	if m.env.Pure {
		m.charge(4)
		m.fresh[t] = true
	}
	return t
}

func (m *machine) checkWritable(t *lua.LTable) {
	if inside(t).frozen() {
		m.abort(i18n.M("this table is read-only"), i18n.M("keep your own values in a table of your own"))
	}
	if m.env.Pure && !m.fresh[t] {
		m.refuseWrite(i18n.M("a table that it did not make"))
	}
}

// set is rawset, with its memory accounted for. The caller has checked that t is writable.
func (m *machine) set(public *lua.LTable, key, value lua.LValue) {
	t := inside(public)
	if index, inArray := arrayIndex(key); inArray {
		m.setItem(t, index, value)
		return
	}
	if n, isNumber := key.(lua.LNumber); isNumber && math.IsNaN(float64(n)) {
		m.fail(i18n.M("table index is NaN"), i18n.M("look for a division of zero by zero"))
	} else if key == lua.LNil {
		m.fail(i18n.M("table index is nil"), typeFix(key))
	}
	m.charge(3)
	m.chargeText(key)
	if public.RawGetH(key) == lua.LNil {
		if value == lua.LNil {
			return
		}
		if t.keys == nil {
			m.allocate(hashPartBytes)
		}
		m.allocate(entryBytes)
		m.charge(makeRoom(public, key))
	}
	public.RawSetH(key, value)
}

func (m *machine) setItem(t *table, index int, value lua.LValue) {
	if index > len(t.array) {
		if value == lua.LNil {
			return
		}
		m.allocate((index - len(t.array)) * slotBytes)
		for len(t.array) < index {
			t.array = append(t.array, lua.LNil)
		}
	}
	t.array[index-1] = value
	if value == lua.LNil {
		// Let go of a mostly empty array, which a survey would not count.
		t.array = t.used()
		if cap(t.array) > 4*len(t.array)+8 {
			t.array = append([]lua.LValue(nil), t.array...)
		}
	}
}

// makeRoom readies a table for a new key, and gives the steps that took. The key will
// come last even if it was there before, so that deleted keys have no say in the order.
func makeRoom(public *lua.LTable, key lua.LValue) int {
	t := inside(public)
	if position, wasThere := t.k2i[key]; wasThere {
		t.keys[position] = lua.LNil
		delete(t.k2i, key)
	}
	steps := 0
	if len(t.keys) > 2*t.entries()+8 {
		steps = 4 * len(t.keys)
		compact(public)
	}
	if t.strdict == nil && key.Type() == lua.LTString {
		t.strdict = map[string]lua.LValue{} // gopher-lua would make room for 32
	}
	return steps
}

// compact forgets deleted keys. It makes new maps, since Go's never shrink.
func compact(public *lua.LTable) {
	old := *public
	t := inside(public)
	*t = table{Metatable: t.Metatable, array: t.array, strdict: map[string]lua.LValue{}}
	for _, key := range inside(&old).keys {
		if value := old.RawGetH(key); value != lua.LNil {
			public.RawSetH(key, value)
		}
	}
}

func reindex(t *table, keys []lua.LValue) {
	t.keys, t.k2i = keys, make(map[lua.LValue]int, len(keys))
	for position, key := range keys {
		if key != lua.LNil {
			t.k2i[key] = position
		}
	}
}

func (m *machine) length(t *lua.LTable) int {
	size, probes := border(t)
	m.charge(2 * probes)
	return size
}

// Len is Lua's # for a table.
func Len(t *lua.LTable) int {
	size, _ := border(t)
	return size
}

// border finds an item with a nil after it. Where there are holes any will do, and this
// picks as Lua 5.1 mostly does: the last if the list is well filled, else an early one.
func border(t *lua.LTable) (size, probes int) {
	array := inside(t).used()
	tail := array[max(len(array)-8, 0):]
	filled := 0
	for _, value := range tail {
		if value != lua.LNil {
			filled++
		}
	}
	present := 0
	if 2*filled > len(tail) {
		present = len(array)
		if present < arrayLimit-1 {
			return present, 0
		}
	}
	absent := present + 1
	for ; item(t, absent) != lua.LNil; probes++ {
		if absent > 1<<29 {
			size = firstBorder(t)
			return size, probes + size
		}
		present, absent = absent, 2*absent
	}
	for ; absent-present > 1; probes++ {
		if middle := (present + absent) / 2; item(t, middle) == lua.LNil {
			absent = middle
		} else {
			present = middle
		}
	}
	return present, probes
}

// firstBorder serves a table whose keys keep doubling.
func firstBorder(t *lua.LTable) int {
	size := 0
	for item(t, size+1) != lua.LNil {
		size++
	}
	return size
}

// entryFrom gives the first entry at or after a position, and where it is. Positions
// below arrayLimit are in the array, and the rest in keys. The key is LNil at the end.
func entryFrom(public *lua.LTable, position int) (key, value lua.LValue, at, skipped int) {
	t := inside(public)
	for ; position < len(t.array); position++ {
		if value := t.array[position]; value != lua.LNil {
			return number(float64(position + 1)), value, position, skipped
		}
		skipped++
	}
	for position = max(position, arrayLimit); position-arrayLimit < len(t.keys); position++ {
		key := t.keys[position-arrayLimit]
		if value := public.RawGetH(key); value != lua.LNil {
			return key, value, position, skipped
		}
		skipped += 8
		if text, isText := key.(lua.LString); isText {
			skipped += len(text) / 4
		}
	}
	return lua.LNil, lua.LNil, position, skipped
}

func (m *machine) next(t *lua.LTable, after lua.LValue) (key, value lua.LValue) {
	position, inArray := arrayIndex(after)
	if !inArray && after != lua.LNil {
		m.chargeText(after)
		known, found := inside(t).k2i[after]
		if !found {
			m.fail(i18n.M("invalid key to 'next'"), i18n.M("do not add keys to a table while looping over it"))
		}
		position = arrayLimit + known + 1
	} else if !inArray {
		position = 0
	}
	key, value, _, skipped := entryFrom(t, position)
	m.charge(2 + skipped/4)
	m.chargeText(key)
	return key, value
}
