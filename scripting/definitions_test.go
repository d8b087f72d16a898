package scripting

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lianliankan/scripting/internal/sandbox"
)

func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func definedFields(class string) []string {
	_, text, _ := strings.Cut(Definitions, "---@class "+class+"\n")
	text, _, _ = strings.Cut(text, "\n\n")
	return captures(`@field (\w+)`, text)
}

func wantSame(t *testing.T, what string, written, real []string) {
	t.Helper()
	written, real = slices.Compact(slices.Sorted(slices.Values(written))), slices.Sorted(slices.Values(real))
	if !slices.Equal(written, real) {
		t.Errorf("%s:\nwritten %v\nreal    %v", what, written, real)
	}
}

// Behaviour is tested in package levels, on the files that authors write.
func TestDefinitionsAndManualHaveTheRealAPI(t *testing.T) {
	if _, err := sandbox.Compile(DefinitionsFile, Definitions); err != nil {
		t.Error(err)
	}
	manual, err := os.ReadFile("../docs/scripting-reference.md")
	if err != nil {
		t.Fatal(err)
	}
	for name, class := range map[string]*class{"Game": &gameClass, "Tile": &tileClass, "Move": &moveClass} {
		fields, methods := slices.Collect(maps.Keys(class.fields)), slices.Collect(maps.Keys(class.methods))
		wantSame(t, name+" fields", definedFields(name), fields)
		wantSame(t, name+" methods", captures(`function `+name+`:(\w+)`, Definitions), methods)
		wantSame(t, name+" fields in the manual", captures("`"+class.name+`\.(\w+)`, string(manual)), fields)
		wantSame(t, name+" methods in the manual", captures("`"+class.name+`:(\w+)`, string(manual)), methods)
	}
	testsPage, err := os.ReadFile("../docs/testing.md")
	if err != nil {
		t.Fatal(err)
	}
	fields, methods := slices.Collect(maps.Keys(testClass.fields)), slices.Collect(maps.Keys(testClass.methods))
	wantSame(t, "Test fields", definedFields("Test"), fields)
	wantSame(t, "Test methods", captures(`function Test:(\w+)`, Definitions), methods)
	wantSame(t, "Test in the manual", captures("`t[.:](\\w+)", string(testsPage)), slices.Concat(fields, methods))
	wantSame(t, "Action", definedFields("Action"), slices.Concat(actionKeys, partNames[:]))
	wantSame(t, "Plugin", definedFields("Plugin"), slices.Concat(declarations, hookNames[:]))
	wantSame(t, "hooks in the manual", captures("(?m)^\\| `(\\w+)\\(", string(manual)), hookNames[:])
	wantSame(t, "Gravity", captures(`"([\w-]+)"`, captures(`@alias Gravity (.*)`, Definitions)[0]), gravityNames)
}
