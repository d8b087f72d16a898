package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

func tableFunctions() map[string]builtin {
	return map[string]builtin{
		"concat": (*machine).tableConcat, "insert": (*machine).insert, "remove": (*machine).remove,
		"sort": (*machine).sort, "maxn": (*machine).maxn,
		"foreach": (*machine).foreach, "foreachi": (*machine).foreachi,
		"getn": func(m *machine) int { return m.returnNumber(float64(m.length(m.tableArg()))) },
	}
}

func (m *machine) put(t *lua.LTable, index int, value lua.LValue) {
	m.charge(1)
	if index >= 1 && index < arrayLimit {
		m.setItem(inside(t), index, value)
	} else {
		m.set(t, lua.LNumber(index), value)
	}
}

func (m *machine) insert() int {
	t := m.writableArg()
	end := m.length(t) + 1
	position := end
	if count := m.l.GetTop(); count == 3 {
		position = m.intArg(2)
	} else if count != 2 {
		m.fail(i18n.M("wrong number of arguments to 'insert'"), argumentFix())
	}
	for i := end; i > position; i-- {
		m.put(t, i, item(t, i-1))
	}
	m.put(t, position, m.l.Get(-1))
	return 0
}

func (m *machine) remove() int {
	t := m.writableArg()
	last := m.length(t)
	position := m.optionalInt(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := item(t, position)
	for i := position; i < last; i++ {
		m.put(t, i, item(t, i+1))
	}
	m.put(t, last, lua.LNil)
	return m.results(removed)
}

func (m *machine) tableConcat() int {
	t, separator := m.tableArg(), ""
	if m.l.Get(2) != lua.LNil {
		separator = m.stringArg(2)
	}
	var text strings.Builder
	for i, last := m.optionalInt(3, 1), m.optionalInt(4, m.length(t)); i <= last; i++ {
		value := item(t, i)
		if !lua.LVCanConvToString(value) {
			m.fail(i18n.M("invalid value (%s) at index %d in table for 'concat'", value.Type().String(), i), typeFix(value))
		}
		m.write(&text, m.text(value))
		if i < last {
			m.write(&text, separator)
		}
	}
	return m.returnString(text.String())
}

// write adds to a string that is being built. It allocates as it goes, since a script
// can nest such calls.
func (m *machine) write(text *strings.Builder, part string) {
	m.checkStringSize(text.Len() + len(part))
	m.charge(1)
	m.allocate(len(part))
	text.WriteString(part)
}

func (m *machine) maxn() int {
	t, largest := m.tableArg(), lua.LNumber(0)
	for key, _ := m.next(t, lua.LNil); key != lua.LNil; key, _ = m.next(t, key) {
		if n, isNumber := key.(lua.LNumber); isNumber {
			largest = max(largest, n)
		}
	}
	return m.results(largest)
}

func (m *machine) foreach() int {
	t, visit := m.tableArg(), m.functionArg(2)
	for key, value := m.next(t, lua.LNil); key != lua.LNil; key, value = m.next(t, key) {
		if result := m.call1(visit, key, value); result != lua.LNil {
			return m.results(result)
		}
	}
	return 0
}

func (m *machine) foreachi() int {
	t, visit := m.tableArg(), m.functionArg(2)
	for i := range m.length(t) {
		if result := m.call1(visit, number(float64(i+1)), item(t, i+1)); result != lua.LNil {
			return m.results(result)
		}
	}
	return 0
}

// sorter is a median-of-three quicksort that compares in the order that Lua 5.1 does, so
// that ties end up where they would there.
type sorter struct {
	*machine
	list  *lua.LTable
	order lua.LValue
}

func (m *machine) sort() int {
	s := sorter{m, m.writableArg(), m.l.Get(2)}
	if s.order != lua.LNil {
		m.functionArg(2)
	}
	s.sortRange(1, m.length(s.list))
	return 0
}

func (s sorter) less(a, b lua.LValue) bool {
	if s.order != lua.LNil {
		return lua.LVAsBool(s.call1(s.order, a, b))
	}
	s.charge(2)
	s.chargeText(a)
	return s.l.LessThan(a, b)
}

func (s sorter) swap(i, j int) {
	a, b := item(s.list, i), item(s.list, j)
	s.put(s.list, i, b)
	s.put(s.list, j, a)
}

// arrange swaps two items if the second belongs first.
func (s sorter) arrange(i, j int) bool {
	wrong := s.less(item(s.list, j), item(s.list, i))
	if wrong {
		s.swap(i, j)
	}
	return wrong
}

func (s sorter) sortRange(low, high int) {
	for low < high {
		s.arrange(low, high)
		if high-low == 1 {
			return
		}
		middle := (low + high) / 2
		if !s.arrange(low, middle) {
			s.arrange(middle, high)
		}
		if high-low == 2 {
			return
		}
		if split := s.partition(low, middle, high); split-low < high-split {
			s.sortRange(low, split-1)
			low = split + 1
		} else {
			s.sortRange(split+1, high)
			high = split - 1
		}
	}
}

func (s sorter) partition(low, middle, high int) int {
	pivot := item(s.list, middle)
	s.swap(middle, high-1)
	for up, down := low, high-1; ; s.swap(up, down) {
		for up++; s.less(item(s.list, up), pivot); up++ {
			s.checkOrder(up <= high)
		}
		for down--; s.less(pivot, item(s.list, down)); down-- {
			s.checkOrder(down >= low)
		}
		if down < up {
			s.swap(high-1, up)
			return up
		}
	}
}

func (s sorter) checkOrder(inRange bool) {
	if !inRange {
		s.fail(i18n.M("invalid order function for sorting"), i18n.M("compare with < or >, not with <= or >="))
	}
}
