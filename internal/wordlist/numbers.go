package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	rowNumber = regexp.MustCompile(`^(?:\d{1,6}\s?[.．、)）]?|[(（\[]\d{1,6}[)）\]]|[①-⑳])$`)
	// What follows a number or a bullet is the first group.
	markedNumber = regexp.MustCompile(`^(?:[\d０-９]{1,6}\s?[、)）]\s*|[０-９]{1,6}[.．]\s*|\d{1,6}[.．]\s+|[(（\[]\d{1,6}[)）\]]\s*|[①-⑳]\s*|[•·●▪◦]\s*)(\S)|^\d{1,6}[.．]([^\d\s])|^[-*+]\s+([^\d\s])`)
	bareNumber   = regexp.MustCompile(`^\d{1,6}(?:\s+|\s*[:：,，-]\s*)(\pL)`)
)

func isRowNumber(cell string) bool { return rowNumber.MatchString(cell) }

func isDigits(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && strings.Trim(cell, "0123456789.,%-+ ") == "" && !strings.ContainsAny(cell[1:], "+-")
}

// counts reports whether most of the texts start with a number one higher than the last.
func counts(texts []string) bool {
	steps, last := 0, -1
	for _, text := range texts {
		text = strings.TrimLeft(text, "(（[")
		number, err := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
		if err != nil {
			continue
		}
		if number == last+1 || last < 0 && number == 1 {
			steps++
		}
		last = number
	}
	return 2*steps > len(texts)
}

// numbering gives the function that takes a list's numbers or bullets off its lines, and changes
// nothing if it has none. A number with no mark after it, as in "1 apple", is taken off only if
// bare is set, since it may be a part of the word.
func numbering(texts []string, bare bool) func(string) string {
	texts = slices.DeleteFunc(slices.Clone(texts), isHeading)
	for _, pattern := range []*regexp.Regexp{markedNumber, bareNumber} {
		strip := func(text string) string {
			match := pattern.FindStringSubmatchIndex(text)
			for group := 2; group < len(match); group += 2 {
				if match[group] >= 0 {
					return text[match[group]:]
				}
			}
			return text
		}
		if share(texts, pattern.MatchString) <= 0.5 {
			continue
		}
		// In "1 o'clock" and "2 o'clock", only the numbers tell the words apart.
		starts, splits := map[string]bool{}, 0
		for _, text := range texts {
			rest := strip(text)
			starts[strings.Fields(rest)[0]] = true
			if strings.ContainsAny(rest, " \t:：-") || isEntry(rest) {
				splits++
			}
		}
		if pattern == markedNumber || bare && counts(texts) && 2*len(starts) > len(texts) && 2*splits > len(texts) {
			return strip
		}
	}
	return func(text string) string { return text }
}
