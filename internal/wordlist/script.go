package wordlist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// script is a way of writing. Chinese and Japanese count as one, since a word may mix them.
type script uint8

const (
	noScript script = iota
	latin
	cjk
	hangul
	cyrillic
	greek
	otherScript
	scriptCount
)

func scriptOf(r rune) script {
	switch {
	case !unicode.IsLetter(r), r >= 0x2b0 && r < 0x370: // stress marks and accents
		return noScript
	case r < 0x2b0 || r >= 0x1d00 && r < 0x1f00 || r >= 0xff21 && r <= 0xff5a:
		return latin
	case r < 0x400 || r >= 0x1f00 && r < 0x2000:
		return greek
	case r < 0x530:
		return cyrillic
	case r >= 0xac00 && r < 0xd800 || r >= 0x1100 && r < 0x1200:
		return hangul
	case r >= 0x2e80:
		return cjk
	}
	return otherScript
}

func firstScript(text string) script {
	for _, r := range text {
		if s := scriptOf(r); s != noScript {
			return s
		}
	}
	return noScript
}

// mainScript is the one that most of a text is in. A Chinese character weighs as a short word.
func mainScript(text string) script {
	var weights [scriptCount]int
	for _, r := range text {
		if s := scriptOf(r); s == cjk {
			weights[s] += 4
		} else if s != noScript {
			weights[s]++
		}
	}
	return heaviest(weights)
}

// usualScript is the one that most of the texts are in, going by of.
func usualScript(texts []string, of func(string) script) script {
	var weights [scriptCount]int
	for _, text := range texts {
		weights[of(text)]++
	}
	return heaviest(weights)
}

func heaviest(weights [scriptCount]int) (best script) {
	for s, weight := range weights {
		if weight > weights[best] {
			best = script(s)
		}
	}
	return best
}

func hasCJK(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return scriptOf(r) == cjk })
}

func isHan(r rune) bool { return r >= 0x3400 && scriptOf(r) == cjk }

func isKana(text string) bool { return mainScript(text) == cjk && !strings.ContainsFunc(text, isHan) }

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

// breadth counts a Chinese character as two letters.
func breadth(text string) (total int) {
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
