package skin

import (
	"encoding/hex"
	"image/color"
	"strings"

	"golang.org/x/image/colornames"

	"lianliankan/internal/yamlfile"
)

// ParseColor reads #rgb, #rrggbb, #rrggbbaa or a CSS colour name. The longer forms need no #.
func ParseColor(text string) (color.NRGBA, bool) {
	text = strings.ReplaceAll(yamlfile.Word(text), "-", "")
	if named, found := colornames.Map[text]; found {
		return color.NRGBA(named), true
	}
	digits, marked := strings.CutPrefix(text, "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{channels[0], channels[1], channels[2], channels[3]}, true
}
