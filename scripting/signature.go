package scripting

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// signatures has the parameters of each hook, from the definitions that authors read.
var signatures = sync.OnceValue(func() map[string][]string {
	all, parameter := map[string][]string{}, regexp.MustCompile(`(\w+)\??:`)
	for _, hook := range regexp.MustCompile(`@field (\w+)\? fun\((.*?)\)`).FindAllStringSubmatch(Definitions, -1) {
		for _, name := range parameter.FindAllStringSubmatch(hook[2], -1) {
			all[hook[1]] = append(all[hook[1]], name[1])
		}
	}
	return all
})

// otherNames are what authors also call the parameters.
var otherNames = map[string]string{"g": "game", "l": "level", "lv": "level", "lvl": "level", "options": "opt", "opts": "opt"}

// isShifted reports whether a parameter's name shows that it is meant for another argument.
// Any name is allowed, so this is only ever grounds for a warning or a better fix.
func isShifted(written, wanted []string) bool {
	for i, name := range written {
		if usual, found := otherNames[name]; found {
			name = usual
		}
		if place := slices.Index(wanted, name); place >= 0 && place != i && name != "a" && name != "b" || place < 0 && (name == "game" || name == "self") {
			return true
		}
	}
	return len(written) > len(wanted)
}

// checkSignature tells of a hook whose parameters do not line up with its arguments.
func (d *declarer) checkSignature(hook string, function lua.LValue) {
	file, line := sandbox.Defined(function)
	written, table := d.plugin.codeOf(file).parameters(line, hook)
	wanted := signatures()[hook]
	shown := "(" + strings.Join(wanted, ", ") + ")"
	fix := i18n.M("write %s", hook+" = function"+shown)
	cause := i18n.M("%s is given %s, not %s", hook, shown, "("+strings.Join(written, ", ")+")")
	if table != "" {
		// The colon adds a parameter, self, which gets the first argument.
		cause, fix = i18n.M("%s is defined with a colon, which shifts its arguments", hook), i18n.M("write %s", "function "+table+"."+hook+shown)
		if len(written) > 0 && slices.Contains([]string{"game", "level", "a"}, written[0]) {
			d.Problems.Error(file, line, cause, fix)
			return
		}
		written = slices.Insert(written, 0, "_")
	}
	if wanted != nil && isShifted(written, wanted) {
		d.Problems.Warn(file, line, cause, fix)
	} else if table == "" {
		return
	}
	if d.plugin.signatureFixes == nil {
		d.plugin.signatureFixes = map[string]i18n.Message{}
	}
	d.plugin.signatureFixes[hook] = i18n.M("%s; %s", cause, fix)
}
