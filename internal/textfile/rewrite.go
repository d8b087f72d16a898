package textfile

import (
	"bytes"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
)

// Rewrite gives the bytes of a file that Decode reads as text, saved the way the original
// was: the same encoding and mark, and the same end on each line that stays. Text that does
// not fit the encoding, or would be taken for another one, is saved as UTF-8.
func Rewrite(original []byte, text string) []byte {
	if readsAs(original, text) {
		return original
	}
	charset := Detect(original)
	decoded, _ := charset.NewDecoder().String(string(original))
	body := strings.TrimLeft(decoded, "\ufeff")
	rewritten := decoded[:len(decoded)-len(body)]
	body, hasEndMark := strings.CutSuffix(body, "\x1a")
	rewritten += withLineEnds(body, text)
	if hasEndMark {
		rewritten += "\x1a"
	}
	if data, err := narrowest(charset, decoded, original).NewEncoder().Bytes([]byte(rewritten)); err == nil && readsAs(data, text) {
		return data
	}
	if readsAs([]byte(rewritten), text) {
		return []byte(rewritten)
	}
	return []byte(text)
}

func readsAs(data []byte, text string) bool {
	decoded, err := Decode("", data)
	return err == nil && decoded == text
}

// narrowest keeps a GBK file GBK: GB18030 holds every character, but few programs read it.
func narrowest(charset encoding.Encoding, decoded string, original []byte) encoding.Encoding {
	if charset == Chinese {
		if data, err := gbk.NewEncoder().Bytes([]byte(decoded)); err == nil && bytes.Equal(data, original) {
			return gbk
		}
	}
	return charset
}

var lineEnd = regexp.MustCompile(`\r\r\n|\r\n|\r|\n`)

// withLineEnds gives each line of text the end that it has in old, or else old's usual one.
func withLineEnds(old, text string) string {
	if !strings.Contains(old, "\r") {
		return text
	}
	oldLines, usual := lineEnd.Split(old, -1), "\n"
	endsOf, counts := map[string][]string{}, map[string]int{}
	for i, end := range lineEnd.FindAllString(old, -1) {
		endsOf[oldLines[i]] = append(endsOf[oldLines[i]], end)
		counts[end]++
		if counts[end] > counts[usual] {
			usual = end
		}
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		line, ended := strings.CutSuffix(line, "\n")
		out.WriteString(line)
		if ends := endsOf[line]; ended && len(ends) > 0 {
			out.WriteString(ends[0])
			endsOf[line] = ends[1:]
		} else if ended {
			out.WriteString(usual)
		}
	}
	return out.String()
}
