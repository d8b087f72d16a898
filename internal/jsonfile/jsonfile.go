// Package jsonfile reads and writes the JSON files that the game itself makes, each with its format's number.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/textfile"
)

const (
	// Format is the version of every kind of file.
	Format = 1
	// Limit is in bytes.
	Limit = 16 << 20
)

// Header starts each file.
type Header struct {
	Format int `json:"format"`
}

// Newer is the error for a file that a later version of the game wrote.
type Newer struct{ diag.Problem }

// Unwrap gives the problem.
func (n Newer) Unwrap() error { return n.Problem }

// Decode checks a file's version before all else, since a newer file may look like a damaged one.
func Decode[T any](file string, data []byte, into *T) error {
	text, err := textfile.Decode(file, data)
	if err != nil {
		return err
	}
	var head Header
	switch err := json.Unmarshal([]byte(text), &head); {
	case err != nil:
		return jsonProblem(file, text, err)
	case head.Format > Format:
		return Newer{diag.New(file, 0, i18n.M("a newer version of the game wrote this file, in format %d", head.Format), i18n.M("update the game"))}
	case head.Format < 1:
		return diag.New(file, 1, i18n.M("the file has no format number"), i18n.M("files that the game writes start with \"format\": 1"))
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return jsonProblem(file, text, err)
	}
	return nil
}

func jsonProblem(file, text string, err error) error {
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(max(int(offset)-1, 0), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Invalid(file, lineAt(syntax.Offset), i18n.M("this is not valid JSON (%s)", syntax.Error()))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return Invalid(file, 1, i18n.M("this is not a file that the game wrote"))
		}
		return Invalid(file, lineAt(mismatch.Offset), wrongType(mismatch))
	}
	return Invalid(file, 0, diag.From(file, err).Cause)
}

func wrongType(mismatch *json.UnmarshalTypeError) i18n.Message {
	field := diag.Quote(mismatch.Field)
	switch mismatch.Type.Kind() {
	case reflect.Bool:
		return i18n.M("%s must be true or false, without quotes", field)
	case reflect.Int, reflect.Int64:
		return i18n.M("%s must be a whole number, without quotes or a point", field)
	case reflect.Float64:
		return i18n.M("%s must be a number, without quotes", field)
	case reflect.String:
		return i18n.M("%s must be text in quotes", field)
	}
	return BadValue(mismatch.Field)
}

// BadValue is the cause for a field that has the right type, but a value that it cannot have.
func BadValue(field string) i18n.Message {
	return i18n.M("%s has a value that it cannot have", diag.Quote(field))
}

// Invalid is the error for a damaged file.
func Invalid(file string, line int, cause i18n.Message) error {
	return diag.New(file, line, cause, i18n.M("correct it, or use an undamaged copy"))
}

// Encode indents the files that people may edit, and keeps the rest small.
func Encode[T any](value T, indent string) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	if buffer.Len() > Limit {
		return nil, diag.New("", 0, i18n.M("there is more than the limit of %d MB to save", Limit>>20), i18n.Message{})
	}
	// Text files may not hold this character, which stands for damage.
	return bytes.ReplaceAll(buffer.Bytes(), []byte("\ufffd"), []byte(`\ufffd`)), nil
}
