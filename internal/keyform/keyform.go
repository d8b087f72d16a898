// Package keyform describes a key of a YAML format, for a form and for a JSON Schema.
package keyform

import "lianliankan/internal/i18n"

// Kind says which control suits a value. editor.Kind explains each.
type Kind int

// The kinds of value.
const (
	Text Kind = iota
	Translated
	Number
	Switch
	Choice
	Duration
	Goal
	Numbers
	Size
	Words
	Decimal
	Table
	Other
)

// Value is what a key takes.
type Value struct {
	Kind Kind
	// Min and Max bound a number. Word, if not "", may stand in its place.
	Min, Max int
	Word     string
	Choices  []string
	Schema   Schema
}

// Key is one key of a format.
type Key struct {
	Name string
	// Placeholder fills an empty box.
	Label, Help, Placeholder i18n.Message
	// Default is the value of a key that is not set, as it would be typed, or "".
	Default string
	// Serves names the key without which this one means nothing, or is "".
	Serves string
	Value
}
