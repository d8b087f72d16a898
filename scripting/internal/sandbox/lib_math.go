package sandbox

import (
	"math"

	"lianliankan/internal/i18n"
)

func mathFunctions() map[string]builtin {
	const radiansPerDegree = math.Pi / 180
	functions := map[string]builtin{
		"random": (*machine).random,
		"min":    func(m *machine) int { return m.extreme(func(a, b float64) bool { return a < b }) },
		"max":    func(m *machine) int { return m.extreme(func(a, b float64) bool { return a > b }) },
		// The host owns the generator, so that a replay draws the same numbers.
		"randomseed": func(m *machine) int { m.numberArg(1); return 0 },
		"fmod":       (*machine).fmod,
		"mod":        (*machine).fmod,
		"ldexp":      func(m *machine) int { return m.returnNumber(math.Ldexp(m.numberArg(1), m.intArg(2))) },
		"frexp": func(m *machine) int {
			fraction, exponent := math.Frexp(m.numberArg(1))
			return m.results(number(fraction), number(float64(exponent)))
		},
		"modf": func(m *machine) int {
			whole, fraction := math.Modf(m.numberArg(1))
			if math.IsInf(whole, 0) {
				fraction = math.Copysign(0, whole)
			}
			return m.results(number(whole), number(fraction))
		},
	}
	for name, compute := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh, "exp": math.Exp, "log": math.Log, "log10": log10,
		"deg": func(x float64) float64 { return x / radiansPerDegree },
		"rad": func(x float64) float64 { return x * radiansPerDegree },
	} {
		functions[name] = func(m *machine) int { return m.returnNumber(compute(m.numberArg(1))) }
	}
	for name, compute := range map[string]func(a, b float64) float64{"atan2": math.Atan2, "pow": power} {
		functions[name] = func(m *machine) int {
			m.charge(4)
			return m.returnNumber(compute(m.numberArg(1), m.numberArg(2)))
		}
	}
	return functions
}

// log10 is exact for powers of ten. Go's gives 2.9999999999999996 for 1000.
func log10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); math.Abs(whole) <= 22 && power(10, whole) == x {
		return whole
	}
	return result
}

func (m *machine) fmod() int {
	a, b := m.numberArg(1), m.numberArg(2)
	_, high := math.Frexp(a)
	_, low := math.Frexp(b)
	m.charge(max(high-low, 0)) // math.Mod takes a turn for each bit between them
	return m.returnNumber(math.Mod(a, b))
}

func (m *machine) extreme(beats func(a, b float64) bool) int {
	m.charge(m.l.GetTop() / 2)
	best := m.numberArg(1)
	for i := 2; i <= m.l.GetTop(); i++ {
		if value := m.numberArg(i); beats(value, best) {
			best = value
		}
	}
	return m.returnNumber(best)
}

func (m *machine) random() int {
	RefuseIfPure(m.l, "math.random")
	if m.env.Random == nil {
		m.abort(i18n.M("math.random cannot be used here"), i18n.M("call it inside a hook that gets `game`, such as setup"))
	}
	count := m.l.GetTop()
	if count == 0 {
		return m.returnNumber(m.env.Random())
	}
	if count > 2 {
		m.fail(i18n.M("wrong number of arguments"), argumentFix())
	}
	low, high := 1.0, math.Trunc(m.numberArg(count))
	if count == 2 {
		low = math.Trunc(m.numberArg(1))
	}
	if !(low <= high) {
		m.badArgument(count, i18n.M("interval is empty"))
	}
	return m.returnNumber(math.Floor(m.env.Random()*(high-low+1)) + low)
}
