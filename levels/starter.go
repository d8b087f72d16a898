package levels

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"unicode"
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
func StarterLevel(name string) []byte {
	return []byte(strings.Replace(starterLevel, namePlaceholder, strconv.Quote(strings.ToValidUTF8(name, "?")), 1))
}

// StarterPlugin is a commented plugin that works, with a name. An editor completes the
// API in it when scripting.Definitions lies in the same folder.
func StarterPlugin(name string) []byte {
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
	return []byte(strings.Replace(starterPlugin, namePlaceholder, `"`+quoted.String()+`"`, 1))
}

// StarterTests are commented tests that StarterPlugin passes.
func StarterTests() []byte { return []byte(starterTests) }
