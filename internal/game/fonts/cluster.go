package fonts

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

const (
	zeroWidthJoiner = '\u200d'
	zeroWidthSpace  = '\u200b'
)

// clusters yields what a reader takes for single characters: a letter with its accents, a flag,
// or a joined emoji. A cluster is drawn in one font and never broken across lines.
func clusters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			size := clusterSize(rest)
			if !yield(rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func clusterSize(text string) int {
	previous, size := utf8.DecodeRuneInString(text)
	for count := 1; size < len(text); count++ {
		r, n := utf8.DecodeRuneInString(text[size:])
		joined := previous == zeroWidthJoiner && unicode.Is(unicode.So, r)
		flag := count == 1 && isFlagLetter(previous) && isFlagLetter(r)
		if !joined && !flag && !extends(r) {
			break
		}
		previous, size = r, size+n
	}
	return size
}

func extends(r rune) bool {
	if r < 0x300 {
		return false
	}
	skinTone := r >= 0x1f3fb && r <= 0x1f3ff
	tag := r >= 0xe0020 && r <= 0xe007f
	return skinTone || tag || r == '\u200c' || r == zeroWidthJoiner || unicode.IsMark(r)
}

func isFlagLetter(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

// isCJK reports whether r belongs to the square scripts, which need no shaping and no spaces.
func isCJK(r rune) bool {
	switch {
	case r < 0x2e80:
		return false
	case r <= 0x9fff, r >= 0xac00 && r <= 0xd7a3, r >= 0xf900 && r <= 0xfaff:
		return true
	}
	return r >= 0xfe30 && r <= 0xfe4f || r >= 0xff00 && r <= 0xffef || r >= 0x20000 && r <= 0x3ffff
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
