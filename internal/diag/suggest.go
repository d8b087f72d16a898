package diag

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"lianliankan/internal/i18n"
)

// Closest finds the known word that typed is most likely a slip for.
func Closest(typed string, known []string) (string, bool) {
	const longestWord = 80
	if typed == "" || len(typed) > longestWord {
		return "", false
	}
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	best, bestDistance := "", length/3+2
	for _, word := range known {
		lower := strings.ToLower(word)
		wordLength, distance := utf8.RuneCountInString(lower), levenshtein.ComputeDistance(typed, lower)
		if min(len(typed), len(lower)) >= 4 && (strings.HasPrefix(lower, typed) || strings.HasPrefix(typed, lower)) {
			distance = min(distance, 2)
		}
		if distance < bestDistance && distance < wordLength {
			best, bestDistance = word, distance
		}
	}
	return best, best != ""
}

// Suggest is the fix for an unknown word: the closest known one, or else all of them.
func Suggest(typed string, known []string) i18n.Message {
	if closest, found := Closest(typed, known); found {
		return i18n.M("did you mean %s?", Quote(closest))
	}
	if len(known) == 0 {
		return i18n.M("remove it")
	}
	const mostListed = 30
	if len(known) > mostListed {
		known = append(known[:mostListed:mostListed], "…")
	}
	return i18n.M("use one of: %s", strings.Join(known, ", "))
}
