// Package speech says words in the voices of the browser or the system. Where there is none for a
// language it stays silent, since another language's voice would teach the word wrong.
package speech

import (
	"regexp"
	"strings"
)

// unspoken is what a list has for the eye: asides, phonetics, and marks that a synthesizer takes for commands.
var unspoken = regexp.MustCompile(`[(（][^)）]*[)）]|\[[^\]]*\]|[\[\]<>~～…]`)

// Say starts to speak, and cuts short what is being said. The language is a tag such as en or
// en-GB, and the volume runs from 0 to 1. It never blocks.
func Say(text, language string, volume float64) {
	text = strings.TrimSpace(unspoken.ReplaceAllString(text, " "))
	if text != "" && language != "" && volume > 0 {
		say(text, language, volume)
	}
}

// suits rates a voice's language from 0, for another one, to 3, for the very one.
func suits(voice, wanted string) int {
	voice, wanted = strings.ToLower(strings.ReplaceAll(voice, "_", "-")), strings.ToLower(wanted)
	language, _, _ := strings.Cut(wanted, "-")
	usual := map[string]string{"zh": "zh-cn", "en": "en-us", "pt": "pt-br"}[language]
	switch {
	case voice == wanted:
		return 3
	case voice == usual || voice == language+"-"+language:
		return 2
	case voice == "zh-hk": // Cantonese
		return 0
	case voice == language || strings.HasPrefix(voice, language+"-"):
		return 1
	}
	return 0
}
