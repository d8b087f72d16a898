package wordlist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// share is the part of the texts that pass a test.
func share(texts []string, passes func(string) bool) float64 {
	count := 0
	for _, text := range texts {
		if passes(text) {
			count++
		}
	}
	return float64(count) / float64(max(len(texts), 1))
}

// Tidy gives a word as a tile has it: composed, with single spaces and no control characters.
func Tidy(word string) string {
	word = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\ufeff' {
			return -1
		}
		return r
	}, word)
	return norm.NFC.String(strings.Join(strings.Fields(word), " "))
}

// Fits reports whether a tidy word is of a length for a tile.
func Fits(word string) bool { return word != "" && utf8.RuneCountInString(word) <= LongestWord }

// displayWidth counts a Chinese character as two letters.
func displayWidth(text string) (total int) {
	for _, r := range text {
		total++
		if r >= 0x2e80 {
			total++
		}
	}
	return total
}

const openers, closers = "([{（【〔［〈《", ")]}）】〕］〉》"

// nest gives the depth in brackets after a character.
func nest(depth int, r rune) int {
	switch {
	case r >= 0x3400 && r < 0xff00 || r >= 'a' && r <= 'z':
	case strings.ContainsRune(openers, r):
		return depth + 1
	case strings.ContainsRune(closers, r):
		return max(depth-1, 0)
	}
	return depth
}

func leavesBracketOpen(text string) bool {
	depth := 0
	for _, r := range text {
		depth = nest(depth, r)
	}
	return depth > 0
}

// unbracketed takes off a pair of brackets that hold the whole text.
func unbracketed(text string) (string, bool) {
	depth := 0
	for i, r := range text {
		depth = nest(depth, r)
		if depth == 0 {
			if i == 0 || i+utf8.RuneLen(r) < len(text) {
				break
			}
			return text[utf8.RuneLen(firstRune(text)):i], true
		}
	}
	return text, false
}
