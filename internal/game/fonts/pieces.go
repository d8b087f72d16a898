package fonts

import (
	"slices"
	"strings"
	"unicode"
)

// Pieces cuts text at each place where a line may end without breaking a word. Chinese has no
// spaces, so a run of up to wholeRun characters counts as one word. Spaces stay on the piece before.
func Pieces(text string, wholeRun int) (pieces []string) {
	characters := slices.Collect(clusters(printable(text)))
	inRun := func(i int) bool {
		r := firstRune(characters[i])
		return isCJK(r) && unicode.IsLetter(r)
	}
	start, runEnd, whole := 0, 0, false
	for i := range characters {
		continuesRun := i < runEnd
		if !continuesRun && inRun(i) {
			for runEnd = i; runEnd < len(characters) && inRun(runEnd); {
				runEnd++
			}
			whole = runEnd-i <= wholeRun
		}
		if i == 0 || characters[i] == " " || continuesRun && whole {
			continue
		}
		if betweenWords(firstRune(characters[i-1]), firstRune(characters[i])) && (characters[i-1] != "-" || i > start+2) {
			pieces, start = append(pieces, strings.Join(characters[start:i], "")), i
		}
	}
	return append(pieces, strings.Join(characters[start:], ""))
}
