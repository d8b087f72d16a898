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

// signatures has the parameters of each hook and of an action's functions, from the definitions that authors read.
var signatures = sync.OnceValue(func() map[string][]string {
	all, parameter := map[string][]string{}, regexp.MustCompile(`(\w+)\??:`)
	for _, hook := range regexp.MustCompile(`@field (\w+)\?? fun\(((?:[^()]|\([^()]*\))*)\)`).FindAllStringSubmatch(Definitions, -1) {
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
		if i >= len(wanted) || isMisplaced(name, wanted[i], wanted) {
			return true
		}
	}
	return false
}

// isMisplaced reports whether a name, written for one of the wanted arguments, is that of something else.
func isMisplaced(name, argument string, wanted []string) bool {
	isTile := func(name string) bool { return name == "a" || name == "b" }
	switch {
	case name == argument, isTile(name) && isTile(argument):
		return false
	case argument == "picks": // a list, even of one
		return name == "tile" || name == "cell" || slices.Contains(wanted, name)
	case name == "b" && argument == "opt": // on_match(game, a, b)
		return slices.Contains(wanted, "move") || slices.Contains(wanted, "b")
	}
	return name == "game" || name == "self" || slices.Contains(wanted, name)
}

// checkSignature tells of a function whose parameters do not line up with its arguments. Its
// name is a hook's, or as in zap.run for an action's.
func (d *declarer) checkSignature(name string, function lua.LValue) {
	hook := name[strings.LastIndex(name, ".")+1:]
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
	d.plugin.signatureFixes[name] = i18n.M("%s; %s", cause, fix)
}
