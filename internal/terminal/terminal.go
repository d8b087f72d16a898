// Package terminal keeps users' text from acting on a terminal. A file's name, a script's
// error or a printed line could otherwise move the cursor, retitle the window, start a line
// of its own or reverse the words after it.
package terminal

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func acts(r rune) bool {
	return r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// escape gives a line with each character that acts, and each byte that is not UTF-8, as spell has it.
func escape(line string, spell func(character string) string) string {
	var safe strings.Builder
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		if acts(r) || r == utf8.RuneError && size == 1 {
			safe.WriteString(spell(line[:size]))
		} else {
			safe.WriteString(line[:size])
		}
		line = line[size:]
	}
	return safe.String()
}

type lineWriter struct {
	to    io.Writer
	spell func(character string) string
}

func (w lineWriter) Write(data []byte) (int, error) {
	line, ended := strings.CutSuffix(string(data), "\n")
	line = escape(line, w.spell)
	if ended {
		line += "\n"
	}
	if _, err := io.WriteString(w.to, line); err != nil {
		return 0, err
	}
	return len(data), nil
}

// Lines gives a writer for which each write is one line. It spells control codes as Go does: \x1b, \n, \u202e.
func Lines(to io.Writer) io.Writer {
	return lineWriter{to, func(character string) string { return strings.Trim(strconv.QuoteToASCII(character), `"`) }}
}

// JSONLines is Lines for JSON on one line, which still decodes to the same values.
func JSONLines(to io.Writer) io.Writer {
	return lineWriter{to, func(character string) string { return fmt.Sprintf(`\u%04x`, []rune(character)[0]) }}
}
