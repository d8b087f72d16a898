// Package textfile reads text the way people's editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Limit is the most bytes that a text file may have.
const Limit = 1 << 20

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode gives a file's text as UTF-8 with \n line ends and no byte order mark.
// Its error is a diag.Problem.
func Decode(file string, data []byte) (string, error) {
	decoded, err := Detect(data).NewDecoder().Bytes(data)
	if err != nil {
		return "", diag.New(file, 1, i18n.M("this is not a text file"), i18n.M("save it as UTF-8 text"))
	}
	text := lineEnds.Replace(strings.TrimLeft(string(decoded), "\ufeff"))
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS tools
	if at := strings.IndexFunc(text, isDamage); at >= 0 {
		line := 1 + strings.Count(text[:at], "\n")
		return "", diag.New(file, line, i18n.M("this line has bytes that are not text"), i18n.M("retype it, and save the file as UTF-8 text"))
	}
	return text, nil
}

func isDamage(r rune) bool {
	return r == utf8.RuneError || r < ' ' && r != '\n' && r != '\t' && r != '\f'
}

// Detect works out a file's encoding. Encoding text with it restores the byte order mark.
func Detect(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	if order, found := bareUTF16(data); found {
		return unicode.UTF16(order, unicode.IgnoreBOM)
	}
	switch {
	case mostlyUTF8(data):
		return unicode.UTF8
	case looksWestern(data):
		return charmap.Windows1252
	}
	return Chinese
}

// bareUTF16 spots UTF-16 with no mark by the zero half of each ASCII character.
func bareUTF16(data []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	found := len(data)%2 == 0 && max(zeros[0], zeros[1])*8 > len(data)
	if zeros[0] > zeros[1] {
		return unicode.BigEndian, found
	}
	return unicode.LittleEndian, found
}

// mostlyUTF8 also holds for damaged UTF-8, which must be reported, not read as GBK.
func mostlyUTF8(data []byte) bool {
	long, broken := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			broken++
		} else if size >= 3 {
			long++
		}
		data = data[size:]
	}
	return broken <= long/2
}

// looksWestern tells Windows-1252 from GBK. Accented letters stand alone or inside
// Latin words; Chinese characters are pairs of high bytes with no letter on both sides.
func looksWestern(data []byte) bool {
	isLetter := func(i int) bool {
		return i >= 0 && i < len(data) && data[i]|0x20 >= 'a' && data[i]|0x20 <= 'z'
	}
	western, chinese := 0, 0
	for start := 0; start < len(data); start++ {
		end := start
		for end < len(data) && data[end] >= utf8.RuneSelf {
			end++
		}
		switch length := end - start; {
		case length == 1, length == 2 && isLetter(start-1) && isLetter(end):
			western++
		case length > 0:
			chinese += length / 2
		}
		start = end
	}
	return western > chinese
}
