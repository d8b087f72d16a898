package levels

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"lianliankan/internal/i18n"
)

var (
	//go:embed starters/level.yaml
	starterLevel string
	//go:embed starters/plugin.lua
	starterPlugin string
	//go:embed starters/plugin.test.lua
	starterTests string
)

const namePlaceholder = `"NAME"`

// StarterLevel is a commented YAML level that works, with a name.
func StarterLevel(name string) []byte { return StarterLevelIn(i18n.English, name) }

// StarterLevelIn is StarterLevel with its comments in a language.
func StarterLevelIn(language i18n.Language, name string) []byte {
	return []byte(strings.Replace(i18n.Comments(starterLevel, language), namePlaceholder, strconv.Quote(strings.ToValidUTF8(name, "?")), 1))
}

// StarterPlugin is a commented plugin that works, with a name. An editor completes the
// API in it when scripting.Definitions lies in the same folder.
func StarterPlugin(name string) []byte { return StarterPluginIn(i18n.English, name) }

// StarterPluginIn is StarterPlugin with its comments in a language.
func StarterPluginIn(language i18n.Language, name string) []byte {
	var quoted strings.Builder
	for _, r := range name {
		if r == '"' || r == '\\' || !unicode.IsPrint(r) {
			for _, b := range []byte(string(r)) {
				fmt.Fprintf(&quoted, `\%03d`, b)
			}
		} else {
			quoted.WriteRune(r)
		}
	}
	return []byte(strings.Replace(i18n.Comments(starterPlugin, language), namePlaceholder, `"`+quoted.String()+`"`, 1))
}

// StarterTestsIn are tests that StarterPlugin passes, with comments in a language.
func StarterTestsIn(language i18n.Language) []byte {
	return []byte(i18n.Comments(starterTests, language))
}
