package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

type line struct {
	number int
	text   string
}

// declared is what a file says of itself, in Excel's `sep=` line or Anki's `#` headers.
type declared struct {
	separator string
	// html and plain are both false where the file does not say.
	html, plain bool
	// names is the header row, not yet split.
	names string
	// kinds has the columns that hold no words.
	kinds map[int]kind
}

var (
	// codeFence is what a list copied from a web page or a chat may come between.
	codeFence      = regexp.MustCompile("^```\\w* *$")
	ankiHeader     = regexp.MustCompile(`(?i)^#(separator|html|columns|tags|deck|notetype|if matches|match scope|(?:tags|deck|notetype|guid) column):(.*)$`)
	ankiSeparators = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
)

// readPreamble gives the lines after any that describe the file.
func readPreamble(text string) (lines []line, d declared) {
	number := 0
	for text := range strings.SplitSeq(text, "\n") {
		number++
		isFence := strings.HasPrefix(text, "```") && codeFence.MatchString(text)
		if isFence || len(lines) == 0 && (strings.TrimSpace(text) == "" || d.take(text)) {
			continue
		}
		lines = append(lines, line{number, text})
	}
	return unfoldCards(lines), d
}

// take reports whether a line is a declaration.
func (d *declared) take(text string) bool {
	if rest, found := strings.CutPrefix(strings.ToLower(strings.Trim(text, `"`)), "sep="); found && rest != "" {
		d.separator = string(firstRune(rest))
		return true
	}
	match := ankiHeader.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	// A spreadsheet that has saved the file again pads each line with separators.
	key, value := strings.ToLower(match[1]), strings.ToLower(strings.Trim(match[2], " \t,;"))
	switch key {
	case "separator":
		d.separator = ankiSeparators[value]
		if utf8.RuneCountInString(match[2]) == 1 {
			d.separator = match[2]
		}
	case "html":
		d.html, d.plain = value == "true", value == "false"
	case "columns":
		d.names = match[2]
	}
	if column, err := strconv.Atoi(value); err == nil && strings.HasSuffix(key, " column") {
		if d.kinds == nil {
			d.kinds = map[int]kind{}
		}
		d.kinds[column-1] = identifiers
		if key == "deck column" {
			d.kinds[column-1] = sections
		}
	}
	return true
}

// unfoldCards gives each card a line, where Quizlet has put them all on one, between semicolons.
func unfoldCards(lines []line) []line {
	if len(lines) == 0 || slices.ContainsFunc(lines[1:], func(l line) bool { return strings.TrimSpace(l.text) != "" }) {
		return lines
	}
	parts := strings.SplitN(strings.TrimRight(lines[0].text, "; "), ";", mostLines)
	for _, between := range []string{"\t", ",", " - "} {
		var cards []line
		for _, part := range parts {
			if strings.Contains(part, between) || len(cards) == 0 {
				cards = append(cards, line{lines[0].number, part})
			} else if last := &cards[len(cards)-1]; len(last.text) < longestEntry {
				last.text += ";" + part // another sense
			}
		}
		if len(cards) > 1 && strings.Contains(cards[0].text, between) && !splitsAMeaning(strings.SplitN(cards[0].text, between, 2)) {
			return cards
		}
	}
	return lines
}
