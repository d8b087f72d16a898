package main

import (
	"path/filepath"
	"strings"
	"unicode"

	"lianliankan/internal/files"
)

// expandWildcards does for * and ? what other systems' shells do, and those of Windows leave to
// the program. A pattern that finds nothing stays, to be reported as a missing file.
func expandWildcards(system string, args []string) []string {
	if system != "windows" {
		return args
	}
	var expanded []string
	for _, arg := range args {
		before := len(expanded)
		if strings.ContainsAny(arg, "*?") {
			matches, _ := filepath.Glob(globPattern(arg))
			for _, match := range matches {
				if !files.IsStray(filepath.Base(match)) {
					expanded = append(expanded, match)
				}
			}
		}
		if len(expanded) == before {
			expanded = append(expanded, arg)
		}
	}
	return expanded
}

// globPattern takes brackets as they are, and ignores case from the first name with a wildcard on.
func globPattern(arg string) string {
	firstWildName := strings.LastIndexAny(arg[:strings.IndexAny(arg, "*?")], `/\:`) + 1
	var pattern strings.Builder
	for i, r := range arg {
		if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); r == '[' || i >= firstWildName && lower != upper {
			pattern.WriteString(string([]rune{'[', lower, upper, ']'}))
		} else {
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}
