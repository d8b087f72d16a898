package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"lianliankan/internal/i18n"
)

// directive is one of C's printf conversions.
type directive struct {
	flags            string
	width, precision int // the precision is -1 if there is none
	verb             byte
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

func (m *machine) format() int {
	var result strings.Builder
	template, position := m.stringArg(1), 1
	for {
		plain, rest, found := strings.Cut(template, "%")
		m.write(&result, plain)
		if !found {
			return m.returnString(result.String())
		}
		if strings.HasPrefix(rest, "%") {
			m.write(&result, "%")
			template = rest[1:]
			continue
		}
		position++
		if position > m.l.GetTop() {
			m.badArgument(position, i18n.M("no value"))
		}
		var d directive
		d, template = m.readDirective(rest)
		m.write(&result, m.convert(d, position))
	}
}

func formatFix() i18n.Message {
	return i18n.M("use a form such as %%d, %%s or %%5.2f, and %%%% for a percent sign")
}

func (m *machine) readDirective(text string) (d directive, rest string) {
	rest = strings.TrimLeft(text, "-+ #0")
	d.flags, d.precision = text[:len(text)-len(rest)], -1
	if len(d.flags) > 5 {
		m.charge(len(d.flags) / 8)
		m.fail(i18n.M("invalid format (repeated flags)"), formatFix())
	}
	digits := func() (value int) {
		for count := 0; rest != "" && isDigit(rest[0]); count++ {
			if count == 2 {
				m.fail(i18n.M("invalid format (width or precision too long)"), formatFix())
			}
			value, rest = 10*value+int(rest[0]-'0'), rest[1:]
		}
		return value
	}
	d.width = digits()
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = digits()
	}
	if rest == "" || strings.IndexByte("cdiouxXeEfgGqs", rest[0]) < 0 {
		m.fail(i18n.M("invalid option '%%%s' to 'format'", rest[:min(len(rest), 1)]), formatFix())
	}
	d.verb = rest[0]
	return d, rest[1:]
}

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (m *machine) convert(d directive, position int) string {
	m.charge(12)
	switch d.verb {
	case 'q':
		text := m.stringArg(position)
		m.charge(len(text) / 4)
		return `"` + quoter.Replace(text) + `"`
	case 's':
		text := m.stringArg(position)
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad("", text, false)
	case 'c':
		return d.pad("", string([]byte{byte(m.intArg(position))}), false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return d.integer(m.numberArg(position))
	}
	value := m.numberArg(position)
	if _, exponent := math.Frexp(value); d.verb == 'f' || d.precision > 14 {
		m.charge(40 + 2*max(exponent, -exponent)) // strconv's slow path
	}
	return d.float(value)
}

// pad counts bytes, as C does.
func (d directive) pad(prefix, body string, zeros bool) string {
	gap := max(d.width-len(prefix)-len(body), 0)
	switch {
	case d.has("-"):
		return prefix + body + strings.Repeat(" ", gap)
	case zeros && d.has("0"):
		return prefix + strings.Repeat("0", gap) + body
	}
	return strings.Repeat(" ", gap) + prefix + body
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) integer(value float64) string {
	whole := int64(math.MinInt64) // what C gives on amd64 when out of range
	if math.Abs(value) < 1<<63 {
		whole = int64(value)
	}
	magnitude, prefix, base := uint64(whole), "", 10
	if d.verb == 'd' || d.verb == 'i' {
		prefix = d.sign(whole < 0)
		if whole < 0 {
			magnitude = -magnitude
		}
	} else if value >= 1<<63 && value < 1<<64 {
		magnitude = uint64(value)
	}
	switch d.verb {
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
		if d.has("#") && magnitude != 0 {
			prefix = "0x"
		}
	}
	body := strconv.FormatUint(magnitude, base)
	if d.precision == 0 && magnitude == 0 {
		body = ""
	}
	body = strings.Repeat("0", max(d.precision-len(body), 0)) + body
	if d.verb == 'o' && d.has("#") && !strings.HasPrefix(body, "0") {
		body = "0" + body
	}
	return d.inCase(d.pad(prefix, body, d.precision < 0))
}

func (d directive) float(value float64) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return d.inCase(d.pad(d.sign(value < 0), formatNumber(math.Abs(value)), false))
	}
	precision, form := d.precision, "%"
	if precision < 0 {
		precision = 6
	}
	if d.has("#") {
		form += "#"
	}
	verb := d.verb | 0x20
	if verb == 'g' {
		precision = max(precision, 1)
	}
	body := fmt.Sprintf(form+".*"+string(verb), precision, math.Abs(value))
	return d.inCase(d.pad(d.sign(math.Signbit(value)), body, true))
}

func (d directive) inCase(text string) string {
	if d.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}
