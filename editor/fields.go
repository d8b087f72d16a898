package editor

import (
	"slices"

	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/levels"
)

// Kind says which control suits a field. Get and Set serve every kind.
type Kind int

// The kinds of field, with their typed accessors.
const (
	Text       = Kind(keyform.Text)       // one line of text
	Translated = Kind(keyform.Translated) // text in each language: Translation, SetTranslation
	Number     = Kind(keyform.Number)     // from Min to Max, or else Word: Int
	Switch     = Kind(keyform.Switch)     // Bool
	Choice     = Kind(keyform.Choice)     // one of Choices
	Duration   = Kind(keyform.Duration)   // Time, SetTime
	Goal       = Kind(keyform.Goal)       // Goal, SetGoal
	Numbers    = Kind(keyform.Numbers)    // a short list: Ints
	Size       = Kind(keyform.Size)       // Grid().Size, Resize
	Words      = Kind(keyform.Words)      // a CSV file's name, or a list
	Decimal    = Kind(keyform.Decimal)    // a plugin's number, which may have a fraction
	Table      = Kind(keyform.Table)      // a plugin's list or map, typed as YAML
	Other      = Kind(keyform.Other)      // YAML that the canvas, the plugin calls and Script look after
)

// Field describes a level's key, or a plugin's option, for a form.
type Field struct {
	Key         string
	Label, Help i18n.Message
	Kind        Kind
	// Default is what Get gives while the key is not set.
	Default string
	// Min and Max bound a Number or a Decimal. Word, if not "", may stand in its place.
	Min, Max int
	Word     string
	Choices  []string
	// ChoiceLabels are what a plugin calls its Choices.
	ChoiceLabels map[string]i18n.Message
	// Placeholder fills an empty box.
	Placeholder i18n.Message
	// Serves names the key without which this one means nothing, or is "".
	Serves string
}

// Fields lists every key of a level, in the order for a form.
func Fields() []Field { return slices.Clone(fields) }

var fields = levelFields()

// levelFields puts the keys that have no control last.
func levelFields() []Field {
	var controls, others []Field
	for _, key := range levels.KeyForms() {
		field := Field{
			Key: key.Name, Label: key.Label, Help: key.Help, Placeholder: key.Placeholder, Kind: Kind(key.Kind), Default: key.Default,
			Min: key.Min, Max: key.Max, Word: key.Word, Choices: key.Choices, Serves: key.Serves,
		}
		if field.Kind == Other {
			others = append(others, field)
		} else {
			controls = append(controls, field)
		}
	}
	return append(controls, others...)
}
