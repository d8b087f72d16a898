package kit

import (
	"cmp"
	"runtime"
	"strings"
	"unicode/utf8"
)

var keyNames = map[Key]string{
	Escape: "Esc", PadX: "X", PadY: "Y", PadLB: "LB", PadRB: "RB", PadStart: "Start", PadBack: "Back", "pad-a": "A", "pad-stick": "← ↑ ↓ →",
	Up: "↑", Down: "↓", Left: "←", Right: "→",
}

// CommandKey is what this system's keyboards call the key that shortcuts use.
var CommandKey = cmp.Or(map[string]string{"darwin": "Cmd"}[runtime.GOOS], "Ctrl")

// MuteKey is pressed with Control on a Mac too, where Cmd+M minimises the window.
const MuteKey Key = "ctrl+m"

// KeyName names the first of the keys that is on the device in use.
func (f *Frame) KeyName(keys []Key) string {
	for _, key := range keys {
		if strings.HasPrefix(string(key), "pad-") != f.Input.Gamepad {
			continue
		}
		parts := strings.Split(string(key), "+")
		for i, part := range parts {
			parts[i] = keyNames[Key(part)]
			if part == "ctrl" && key != MuteKey {
				parts[i] = CommandKey
			} else if parts[i] == "" && part != "" {
				_, initial := utf8.DecodeRuneInString(part)
				parts[i] = strings.ToUpper(part[:initial]) + part[initial:]
			}
		}
		return strings.Join(parts, "+")
	}
	return ""
}
