package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/base/textfile"
)

const (
	// currentFormat is the version of every kind of file.
	currentFormat = 1
	maxFileBytes  = 16 << 20
)

// header starts each file.
type header struct {
	Format int `json:"format"`
}

// newerFormat is the error for a file that a later version of the game wrote.
type newerFormat struct{ diag.Problem }

func (n newerFormat) Unwrap() error { return n.Problem }

// decodeJSON checks a file's version before all else, since a newer file may look like a damaged one.
func decodeJSON[T any](file string, data []byte, into *T) error {
	text, err := textfile.Decode(file, data)
	if err != nil {
		return err
	}
	var head header
	switch err := json.Unmarshal([]byte(text), &head); {
	case err != nil:
		return jsonProblem(file, text, err)
	case head.Format > currentFormat:
		return newerFormat{diag.New(file, 0, i18n.M("a newer version of the game wrote this file, in format %d", head.Format), i18n.M("update the game"))}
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
		return invalid(file, lineAt(syntax.Offset), i18n.M("this is not valid JSON (%s)", syntax.Error()))
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return invalid(file, 1, i18n.M("this is not a file that the game wrote"))
		}
		return invalid(file, lineAt(mismatch.Offset), wrongType(mismatch))
	}
	return invalid(file, 0, diag.From(file, err).Cause)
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
	return badValue(mismatch.Field)
}

func badValue(field string) i18n.Message {
	return i18n.M("%s has a value that it cannot have", diag.Quote(field))
}

func invalid(file string, line int, cause i18n.Message) error {
	return diag.New(file, line, cause, i18n.M("correct it, or use an undamaged copy"))
}

// encodeJSON indents the files that people may edit, and keeps the rest small.
func encodeJSON[T any](value T, indent string) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	if buffer.Len() > maxFileBytes {
		return nil, diag.New("", 0, i18n.M("there is more than the limit of %d MB to save", maxFileBytes>>20), i18n.Message{})
	}
	// Text files may not hold this character, which stands for damage.
	return bytes.ReplaceAll(buffer.Bytes(), []byte("\ufffd"), []byte(`\ufffd`)), nil
}
