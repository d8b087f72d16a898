package wordlist

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	soundTag = regexp.MustCompile(`\[sound:([^\]]+)\]`)
	cloze    = regexp.MustCompile(`\{\{c\d+::(.*?)(?:::.*?)?\}\}`)
	// surelyHTML does not hold for "<b>" or "a < b" alone, which a lesson may well have.
	surelyHTML = regexp.MustCompile(`(?i)</[a-z][a-z0-9]*>|\S\s*<br\s*/?>|<br\s*/?>\s*\S|<img\s[^>]*src|\S&(?:nbsp|amp|quot|lt|gt|#\d+|#x[0-9a-f]+);|&nbsp;\S| &amp; `)
	imageTag   = regexp.MustCompile(`(?i)<img\s[^>]*?src=(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)
	unseen     = regexp.MustCompile(`(?is)<(?:style|script|rt|rp)\b.*?</(?:style|script|rt|rp)>|<!--.*?-->`)
	lineTag    = regexp.MustCompile(`(?i)</?(?:br|div|p|li|tr|hr)\b[^>]*>`)
	anyTag     = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
	entity     = regexp.MustCompile(`&#?\w+;`)
)

// plainCell gives a cell's text without markup, and the sound file that it names, if any. A cell
// with only a picture gives the picture's file.
func (d declared) plainCell(cell string) (text, sound string) {
	if strings.Contains(cell, "[sound:") {
		if match := soundTag.FindStringSubmatch(cell); match != nil {
			sound, cell = match[1], soundTag.ReplaceAllString(cell, "")
		}
	}
	if strings.Contains(cell, "{{c") {
		cell = cloze.ReplaceAllString(cell, "$1")
	}
	if strings.ContainsAny(cell, "<&") && (d.html || !d.plain && surelyHTML.MatchString(cell)) {
		cell = withoutHTML(cell)
	}
	cell = strings.TrimSpace(cell)
	if len(cell) > 4 && strings.HasPrefix(cell, "**") && strings.HasSuffix(cell, "**") && firstScript(cell) != noScript {
		cell = cell[2 : len(cell)-2]
	}
	return unescapeFormula(cell), sound
}

func withoutHTML(cell string) string {
	image := imageTag.FindStringSubmatch(cell)
	cell = anyTag.ReplaceAllString(lineTag.ReplaceAllString(unseen.ReplaceAllString(cell, ""), "\x00"), "")
	lines := filled(strings.Split(entity.ReplaceAllStringFunc(cell, unescape), "\x00"))
	if len(lines) == 0 && image != nil {
		return entity.ReplaceAllStringFunc(image[1]+image[2]+image[3], unescape)
	}
	for i := 0; i < len(lines)-1; i++ {
		if !strings.ContainsRune(",，;；.。:：", lastRune(lines[i])) {
			lines[i] += ";"
		}
	}
	return strings.Join(lines, " ")
}

// unescape uses the table that workbooks need anyway. Package html's would add to the browser's download.
func unescape(reference string) string {
	name := reference[1 : len(reference)-1]
	if digits, numbered := strings.CutPrefix(strings.ToLower(name), "#"); numbered {
		base := 10
		if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
			digits, base = hex, 16
		}
		if code, err := strconv.ParseInt(digits, base, 32); err == nil {
			return string(rune(code))
		}
	}
	if i := slices.Index([]string{"amp", "lt", "gt", "quot", "apos"}, name); i >= 0 {
		return `&<>"'`[i : i+1]
	}
	if text, known := xml.HTMLEntity[name]; known {
		return text
	}
	return reference
}
