package yamlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Word is how keys and named values are compared: `Apart_X` and `apart x` are `apart-x`.
func Word(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(width.Fold.String(text), "_", " ")), "-"))
}

// Is reports whether the value is one of the words.
func (n *Node) Is(words ...string) bool {
	return n.Kind == Scalar && slices.Contains(words, Word(n.Text))
}

// Expected reports that a value is not of the wanted form, such as "a whole number".
func (d *Doc) Expected(n *Node, wanted i18n.Message) {
	cause := i18n.M("%s cannot be %s", n.Key, diag.Quote(n.Text))
	switch {
	case n.Kind == List:
		cause = i18n.M("%s cannot be a list", n.Key)
	case n.Kind == Map:
		cause = i18n.M("%s cannot hold keys", n.Key)
	case n.Kind == Empty && strings.Contains(d.line(n.Line), " #"):
		cause = i18n.M("%s has no value, because # starts a comment unless it is in quotes", n.Key)
	case n.Kind == Empty:
		cause = i18n.M("%s has no value", n.Key)
	}
	d.Error(n, cause, i18n.M("write %s", wanted))
}

// Fields gives a map's values by their keys as spelled in known, and reports all other keys.
func (d *Doc) Fields(n *Node, known ...string) map[string]*Node {
	fields := map[string]*Node{}
	if n.Kind != Map {
		if n == d.Root {
			d.Error(n, i18n.M("this line is not `key: value`"), i18n.M("use one of: %s", strings.Join(known, ", ")))
		} else {
			d.Expected(n, i18n.M("keys and values, such as {%s: …}", strings.Join(known[:min(1, len(known))], "")))
		}
		return fields
	}
	firstLine := map[string]int{}
	for _, entry := range n.Entries {
		typed := Word(entry.Key)
		index := slices.IndexFunc(known, func(key string) bool { return Word(key) == typed })
		if index < 0 {
			d.Problems.Error(d.File, entry.Line, i18n.M("unknown key %s", diag.Quote(entry.Key)), diag.Suggest(typed, known))
			continue
		}
		key := known[index]
		if line, repeated := firstLine[key]; repeated {
			d.repeatedKey(entry.Key, entry.Line, line)
			continue
		}
		firstLine[key], fields[key] = entry.Line, entry.Value
	}
	return fields
}

func (d *Doc) repeatedKey(key string, line, firstLine int) {
	d.Problems.Error(d.File, line, i18n.M("%s is already set on line %d", diag.Quote(key), firstLine), i18n.M("keep one of the two"))
}

// Format checks a `format` key against the newest format that this program reads.
func (d *Doc) Format(n *Node, newest int) bool {
	if number, isNumber := ParseInt(n.Text); isNumber && number > newest {
		d.Error(n, i18n.M("format %d needs a newer version of the game", number), i18n.M("update the game; this one reads format %d", newest))
		return false
	}
	if number, _ := ParseInt(n.Text); number < 1 {
		d.Expected(n, i18n.Raw(strconv.Itoa(newest)))
	}
	return true
}

var wholeNumber = regexp.MustCompile(`^[-+]?\d+(\.0{1,2})?$`)

// ParseInt reads a decimal whole number: 010 is ten, 20.0 is twenty, and 1.9 and 1.000 are refused.
func ParseInt(text string) (int, bool) {
	text = strings.TrimSpace(width.Fold.String(text))
	if !wholeNumber.MatchString(text) {
		return 0, false
	}
	digits, _, _ := strings.Cut(text, ".")
	number, err := strconv.ParseInt(digits, 10, 32)
	return int(number), err == nil
}

// Int reads a whole number from low to high.
func (d *Doc) Int(n *Node, low, high int) (int, bool) {
	number, isNumber := ParseInt(n.Text)
	if !isNumber || number < low || number > high {
		d.Expected(n, i18n.M("a whole number from %d to %d", low, high))
		return 0, false
	}
	return number, true
}

// IntOr reads a whole number from low to high, or a word that stands for wordValue.
func (d *Doc) IntOr(n *Node, low, high int, word string, wordValue int) (int, bool) {
	if n.Is(word) {
		return wordValue, true
	}
	if number, isNumber := ParseInt(n.Text); isNumber && number >= low && number <= high {
		return number, true
	}
	if _, isSlip := diag.Closest(n.Text, []string{word}); isSlip {
		d.Choice(n, word)
	} else {
		d.Expected(n, i18n.M("a whole number from %d to %d, or %s", low, high, word))
	}
	return 0, false
}

// Bool reads true or false, also as yes, no, on and off.
func (d *Doc) Bool(n *Node) (value, ok bool) {
	if n.Is("true", "yes", "on", "y", "1", "是") {
		return true, true
	}
	if n.Is("false", "no", "off", "n", "0", "否") {
		return false, true
	}
	d.Expected(n, i18n.M("true or false"))
	return false, false
}

// Choice reads one of the words, and gives its index.
func (d *Doc) Choice(n *Node, words ...string) (int, bool) {
	if n.Kind != Scalar {
		d.Expected(n, i18n.M("one of: %s", strings.Join(words, ", ")))
		return 0, false
	}
	index := slices.Index(words, Word(n.Text))
	if index < 0 {
		d.Error(n, i18n.M("%s cannot be %s", n.Key, diag.Quote(n.Text)), diag.Suggest(Word(n.Text), words))
	}
	return max(index, 0), index >= 0
}

var sizePattern = regexp.MustCompile(`^(\d{1,9})\s*[x×*✕]\s*(\d{1,9})$`)

// ParseSize reads a width and height such as 16x10, 16 × 10 or 16*10.
func ParseSize(text string) (across, down int, ok bool) {
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(width.Fold.String(text))))
	if match == nil {
		return 0, 0, false
	}
	across, _ = strconv.Atoi(match[1])
	down, _ = strconv.Atoi(match[2])
	return across, down, true
}

// Text reads a value as the text that was typed.
func (d *Doc) Text(n *Node) (string, bool) {
	if n.Kind != Scalar {
		d.Expected(n, i18n.M("some text"))
		return "", false
	}
	if _, after, found := strings.Cut(d.line(n.Line), n.Text+" #"); found && !n.Quoted && after != "" && after[0] != ' ' {
		d.Problems.Warn(d.File, n.Line, i18n.M("%s is a comment, not a part of %s", diag.Quote("#"+after), n.Key), i18n.M("put the value in quotes"))
	}
	return strings.TrimSpace(n.Text), true
}

// Translations reads text, or {en: …, zh: …}, in the form that i18n.Variants takes.
func (d *Doc) Translations(n *Node) map[string]string {
	if n.Kind != Map {
		text, _ := d.Text(n)
		return map[string]string{"": text}
	}
	languages := []string{string(i18n.English), string(i18n.Chinese)}
	fields := d.Fields(n, languages...)
	variants := map[string]string{}
	for _, language := range languages {
		if value := fields[language]; value != nil {
			variants[language], _ = d.Text(value)
		}
	}
	return variants
}

// EndsInComment reports whether an unquoted value is followed by a comment on its line.
func (d *Doc) EndsInComment(n *Node) bool {
	_, after, _ := strings.Cut(d.line(n.Line), n.Text)
	return !n.Quoted && strings.HasPrefix(strings.TrimSpace(after), "#")
}

// FollowsItsKey reports whether a value starts on the same line as its key.
func (d *Doc) FollowsItsKey(n *Node) bool {
	before, _, _ := strings.Cut(d.line(n.Line), ":")
	return strings.HasSuffix(strings.TrimSpace(before), n.Key)
}
