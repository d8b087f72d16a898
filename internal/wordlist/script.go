package wordlist

import (
	"strings"
	"unicode"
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
