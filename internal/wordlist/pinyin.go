package wordlist

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const syllable = `(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:[iu]?[aeo]ng|ing|[iuv]?an|[ie]n|[uv]n|i?ao|u?ai|[ei]i|ou|i[aeu]|u[aeio]|ve|[aeiouv])r?[0-5]?`

var (
	pinyin      = regexp.MustCompile(`^(?:` + syllable + `[ '’,/-]*)+$`)
	vowels      = regexp.MustCompile(`[aeiouv]+`)
	toneNumber  = regexp.MustCompile(`[aeiouvnrg:][1-5]`)
	romaji      = regexp.MustCompile(`^(?:(?:[kstpc]?(?:[kgnhbpmr]y|sh|ch|ts|[kgsztdnhbpmyrwfj]))?[aiueo]|n|[ '-])+$`)
	withoutTone = strings.NewReplacer("\u0304", "", "\u0301", "", "\u030c", "", "\u0300", "", "\u0306", "", "\u0308", "", "u:", "v", "ɑ", "a", "ɡ", "g")
)

func toneless(text string) string {
	text, _ = unbracketed(text)
	return strings.TrimRight(withoutTone.Replace(norm.NFD.String(strings.ToLower(text))), ".!?")
}

func isPinyin(text string) bool {
	return len(text) < longestEntry && pinyin.MatchString(toneless(text))
}

func isTonedPinyin(text string) bool { return isPinyin(text) && hasTone(text) }

func isRomaji(text string) bool { return romaji.MatchString(toneless(text)) }

func hasTone(text string) bool {
	return strings.ContainsAny(norm.NFD.String(text), "\u0304\u0301\u030c\u0300\u0306") || toneNumber.MatchString(text)
}

// cutReadings takes so many readings of a word off the text after it. One that is missing is "".
func cutReadings(word, rest string, count int, twoSpellings bool) (readings []string, meaning string) {
	if twoSpellings {
		word, _, _ = strings.Cut(Tidy(word), " ")
	}
	for range count {
		var reading string
		reading, rest = cutReading(word, strings.TrimLeft(rest, separatorMarks+"-"))
		readings = append(readings, reading)
	}
	return readings, strings.TrimLeft(rest, separatorMarks+"-")
}

// cutReading takes as many syllables as the word has characters, since "man" and "long" are pinyin too.
func cutReading(word, text string) (reading, rest string) {
	if end := strings.IndexAny(text, closers); end > 0 {
		end += len(string(firstRune(text[end:])))
		if inside, bracketed := unbracketed(text[:end]); bracketed && isPinyin(inside) {
			return inside, text[end:]
		}
	}
	wanted := 0
	for i, r := range word {
		if isHan(r) && (r != '儿' || i == 0) {
			wanted++
		}
	}
	for rest = text; rest != ""; {
		token, after, _ := strings.Cut(rest, " ")
		plain := toneless(token)
		ending := strings.HasSuffix(word, "儿") && strings.TrimRight(strings.TrimPrefix(plain, "e"), "012345") == "r"
		if !ending && (wanted <= 0 || !isPinyin(token)) {
			break
		}
		wanted -= len(vowels.FindAllString(plain, -1))
		rest = strings.TrimLeft(after, " ")
	}
	return strings.TrimSpace(text[:len(text)-len(rest)]), rest
}
