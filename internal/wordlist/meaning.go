package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	// shortParts are parts of speech even with no full stop, where Chinese follows.
	shortParts = strings.Fields("n v vt vi adj adv prep conj pron")
	// alsoWords may as well end a sentence.
	alsoWords  = strings.Fields("a. ad. art. int. verb. modal.")
	otherParts = strings.Fields("a ad art int interj num aux abbr pl phr det modal verb vbl excl pref suff")
	longParts  = strings.Fields(`noun verb adjective adverb preposition conjunction pronoun interjection determiner numeral particle phrase
		名 动 形 副 介 连 代 数 量 助 叹 名词 动词 形容词 副词 介词 连词 代词 数词 量词 助词 叹词 感叹词 冠词 短语 词组`)
)

// partOfSpeechLength measures the "n.", "(adj)" or "[名]" that a text starts with, if it does.
func partOfSpeechLength(text string) int {
	const longest = 24
	if strings.ContainsRune(openers, firstRune(text)) {
		end := strings.IndexAny(text[:min(len(text), longest)], closers)
		if end < 0 {
			return 0
		}
		end += utf8.RuneLen(firstRune(text[end:]))
		if inside, _ := unbracketed(text[:end]); inside != "a" && inside != "art" && isPartOfSpeech(inside) {
			return end
		}
		return 0
	}
	after := strings.TrimLeftFunc(text, func(r rune) bool { return r >= 'a' && r <= 'z' })
	name := text[:len(text)-len(after)]
	isShort := slices.Contains(shortParts, name)
	switch rest, stopped := strings.CutPrefix(after, "."); {
	case stopped && (isShort || slices.Contains(otherParts, name)):
		if strings.HasPrefix(rest, "m.") || strings.HasPrefix(rest, "..") { // a.m., or an ellipsis
			return 0
		}
		return len(name) + 1
	case isShort && scriptOf(firstRune(strings.TrimLeft(after, " "))) == cjk, name == "modal" && strings.HasPrefix(after, " v"):
		return len(name)
	}
	return 0
}

// isPartOfSpeech reports whether a cell has nothing else.
func isPartOfSpeech(cell string) bool {
	names := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune(" ./&,，、;()（）", r) })
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool {
		return !slices.Contains(shortParts, name) && !slices.Contains(otherParts, name) && !slices.Contains(longParts, name)
	})
}

// phoneticsLength measures the [ˈæpl] or /ˈæpl/ that a text starts with, if it does.
func phoneticsLength(text string) int {
	const longest = 120
	open := firstRune(text)
	closer := "]"
	switch open {
	case '[':
	case '/':
		closer = "/"
	case '［':
		closer = "］"
	default:
		return 0
	}
	start := utf8.RuneLen(open)
	inside, _, closed := strings.Cut(text[start:min(len(text), longest)], closer)
	if !closed || hasCJK(inside) || firstScript(inside) == noScript || open == '/' && inside[0] == ' ' && inside[len(inside)-1] == ' ' && len(inside) == utf8.RuneCountInString(inside) {
		return 0
	}
	return start + len(inside) + len(closer)
}

// grammarLength measures the phonetics or the part of speech that a text starts with.
func grammarLength(text string) int {
	for _, accent := range []string{"", "英", "美", "UK", "US"} {
		if rest, found := strings.CutPrefix(text, accent); found {
			rest = strings.TrimLeft(rest, " ")
			if length := phoneticsLength(rest); length > 0 {
				return len(text) - len(rest) + length
			}
		}
	}
	return partOfSpeechLength(text)
}

func startsWithGrammar(text string) bool { return grammarLength(strings.TrimSpace(text)) > 0 }

var (
	senseNumber  = regexp.MustCompile(`(?:^|\s*)(?:[1-9][.)]\s*|[①-⑨]\s*)([\p{Han}(（\[…])`)
	senseBreaks  = regexp.MustCompile(`[\s,，;；/&]*\x00[\s\x00,，;；/&.]*`)
	paddedSenses = strings.NewReplacer("， ", "，", "； ", "；")
)

// withoutGrammar takes the phonetics and parts of speech out of a meaning.
func withoutGrammar(meaning string) string {
	meaning = strings.TrimSpace(meaning)
	for length := grammarLength(meaning); length > 0; length = grammarLength(meaning) {
		meaning = strings.TrimSpace(meaning[length:])
		if phoneticsLength(meaning) == 0 {
			meaning = strings.TrimLeft(meaning, separatorMarks+"/&.]")
		}
		if rest, found := strings.CutPrefix(meaning, "- "); found {
			meaning = rest
		}
	}
	chinese := hasCJK(meaning)
	if chinese { // a dictionary's export may spell out its line ends
		meaning = strings.ReplaceAll(meaning, `\n`, "；")
	}
	if !strings.Contains(meaning, ".") && !strings.Contains(meaning, "①") {
		return meaning
	}
	// A part of speech further on begins another sense. A zero byte stands for that break.
	var marked strings.Builder
	depth, previous := 0, ' '
	for rest := meaning; rest != ""; {
		mayBegin := chinese && scriptOf(previous) != latin || previous == ';'
		if length := partOfSpeechLength(rest); depth == 0 && mayBegin && length > 0 && strings.Contains(rest[:length], ".") {
			marked.WriteByte(0)
			rest = rest[length:]
			continue
		}
		r, size := utf8.DecodeRuneInString(rest)
		marked.WriteRune(r)
		depth, rest = nest(depth, r), rest[size:]
		if r != ' ' || chinese {
			previous = r
		}
	}
	meaning, between := marked.String(), "; "
	if chinese {
		between = "；"
		if strings.Contains(meaning, "1.") || strings.Contains(meaning, "2.") || strings.Contains(meaning, "①") {
			meaning = senseNumber.ReplaceAllString(meaning, "\x00$1")
		}
	}
	if strings.Contains(meaning, "\x00") {
		meaning = strings.Trim(senseBreaks.ReplaceAllString(meaning, "\x00"), "\x00")
		// An aside before the first sense, such as (to), is no sense itself.
		if first, rest, found := strings.Cut(meaning, "\x00"); found && mainScript(asides.ReplaceAllString(first, "")) == noScript {
			meaning = asides.FindString(first) + rest
		}
	}
	return strings.ReplaceAll(meaning, "\x00", between)
}

// roomyWidth is as much of a dictionary's meaning as reads well on a phone's tile.
const roomyWidth = 28

// firstSenses keeps as many senses as are easy to read, and always the first.
func firstSenses(meaning string) string {
	meaning = paddedSenses.Replace(meaning)
	for _, marks := range []string{";；。", ",，、/"} {
		if displayWidth(meaning) <= roomyWidth {
			break
		}
		// In Chinese, commas part senses. In English they may only be a sentence's.
		if marks[0] == ',' && !hasCJK(meaning) && Fits(meaning) {
			break
		}
		depth, end := 0, 0
		for i, r := range meaning {
			depth = nest(depth, r)
			if depth > 0 || i == 0 || !strings.ContainsRune(marks, r) {
				continue
			}
			if end > 0 && displayWidth(meaning[:i]) > roomyWidth {
				break
			}
			end = i
		}
		if end > 0 {
			meaning = strings.TrimSpace(meaning[:end])
		}
	}
	return meaning
}

var asides = regexp.MustCompile(`\s*[(（〔][^()（）〔〕]*[)）〕]`)

// shortened makes a text fit a tile, unless it is one endless word.
func shortened(text string) string {
	text = firstSenses(text)
	if Fits(text) {
		return text
	}
	if bare := strings.TrimSpace(asides.ReplaceAllString(text, "")); Fits(bare) {
		return bare
	}
	runes := []rune(text)
	for end := min(len(runes), LongestWord) - 1; end > LongestWord/2; end-- {
		if runes[end] == ' ' || scriptOf(runes[end]) == cjk {
			return string(runes[:end]) + "…"
		}
	}
	return text
}
