package schemas

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/keyform"
	"lianliankan/internal/yamlfile"
	"lianliankan/levels"
	"lianliankan/scripting"
	"lianliankan/themes"
)

var update = flag.Bool("update", false, "write the level's and the theme's schema from the loaders' keys")

type form struct {
	Type             any
	Description      string
	Enum             []string
	Examples         []json.RawMessage
	Minimum, Maximum int
	AnyOf            []form
	Properties       map[string]form
}

func keysOf(t *testing.T, schema []byte) map[string]form {
	var root form
	if err := json.Unmarshal(schema, &root); err != nil {
		t.Fatal(err)
	}
	return root.Properties
}

// values maps values at the edges of a form to whether it allows them.
func (f form) values() map[string]bool {
	values := map[string]bool{}
	for _, word := range f.Enum {
		values[word], values["nonsense"] = true, false
	}
	for _, example := range f.Examples {
		values[string(example)] = true
	}
	switch f.Type {
	case "boolean":
		values["true"], values["false"], values["2"] = true, true, false
	case "integer":
		for number, allowed := range map[int]bool{f.Minimum - 1: false, f.Minimum: true, f.Maximum: true, f.Maximum + 1: false} {
			values[fmt.Sprint(number)] = allowed
		}
	}
	for _, choice := range f.AnyOf {
		maps.Copy(values, choice.values())
	}
	for key, inner := range f.Properties {
		for value, allowed := range inner.values() {
			values[fmt.Sprintf("{%s: %s}", key, value)] = allowed
		}
	}
	return values
}

func holdTo(t *testing.T, keys map[string]form, known []string, takes func(key, text string) bool) {
	if got, want := slices.Sorted(maps.Keys(keys)), slices.Sorted(slices.Values(known)); !slices.Equal(got, want) {
		t.Errorf("the schema has %v, and the loader %v", got, want)
	}
	for key, f := range keys {
		if f.Description == "" {
			t.Errorf("%s has no description", key)
		}
		for value, allowed := range f.values() {
			if text := key + ": " + value; takes(key, text) != allowed {
				t.Errorf("the schema says %v of %q, and the loader does not", allowed, text)
			}
		}
	}
}

func TestLevelSchemaAgreesWithTheLoader(t *testing.T) {
	keys := keysOf(t, Level)
	holdTo(t, keys, levels.Keys(), func(key, text string) bool {
		sketch := levels.NewSketch(files.Top(fstest.MapFS{}, "").Join("a.yaml"), text, func(*yamlfile.Node) []scripting.Use { return nil })
		_, refused := sketch.Refusal(key)
		if key == "format" {
			_, problems := levels.Parse(files.Disk("a.yaml"), text+"\npictures: 8", nil)
			refused = problems.HasErrors()
		}
		return !refused
	})
	if got := keys["gravity"].Enum; !slices.Equal(got, engine.GravityNames()) {
		t.Errorf("the schema's gravities are %v", got)
	}
}

func TestPackSchemaAgreesWithTheLoader(t *testing.T) {
	holdTo(t, keysOf(t, Pack), content.ManifestKeys(), func(_, text string) bool {
		data, err := content.Tree{"pack.yaml": []byte(text), "a.yaml": nil}.Zip()
		if err != nil {
			t.Fatal(err)
		}
		library := content.Open(content.Options{})
		name, _ := library.AddZip("p.zip", data)
		return !library.Scan(nil).Pack(name).Problems.HasErrors()
	})
}

func TestSchemasAreTheLoaders(t *testing.T) {
	for file, made := range map[string][]byte{
		LevelFile:           keyform.SchemaOf(levels.KeyForms()).File("A Lianliankan level."),
		"theme.schema.json": themes.Schema(),
	} {
		if *update {
			if err := os.WriteFile(file, made, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if shipped, _ := os.ReadFile(file); !bytes.Equal(shipped, made) {
			t.Errorf("%s is out of date: run go test ./schemas -update", file)
		}
	}
}
