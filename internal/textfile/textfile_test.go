package textfile

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	cases := map[string]struct{ saved, want string }{
		"mark and CRLF":      {"\xef\xbb\xbfa: 猫\r\nb\r\n", "a: 猫\nb\n"},
		"old Mac line ends":  {"a\rb", "a\nb"},
		"UTF-16 LE":          {"\xff\xfea\x00\x2b\x73", "a猫"},
		"UTF-16 BE":          {"\xfe\xff\x00a\x73\x2b", "a猫"},
		"UTF-16 with no BOM": {"a\x00:\x00\n\x00", "a:\n"},
		"GBK":                {"name: \xb5\xda\xd2\xbb\xb9\xd8", "name: 第一关"},
		"GBK times sign":     {"size: 16\xa1\xc110", "size: 16×10"},
		"Windows-1252":       {"caf\xe9, Gr\xf6\xdfe, 16 \xd7 10", "café, Größe, 16 × 10"},
		"empty":              {"", ""},
	}
	for name, c := range cases {
		if got, err := Decode("f", []byte(c.saved)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestDamageIsReportedWithItsLine(t *testing.T) {
	for _, saved := range []string{"a\nb\x01", "第一关的名字\n\xe7\xac"} {
		if _, err := Decode("f", []byte(saved)); err == nil || !strings.HasPrefix(err.Error(), "f:2: ") {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}
