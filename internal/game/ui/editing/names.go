package editing

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

// reservedStem matches the names that Windows keeps for devices, and those of a pack's and a theme's own file.
var reservedStem = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d|pack|theme)$`)

// FileStem makes of a name one that every system takes. The kind, such as "level", stands in for a name with no letters.
func FileStem(name, kind string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	runes := []rune(strings.Join(words, "-"))
	stem := strings.TrimSuffix(string(runes[:min(len(runes), longest)]), "-")
	return cmp.Or(reservedStem.ReplaceAllString(stem, "$1-"+kind), kind)
}
