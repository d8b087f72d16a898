package i18n

import "regexp"

// twinComment is a YAML or Lua comment that is written as "English || Chinese". It begins at
// the last comment sign before the bars, since a line of code may itself be commented out.
var twinComment = regexp.MustCompile(`(?m)^(.*(?:# |-- ))(.*) \|\| (.*)$`)

// Comments gives a starter file with each of its comments in one language.
func Comments(text string, language Language) string {
	if language == Chinese {
		return twinComment.ReplaceAllString(text, "$1$3")
	}
	return twinComment.ReplaceAllString(text, "$1$2")
}
