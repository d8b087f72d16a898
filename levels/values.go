package levels

import (
	"strconv"

	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
)

// value is what a key takes, and how it reaches a level. Each constructor here takes the
// field of the level that holds it.
type value struct {
	keyform.Value
	// read reports whether the value was taken. If not, the level keeps what it had.
	read func(r *reader, n *yamlfile.Node) bool
	// show spells a level's value in one way, however it was typed. It is needed for a key
	// that is normalised or changesPlay.
	show func(l *Level) string
	// parts are the keys inside the value, which the fingerprint takes one by one.
	parts []key
}

// custom is a value with a reader of its own.
func custom(kind keyform.Kind, schema keyform.Schema, read func(*reader, *yamlfile.Node) bool) value {
	return value{Value: keyform.Value{Kind: kind, Schema: schema}, read: read}
}

// readEarlier stands for the keys that decide how the others are read.
func readEarlier(schema keyform.Schema) value {
	return custom(keyform.Other, schema, func(*reader, *yamlfile.Node) bool { return true })
}

// stored is a value that parse reads and a field holds.
func stored[T any](form keyform.Value, field func(*Level) *T, parse func(*yamlfile.Doc, *yamlfile.Node) (T, bool), spell func(T) string) value {
	return value{
		Value: form,
		read: func(r *reader, n *yamlfile.Node) bool {
			parsed, ok := parse(r.Doc, n)
			if ok {
				*field(r.level) = parsed
			}
			return ok
		},
		show: func(l *Level) string { return spell(*field(l)) },
	}
}

// textOrNumber is there because YAML takes the name 2048 for a number.
var textOrNumber = keyform.Either(keyform.AnyText, keyform.AnyNumber)

func plainText(field func(*Level) *string) value {
	return stored(keyform.Value{Kind: keyform.Text, Schema: keyform.AnyText}, field, (*yamlfile.Doc).Text, func(text string) string { return text })
}

func translated(field func(*Level) *i18n.Message) value {
	schema := keyform.Either(textOrNumber, keyform.Object(map[string]keyform.Schema{"en": textOrNumber, "zh": textOrNumber}))
	parse := func(doc *yamlfile.Doc, n *yamlfile.Node) (i18n.Message, bool) {
		return i18n.Variants(doc.Translations(n)), true
	}
	return stored(keyform.Value{Kind: keyform.Translated, Schema: schema}, field, parse, i18n.Message.String)
}

func onOff(field func(*Level) *bool) value {
	return stored(keyform.Value{Kind: keyform.Switch, Schema: keyform.AnySwitch}, field, (*yamlfile.Doc).Bool, strconv.FormatBool)
}

func number(low, high int, field func(*Level) *int) value {
	parse := func(doc *yamlfile.Doc, n *yamlfile.Node) (int, bool) { return doc.Int(n, low, high) }
	return stored(keyform.Value{Kind: keyform.Number, Min: low, Max: high, Schema: keyform.Between(low, high)}, field, parse, strconv.Itoa)
}

// numberOr is a number, or a word that is held as wordValue.
func numberOr(low, high int, word string, wordValue int, field func(*Level) *int) value {
	parse := func(doc *yamlfile.Doc, n *yamlfile.Node) (int, bool) { return doc.IntOr(n, low, high, word, wordValue) }
	return stored(numberOrWord(low, high, word), field, parse, func(number int) string {
		if number == wordValue {
			return word
		}
		return strconv.Itoa(number)
	})
}

func numberOrWord(low, high int, word string) keyform.Value {
	return keyform.Value{Kind: keyform.Number, Min: low, Max: high, Word: word, Schema: keyform.Either(keyform.Between(low, high), keyform.OneOf(word))}
}

// choice is one of the words, held as its index.
func choice[T ~int | ~uint8](words []string, field func(*Level) *T) value {
	parse := func(doc *yamlfile.Doc, n *yamlfile.Node) (T, bool) {
		index, ok := doc.Choice(n, words...)
		return T(index), ok
	}
	return stored(oneOf(words...), field, parse, func(index T) string { return words[index] })
}

// eitherWord is a choice of two words, held as whether it is the second.
func eitherWord(off, on string, field func(*Level) *bool) value {
	parse := func(doc *yamlfile.Doc, n *yamlfile.Node) (bool, bool) {
		index, ok := doc.Choice(n, off, on)
		return index == 1, ok
	}
	return stored(oneOf(off, on), field, parse, func(isOn bool) string { return map[bool]string{false: off, true: on}[isOn] })
}

func oneOf(words ...string) keyform.Value {
	return keyform.Value{Kind: keyform.Choice, Choices: words, Schema: keyform.OneOf(words...)}
}

// refills is a number of pairs in reserve, or endless. It fills two fields.
func refills() value {
	const endless = "endless"
	return value{
		Value: numberOrWord(0, mostReserve, endless),
		read: func(r *reader, n *yamlfile.Node) bool {
			pairs, ok := r.IntOr(n, 0, mostReserve, endless, -1)
			r.level.Recipe.Reserve, r.rules.Endless = max(pairs, 0), pairs < 0
			return ok
		},
		show: func(l *Level) string {
			if l.Recipe.Rules.Endless {
				return endless
			}
			return strconv.Itoa(l.Recipe.Reserve)
		},
	}
}
