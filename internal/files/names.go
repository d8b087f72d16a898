package files

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

var strayEndings = []string{".swp", ".swx", ".tmp", ".bak", ".part", ".crdownload"}

// IsStray reports whether a file name is one that editors and systems leave lying about.
func IsStray(name string) bool {
	lower := strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		slices.Contains(strayEndings, path.Ext(lower)) || strings.Contains(lower, "___jb_") ||
		lower == "__macosx" || lower == "thumbs.db" || lower == "desktop.ini"
}

// CompareNatural orders names as people do: 2 before 10, and whatever the case.
func CompareNatural(a, b string) int {
	restA, restB := strings.ToLower(a), strings.ToLower(b)
	for restA != "" && restB != "" {
		digitsA, digitsB := leadingDigits(restA), leadingDigits(restB)
		if digitsA == "" || digitsB == "" {
			if restA[0] != restB[0] {
				return cmp.Compare(restA[0], restB[0])
			}
			restA, restB = restA[1:], restB[1:]
			continue
		}
		numberA, numberB := strings.TrimLeft(digitsA, "0"), strings.TrimLeft(digitsB, "0")
		if order := cmp.Or(len(numberA)-len(numberB), strings.Compare(numberA, numberB)); order != 0 {
			return order
		}
		restA, restB = restA[len(digitsA):], restB[len(digitsB):]
	}
	return cmp.Or(len(restA)-len(restB), strings.Compare(a, b))
}

func leadingDigits(text string) string {
	end := 0
	for end < len(text) && text[end] >= '0' && text[end] <= '9' {
		end++
	}
	return text[:end]
}

// FreeStem numbers a stem, if need be, until it is not taken.
func FreeStem(stem string, taken func(stem string) bool) string {
	free := stem
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%s-%d", stem, n)
	}
	return free
}
