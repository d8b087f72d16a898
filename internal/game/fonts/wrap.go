package fonts

import (
	"slices"
	"strings"
	"unicode"
)

const (
	closingMarks = "!%),.:;?]}»’”…‥—·、。〉》」』】〕〗〞々ー～・！％），．：；？］｝"
	openingMarks = "([{«‘“〈《「『【〔〖〝（［｛￥"
)

// Wrap breaks text into lines no wider than width: at line ends, at spaces, between CJK
// characters, and inside a word only if the word alone is too wide. Closing punctuation stays
// with the character before it, even where the two together are too wide. The result has at
// least one line.
func Wrap(text string, style Style, width float64) []string {
	lines := fill(text, style, width)
	// One Chinese character and its full stop look stranded on a line, so more go with them.
	if last := []rune(lines[len(lines)-1]); len(lines) > 1 && len(last) == 2 && last[1] == '。' {
		if even := fill(text, style, width-3*style.Size); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// fill puts as much on each line as fits.
func fill(text string, style Style, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := slices.Collect(clusters(printable(paragraph)))
		for {
			count := breakPoint(rest, fitting(rest, style, width))
			lines = append(lines, strings.TrimRight(strings.Join(rest[:count], ""), " "))
			for count < len(rest) && rest[count] == " " {
				count++
			}
			rest = rest[count:]
			if len(rest) == 0 {
				break
			}
		}
	}
	return lines
}

// fitting counts the leading clusters that fit. It measures whole prefixes, since shaping makes
// widths depend on neighbours, and never much more than a line, so that long text stays cheap.
func fitting(characters []string, style Style, width float64) int {
	fits := func(count int) bool { return Width(strings.Join(characters[:count], ""), style) <= width }
	low, high := 0, min(32, len(characters))
	for fits(high) {
		if high == len(characters) {
			return high
		}
		low, high = high, min(2*high, len(characters))
	}
	for high-low > 1 {
		if middle := (low + high) / 2; fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// breakPoint chooses how many clusters go on a line that has room for fit of them.
func breakPoint(characters []string, fit int) int {
	if fit == len(characters) {
		return fit
	}
	indent := 0
	for indent < fit && characters[indent] == " " {
		indent++
	}
	for _, allowed := range []func(before, after rune) bool{betweenWords, clearOfPunctuation} {
		for count := fit; count > indent; count-- {
			if allowed(firstRune(characters[count-1]), firstRune(characters[count])) {
				return count
			}
		}
	}
	// Nothing but punctuation follows. Let a little of it overhang, but not a long row of dots.
	const overhang = 2
	least := max(fit, 1)
	for count := least; count <= least+overhang && !isClosing(firstRune(characters[0])); count++ {
		if count == len(characters) || !isClosing(firstRune(characters[count])) {
			return count
		}
	}
	return least
}

func betweenWords(before, after rune) bool {
	switch {
	case before == ' ' || after == ' ' || before == zeroWidthSpace:
		return before != ' ' || !isClosing(after) || !isCJK(after)
	case before == '-' || before == '/':
		return unicode.IsLetter(after)
	}
	return (isCJK(before) || isCJK(after)) && clearOfPunctuation(before, after)
}

func clearOfPunctuation(before, after rune) bool {
	return !isClosing(after) && !strings.ContainsRune(openingMarks, before)
}

func isClosing(r rune) bool { return strings.ContainsRune(closingMarks, r) }
