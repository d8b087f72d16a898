package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lianliankan/internal/i18n"
	"lianliankan/scripting"
)

func TestBundledOptionsAreLabelledInBothLanguages(t *testing.T) {
	names, _ := filepath.Glob("../levels/plugins/*.lua")
	if len(names) == 0 {
		t.Fatal("no plugins")
	}
	for _, name := range names {
		if strings.HasSuffix(name, ".test.lua") {
			continue
		}
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		plugin, problems := scripting.Open(name, string(source), nil)
		if plugin == nil {
			t.Fatal(problems)
		}
		check := func(word string, label i18n.Message) {
			if english := label.In(i18n.English); english == word || english == label.In(i18n.Chinese) {
				t.Errorf("%s: %s lacks a label in each language", plugin.ID, word)
			}
		}
		for _, field := range optionFields(plugin) {
			check(field.Key, field.Label)
			if field.Kind == Choice {
				for _, choice := range field.Choices {
					check(choice, field.ChoiceLabels[choice])
				}
			}
		}
	}
}
