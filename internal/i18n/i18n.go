// Package i18n is the message catalogue. A message is written in English where it
// is used, and that wording is its key in the files under zh/.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// Language is a two-letter code.
type Language string

// The languages that have a catalogue.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Match picks the language for a locale name such as zh_CN.UTF-8 or en-GB.
func Match(locale string) Language {
	if strings.HasPrefix(strings.ToLower(locale), string(Chinese)) {
		return Chinese
	}
	return English
}

// Message is text that has not been given a language yet. The zero value is empty.
type Message struct {
	format   string
	args     []any
	variants map[string]string
}

// M makes a message. The format must be a literal, so that the catalogue test finds it.
// Arguments that are messages are translated too.
func M(format string, args ...any) Message {
	return Message{format: format, args: args}
}

// N is M with one wording for a count of 1 and another for the rest. The count
// only chooses: pass it again among the arguments to print it.
func N(count int, one, many string, args ...any) Message {
	if count == 1 {
		return Message{format: one, args: args}
	}
	return Message{format: many, args: args}
}

// Raw wraps text that is the same in every language, such as a user's own words.
func Raw(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{variants: map[string]string{"": text}}
}

// Variants wraps a user's text by language code; the code "" serves all languages.
func Variants(byLanguage map[string]string) Message {
	return Message{variants: byLanguage}
}

// IsZero reports whether there is no text.
func (m Message) IsZero() bool {
	return m.format == "" && len(m.variants) == 0
}

// In gives the text in a language, or in English where there is no translation.
func (m Message) In(language Language) string {
	if m.format == "" {
		return m.variant(language)
	}
	format := m.format
	if language == Chinese {
		if translated, found := chinese()[format]; found {
			format = translated
		}
	}
	args := slices.Clone(m.args)
	for i, arg := range args {
		if nested, isMessage := arg.(Message); isMessage {
			args[i] = nested.In(language)
		}
	}
	return fmt.Sprintf(format, args...)
}

// String gives the text in English.
func (m Message) String() string { return m.In(English) }

// ByLanguage gives the text as Variants takes it, for a file that is read in either language.
func (m Message) ByLanguage() map[string]string {
	return map[string]string{string(English): m.In(English), string(Chinese): m.In(Chinese)}
}

func (m Message) variant(language Language) string {
	for _, code := range []string{string(language), "", string(English), string(Chinese)} {
		if text, found := m.variants[code]; found {
			return text
		}
	}
	return ""
}

//go:embed zh/*.json
var catalogueFiles embed.FS

var chinese = sync.OnceValue(func() map[string]string {
	catalogue := map[string]string{}
	names, _ := fs.Glob(catalogueFiles, "zh/*.json")
	for _, name := range names {
		// The catalogue test vouches for these files; a bad one only leaves English.
		data, _ := catalogueFiles.ReadFile(name)
		_ = json.Unmarshal(data, &catalogue)
	}
	return catalogue
})
