package sandbox

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

// number boxes a number, without allocating for the commonest.
func number(value float64) lua.LValue {
	if value >= 1 && value < float64(len(smallNumbers)) && value == math.Trunc(value) {
		return smallNumbers[int(value)]
	}
	return lua.LNumber(value)
}

func (m *machine) toNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		m.charge(8 + len(v))
		parsed, ok := parseNumber(string(v))
		if ok && (len(v) > 18 || strings.ContainsAny(string(v), "eE")) {
			m.charge(1000) // strconv may have taken its slow path
		}
		return parsed, ok
	}
	return 0, false
}

const spaces = " \t\n\v\f\r"

// parseNumber reads a number as C's strtod does.
func parseNumber(text string) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, spaces))
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.Contains(text, "0x") && !strings.Contains(text, "p") {
		text += "p0"
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil || errors.Is(err, strconv.ErrRange)
}

// formatNumber is C's %.14g.
func formatNumber(value float64) string {
	switch {
	case math.IsNaN(value):
		return "nan" // its sign depends on the processor
	case math.IsInf(value, 1):
		return "inf"
	case math.IsInf(value, -1):
		return "-inf"
	case value != 0 && value == math.Trunc(value) && math.Abs(value) < 1e14:
		return strconv.FormatInt(int64(value), 10)
	}
	return strconv.FormatFloat(value, 'g', 14, 64)
}

// toInteger cuts off the fraction. Go leaves the result for huge numbers to the processor.
func toInteger(value float64) int {
	const largest = 1<<30 - 1
	if math.IsNaN(value) {
		return 0
	}
	return int(min(max(value, -largest), largest))
}

// power is math.Pow, but exact for powers of ten, as C's is.
func power(base, exponent float64) float64 {
	if base == 10 && exponent == math.Trunc(exponent) && math.Abs(exponent) > 22 && math.Abs(exponent) <= 308 {
		value, _ := strconv.ParseFloat("1e"+strconv.Itoa(int(exponent)), 64)
		return value
	}
	return math.Pow(base, exponent)
}

// text is Text, charged for.
func (m *machine) text(value lua.LValue) string {
	if value.Type() == lua.LTNumber {
		m.charge(8)
	}
	return Text(value)
}
