package wordlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestEntry is as much of a line as is looked at, in bytes. A tile holds far less.
const longestEntry = 4000

// entries are lines as a dictionary has them. The word ends at its phonetics, at a part of
// speech, or where the script changes.
var entries = layout{split: splitEntries, typed: true}

func splitEntries(lines []line) []row {
	texts := slices.DeleteFunc(sampleTexts(lines), isHeading)
	own := usualScript(texts, firstScript)
	if own == cjk {
		return splitChinese(lines, texts)
	}
	several := share(texts, func(text string) bool { return nextEntry(text) > 0 }) > 0.5
	return byLine(func(text string) (cells []string) {
		for text != "" && len(cells) < MostColumns {
			end := len(text)
			if several {
				end = cmp.Or(nextEntry(text), end)
			}
			entry := text[:end]
			if len(cells) > 0 {
				entry = strings.TrimLeft(entry, "0123456789.、) ")
			}
			word, rest, _ := cutEntry(entry, own)
			cells, text = append(cells, word, meaningOf(rest)), text[end:]
		}
		return cells
	})(lines)
}

var entryGap = regexp.MustCompile(`[\p{Han}）)][\s\x{3000},，;；]+((?:\d+[.、)]?\s*)?[A-Za-z][^\p{Han}]*\p{Han})`)

// nextEntry finds where a second entry starts on a line, or gives 0.
func nextEntry(text string) int {
	for _, match := range entryGap.FindAllStringSubmatchIndex(text, 4) {
		if start := match[2]; hasCJK(text[:start]) && !startsWithGrammar(text[start:]) && !leavesBracketOpen(text[:start]) {
			return start
		}
	}
	return 0
}

// isEntry reports whether a text has both a word and its meaning.
func isEntry(text string) bool {
	word, rest, _ := cutEntry(text, firstScript(text))
	_, aside := unbracketed(rest)
	return word != "" && !aside && !startsWithGrammar(text) && mainScript(withoutGrammar(rest)) != noScript && !isTonedPinyin(rest)
}

// separatorMarks is what may stand between a word and its meaning.
const separatorMarks = " \t\u00a0\u3000,，:：;；=＝|、—–－"

// cutEntry parts a word in the script own from the rest. The rest is "" if nothing ends the word,
// and marked says that phonetics or a part of speech did.
func cutEntry(text string, own script) (word, rest string, marked bool) {
	depth, bracket, foreignBracket := 0, 0, -1
	begun, previous := false, ' '
	for i, r := range text {
		if i > longestEntry {
			break
		}
		if begun && depth == 0 && endsWord(text[:i], text[i:], previous) {
			return withoutForms(trimWord(text[:i])), text[i:], true
		}
		if depth == 0 {
			bracket = i
		}
		depth, previous = nest(depth, r), r
		switch s := scriptOf(r); {
		case s == own:
			begun = true
		case s == noScript, !begun && own != latin, own != latin && isAbbreviation(text, i):
		case !begun:
			return "", "", false
		case depth > 0 && foreignBracket < 0:
			foreignBracket = bracket
		case depth == 0 && foreignBracket < 0:
			start := meaningStart(text, i)
			return trimWord(text[:start]), text[start:], false
		case depth == 0:
			start := meaningStart(text, foreignBracket)
			return trimWord(text[:start]), text[start:], false
		}
	}
	if foreignBracket > 0 {
		return trimWord(text[:foreignBracket]), text[foreignBracket:], false
	}
	return text, "", false
}

func endsWord(word, rest string, previous rune) bool {
	if length := phoneticsLength(rest); length > 0 {
		// The slashes of he/she/it hold no phonetics.
		return rest[0] != '/' || unicode.IsSpace(previous) || utf8.RuneCountInString(rest[:length]) < length
	}
	if scriptOf(previous) == latin && rest[0] != '(' || strings.ContainsRune(".'’-", previous) {
		return false
	}
	length := partOfSpeechLength(rest)
	return length > 0 && (!slices.Contains(alsoWords, rest[:length]) || len(strings.Fields(word)) == 1)
}

// isAbbreviation holds for the capitals of a word such as 卡拉OK, where more follows after a space.
func isAbbreviation(text string, at int) bool {
	isCapital := func(r rune) bool { return r >= 'A' && r <= 'Z' }
	before, after := strings.TrimRightFunc(text[:at], isCapital), strings.TrimLeftFunc(text[at:], isCapital)
	return len(after) < len(text[at:]) && scriptOf(lastRune(before)) == cjk && len(before)+len(after) < len(text)-1 && strings.HasPrefix(after, " ")
}

// meaningStart goes back from a meaning's first letter, over the start of 4月, T恤 or …的.
func meaningStart(text string, letter int) int {
	before := strings.TrimRight(text[:letter], "…~～“‘「『<")
	lead := strings.TrimRightFunc(before, func(r rune) bool { return r >= 'A' && r <= 'Z' || unicode.IsDigit(r) || r == '.' })
	if strings.ContainsRune(separatorMarks, lastRune(lead)) && mainScript(lead) != noScript && len(before)-len(lead) <= 4 {
		return len(lead)
	}
	return len(before)
}

func trimWord(word string) string {
	return strings.TrimLeft(strings.TrimRight(word, separatorMarks+"->→/"), " *")
}

// withoutForms drops the (went, gone) after a dictionary's word.
func withoutForms(word string) string {
	open := strings.IndexAny(word, "(（")
	if open > 0 && strings.ContainsRune(closers, lastRune(word)) && (word[open-1] == ' ' || len(word)-open > len("(es)")+1) {
		return strings.TrimSpace(word[:open])
	}
	return word
}

var pageNumber = regexp.MustCompile(`\s+[pP]\.?\s?\d+$`)

// meaningOf makes a meaning of all that follows a word, but for a textbook's page.
func meaningOf(rest string) string {
	if unicode.IsDigit(lastRune(rest)) {
		rest = pageNumber.ReplaceAllString(rest, "")
	}
	meaning, _ := unbracketed(strings.Trim(withoutGrammar(rest), separatorMarks))
	if startsWithGrammar(rest) {
		meaning = firstSenses(Tidy(meaning))
	}
	return meaning
}

// splitChinese reads lines such as "马 馬 ma3 mǎ horse", where other spellings and readings may
// come between the word and its meaning.
func splitChinese(lines []line, texts []string) []row {
	const mostReadings = 2
	most := func(passes func(word, rest string) bool) bool {
		return share(texts, func(text string) bool {
			word, rest, _ := cutEntry(strings.TrimLeft(text, "0123456789.、) \t"), cjk)
			return passes(word, rest)
		}) > 0.5
	}
	twoSpellings := most(func(word, _ string) bool {
		forms := strings.Fields(word)
		return len(forms) == 2 && (len(forms[0]) == len(forms[1]) || isKana(forms[1]))
	})
	readings := 0
	for readings < mostReadings && most(func(word, rest string) bool {
		found, meaning := cutReadings(word, rest, readings+1, twoSpellings)
		return meaning != "" && hasTone(found[readings])
	}) {
		readings++
	}
	return byLine(func(text string) []string {
		word, rest, _ := cutEntry(text, cjk)
		found, meaning := cutReadings(word, rest, readings, twoSpellings)
		if meaning == "" {
			return nil
		}
		cells := []string{word}
		if twoSpellings {
			first, second, _ := strings.Cut(Tidy(word), " ")
			cells = []string{first, second}
		}
		return append(append(cells, found...), meaningOf(betweenSlashes(meaning)))
	})(lines)
}

// betweenSlashes reads senses as CC-CEDICT writes them: [ma3] /horse/knight/.
func betweenSlashes(rest string) string {
	rest = strings.TrimSpace(rest)
	if start := strings.Index(rest, "] /"); start >= 0 && strings.HasSuffix(rest, "/") && start+len("] /") < len(rest) {
		rest = rest[start+len("] "):]
	}
	if len(rest) > 2 && rest[0] == '/' && rest[len(rest)-1] == '/' {
		return strings.ReplaceAll(rest[1:len(rest)-1], "/", "; ")
	}
	return rest
}
